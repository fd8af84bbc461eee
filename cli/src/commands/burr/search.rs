//! `posname burr search`.

use indicatif::HumanCount;
use posname::AddressAsGiven;
use posname::burr::search::{Buildable, Found, Search};
use posname::write::counted;
use serde_json::json;

use super::piece_box::BoxArgs;
use crate::flags::Global;
use crate::output::report::{Failure, Report};

const LINES_AT_ONCE: usize = 1024;

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Args {
    #[command(flatten)]
    pieces: BoxArgs,
    /// Only sets with one solution
    #[arg(long)]
    unique: bool,
    /// Only sets with a solution of level K or above
    #[arg(long, value_name = "K")]
    min_level: Option<u32>,
    /// Only sets with exactly N holes
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(..=32))]
    holes: Option<u32>,
    /// Only the N hardest
    #[arg(long, value_name = "N")]
    limit: Option<usize>,
    /// Try every change of one cube in six pieces
    #[arg(long)]
    vary: bool,
}

pub(super) fn run(args: &Args, global: &Global, report: &mut Report) -> Result<(), Failure> {
    let Some(pieces) = args.pieces.read(global, report)? else { return Ok(()) };
    let mut search = Search::new(pieces);
    search.vary = args.vary;
    search.holes = args.holes;
    search.unique = args.unique;
    search.min_level = args.min_level.unwrap_or(0);
    search.limit = args.limit;
    search.threads = global.threads;

    let progress = report.start_share();
    let found = search.run_with(|done, total| {
        progress.set_length(total);
        progress.set_position(done);
        report.show_progress_if_slow();
        Ok::<_, Failure>(())
    })?;
    report.end_progress();

    let write = if global.json { as_json } else { as_text };
    for sets in found.sets.chunks(LINES_AT_ONCE) {
        report.print(sets.iter().map(write).collect::<String>())?;
    }
    report.note(totals(&found));
    Ok(())
}

fn as_text(set: &Buildable) -> String {
    let solutions = counted(set.solutions as usize, "solution");
    let holes = counted(set.hardest.holes() as usize, "hole");
    let address = set.pieces.address_as_given();
    format!("{address}\tlevel {}\t{solutions}\t{holes}\t{}\n", set.level, set.hardest)
}

fn as_json(set: &Buildable) -> String {
    let object = json!({
        "address": set.pieces.address_as_given(),
        "level": set.level.level(),
        "dotted_level": set.level.to_string(),
        "solutions": set.solutions,
        "holes": set.hardest.holes(),
        "assembly": set.hardest.to_string(),
    });
    format!("{object}\n")
}

fn totals(found: &Found) -> String {
    let plural = |count: u64| if count == 1 { "" } else { "s" };
    format!(
        "{} set{} can be built, {} of them in one way only; {} solution{} in all",
        HumanCount(found.buildable),
        plural(found.buildable),
        HumanCount(found.unique),
        HumanCount(found.solutions),
        plural(found.solutions),
    )
}
