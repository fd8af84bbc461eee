//! `posname near`.

use std::io::Write;

use posname::Plies;
use posname::collections::{NearCopies, NearPair, Specimen};
use posname::write::Output;
use posname::write::{counted, printable};
use serde_json::json;

use crate::flags::Global;
use crate::flags::shown;
use crate::output::report::{Failure, Report};
use crate::source::InputArgs;

#[derive(clap::Args)]
#[group(skip)]
#[command(mut_args = shown::without(&[&["final_position", "every_position", "variations", "to_move"], &shown::NAMING, &shown::LOOKUP]))]
pub(crate) struct Args {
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
    let source = args.inputs.source(global);
    let options = source.items.options.clone();
    if options.plies != Plies::Whole {
        let message = "near compares whole games, so it takes neither --final nor --every-position";
        return Err(Failure::WrongCall(message.into()));
    }
    let (mut copies, mut compared, mut passed_over) = (NearCopies::default(), 0, 0);
    source.run(
        report,
        |batch: &mut Vec<_>, record, item| {
            Specimen::new(record, &item, &options).map(|specimen| batch.push(specimen))
        },
        |batch, _| {
            for specimen in batch {
                *if specimen.is_some() { &mut compared } else { &mut passed_over } += 1;
                copies.extend(specimen);
            }
            Ok(())
        },
    )?;

    let pairs = copies.pairs();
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

    report.note(format_args!("{compared} compared; {}", counted(pairs.len(), "pair")));
    if passed_over > 0 {
        let items = counted(passed_over, "item");
        report.note(format_args!(
            "posname: passed over {items}: near compares Go problems and games"
        ));
    }
    Ok(())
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
