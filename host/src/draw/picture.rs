//! What a picture shows.

use super::style::{Mark, Style};
use super::{burr, canvas, chess, go};
use crate::base::text::quoted;
use crate::burr::{Assembly, PieceSet};
use crate::deck::Player;
use crate::go::Point;
use crate::tree::{Node, Play};
use crate::{Error, Tree, Value};

/// A value with marks, arrows or numbered moves, ready to be drawn in any [`Style`].
///
/// ```
/// use posname::{Value, svg::{Picture, Style}};
///
/// let mut picture = Picture::new(&Value::parse("chess/e4/e5")?);
/// picture.mark("g1f3")?;
/// picture.mark("e5")?;
/// assert!(picture.svg(&Style::default()).starts_with("<svg "));
/// # Ok::<(), posname::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Picture(Subject);

#[derive(Clone, Debug)]
enum Subject {
    Go(Box<go::Diagram>),
    Chess(Box<chess::Diagram>),
    Assembly(Assembly),
    Pieces(PieceSet),
}

impl Picture {
    /// A value, lying as it was given. A chess game shows its last position and its last move.
    pub fn new(value: &Value) -> Self {
        Self(match value {
            Value::Go(position) => Subject::Go(go::Diagram::new(*position.clone()).into()),
            Value::Assembly(assembly) => Subject::Assembly(*assembly),
            Value::Pieces(pieces) => Subject::Pieces(*pieces),
            _ => {
                let game = value.to_game().expect("every other value is chess");
                let last_move = game.steps().last().map(|step| step.mv);
                Subject::Chess(chess::Diagram::new(*game.end().position(), last_move).into())
            }
        })
    }

    /// The position after a node of a tree, with its last move and the marks that its file gives:
    /// SGF's marks, labels and arrows, or PGN's `[%csl]` and `[%cal]`.
    ///
    /// ```
    /// let tree = posname::Tree::parse("(;AB[cc]AW[dd]LB[cd:a])")?;
    /// let picture = posname::svg::Picture::of_node(&tree, tree.root());
    /// assert!(picture.svg(&Default::default()).contains(">a</text>"));
    /// # Ok::<(), posname::Error>(())
    /// ```
    pub fn of_node(tree: &Tree, node: Node<'_>) -> Self {
        let value = node.value();
        if let Value::Go(position) = value {
            return Self(Subject::Go(go::Diagram::of_node(tree, node, *position).into()));
        }
        let position = value.fen().expect("a tree is of Go or chess").position;
        let last_move = if let Some(Play::Chess(mv)) = node.play() { Some(mv) } else { None };
        let mut diagram = chess::Diagram::new(position, last_move);
        diagram.mark_from_comment(node.comment());
        Self(Subject::Chess(diagram.into()))
    }

    /// In Go, the start with the moves up to `end` numbered. In chess, as [`Self::of_node`].
    pub fn of_line(tree: &Tree, end: Node<'_>) -> Self {
        match tree.root().value() {
            Value::Go(start) => Self(Subject::Go(go::Diagram::of_line(tree, end, *start).into())),
            _ => Self::of_node(tree, end),
        }
    }

    /// The position that names a tree, with its marks: a problem's start, or a game's end.
    pub fn of_tree(tree: &Tree) -> Self {
        Self::of_node(tree, tree.named_node())
    }

    /// As [`Self::of_line`], for a problem's answer or a game's main line.
    ///
    /// ```
    /// let tree = posname::Tree::parse("(;AB[cc]AW[dd];B[cd];W[dc])")?;
    /// assert!(posname::svg::Picture::numbered(&tree).svg(&Default::default()).contains(">2</text>"));
    /// # Ok::<(), posname::Error>(())
    /// ```
    pub fn numbered(tree: &Tree) -> Self {
        let answer = tree.answer().filter(|_| tree.is_go_problem());
        Self::of_line(tree, answer.unwrap_or(tree.main_end()))
    }

    /// A deck's puzzle as it stands, with its last move. In Go it shows just what can be played on.
    ///
    /// ```
    /// use posname::{deck::{self, Player}, svg::Picture};
    ///
    /// let file = std::fs::read("../tests/vectors/sample.deck")?;
    /// let picture = Picture::of_puzzle(&Player::open(&deck::read(&file)?, 0)?)?;
    /// assert!(picture.linked_svg(&Default::default(), str::to_owned).contains(r#"href="B19""#));
    /// # Ok::<(), posname::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the deck is damaged.
    pub fn of_puzzle(player: &Player<'_>) -> Result<Self, Error> {
        Ok(match (player.position()?, player.go_points()) {
            (Value::Go(position), Some((corners, last_move))) => {
                let mut diagram = go::Diagram::of_part(*position, corners);
                if let Some(point) = last_move {
                    diagram.mark_point(point, Mark::Circle);
                }
                Self(Subject::Go(diagram.into()))
            }
            (Value::ChessPosition(fen), _) => {
                let diagram = chess::Diagram::new(fen.position, player.last_chess_move());
                Self(Subject::Chess(diagram.into()))
            }
            (burr, _) => Self::new(&burr),
        })
    }

    /// Adds a mark that is given as text.
    ///
    /// | Game | Text |
    /// |---|---|
    /// | Chess | `e4` rings a square, and `e2e4` is an arrow |
    /// | Go | `D16` is a triangle, `D16=A` a label, and `D16-F17` an arrow |
    ///
    /// # Errors
    /// If the text is none of these, is off the board, or the picture is of a burr.
    pub fn mark(&mut self, text: &str) -> Result<(), Error> {
        let (is_marked, advice) = match &mut self.0 {
            Subject::Go(diagram) => {
                (diagram.mark(text), "give points of this board, as D16, D16=A or D16-F17")
            }
            Subject::Chess(diagram) => {
                (diagram.mark(text), "give a square as e4, or an arrow as e2e4")
            }
            Subject::Assembly(_) | Subject::Pieces(_) => (false, "a burr takes no marks"),
        };
        if is_marked {
            return Ok(());
        }
        Err(Error::malformed(format_args!("cannot mark {}: {advice}", quoted(text.as_bytes())), 0))
    }

    /// Marks a point of a Go position's grid. Off the board, or in another game, it does nothing.
    pub fn mark_point(&mut self, point: Point, mark: Mark) {
        if let Subject::Go(diagram) = &mut self.0 {
            diagram.mark_point(point, mark);
        }
    }

    /// The point of a Go picture that has a name such as `D16`.
    pub fn point(&self, name: &str) -> Option<Point> {
        if let Subject::Go(diagram) = &self.0 { diagram.point(name) } else { None }
    }

    /// Draws it as one `<svg>` element, which has no ids, style sheets or references.
    pub fn svg(&self, style: &Style) -> String {
        self.draw(style, None)
    }

    /// As [`Self::svg`], with each empty Go point or each chess square a link to the URL that `link`
    /// gives for its name.
    pub fn linked_svg(&self, style: &Style, link: impl Fn(&str) -> String) -> String {
        self.draw(style, Some(&link))
    }

    fn draw(&self, style: &Style, link: Option<&dyn Fn(&str) -> String>) -> String {
        let svg = match &self.0 {
            Subject::Go(diagram) => diagram.svg(style, link),
            Subject::Chess(diagram) => diagram.svg(style, link),
            Subject::Assembly(assembly) => burr::assembly(assembly),
            Subject::Pieces(pieces) => burr::piece_set(pieces),
        };
        match style.size {
            Some(width) => canvas::resized(&svg, width),
            None => svg,
        }
    }
}
