//! `posname find`.

use std::ffi::OsString;

use posname::collections::{Continuation, Continuations, Found, Search};
use posname::read::{Input, Record};
use posname::write::printable;
use posname::{Error, ErrorKind, Options, Plies};
use serde_json::json;

use crate::flags::shown;
use crate::flags::{FileFlags, Global, ShownTags};
use crate::output::report::{Failure, Report};
use crate::source::{InputArgs, Reading};

#[derive(clap::Args)]
#[group(skip)]
#[command(mut_args = shown::without(&[&["final_position", "every_position", "to_move"], &shown::NAMING, &shown::LOOKUP]))]
pub(crate) struct Args {
    /// A chess position, game or bare placement, or a Go code or diagram: a file or the text itself
    #[arg(value_hint = clap::ValueHint::AnyPath)]
    pattern: OsString,
    /// Print a table of the next moves: MOVE, GAMES, WHITE's wins, DRAWS and BLACK's wins
    #[arg(long, conflicts_with = "tags")]
    next: bool,
    #[command(flatten)]
    shown: ShownTags,
    #[command(flatten)]
    inputs: InputArgs,
}

pub(crate) fn run(args: Args, global: &Global, report: &mut Report) -> Result<(), Failure> {
    let source = args.inputs.source(global);
    if source.items.options.plies == Plies::Final {
        let message = "find searches every position of a game, so it does not take --final";
        return Err(Failure::WrongCall(message.into()));
    }
    let Some(search) = read_pattern(&args.pattern, &source.items.options, global, report)? else {
        return Ok(());
    };
    if args.next {
        return print_table(&search, source, global, report);
    }
    let (shown, mut is_found) = (args.shown.cells(global.json), false);
    source.run(
        report,
        |lines: &mut String, record, item| {
            if let Some(found) = search.find(&item) {
                *lines += &line(record, &found, &shown.of(record), global.json);
            }
            Ok(())
        },
        |lines, report| {
            is_found |= !lines.is_empty();
            Ok(report.print(lines)?)
        },
    )?;
    if !is_found {
        report.note(NOT_FOUND);
    } else {
        report.unseen_tags(shown.unseen());
    }
    Ok(())
}

const NOT_FOUND: &str = "posname: no item holds the pattern";

/// The search, or `None` if a fault has been reported.
fn read_pattern(
    pattern: &OsString,
    of_inputs: &Options,
    global: &Global,
    report: &mut Report,
) -> Result<Option<Search>, Failure> {
    if let Input::Text(text) = Input::new(pattern)
        && let Some(search) = Search::placement(&text)
    {
        return Ok(Some(search));
    }
    let (options, mut only) = (Search::pattern_options(of_inputs), None);
    Reading::new(std::slice::from_ref(pattern), &FileFlags::default(), options.clone(), global)
        .run(
            report,
            |batch: &mut Vec<_>, record, item| {
                Search::of_item(record, &item, &options).map(|search| batch.push(search))
            },
            |batch, _| {
                for search in batch {
                    if only.replace(search).is_some() {
                        let several = "the pattern has several items: choose one with PATH:N";
                        return Err(Error::new(ErrorKind::Ambiguous, several).into());
                    }
                }
                Ok(())
            },
        )?;
    if only.is_none() && !report.has_failed() {
        report.error("posname: the pattern has no item");
    }
    Ok(only.filter(|_| !report.has_failed()))
}

fn line(record: &Record, found: &Found, tags: &str, json: bool) -> String {
    let source = found.source(record);
    if !json {
        let source = source.unwrap_or_else(|| found.spot.to_string());
        return format!("{}\t{}{tags}\n", printable(&source), found.next.as_deref().unwrap_or(""));
    }
    let mut object = json!({ "source": source, "ply": found.spot.ply, "next": found.next });
    if let Ok(tags) = serde_json::from_str(tags) {
        object["tags"] = tags;
    }
    format!("{object}\n")
}

fn print_table(
    search: &Search,
    source: Reading,
    global: &Global,
    report: &mut Report,
) -> Result<(), Failure> {
    let mut table = Continuations::default();
    source.run(
        report,
        |batch: &mut Continuations, record, item| {
            if let Some(found) = search.find(&item) {
                batch.add(&found, &record.tags());
            }
            Ok(())
        },
        |batch, _| {
            table.merge(batch);
            Ok(())
        },
    )?;
    let rows = table.rows();
    if rows.is_empty() {
        report.note(NOT_FOUND);
    }
    let mut lines = String::new();
    for Continuation { next, games, white, draws, black, .. } in rows {
        lines += &if global.json {
            json!({ "move": next, "games": games, "white": white, "draws": draws, "black": black })
                .to_string()
        } else {
            format!("{}\t{games}\t{white}\t{draws}\t{black}", next.as_deref().unwrap_or("end"))
        };
        lines.push('\n');
    }
    Ok(report.print(lines)?)
}
