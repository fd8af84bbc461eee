//! `posname unique`.

use std::collections::HashSet;
use std::fs;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use posname::burr::PieceSet;
use posname::read::Format;
use posname::{Plies, Value, xmpuzzle};

use crate::flags::Global;
use crate::output::report::{Failure, Report};
use crate::source::InputArgs;
use crate::source::Source;
use posname::convert::counted;

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Args {
    /// Write to FILE, which appears whole or not at all [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    inputs: InputArgs,
}

pub(crate) fn run(args: Args, global: &Global, report: &mut Report) -> Result<(), Failure> {
    let source = args.inputs.source(global);
    if global.json || source.options.plies == Plies::Every {
        let message = "unique writes whole items as they were, so it takes neither --json nor --every-position";
        return Err(Failure::WrongCall(message.into()));
    }
    let Some(path) = args.output else { return merge(source, io::stdout(), report).map(drop) };

    // A link is followed, so that it is its target that gets replaced.
    let path = path.canonicalize().unwrap_or(path);
    if source.inputs.files().any(|input| input.canonicalize().is_ok_and(|input| input == path)) {
        return Err(Failure::WrongCall(format!("{} is one of the inputs", path.display())));
    }
    let in_file =
        |error: io::Error| io::Error::new(error.kind(), format!("{}: {error}", path.display()));
    if path.metadata().is_ok_and(|target| !target.is_file()) {
        return merge(source, fs::File::create(&path).map_err(in_file)?, report).map(drop);
    }
    let folder = path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
    // Made by hand, since the crate's own files can be read by their owner alone.
    let mut file = tempfile::Builder::new()
        .make_in(folder, |path| fs::File::create_new(path))
        .map_err(in_file)?;
    if merge(source, file.as_file_mut(), report)? == 0 || (report.has_lost_input() && path.exists())
    {
        report
            .error(format_args!("posname: no item was read, so {} is not written", path.display()));
        return Ok(());
    }
    file.as_file().sync_all().map_err(in_file)?;
    file.persist(&path).map_err(|error| in_file(error.error))?;
    Ok(())
}

struct Candidate {
    address: String,
    format: Format,
    text: Vec<u8>,
    pieces: Option<PieceSet>,
}

/// Writes the first copy of each item, and counts those.
fn merge(source: Source<'_>, out: impl Write, report: &mut Report) -> Result<usize, Failure> {
    let mut out = BufWriter::new(out);
    let (mut seen, mut total) = (HashSet::new(), 0);
    let (mut first_format, mut puzzles) = (None, Vec::new());
    source.run_records(
        report,
        |batch: &mut Vec<Candidate>, record, items| {
            let (catalog, options) = (items.catalog, items.options);
            items.for_each(|item| {
                let pieces =
                    if let Value::Pieces(pieces) = item.value() { Some(*pieces) } else { None };
                // A name may stand for a whole group, of which only some members are to be kept.
                let (format, text) = match catalog.is_name(record, options) {
                    true => (Format::List, item.address()?.into_bytes()),
                    false => (record.format(), record.standalone().into_owned()),
                };
                batch.push(Candidate { address: item.address()?, format, text, pieces });
                Ok(())
            })
        },
        |batch, _| {
            for Candidate { address, format, text, pieces } in batch {
                let first = *first_format.get_or_insert(format);
                if format != first {
                    let message = format!(
                        "the inputs must be of one format, and these are {first} and {format}"
                    );
                    return Err(Failure::WrongCall(message));
                }
                total += 1;
                if !seen.insert(address.into_boxed_str()) {
                    continue;
                }
                match format {
                    // A problem's shapes lie elsewhere in its file, so the XML is written anew.
                    Format::Xmpuzzle => puzzles.extend(pieces),
                    Format::List | Format::Sgf => out.write_all(&[&text[..], b"\n"].concat())?,
                    _ => out.write_all(&[&text[..], b"\n\n"].concat())?,
                }
            }
            Ok(())
        },
    )?;
    if !puzzles.is_empty() {
        out.write_all(xmpuzzle::write(&puzzles).as_bytes())?;
    }
    out.flush()?;
    let left_out = if report.has_failed() { "; those with errors are left out too" } else { "" };
    let repeats = counted(total - seen.len(), "repeat");
    report.note(format_args!("{} written, {repeats} left out{left_out}", seen.len()));
    Ok(seen.len())
}
