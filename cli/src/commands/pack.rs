//! `posname pack`.

use std::path::PathBuf;

use posname::convert::{Packing, PackingNote, counted, pack};
use posname::{Plies, deck};

use crate::flags::Global;
use crate::output::file::Output;
use crate::output::report::{Failure, Report};
use crate::source::{InputArgs, Source};

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Args {
    /// Write to FILE, which appears whole or not at all
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Write a deck (the default), or C source that defines it as the array `puzzles`
    #[arg(long = "as", value_name = "FORM", value_enum)]
    form: Option<Form>,
    /// Each chess line begins with the opponent's move, as Lichess's do
    #[arg(long)]
    lead_in: bool,
    /// Take as many of the first puzzles as fit in a deck of this size
    #[arg(long, value_name = "BYTES")]
    fit: Option<usize>,
    /// Keep this tag, SGF property or column as each puzzle's title
    #[arg(long, value_name = "TAG")]
    title: Option<String>,
    /// Keep this tag, SGF property or column as each puzzle's rating
    #[arg(long, value_name = "TAG")]
    rating: Option<String>,
    #[command(flatten)]
    inputs: InputArgs,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Form {
    Deck,
    C,
}

pub(crate) fn run(args: Args, global: &Global, report: &mut Report) -> Result<(), Failure> {
    let Source { inputs, options, .. } = args.inputs.source(global);
    if global.json || options.plies != Plies::Whole || options.max_ply.is_some() {
        let message = "pack keeps whole puzzles, so it takes no --json, --final, --every-position or --max-ply";
        return Err(Failure::WrongCall(message.into()));
    }
    if args.form.is_none() && args.output.extension().is_some_and(|it| it == "c") {
        return Err(Failure::WrongCall("to write C source, add --as c".into()));
    }
    let mut output = Output::open(Some(&args.output), inputs.files())?;
    let mut packing = Packing::default();
    (packing.options, packing.lead_in, packing.fit) = (options, args.lead_in, args.fit);
    (packing.title, packing.rating) = (args.title, args.rating);

    let progress = report.start_progress(inputs.size());
    let mut inputs = inputs.on_read(move |len| progress.inc(len));
    let packed = pack(&mut inputs, &packing, |notes| {
        report.show_progress_if_slow();
        for note in notes {
            match note {
                PackingNote::LeftOut(error) => report.failure(&error),
                PackingNote::Warning(warning) => report.warning(&warning),
                _ => {}
            }
        }
        Ok::<_, Failure>(())
    })?;
    report.end_progress();
    report.count_skipped(inputs.skipped());

    match args.form.unwrap_or(Form::Deck) {
        Form::Deck => output.write(packed.bytes())?,
        Form::C => output.write(deck::c_array(packed.bytes(), "puzzles")?.as_bytes())?,
    }
    if !output.finish(packed.is_empty(), report)? {
        return Ok(());
    }
    let (puzzles, size) = (counted(packed.len(), "puzzle"), counted(packed.bytes().len(), "byte"));
    let full = if packed.left_over() > 0 { "; no more fit" } else { "" };
    let left_out = if report.has_failed() { "; those with errors are left out" } else { "" };
    report.note(format_args!("{puzzles} in {size}{full}{left_out}"));
    Ok(())
}
