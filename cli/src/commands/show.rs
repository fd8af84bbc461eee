//! `posname show`.

use std::ffi::OsString;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use posname::convert::Spelling;
use posname::{Error, Options, Plies, Tree};

use crate::flags::{FileFlags, Global, PrintFlags, ReadFlags, piece_numbers};
use crate::output::report::{Failure, Report};
use crate::output::terminal;
use crate::source::Source;

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Args {
    /// A file, PATH:N for one of its items, - for standard input, or the text itself
    #[arg(required = true, value_hint = clap::ValueHint::AnyPath)]
    input: Vec<OsString>,
    /// Convert to this, instead of drawing
    #[arg(long = "as", value_name = "FORMAT", value_parser = spelling_parser())]
    spelling: Option<Spelling>,
    /// Turn a Go item as its name lies, with its moves and markup
    #[arg(long, conflicts_with = "onto")]
    canonical: bool,
    /// Lay a Go item as this other copy of it lies, colours too
    #[arg(long, value_name = "INPUT", value_hint = clap::ValueHint::AnyPath)]
    onto: Option<OsString>,
    #[command(flatten)]
    flags: ReadFlags,
    #[command(flatten)]
    print: PrintFlags,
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
    options.variations |= args.canonical || args.onto.is_some();
    let writes_trees = options.variations && options.plies == Plies::Whole;
    let onto = args.onto.map(|input| only_tree(input, &options, global, report)).transpose()?;
    let size = args.print.size(spelling == Some(Spelling::Stl)).map_err(Failure::WrongCall)?;
    if piece_numbers::joined(&args.input).len() > 1 {
        return Err(Failure::WrongCall("show takes one INPUT, or six piece numbers".into()));
    }
    let use_colour = !global.json && terminal::wants_colour();
    let is_one_document = !global.json && spelling.is_some_and(Spelling::is_document);
    let is_spaced = !global.json && spelling.is_none_or(Spelling::is_paragraph);

    let mut count = 0;
    Source::new(&args.input, &args.flags.file, options, global).run(
        report,
        |batch: &mut Vec<Shown>, record, item| {
            let laid = match (item.tree(), &onto) {
                (Some(tree), Some(onto)) => Some(tree.carry_onto(onto)?),
                (Some(tree), None) if args.canonical => Some(tree.canonical()?),
                _ => None,
            };
            let lost = laid.as_ref().and_then(|laid| laid.faults().get(item.tree()?.faults().len()).cloned());
            let item = if let Some(tree) = laid { item.with_tree(tree) } else { item };
            let tree = item.tree().filter(|_| writes_trees);
            let tags = if spelling == Some(Spelling::Pgn) { record.tags() } else { Vec::new() };
            item.for_each_value(|spot, value| {
                let mut text = match spelling {
                    Some(spelling @ (Spelling::Sgf | Spelling::Pgn)) if let Some(tree) = tree => spelling.write_tree(tree)?,
                    Some(Spelling::Stl) => posname::stl::render(value, size)?,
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
                Ok::<_, Error>(())
            })?;
            lost.map_or(Ok(()), Err)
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

fn only_tree(
    input: OsString,
    options: &Options,
    global: &Global,
    report: &mut Report,
) -> Result<Tree, Failure> {
    let mut trees = Vec::new();
    Source::new(&[input], &FileFlags::default(), options.clone(), global).run(
        report,
        |batch: &mut Vec<Tree>, _, item| {
            batch.extend(item.tree().cloned());
            Ok(())
        },
        |batch, _| {
            trees.extend(batch);
            Ok(())
        },
    )?;
    let only = trees.pop().filter(|_| trees.is_empty());
    only.ok_or_else(|| Failure::WrongCall("--onto takes one Go item: choose it with PATH:N".into()))
}
