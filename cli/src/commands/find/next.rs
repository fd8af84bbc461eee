//! `find --next`: the table of next moves, the opening tree and the book.

use std::io::{self, IsTerminal, Write};
use std::path::Path;

use posname::collections::{Continuation, Continuations, OpeningCounts, OpeningTree, Search};
use posname::read::Format;
use posname::{pgn, sgf};
use serde_json::json;

use super::args::{Args, Form};
use super::matches::NOT_FOUND;
use crate::flags::Global;
use crate::output::file;
use crate::output::report::{Failure, Report};
use crate::source::Reading;

pub(super) fn run(
    search: &Search,
    args: &Args,
    global: &Global,
    report: &mut Report,
) -> Result<(), Failure> {
    let form = args.next.form.or_else(|| form_of(args.output.as_deref()?));
    let depth = args.next.depth.unwrap_or(form.map_or(1, |_| OpeningTree::USUAL_DEPTH));
    let min_games = args.next.min_games.unwrap_or(1);
    check(form, search, args, global)?;
    let mut source = args.inputs.source(global);
    let mut out = args.open_output(&mut source)?;
    match form {
        Some(Form::Pgn) => file::check_name(&out, Format::Pgn)?,
        Some(Form::Sgf) => file::check_name(&out, Format::Sgf)?,
        Some(Form::Polyglot)
            if args.output.as_deref().and_then(form_of).is_some_and(|it| it != Form::Polyglot) =>
        {
            return Err(Failure::WrongCall("give a book a name such as .bin".into()));
        }
        Some(Form::Polyglot) => {}
        None => file::check_name(&out, Format::Table)?,
    }

    let bytes = if form.is_none() && depth == 1 {
        let mut rows = count_next(search, source, report)?.rows();
        rows.retain(|row| row.games >= min_games.into());
        table(&rows, global.json)
    } else {
        OpeningTree::check(search).map_err(Failure::wrong_call)?;
        let counts = count_lines(search, depth, source, report)?;
        let opening = OpeningTree::new(search, counts, depth, min_games)?;
        match form {
            None => table(&opening.rows(), global.json),
            Some(_) if opening.is_empty() => Vec::new(),
            Some(Form::Pgn) => pgn::write_tree(opening.tree())?.into(),
            Some(Form::Sgf) => sgf::write_tree(opening.tree())?.into(),
            Some(Form::Polyglot) => opening.polyglot()?,
        }
    };
    if bytes.is_empty() {
        let why = if min_games > 1 { "posname: no move has that many games" } else { NOT_FOUND };
        match args.output {
            Some(_) => report.error(format_args!("{why}, so no file is written")),
            None => report.note(why),
        }
        return Ok(());
    }
    out.write_all(&bytes)?;
    file::finish(out, false, report).map(drop)
}

fn form_of(path: &Path) -> Option<Form> {
    match path.extension()?.to_ascii_lowercase().to_str()? {
        "pgn" => Some(Form::Pgn),
        "sgf" => Some(Form::Sgf),
        "bin" => Some(Form::Polyglot),
        _ => None,
    }
}

fn check(form: Option<Form>, search: &Search, args: &Args, global: &Global) -> Result<(), Failure> {
    let message = match form {
        Some(_) if global.json => "--json is for the table, and not for a tree or a book",
        Some(Form::Sgf) if !search.is_go() => "a chess tree is written --as pgn or --as polyglot",
        Some(Form::Pgn | Form::Polyglot) if search.is_go() => "a Go tree is written --as sgf",
        Some(Form::Polyglot) if args.output.is_none() && io::stdout().is_terminal() => {
            "a book is no text: give -o FILE"
        }
        _ => return Ok(()),
    };
    Err(Failure::WrongCall(message.into()))
}

fn count_next(
    search: &Search,
    source: Reading,
    report: &mut Report,
) -> Result<Continuations, Failure> {
    let mut table = Continuations::default();
    source.run(
        report,
        |batch: &mut Continuations, record, item| {
            search.find(&item).into_iter().for_each(|found| batch.add(&found, &record.tags()));
            Ok(())
        },
        |batch, _| {
            table.merge(batch);
            Ok(())
        },
    )?;
    Ok(table)
}

fn count_lines(
    search: &Search,
    depth: u32,
    source: Reading,
    report: &mut Report,
) -> Result<OpeningCounts, Failure> {
    let mut counts = OpeningCounts::default();
    source.run(
        report,
        |batch: &mut OpeningCounts, record, item| {
            batch.add(search, depth, record, &item);
            Ok(())
        },
        |batch, _| {
            counts.merge(batch);
            Ok(())
        },
    )?;
    Ok(counts)
}

fn table(rows: &[Continuation], is_json: bool) -> Vec<u8> {
    let line = |Continuation { next, games, white, draws, black, .. }: &Continuation| match is_json
    {
        true => {
            let row = json!({ "move": next, "games": games, "white": white, "draws": draws, "black": black });
            format!("{row}\n")
        }
        false => {
            format!("{}\t{games}\t{white}\t{draws}\t{black}\n", next.as_deref().unwrap_or("end"))
        }
    };
    rows.iter().map(line).collect::<String>().into()
}
