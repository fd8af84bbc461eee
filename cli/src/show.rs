//! `posname show`.

use std::ffi::OsString;

use clap::ValueEnum;
use posname::chess::{Game, Move, MoveText};
use posname::read::Record;
use posname::{ChessGame, CoreError, Error, ErrorKind, Options, Plies, Value, WORKSPACE};
use posname::{diagram, pgn, sgf, svg, xmpuzzle};

use crate::args::Global;
use crate::flags::ReadFlags;
use crate::name::Origin;
use crate::report::{Failure, Report};
use crate::source::Source;
use crate::terminal;

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Args {
    /// A file, PATH:N for one of its items, - for standard input, or the text itself
    #[arg(value_hint = clap::ValueHint::AnyPath)]
    input: OsString,
    /// Convert to this, instead of drawing
    #[arg(long = "as", value_name = "FORMAT")]
    format: Option<As>,
    #[command(flatten)]
    flags: ReadFlags,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum As {
    /// A picture of anything
    Svg,
    /// Go: a board on which the problem gets the same name again
    Sgf,
    /// Go: a Sensei's Library diagram
    Diagram,
    /// Chess: the last position
    Fen,
    /// Chess: the 64 squares of the last position
    Placement,
    /// Chess: the game, with any tags that it came with
    Pgn,
    /// Chess: the moves in standard algebraic notation
    San,
    /// Chess: the moves as engines take them
    Uci,
    /// Chess: the moves in descriptive notation
    Descriptive,
    /// Chess: the legal moves, as INDEX, SAN, UCI and descriptive
    Moves,
    /// Burrs: the standard Apart-Code of the assembly as given
    ApartCode,
    /// Burrs: the whole disassembly in words
    Steps,
    /// Burrs: the pieces, for BurrTools
    Xmpuzzle,
}

/// One item, drawn or converted.
struct Shown {
    text: String,
    /// The address that the text has when read back, if that is not the item's.
    changed_name: Option<String>,
}

pub(crate) fn run(args: Args, global: &Global, report: &mut Report) -> Result<(), Failure> {
    let mut options = args.flags.options();
    options.to_move = true;
    let source = Source::new(&[args.input], args.flags.from, options, global);
    let use_colour = !global.json && terminal::wants_colour();
    let is_one_document = !global.json && matches!(args.format, Some(As::Svg | As::Xmpuzzle));
    let is_spaced = !global.json
        && matches!(args.format, None | Some(As::Diagram | As::Pgn | As::Moves | As::Steps));

    let show = |batch: &mut Vec<Shown>, record: &Record, ply, value: &Value| {
        let mut text = match args.format {
            Some(format) => convert(value, format, record)?,
            None => terminal::picture(value, use_colour),
        };
        let changed_name = changed_name(value, args.format, &text);
        if global.json {
            let source = Origin::of(record, ply).map(|origin| origin.to_string());
            let object =
                serde_json::json!({ "address": value.address()?, "source": source, "text": text });
            text = format!("{object}\n");
        }
        batch.push(Shown { text, changed_name });
        Ok::<_, Error>(())
    };
    let mut count = 0;
    source.run(
        report,
        |batch, record, item| match source.options.plies {
            Plies::Every if item.is_game() => item.for_each_position(|ply, value| show(batch, record, Some(ply), value)),
            _ => show(batch, record, None, item.value()),
        },
        |batch, report| {
            if is_one_document && count + batch.len() > 1 {
                return Err(Failure::WrongCall("this format holds one item: choose it with PATH:N".into()));
            }
            for Shown { text, changed_name } in batch {
                report.print([if is_spaced && count > 0 { "\n" } else { "" }, &text].concat())?;
                if let Some(address) = changed_name {
                    report.note(format_args!("posname: warning: this format cannot hold every field, and reads back as {address}"));
                }
                count += 1;
            }
            Ok(())
        },
    )
}

fn changed_name(value: &Value, format: Option<As>, text: &str) -> Option<String> {
    format.filter(|format| matches!(format, As::Sgf | As::Diagram))?;
    let mut options = Options::default();
    (options.to_move, options.rules) = (true, Some(posname::RulesFrom::File));
    let address = posname::parse(text, &options).and_then(|item| item.address()).ok()?;
    (value.address().ok()? != address).then_some(address)
}

fn convert(value: &Value, format: As, record: &Record) -> Result<String, Error> {
    let text = match (value, format) {
        (_, As::Svg) => Some(svg::render(value)),
        (Value::Go(position), As::Sgf) => Some(sgf::write(position)),
        (Value::Go(position), As::Diagram) => Some(diagram::write(position)),
        (Value::ChessGame(game), _) => convert_chess(game, format, record)?,
        (Value::ChessPosition(fen), _) => convert_chess(&ChessGame::new(*fen), format, record)?,
        (Value::Assembly(assembly), As::ApartCode) => {
            Some(format!("{}\n", assembly.apart_code(&mut { WORKSPACE })?))
        }
        (Value::Assembly(assembly), As::Steps) => {
            Some(assembly.disassemble(&mut { WORKSPACE })?.to_string())
        }
        (Value::Assembly(assembly), As::Xmpuzzle) => Some(xmpuzzle::write(&[assembly.piece_set()])),
        (Value::Pieces(pieces), As::Xmpuzzle) => Some(xmpuzzle::write(&[*pieces])),
        (Value::Pieces(pieces), As::ApartCode | As::Steps) => {
            Some(convert_pieces(pieces, format, record)?)
        }
        _ => None,
    };
    let choices = match value {
        Value::Go(_) => "a Go position can be shown as svg, sgf or diagram",
        Value::Assembly(_) | Value::Pieces(_) => {
            "a burr can be shown as svg, apart-code, steps or xmpuzzle"
        }
        _ => "chess can be shown as svg, fen, placement, pgn, san, uci, descriptive or moves",
    };
    text.ok_or_else(|| Error::new(ErrorKind::Malformed, choices))
}

/// A set of pieces comes apart as its solution of the highest level does.
fn convert_pieces(
    pieces: &posname::burr::PieceSet,
    format: As,
    record: &Record,
) -> Result<String, Error> {
    let mut workspace = WORKSPACE;
    let mut best = None;
    for assembly in pieces.assemblies() {
        let disassembly = assembly.disassemble(&mut workspace)?;
        if disassembly.outcome() == posname::burr::Outcome::Solution
            && best.is_none_or(|(level, _)| disassembly.level() > level)
        {
            best = Some((disassembly.level(), assembly));
        }
    }
    let (level, assembly) =
        best.ok_or_else(|| Error::new(ErrorKind::Impossible, "these pieces have no solution"))?;
    let text = convert(&Value::Assembly(assembly), format, record)?;
    let numbers = assembly.pieces().map(|piece| piece.number().to_string()).join(" ");
    let heading = format!(
        "The solution of highest level, {level}, is {assembly}.\nIts pieces 1 to 6 are {numbers}.\n"
    );
    Ok(if format == As::Steps { heading + &text } else { text })
}

fn convert_chess(
    game: &ChessGame,
    format: As,
    record: &Record,
) -> Result<Option<String>, CoreError> {
    let on_one_line = |name: fn(&Game, Move) -> Result<String, CoreError>| {
        let names = game.states().zip(game.steps()).map(|(state, step)| name(&state, step.mv));
        Ok::<_, CoreError>(names.collect::<Result<Vec<_>, _>>()?.join(" ") + "\n")
    };
    fn text(name: Result<MoveText, CoreError>) -> Result<String, CoreError> {
        name.map(|name| name.to_string())
    }
    let end = game.end();
    Ok(Some(match format {
        As::Fen => format!("{}\n", end.fen()),
        As::Placement => format!("{}\n", end.position().placement()),
        As::Pgn => pgn::write(game, &record.tags()),
        As::San => on_one_line(|game, mv| text(game.position().san(mv)))?,
        As::Uci => on_one_line(|_, mv| Ok(mv.to_string()))?,
        As::Descriptive => on_one_line(|game, mv| text(game.descriptive(mv)))?,
        As::Moves => {
            let line = |(index, mv)| {
                Ok(format!(
                    "{index}\t{}\t{mv}\t{}\n",
                    end.position().san(mv)?,
                    end.descriptive(mv)?
                ))
            };
            end.position().legal_moves().enumerate().map(line).collect::<Result<_, CoreError>>()?
        }
        _ => return Ok(None),
    }))
}
