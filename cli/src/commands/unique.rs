//! `posname unique`.

use std::io::Write;
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use posname::Plies;
use posname::collections::{Candidate, Keep, Merge, MergeTotals};
use posname::write::{counted, printable};

use crate::flags::shown;
use crate::flags::{Global, SameTags};
use crate::output::file;
use crate::output::report::{Failure, Report};
use crate::source::InputArgs;

#[derive(clap::Args)]
#[group(skip)]
#[command(mut_args = shown::without(&[&["json", "every_position", "variations", "to_move"], &shown::NAMING, &shown::LOOKUP]))]
pub(crate) struct Args {
    /// Write to FILE, which appears whole or not at all [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Of several copies, write all merged, or the first or the richest as it was
    #[arg(long, value_name = "WHICH", default_value = "merged", value_parser = keep_parser())]
    keep: Keep,
    #[command(flatten)]
    same: SameTags,
    #[command(flatten)]
    inputs: InputArgs,
}

fn keep_parser() -> impl TypedValueParser<Value = Keep> {
    PossibleValuesParser::new(["merged", "first", "richest"]).try_map(|word| word.parse())
}

pub(crate) fn run(args: Args, global: &Global, report: &mut Report) -> Result<(), Failure> {
    let mut source = args.inputs.source(global);
    if global.json || source.items.options.plies == Plies::Every {
        let message = "unique writes whole items as they were, so it takes neither --json nor --every-position";
        return Err(Failure::WrongCall(message.into()));
    }
    let mut out = file::open(args.output.as_deref(), &mut source.items.inputs)?;
    source.items.inputs.take_whole_items();
    let identity = args.same.identity();
    let mut merge = Merge::new(args.keep, &identity, &source.items.options).threads(global.threads);
    source.run(
        report,
        |batch: &mut Vec<Candidate>, record, item| {
            batch.push(Candidate::new(record, &item, &identity)?);
            Ok(())
        },
        |batch, _| {
            let added = batch.into_iter().try_for_each(|copy| merge.add(copy));
            file::check_merge(added, &merge, &out)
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
