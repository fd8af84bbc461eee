//! `posname burr piece`.

use clap::ValueEnum;
use posname::burr::{Length, Piece};
use posname::{stl, svg};
use serde_json::json;

use super::piece_box::BoxArgs;
use crate::flags::{Global, PrintFlags};
use crate::output::report::{Failure, Report};

/// More than any printer's bed holds.
const MOST_PRINTED: u64 = 100;

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Args {
    #[command(flatten)]
    pieces: BoxArgs,
    /// Convert to this, instead of drawing in text
    #[arg(long = "as", value_name = "FORMAT", conflicts_with = "json")]
    format: Option<As>,
    #[command(flatten)]
    print: PrintFlags,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum As {
    /// A picture of one piece
    Svg,
    /// All the pieces, for a 3D printer
    Stl,
}

pub(super) fn run(args: &Args, global: &Global, report: &mut Report) -> Result<(), Failure> {
    let wrong_call = |why: &str| Err(Failure::WrongCall(why.into()));
    let size = args.print.size(args.format == Some(As::Stl)).map_err(Failure::WrongCall)?;
    let Some(pieces) = args.pieces.read(global, report)? else { return Ok(()) };
    if pieces.wild() > 0 {
        return wrong_call("? stands for any piece only in burr search");
    }
    let length = pieces.length();
    let kinds: Vec<Piece> = pieces.pieces().map(|(piece, _)| piece).collect();
    let text = match (args.format, &kinds[..]) {
        (_, []) => return wrong_call("there is no piece to show"),
        (Some(As::Svg), &[piece]) => svg::piece(piece, length),
        (Some(As::Svg), _) => return wrong_call("this format holds one piece"),
        (Some(As::Stl), _) if pieces.size() > MOST_PRINTED => {
            return wrong_call(&format!("this format holds at most {MOST_PRINTED} pieces"));
        }
        (Some(As::Stl), _) => {
            let copies = pieces.pieces().flat_map(|(piece, it)| (0..*it.end()).map(move |_| piece));
            stl::write(&copies.collect::<Vec<_>>(), length, size)
        }
        (None, _) if global.json => kinds.iter().map(|&piece| as_json(piece, length)).collect(),
        (None, _) => kinds
            .iter()
            .map(|&piece| piece.picture(length).to_string())
            .collect::<Vec<_>>()
            .join("\n"),
    };
    Ok(report.print(text)?)
}

fn as_json(piece: Piece, length: Length) -> String {
    let object = json!({
        "number": piece.number(),
        "length": length.get(),
        "notchable": piece.is_notchable(),
        "ambiguous": piece.is_ambiguous(),
        "text": piece.picture(length).to_string(),
    });
    format!("{object}\n")
}
