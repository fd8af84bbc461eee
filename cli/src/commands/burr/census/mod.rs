//! `posname burr census`.

mod tables;

use std::ffi::OsString;
use std::path::PathBuf;

use clap::ValueEnum;
use posname::burr::Length;
use posname::burr::census::{Census, Depth, Event, Pieces, Run, Shard, Tally};
use posname::read::Format;
use posname::{ErrorKind, Options};

use crate::flags::{FileFlags, Global, parse_length};
use crate::output::report::{Failure, Report};
use crate::source::Reading;

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Args {
    /// The pieces that may be used
    #[arg(long, required_unless_present = "merge")]
    pieces: Option<PieceChoice>,
    /// Only assemblies with exactly N holes
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(..=32))]
    holes: Option<u32>,
    /// The length of the pieces: 6, 8, 10 or 12, or several in one pass, as in 6,8,10,12
    #[arg(long, value_name = "L", value_parser = parse_length, default_value = "6", value_delimiter = ',')]
    length: Vec<Length>,
    /// Only share I of N, with I from 1 to N; the shares' counts add up to the whole
    #[arg(long, value_name = "I/N", default_value = "1/1")]
    shard: Shard,
    /// Also count the assemblies that come wholly apart
    #[arg(long)]
    complete: bool,
    /// Only count the assemblies, which takes seconds
    #[arg(long, conflicts_with_all = ["complete", "save"])]
    count_only: bool,
    /// Write the AF lines of level K and above to FILE, which is FILE.part until the end
    #[arg(long, value_name = "FILE", requires = "min_level")]
    save: Option<PathBuf>,
    /// The lowest level to save
    #[arg(long, value_name = "K", requires = "save")]
    min_level: Option<u32>,
    /// Keep the counts so far in FILE, and if it is there, go on from it
    #[arg(long, value_name = "FILE")]
    resume: Option<PathBuf>,
    /// Add up all the shards of a census, from the files of their --json
    #[arg(long, value_name = "FILE", num_args = 1.., value_hint = clap::ValueHint::AnyPath)]
    #[arg(conflicts_with_all = ["pieces", "holes", "length", "shard", "complete", "count_only", "save", "resume"])]
    merge: Vec<OsString>,
}

#[derive(Clone, Copy, ValueEnum)]
enum PieceChoice {
    /// The 59 that a saw can cut
    Notchable,
    /// All 837
    All,
}

pub(super) fn run(args: &Args, global: &Global, report: &mut Report) -> Result<(), Failure> {
    let Some(pieces) = args.pieces else { return merge(&args.merge, global, report) };
    let mut census = Census::new(match pieces {
        PieceChoice::Notchable => Pieces::Notchable,
        PieceChoice::All => Pieces::All,
    });
    census.holes = args.holes;
    census.shard = args.shard;
    census.report_from_level = args.min_level;
    census.threads = global.threads;
    census.depth = match (args.count_only, args.complete) {
        (true, _) => Depth::Count,
        (_, true) => Depth::Complete,
        _ => Depth::Level,
    };
    let mut run = Run::new(census, &args.length);
    (run.save, run.resume) = (args.save.clone(), args.resume.clone());

    let progress = report.start_share();
    let mut has_begun = false;
    let tallies = run.count(|event| {
        if let Event::Progress { done, total } = event {
            progress.set_length(total);
            progress.set_position(done);
            // What an earlier run did says nothing of this one's speed.
            if !std::mem::replace(&mut has_begun, true) {
                progress.reset_eta();
            }
            report.show_progress_if_slow();
        }
        Ok::<_, Failure>(())
    })?;
    report.end_progress();
    let finished = run.finish();
    print(&tallies, global, report)?;
    Ok(finished?)
}

fn merge(files: &[OsString], global: &Global, report: &mut Report) -> Result<(), Failure> {
    let lines = FileFlags { from: Some(Format::List), ..FileFlags::default() };
    let shards =
        Reading::new(files, &lines, Options::default(), global).read_records(report, |record| {
            if record.path().is_none() {
                return Err(record.error(ErrorKind::Io, "there is no such file"));
            }
            Tally::from_json(record.bytes()).map_err(|error| record.locate(error))
        })?;
    if report.has_failed() {
        return Ok(());
    }
    print(&Tally::merge(shards)?, global, report)
}

fn print(tallies: &[Tally], global: &Global, report: &Report) -> Result<(), Failure> {
    for (place, tally) in tallies.iter().enumerate() {
        if global.json {
            report.print(tally.to_json() + "\n")?;
            continue;
        }
        if tallies.len() > 1 {
            let gap = if place > 0 { "\n" } else { "" };
            report.print(format!("{gap}length: {}\n", tally.length))?;
        }
        report.print(tables::as_text(&tally.counts))?;
    }
    Ok(())
}
