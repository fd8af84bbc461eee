//! `posname burr census`.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use clap::ValueEnum;
use indicatif::HumanCount;
use posname::burr::Length;
use posname::burr::census::{Census, Count, Counts, Depth, Event, Pieces, Shard};
use serde_json::json;

use crate::flags::Global;
use crate::flags::parse_length;
use crate::output::report::{Failure, Report};

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Args {
    /// The pieces that may be used
    #[arg(long)]
    pieces: PieceChoice,
    /// Only assemblies with exactly N holes
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(..=32))]
    holes: Option<u32>,
    /// The length of the pieces: 6, 8, 10 or 12
    #[arg(long, value_name = "L", value_parser = parse_length, default_value = "6")]
    length: Length,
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
}

#[derive(Clone, Copy, ValueEnum)]
enum PieceChoice {
    /// The 59 that a saw can cut
    Notchable,
    /// All 837
    All,
}

pub(super) fn run(args: &Args, global: &Global, report: &mut Report) -> Result<(), Failure> {
    let mut census = Census::new(match args.pieces {
        PieceChoice::Notchable => Pieces::Notchable,
        PieceChoice::All => Pieces::All,
    });
    census.holes = args.holes;
    census.length = args.length;
    census.shard = args.shard;
    census.report_from_level = args.min_level;
    census.threads = global.threads;
    census.depth = match (args.count_only, args.complete) {
        (true, _) => Depth::Count,
        (_, true) => Depth::Complete,
        _ => Depth::Level,
    };

    let mut saved = args.save.as_deref().map(Saved::create).transpose()?;
    let progress = report.start_share();
    let counts = census.run_with(|event| {
        match (event, &mut saved) {
            (Event::Found(line), Some(saved)) => saved.write(|file| writeln!(file, "{line}"))?,
            (Event::Progress { done, total }, saved) => {
                saved.iter_mut().try_for_each(|saved| saved.write(Write::flush))?;
                progress.set_length(total);
                progress.set_position(done);
                report.show_progress_if_slow();
            }
            _ => {}
        }
        Ok::<_, Failure>(())
    })?;
    report.end_progress();
    let finished = saved.map_or(Ok(()), Saved::finish);
    report.print(if global.json { as_json(&census, &counts) } else { as_text(&counts) })?;
    Ok(finished?)
}

/// A file that gets its name only when it is whole, and keeps what was found if the run is cut off.
struct Saved {
    file: BufWriter<File>,
    path: PathBuf,
    /// Where it is written, which is `path` itself for a device or a pipe.
    draft: PathBuf,
}

impl Saved {
    fn create(path: &Path) -> io::Result<Self> {
        let is_special = path.metadata().is_ok_and(|target| !target.is_file());
        // A link is followed, so that it is its target that gets replaced.
        let target = path.canonicalize().ok().filter(|_| !is_special).unwrap_or(path.into());
        let draft = if is_special { target.clone() } else { target.with_added_extension("part") };
        let file = File::create(&draft).map_err(|error| in_file(path, &error))?;
        Ok(Self { file: BufWriter::new(file), path: target, draft })
    }

    fn write(
        &mut self,
        write: impl FnOnce(&mut BufWriter<File>) -> io::Result<()>,
    ) -> io::Result<()> {
        write(&mut self.file).map_err(|error| in_file(&self.draft, &error))
    }

    fn finish(mut self) -> io::Result<()> {
        self.write(Write::flush)?;
        if self.draft != self.path {
            self.write(|file| file.get_ref().sync_all())?;
            fs::rename(&self.draft, &self.path).map_err(|error| in_file(&self.path, &error))?;
        }
        Ok(())
    }
}

fn in_file(path: &Path, error: &io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("{}: {error}", path.display()))
}

fn as_text(counts: &Counts) -> String {
    let both = |count: Count| {
        format!("{} logical, {} physical", HumanCount(count.logical), HumanCount(count.physical))
    };
    let mut text = format!("assemblies: {}\n", both(counts.assemblies));
    if let Some(solutions) = counts.solutions {
        let pieces = posname::convert::counted(counts.solution_pieces.len(), "piece");
        text += &format!("solutions: {}, from {pieces}\n", both(solutions));
    }
    if !counts.levels.is_empty() {
        text += &format!("most states: {}\n", counts.most_states);
    }

    let numbered = |histogram: &[u64]| -> Vec<_> {
        let rows = histogram.iter().enumerate().skip_while(|&(_, &count)| count == 0);
        rows.map(|(index, &count)| (index.to_string(), count)).collect()
    };
    let symmetries = counts.symmetries.iter().map(|(invariance, &count)| {
        (format!("{}{}", invariance.order, if invariance.mirror { " mirror" } else { "" }), count)
    });
    let tables = [
        ("level", numbered(&counts.levels)),
        ("holes", numbered(&counts.holes)),
        ("symmetry", symmetries.collect()),
    ];
    for (title, rows) in tables.into_iter().filter(|(_, rows)| !rows.is_empty()) {
        text += &format!("\n{title:9} {:>14}\n", "logical");
        for (label, count) in rows {
            text += &format!("{label:9} {:>14}\n", HumanCount(count).to_string());
        }
    }
    text
}

fn as_json(census: &Census, counts: &Counts) -> String {
    let mut object = json!({
        "length": census.length.get(),
        "shard": census.shard.to_string(),
        "logical": counts.assemblies.logical,
        "physical": counts.assemblies.physical,
        "holes": counts.holes,
    });
    if census.depth != Depth::Count {
        let symmetries = counts.symmetries.iter().map(|(invariance, count)| {
            json!({ "order": invariance.order, "mirror": invariance.mirror, "logical": count })
        });
        object["levels"] = counts.levels.clone().into();
        object["symmetries"] = symmetries.collect();
        object["most_states"] = counts.most_states.into();
    }
    if let Some(solutions) = counts.solutions {
        object["logical_solutions"] = solutions.logical.into();
        object["physical_solutions"] = solutions.physical.into();
        object["solution_pieces"] = counts.solution_pieces.iter().map(|it| it.number()).collect();
    }
    format!("{object}\n")
}
