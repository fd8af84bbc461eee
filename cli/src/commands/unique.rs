//! `posname unique`.

use std::io::Write;
use std::path::PathBuf;

use clap::ValueEnum;
use posname::collections::{Candidate, Keep, Merge, MergeTotals};
use posname::convert::{counted, printable};
use posname::{ErrorKind, Plies};

use crate::flags::{Global, SameTags};
use crate::output::file;
use crate::output::report::{Failure, Report};
use crate::source::InputArgs;

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Args {
    /// Write to FILE, which appears whole or not at all [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// What to write for an item that has several copies
    #[arg(long, value_name = "WHICH", default_value = "merged")]
    keep: KeepChoice,
    #[command(flatten)]
    same: SameTags,
    #[command(flatten)]
    inputs: InputArgs,
}

#[derive(Clone, Copy, ValueEnum)]
enum KeepChoice {
    /// The first copy, with the lines, comments and further tags of all the others
    Merged,
    /// The first copy, as it was
    First,
    /// The copy with the most moves and comments, as it was
    Richest,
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
    let mut out = file::open(args.output.as_deref(), &source.inputs)?;
    let identity = args.same.identity();
    let mut merge = Merge::new(keep, &identity, &source.options).threads(global.threads);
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
        |batch, _| {
            let added = batch.into_iter().try_for_each(|copy| merge.add(copy));
            added.map_err(|error| match error.kind() {
                ErrorKind::Malformed => Failure::WrongCall(error.to_string()),
                _ => error.into(),
            })
        },
    )?;
    let totals = merge.finish(
        |warnings| {
            warnings.iter().for_each(|warning| report.note(printable(warning)));
            Ok(())
        },
        |bytes| out.write_all(bytes).map_err(Failure::from),
    )?;
    report.unseen_tags(identity.unseen_tags());
    let has_errors = report.has_failed();
    if file::finish(out, totals.written == 0, report)? {
        report.note(summary(&totals, has_errors));
    }
    Ok(())
}

fn summary(totals: &MergeTotals, has_errors: bool) -> String {
    let mut text =
        format!("{} written, {} left out", totals.written, counted(totals.repeats, "repeat"));
    if totals.with_losses > 0 {
        text += &format!("; {} had moves or comments that the kept copy lacks", totals.with_losses);
    }
    if totals.merged > 0 {
        text += &format!("; {} added moves or comments to the first copy", totals.merged);
    }
    if totals.disagreements > 0 {
        text += &format!("; {} disagreed about the first move", totals.disagreements);
    }
    if totals.contradictions > 0 {
        text += &format!("; {} contradicted an earlier copy, and stayed", totals.contradictions);
    }
    text + if has_errors { "; those with errors are left out too" } else { "" }
}
