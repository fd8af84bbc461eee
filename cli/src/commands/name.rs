//! `posname name`.

use posname::convert::AppendedRow;
use posname::{ErrorKind, Plies};

use crate::flags::Global;
use crate::output::line::push_line;
use crate::output::report::{Failure, Report};
use crate::source::{InputArgs, Source};

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Args {
    /// Write a table back, with each row's address in one more column
    #[arg(long)]
    append: bool,
    #[command(flatten)]
    inputs: InputArgs,
}

pub(crate) fn run(args: Args, global: &Global, report: &mut Report) -> Result<(), Failure> {
    let source = args.inputs.source(global);
    if args.append {
        return append(source, global, report);
    }
    source.run(
        report,
        |lines: &mut String, record, item| {
            item.for_each_address_at(|spot, address| {
                push_line(lines, address, record.source_at(spot), global.json)
            })
        },
        |lines, report| Ok(report.print(lines)?),
    )
}

/// A row that cannot be named is still written, with an empty address.
fn append(source: Source<'_>, global: &Global, report: &mut Report) -> Result<(), Failure> {
    if global.json || source.options.plies == Plies::Every {
        let message =
            "--append adds one cell to each row, so it takes neither --json nor --every-position";
        return Err(Failure::WrongCall(message.into()));
    }
    let mut first_header = None;
    source.run_records(
        report,
        |rows: &mut Vec<_>, record, items| {
            let mut address = String::new();
            let outcome = items.for_each(|item| item.address().map(|found| address = found));
            match AppendedRow::new(record, &address) {
                Some(row) => rows.push(row),
                None if outcome.is_ok() => {
                    let message = "--append needs a table: name its column of items with --column";
                    return Err(record.error(ErrorKind::Malformed, message));
                }
                None => {}
            }
            outcome
        },
        |rows, report| {
            let mut text = Vec::new();
            for AppendedRow { header, line } in rows {
                let first = first_header.get_or_insert_with(|| {
                    text.extend(&header);
                    header.clone()
                });
                if *first != header {
                    return Err(Failure::WrongCall("the tables must have the same columns".into()));
                }
                text.extend(line);
            }
            Ok(report.print(text)?)
        },
    )
}
