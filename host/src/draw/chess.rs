//! Chess diagrams.

use super::canvas::{Canvas, INK, PAPER, Place, RED, outlined, pen};
use super::chessmen::{self, Shape};
use super::style::Style;
use crate::chess::{Colour, Move, Piece, Position, Role, Square};

const SQUARE: i32 = 45;
const BOARD: i32 = 8 * SQUARE;
const MARGIN: i32 = 22;

/// The pairs are for a dark square and a light one.
struct Palette {
    plain: [&'static str; 2],
    moved: [&'static str; 2],
    /// The outline of the last move, which keeps it visible when it is printed in grey.
    outline: &'static str,
    check: &'static str,
    marks: &'static str,
}

const COLOURED: Palette = Palette {
    plain: ["#bfa077", "#f3e7cf"],
    moved: ["#cdb545", "#f1e283"],
    outline: "#6f5d12",
    check: RED,
    marks: "#17692f",
};
const GREYS: [&str; 2] = ["#c4c4c4", PAPER];
const MONOCHROME: Palette =
    Palette { plain: GREYS, moved: GREYS, outline: INK, check: INK, marks: INK };

/// A position, and what is drawn over it.
#[derive(Clone, Debug)]
pub(super) struct Diagram {
    position: Position,
    last_move: Option<Move>,
    squares: Vec<Square>,
    arrows: Vec<(Square, Square)>,
}

impl Diagram {
    pub(super) fn new(position: Position, last_move: Option<Move>) -> Self {
        Self { position, last_move, squares: Vec::new(), arrows: Vec::new() }
    }

    /// Marks a square such as `e4`, or draws an arrow such as `e2e4`, and says if the text is either.
    pub(super) fn mark(&mut self, text: &str) -> bool {
        let (from, to) = text.split_at_checked(2).unwrap_or_default();
        match (Square::parse(from), Square::parse(to)) {
            (Ok(from), Ok(to)) if from != to => self.arrows.push((from, to)),
            (Ok(square), _) if to.is_empty() || to == from => self.squares.push(square),
            _ => return false,
        }
        true
    }

    /// Adds the squares of a PGN comment's `[%csl Ge4]` and the arrows of its `[%cal Ge2e4]`.
    pub(super) fn mark_from_comment(&mut self, comment: &str) {
        for command in comment.split("[%").skip(1) {
            let command = command.split(']').next().unwrap_or(command);
            let Some(("csl" | "cal", marks)) = command.split_once(char::is_whitespace) else {
                continue;
            };
            for mark in marks.split(',') {
                // The first letter is a colour.
                self.mark(mark.trim().get(1..).unwrap_or_default());
            }
        }
    }

    /// With `link`, each square leads to the URL that it gives for the square's name.
    pub(super) fn svg(&self, style: &Style, link: Option<&dyn Fn(&str) -> String>) -> String {
        let palette = if style.monochrome { MONOCHROME } else { COLOURED };
        let view = View { from_black: style.from_black };
        let turn = self.position.turn();
        let side = BOARD + 2 * MARGIN;
        let role = if link.is_some() { "group" } else { "img" };
        let mut canvas = Canvas::with_role(
            role,
            (side, side),
            PAPER,
            &format!("Chess position, {turn} to move"),
        );

        self.draw_squares(view, &palette, &mut canvas);
        if style.coordinates != Some(false) {
            view.draw_coordinates(&mut canvas);
        }
        let is_near_side = (turn == Colour::Black) == style.from_black;
        let y = if is_near_side { MARGIN + BOARD - 8 } else { MARGIN + 8 };
        let fill = if turn == Colour::White { "#fff" } else { INK };
        canvas.circle((side - 10, y), 5.5, outlined(fill, 1.4));

        let placement = self.position.placement();
        for square in Square::all() {
            let Some(piece) = placement.get(square) else { continue };
            if piece.role == Role::King && piece.colour == turn && self.position.is_check() {
                let glow = format!(r#"fill="{}" opacity="0.55""#, palette.check);
                canvas.circle(view.centre(square), 22.0, glow);
            }
            draw_man(piece, view.corner(square), &mut canvas);
        }
        for &square in &self.squares {
            canvas.circle(view.centre(square), 20.0, pen(palette.marks, 3.5));
        }
        for &(from, to) in &self.arrows {
            canvas.arrow(view.centre(from), view.centre(to), 8.0, palette.marks);
        }
        if let Some(link) = link {
            for square in Square::all() {
                let name = square.to_string();
                canvas.link(view.centre(square), SQUARE, &link(&name), &name);
            }
        }
        canvas.finish()
    }

    fn draw_squares(&self, view: View, palette: &Palette, canvas: &mut Canvas) {
        let [dark, light] = palette.plain;
        canvas.rect((MARGIN, MARGIN), (BOARD, BOARD), format_args!(r#"fill="{light}""#));
        let mut dark_squares = String::new();
        for square in Square::all().filter(|&square| shade(square) == 0) {
            let (x, y) = view.corner(square);
            dark_squares += &format!("M{x} {y}h{SQUARE}v{SQUARE}H{x}z");
        }
        canvas.path(&dark_squares, format_args!(r#"fill="{dark}""#));
        for square in self.last_move.into_iter().flat_map(|mv| [mv.from(), mv.to()]) {
            let (x, y) = view.corner(square);
            let (fill, outline) = (palette.moved[shade(square)], palette.outline);
            let style = format!(r#"fill="{fill}" stroke="{outline}" stroke-width="2""#);
            canvas.rect((x + 1, y + 1), (SQUARE - 2, SQUARE - 2), style);
        }
        canvas.rect((MARGIN - 1, MARGIN - 1), (BOARD + 2, BOARD + 2), pen(INK, 2.0));
    }
}

/// Which way round the board lies.
#[derive(Clone, Copy)]
struct View {
    from_black: bool,
}

impl View {
    /// Where a file begins, or a rank counted from the eighth.
    fn pixel(self, line: u8) -> i32 {
        MARGIN + SQUARE * i32::from(if self.from_black { 7 - line } else { line })
    }

    fn corner(self, square: Square) -> Place {
        (self.pixel(square.file()), self.pixel(7 - square.rank()))
    }

    fn centre(self, square: Square) -> Place {
        let (x, y) = self.corner(square);
        (x + SQUARE / 2, y + SQUARE / 2)
    }

    fn draw_coordinates(self, canvas: &mut Canvas) {
        for (line, file) in (0..).zip('a'..='h') {
            let middle = self.pixel(line) + SQUARE / 2;
            canvas.text((middle, MARGIN + BOARD + 11), 12, file);
            canvas.text((MARGIN / 2 - 1, middle), 12, 8 - line);
        }
    }
}

fn shade(square: Square) -> usize {
    usize::from(square.file() + square.rank()) % 2
}

fn draw_man(piece: Piece, (x, y): Place, canvas: &mut Canvas) {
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
    let scale = SQUARE as f32 / 100.0;
    let style = format!(r#"transform="translate({x} {y}) scale({scale})" {}"#, outlined(fill, 3.0));
    canvas.group(style, |canvas| {
        for part in parts {
            canvas.path(part, "");
        }
        canvas.path(&[details, plinth_top].concat(), pen(contrast, 2.6));
    });
}
