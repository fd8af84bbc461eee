//! `posname unique`.

use std::path::PathBuf;

use clap::ValueEnum;
use posname::collections::{Candidate, Keep, Merge, MergeTotals};
use posname::convert::{counted, printable};
use posname::{ErrorKind, Plies};

use super::dupes::warn_of_unseen_tags;
use crate::flags::{Global, SameTags};
use crate::output::file::Output;
use crate::output::report::{Failure, Report};
use crate::source::InputArgs;

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Args {
    /// Write to FILE, which appears whole or not at all [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// What to write for an item that has several copies
    #[arg(long, value_name = "WHICH", default_value = "first")]
    keep: KeepChoice,
    #[command(flatten)]
    same: SameTags,
    #[command(flatten)]
    inputs: InputArgs,
}

#[derive(Clone, Copy, ValueEnum)]
enum KeepChoice {
    /// The first copy, as it was
    First,
    /// The copy with the most moves and comments, as it was
    Richest,
    /// The first copy, with the lines and comments of all the others
    Merged,
}

pub(crate) fn run(args: Args, global: &Global, report: &mut Report) -> Result<(), Failure> {
    let source = args.inputs.source(global);
    if global.json || source.options.plies == Plies::Every {
        let message = "unique writes whole items as they were, so it takes neither --json nor --every-position";
        return Err(Failure::WrongCall(message.into()));
    }
    let keep = match args.keep {
        KeepChoice::First => Keep::First,
        KeepChoice::Richest => Keep::Richest,
        KeepChoice::Merged => Keep::Merged,
    };
    let mut out = Output::open(args.output.as_deref(), source.inputs.files())?;
    let (identity, mut merge) = (args.same.identity(), Merge::new(keep, &source.options));
    source.run_records(
        report,
        |batch: &mut Vec<Candidate>, record, items| {
            let (catalog, options) = (items.catalog, items.options);
            items.for_each(|item| {
                // A name may stand for a whole group, of which only some members are to be kept.
                let make = if catalog.is_name(record, options) {
                    Candidate::of_address
                } else {
                    Candidate::new
                };
                make(record, &item, &identity).map(|candidate| batch.push(candidate))
            })
        },
        |batch, report| {
            let (mut bytes, mut warnings) = (Vec::new(), Vec::new());
            let added =
                batch.into_iter().try_for_each(|copy| merge.add(copy, &mut bytes, &mut warnings));
            warnings.iter().for_each(|warning| report.note(printable(warning)));
            out.write(&bytes)?;
            added.map_err(|error| match error.kind() {
                ErrorKind::Malformed => Failure::WrongCall(error.to_string()),
                _ => error.into(),
            })
        },
    )?;
    let totals = merge.finish(|bytes| out.write(bytes).map_err(Failure::from))?;
    warn_of_unseen_tags(&identity, report);
    let has_errors = report.has_failed();
    if out.finish(totals.written == 0, report)? {
        report.note(summary(&totals, has_errors));
    }
    Ok(())
}

fn summary(totals: &MergeTotals, has_errors: bool) -> String {
    let mut text =
        format!("{} written, {} left out", totals.written, counted(totals.repeats, "repeat"));
    if totals.with_losses > 0 {
        text += &format!(
            "; {} had moves or comments that the kept copy lacks (see --keep merged)",
            totals.with_losses
        );
    }
    if totals.merged > 0 {
        text += &format!("; {} added moves or comments to the first copy", totals.merged);
    }
    if totals.disagreements > 0 {
        text += &format!("; {} disagreed about the first move", totals.disagreements);
    }
    text + if has_errors { "; those with errors are left out too" } else { "" }
}
