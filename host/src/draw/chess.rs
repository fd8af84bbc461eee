//! Chess diagrams, seen from White's side.

use super::canvas::{Canvas, INK, PAPER, Place, outlined, pen};
use super::chessmen::{self, Shape};
use crate::chess::{Colour, Move, Piece, Role, Square, chess960::Position};

const SQUARE: i32 = 45;
const BOARD: i32 = 8 * SQUARE;
const MARGIN: i32 = 22;

/// Colours for a dark square and a light one.
const PLAIN: [&str; 2] = ["#bfa077", "#f3e7cf"];
const MOVED: [&str; 2] = ["#cdb545", "#f1e283"];

pub(super) fn board(position: &Position, last_move: Option<Move>) -> String {
    let turn = position.turn();
    let title = format!("Chess position, {turn} to move");
    let side = BOARD + 2 * MARGIN;
    let mut canvas = Canvas::new((side, side), PAPER, &title);

    canvas.rect((MARGIN, MARGIN), (BOARD, BOARD), format_args!(r#"fill="{}""#, PLAIN[1]));
    let dark_squares = Square::all().filter(|&square| shade(square) == 0).map(corner);
    let dark_squares = dark_squares.map(|(x, y)| format!("M{x} {y}h{SQUARE}v{SQUARE}H{x}z"));
    canvas.path(&dark_squares.collect::<String>(), format_args!(r#"fill="{}""#, PLAIN[0]));
    for square in last_move.into_iter().flat_map(|mv| [mv.from(), mv.to()]) {
        // The outline keeps the mark visible when it is printed in grey.
        let (x, y) = corner(square);
        canvas.rect((x + 1, y + 1), (SQUARE - 2, SQUARE - 2), marked(square));
    }
    canvas.rect((MARGIN - 1, MARGIN - 1), (BOARD + 2, BOARD + 2), pen(INK, 2.0));
    draw_coordinates(&mut canvas);

    let (y, fill) = match turn {
        Colour::White => (MARGIN + BOARD - 8, "#fff"),
        Colour::Black => (MARGIN + 8, INK),
    };
    canvas.circle((side - 10, y), 5.5, outlined(fill, 1.4));

    let placement = position.placement();
    for square in Square::all() {
        if let Some(piece) = placement.get(square) {
            draw_man(piece, square, &mut canvas);
        }
    }
    canvas.finish()
}

fn corner(square: Square) -> Place {
    (MARGIN + i32::from(square.file()) * SQUARE, MARGIN + i32::from(7 - square.rank()) * SQUARE)
}

fn shade(square: Square) -> usize {
    usize::from(square.file() + square.rank()) % 2
}

fn marked(square: Square) -> String {
    format!(r##"fill="{}" stroke="#6f5d12" stroke-width="2""##, MOVED[shade(square)])
}

fn draw_coordinates(canvas: &mut Canvas) {
    for (line, file) in (0..).zip('a'..='h') {
        let middle = MARGIN + line * SQUARE + SQUARE / 2;
        canvas.text((middle, MARGIN + BOARD + 11), 12, file);
        canvas.text((MARGIN / 2 - 1, middle), 12, 8 - line);
    }
}

fn draw_man(piece: Piece, square: Square, canvas: &mut Canvas) {
    let Shape { parts, details } = match piece.role {
        Role::Pawn => chessmen::PAWN,
        Role::Knight => chessmen::KNIGHT,
        Role::Bishop => chessmen::BISHOP,
        Role::Rook => chessmen::ROOK,
        Role::Queen => chessmen::QUEEN,
        Role::King => chessmen::KING,
    };
    let (fill, contrast, plinth_top) = match piece.colour {
        Colour::White => ("#fff", INK, ""),
        Colour::Black => ("#35302b", "#f4efe6", chessmen::PLINTH_TOP),
    };
    let ((x, y), scale) = (corner(square), SQUARE as f32 / 100.0);
    let style = format!(r#"transform="translate({x} {y}) scale({scale})" {}"#, outlined(fill, 3.0));
    canvas.group(style, |canvas| {
        for part in parts {
            canvas.path(part, "");
        }
        canvas.path(&[details, plinth_top].concat(), pen(contrast, 2.6));
    });
}
