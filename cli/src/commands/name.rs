//! `posname name`.

use posname::key::key64;
use posname::table::AppendedRow;
use posname::{Error, ErrorKind, Plies};

use crate::flags::{Global, ShownTags};
use crate::output::line::{More, push_line};
use crate::output::report::{Failure, Report};
use crate::source::{InputArgs, Reading};

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Args {
    /// Write a table back, with each row's address in one more column
    #[arg(long, conflicts_with_all = ["key", "signed", "tags"])]
    append: bool,
    /// Add each address's 64-bit key, after the source
    #[arg(long)]
    key: bool,
    /// Add the key as a signed number, which SQLite and PostgreSQL need
    #[arg(long)]
    signed: bool,
    #[command(flatten)]
    shown: ShownTags,
    #[command(flatten)]
    inputs: InputArgs,
}

pub(crate) fn run(args: Args, global: &Global, report: &mut Report) -> Result<(), Failure> {
    let mut source = args.inputs.source(global);
    source.items.options.moves_only = true;
    if args.append {
        return append(source, global, report);
    }
    let shown = args.shown.cells(global.json);
    let key_of = |address: &str| match args.signed {
        true => Some(key64(address).cast_signed().into()),
        false => args.key.then(|| key64(address).into()),
    };
    source.run(
        report,
        |lines: &mut String, record, item| {
            let tags = shown.of(record);
            let (mut walk, mut address) = (item.stops(), String::with_capacity(512));
            while let Some(stop) = walk.next() {
                address.clear();
                stop.push_address(&mut address)?;
                let source = record.source_at(stop.spot_in_item());
                let more = More { key: key_of(&address), tags: &tags };
                push_line(lines, &address, source, more, global.json);
            }
            Ok(())
        },
        |lines, report| Ok(report.print(lines)?),
    )?;
    report.unseen_tags(shown.unseen());
    Ok(())
}

/// A row that cannot be named is still written, with an empty address.
fn append(source: Reading, global: &Global, report: &mut Report) -> Result<(), Failure> {
    if global.json || source.items.options.plies == Plies::Every {
        let message =
            "--append adds one cell to each row, so it takes neither --json nor --every-position";
        return Err(Failure::WrongCall(message.into()));
    }
    let mut first_header = None;
    source.run_with_failures(
        report,
        |rows: &mut Vec<_>, record, item| {
            let Some(row) = AppendedRow::new(record, &item.address()?) else {
                let message = "--append needs a table: name its column of items with --column";
                return Err(Error::new(ErrorKind::Malformed, message));
            };
            rows.push(row);
            Ok(())
        },
        |rows, record, _| rows.extend(record.and_then(|record| AppendedRow::new(record, ""))),
        |rows, report| {
            let mut text = Vec::new();
            for AppendedRow { header, line } in rows {
                let first = first_header.get_or_insert_with(|| {
                    text.extend(&header);
                    header.clone()
                });
                if without_mark(first) != without_mark(&header) {
                    return Err(Failure::WrongCall("the tables must have the same columns".into()));
                }
                text.extend(line);
            }
            Ok(report.print(text)?)
        },
    )
}

fn without_mark(header: &[u8]) -> &[u8] {
    header.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(header)
}
