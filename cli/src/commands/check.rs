//! `posname check`.

use posname::catalog::{PlyVerdict, PlyVerdicts};
use posname::chess::Position;
use posname::read::Record;
use posname::witness::Effort;
use posname::{AddressAsGiven, Error, ErrorKind, Plies, Spot};

use crate::flags::{Global, shown};
use crate::output::report::{Failure, Report};
use crate::source::InputArgs;

const GO_FLAGS: [&str; 6] = ["any_colour", "to_move", "game", "problem", "whole_board", "edges"];

#[derive(clap::Args)]
#[group(skip)]
#[command(mut_args = shown::without(&[&GO_FLAGS, &shown::NAMING, &["variations"]]))]
pub(crate) struct Args {
    #[command(flatten)]
    inputs: InputArgs,
    /// The most work to spend on searching for each position's witness; 0 makes no search
    #[arg(long, value_name = "N", default_value_t = Effort::DEFAULT.0)]
    effort: u32,
}

pub(crate) fn run(args: Args, global: &Global, report: &mut Report) -> Result<(), Failure> {
    let mut source = args.inputs.source(global);
    if source.items.options.variations {
        return Err(Failure::WrongCall(
            "check judges main lines: pipe `name --every-position --variations` into it".into(),
        ));
    }
    // A game is its own witness, so it is never reduced to its positions.
    let plies = std::mem::take(&mut source.items.options.plies);
    let catalog = source.catalog.clone();
    source.run(
        report,
        |batch: &mut Vec<(Record, bool, PlyVerdicts)>, record, item| {
            let Some(game) = item.value().to_game() else {
                return Err(Error::new(
                    ErrorKind::Malformed,
                    "only a chess position can be checked",
                ));
            };
            let is_every = plies == Plies::Every && item.is_game();
            let first = if is_every { 0 } else { game.steps().len() };
            let mut verdicts = catalog.with(|catalog| catalog.check_plies(&game, first))?;
            // The catalogue is let go first, so that other threads can search too.
            verdicts.search(Effort(args.effort));
            batch.push((record.clone(), is_every, verdicts));
            Ok(())
        },
        // Lines are made as they are printed, since each spells out the whole game so far.
        |batch, report| {
            for (record, is_every, verdicts) in batch {
                for (ply, (position, verdict)) in (0..).zip(verdicts.iter()) {
                    let source = || {
                        record
                            .source_at(is_every.then_some(Spot::new(ply, 0)))
                            .map(|it| it.to_string())
                    };
                    report.print(line(position, verdict, global.json.then(source)))?;
                }
            }
            Ok(())
        },
    )
}

/// A line of JSON has a source, or `null`.
fn line(
    position: &Position,
    verdict: PlyVerdict<&str>,
    json_source: Option<Option<String>>,
) -> String {
    let (word, witness, reason) = match verdict {
        PlyVerdict::Reachable(witness) => ("reachable", Some(witness), None),
        PlyVerdict::Unreachable(reason) => ("unreachable", None, Some(reason.to_string())),
        PlyVerdict::Unknown => ("unknown", None, None),
    };
    let Some(source) = json_source else {
        let ground = witness.or(reason.as_deref()).unwrap_or("no witness and no proof");
        return format!("{word}\t{ground}\n");
    };
    let object = serde_json::json!({
        "address": position.address_as_given(),
        "source": source,
        "verdict": word,
        "witness": witness,
        "reason": reason,
    });
    format!("{object}\n")
}
