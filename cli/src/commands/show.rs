//! `posname show`.

use std::ffi::OsString;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use posname::convert::Spelling;

use crate::flags::{Global, ReadFlags};
use crate::output::report::{Failure, Report};
use crate::output::terminal;
use crate::source::Source;

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Args {
    /// A file, PATH:N for one of its items, - for standard input, or the text itself
    #[arg(value_hint = clap::ValueHint::AnyPath)]
    input: OsString,
    /// Convert to this, instead of drawing
    #[arg(long = "as", value_name = "FORMAT", value_parser = spelling_parser())]
    spelling: Option<Spelling>,
    #[command(flatten)]
    flags: ReadFlags,
}

fn spelling_parser() -> impl TypedValueParser<Value = Spelling> {
    let choices = Spelling::ALL.iter().map(|it| PossibleValue::new(it.as_str()).help(it.purpose()));
    PossibleValuesParser::new(choices).try_map(|name| name.parse())
}

/// One item, drawn or converted.
struct Shown {
    text: String,
    /// The address that the text has when read back, if that is not the item's.
    changed_address: Option<String>,
}

pub(crate) fn run(args: Args, global: &Global, report: &mut Report) -> Result<(), Failure> {
    let mut options = args.flags.options();
    options.to_move = true;
    let spelling = args.spelling;
    let use_colour = !global.json && terminal::wants_colour();
    let is_one_document = !global.json && spelling.is_some_and(Spelling::is_document);
    let is_spaced = !global.json && spelling.is_none_or(Spelling::is_paragraph);

    let mut count = 0;
    Source::new(&[args.input], &args.flags.file, options, global).run(
        report,
        |batch: &mut Vec<Shown>, record, item| {
            let tags = if spelling == Some(Spelling::Pgn) { record.tags() } else { Vec::new() };
            item.for_each_value(|spot, value| {
                let mut text = match spelling {
                    Some(spelling) => spelling.write(value, &tags)?,
                    None => terminal::picture(value, use_colour),
                };
                let changed_address = spelling.and_then(|it| it.changed_address(value, &text));
                if global.json {
                    let source = record.source_at(spot).map(|source| source.to_string());
                    let object = serde_json::json!({ "address": value.address()?, "source": source, "text": text });
                    text = format!("{object}\n");
                }
                batch.push(Shown { text, changed_address });
                Ok(())
            })
        },
        |batch, report| {
            if is_one_document && count + batch.len() > 1 {
                let message = "this format holds one item: choose it with PATH:N";
                return Err(Failure::WrongCall(message.into()));
            }
            for Shown { text, changed_address } in batch {
                report.print([if is_spaced && count > 0 { "\n" } else { "" }, &text].concat())?;
                if let Some(address) = changed_address {
                    let warning = "warning: this format cannot hold every field, and reads back as";
                    report.note(format_args!("posname: {warning} {address}"));
                }
                count += 1;
            }
            Ok(())
        },
    )
}
