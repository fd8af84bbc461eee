//! `posname near`.

use std::collections::HashSet;
use std::ffi::OsString;
use std::io::Write;

use posname::Plies;
use posname::collections::{NearCopies, NearPair, Specimen};
use posname::write::Output;
use posname::write::{counted, printable};
use serde_json::json;

use crate::flags::shown;
use crate::flags::{FileFlags, Global};
use crate::output::report::{Failure, Report};
use crate::source::{InputArgs, Reading};

#[derive(clap::Args)]
#[group(skip)]
#[command(mut_args = shown::without(&[&["final_position", "every_position", "variations", "to_move"], &shown::NAMING, &shown::LOOKUP]))]
pub(crate) struct Args {
    /// List only the copies of INPUT that this collection has, exact ones too
    #[arg(long, value_name = "COLLECTION", num_args = 1.., value_hint = clap::ValueHint::AnyPath)]
    against: Vec<OsString>,
    /// Draw each pair of Go problems under its line, with the points that differ in brackets
    #[arg(long)]
    draw: bool,
    /// Print only a picture of the likeliest pair of Go problems
    #[arg(long, conflicts_with_all = ["draw", "json"])]
    svg: bool,
    #[command(flatten)]
    inputs: InputArgs,
}

pub(crate) fn run(args: Args, global: &Global, report: &mut Report) -> Result<(), Failure> {
    let (flags, options) = (&args.inputs.flags, args.inputs.flags.options());
    if options.plies != Plies::Whole {
        let message = "near compares whole games, so it takes neither --final nor --every-position";
        return Err(Failure::WrongCall(message.into()));
    }
    let mut passed_over = 0;
    let copies = read(args.inputs.source(global), &mut passed_over, report)?;
    let (pairs, summary) = if args.against.is_empty() {
        let pairs = copies.pairs();
        let summary = format!("{} compared; {}", copies.count(), counted(pairs.len(), "pair"));
        (pairs, summary)
    } else {
        // What --where left out of the collection would make its copies seem new.
        let file = FileFlags { conditions: Vec::new(), ..flags.file.clone() };
        let source = Reading::new(&args.against, &file, options, global);
        let collection = read(source, &mut passed_over, report)?;
        let pairs = copies.pairs_against(&collection);
        let found: HashSet<_> = pairs.iter().map(|pair| pair.numbers()[0]).collect();
        let (asked, held, found) = (copies.count(), collection.count(), found.len());
        (pairs, format!("{asked} compared with {held}; {found} found, {} new", asked - found))
    };

    if args.svg {
        match pairs.iter().find_map(NearPair::svg) {
            Some(svg) => report.print(svg)?,
            None => report.error("posname: no two Go problems are near copies, so none is drawn"),
        }
        return Ok(());
    }
    let mut out = Output::stdout();
    for pair in &pairs {
        out.write_all(lines(pair, args.draw, global.json).as_bytes())?;
    }
    out.keep()?;

    report.note(format_args!("{summary}"));
    if passed_over > 0 {
        let items = counted(passed_over, "item");
        report.note(format_args!(
            "posname: passed over {items}: near compares Go problems and games"
        ));
    }
    Ok(())
}

fn read(
    source: Reading,
    passed_over: &mut usize,
    report: &mut Report,
) -> Result<NearCopies, Failure> {
    let (options, mut copies) = (source.items.options.clone(), NearCopies::default());
    source.with_imports().run(
        report,
        |batch: &mut Vec<_>, record, item| {
            Specimen::new(record, &item, &options).map(|specimen| batch.push(specimen))
        },
        |batch, _| {
            *passed_over += batch.iter().filter(|specimen| specimen.is_none()).count();
            copies.extend(batch.into_iter().flatten());
            Ok(())
        },
    )?;
    Ok(copies)
}

fn lines(pair: &NearPair, draws: bool, json: bool) -> String {
    let (diagram, [a, b]) = (draws.then(|| pair.diagram()).flatten(), pair.sources());
    if json {
        let mut object = json!({ "a": a, "b": b, "reason": pair.reason() });
        if draws {
            object["diagram"] = diagram.into();
        }
        return format!("{object}\n");
    }
    let [a, b] = [a, b].map(|source| printable(source.unwrap_or("")));
    let drawing = diagram.map(|diagram| diagram + "\n").unwrap_or_default();
    format!("{a}\t{b}\t{}\n{drawing}", pair.reason())
}
