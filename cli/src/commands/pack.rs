//! `posname pack`.

use std::io::Write;
use std::path::PathBuf;

use posname::collections::{Packing, pack};
use posname::write::counted;
use posname::{ErrorKind, Plies, deck};

use crate::flags::shown;
use crate::flags::{Global, OrderFlags};
use crate::output::file;
use crate::output::report::{Failure, Report};
use crate::source::InputArgs;

#[derive(clap::Args)]
#[group(skip)]
#[command(mut_args = shown::without(&[&["json", "final_position", "every_position", "max_ply", "variations"], &shown::LOOKUP]))]
pub(crate) struct Args {
    /// Write to FILE, which appears whole or not at all
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Write a deck (the default), or C source that defines it as the array `puzzles`
    #[arg(long = "as", value_name = "FORM", value_enum)]
    form: Option<Form>,
    /// With --as c, call the array NAME and its size NAME_size
    #[arg(long, value_name = "NAME")]
    array: Option<String>,
    /// Each chess line begins with the opponent's move, as in Lichess's file
    #[arg(long, conflicts_with = "no_lead_in")]
    lead_in: bool,
    /// Each chess line begins with the solver's move
    #[arg(long)]
    no_lead_in: bool,
    /// Take as many of the first puzzles as fit in a deck of this size
    #[arg(long, value_name = "BYTES")]
    fit: Option<usize>,
    /// Keep this tag, SGF property or column as each puzzle's title; File is its file's name
    #[arg(long, value_name = "TAG")]
    title: Option<String>,
    /// Keep this tag, SGF property or column as each puzzle's rating
    #[arg(long, value_name = "TAG")]
    rating: Option<String>,
    #[command(flatten)]
    order: OrderFlags,
    #[command(flatten)]
    inputs: InputArgs,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Form {
    Deck,
    C,
}

pub(crate) fn run(args: Args, global: &Global, report: &mut Report) -> Result<(), Failure> {
    let mut source = args.inputs.source(global);
    let options = &source.items.options;
    if global.json || options.plies != Plies::Whole || options.max_ply.is_some() {
        let message = "pack keeps whole puzzles, so it takes no --json, --final, --every-position or --max-ply";
        return Err(Failure::WrongCall(message.into()));
    }
    if args.form.is_none() && args.output.extension().is_some_and(|it| it == "c") {
        return Err(Failure::WrongCall("to write C source, add --as c".into()));
    }
    let array = args.array.as_deref().unwrap_or("puzzles");
    if args.array.is_some() && !matches!(args.form, Some(Form::C)) {
        return Err(Failure::WrongCall("--array names a C array, so add --as c".into()));
    }
    deck::check_c_name(array).map_err(|error| Failure::WrongCall(error.message().into()))?;
    let mut output = file::open(Some(&args.output), &mut source.items.inputs)?;
    file::check_name(&output, posname::read::Format::Deck)?;
    let mut packing = Packing::default();
    (packing.fit, packing.order) = (args.fit, args.order.order());
    packing.lead_in = (args.lead_in || args.no_lead_in).then_some(args.lead_in);
    (packing.title, packing.rating) = (args.title, args.rating);

    let packed = source.watch(report, |items, report| {
        pack(items, &packing, |notices| {
            report.notices(&notices);
            Ok(())
        })
    });
    let packed = packed.map_err(|failure| match failure {
        Failure::Other(doubt) if doubt.kind() == ErrorKind::Ambiguous => {
            Failure::WrongCall(format!("{doubt}: say which with --lead-in or --no-lead-in"))
        }
        other => other,
    })?;

    match args.form.unwrap_or(Form::Deck) {
        Form::Deck => output.write_all(packed.bytes())?,
        Form::C => output.write_all(deck::c_array(packed.bytes(), array)?.as_bytes())?,
    }
    if !file::finish(output, packed.is_empty(), report)? {
        return Ok(());
    }
    let (puzzles, size) = (counted(packed.len(), "puzzle"), counted(packed.bytes().len(), "byte"));
    let full = if packed.left_over() > 0 { "; no more fit" } else { "" };
    let left_out = if report.has_failed() { "; those with errors are left out" } else { "" };
    report.note(format_args!("{puzzles} in {size}{full}{left_out}"));
    Ok(())
}
