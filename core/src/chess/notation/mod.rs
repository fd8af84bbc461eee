//! The names of moves.
//!
//! A name is first read with no board in sight. Against a position it becomes a [`Pattern`] of
//! squares, and the legal moves that match the pattern are what it could mean.

mod algebraic;
mod candidates;
mod describe;
mod descriptive;
mod find;
mod san;
mod signs;
mod text;
mod wings;

use algebraic::Algebraic;
pub use candidates::Candidates;
use candidates::Pattern;
use descriptive::Descriptive;
pub use text::MoveText;
pub(super) use wings::Wings;

use super::Position;
use super::excerpt::Excerpt;
use super::fault::Flaw;
use crate::{Error, cursor::parsed_from_text};

/// The name of a move in SAN, UCI, long algebraic or descriptive notation, read but not yet
/// matched with a position.
///
/// ```
/// use posname_core::chess::{Game, MoveName};
///
/// let name = MoveName::parse("Kt - B 3")?;
/// assert!(name.is_descriptive());
/// let moves: Vec<_> = Game::default().candidates(&name).map(|mv| mv.to_string()).collect();
/// assert_eq!(moves, ["b1c3", "g1f3"]);
/// # Ok::<(), posname_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveName(Notation);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Notation {
    Algebraic(Algebraic),
    Descriptive(Descriptive),
}

impl MoveName {
    /// Reads the whole of `text` as one move. In descriptive notation, spaces mean nothing.
    ///
    /// # Errors
    /// If it is no move's name. A null move, such as `--` or `Z0`, is illegal everywhere.
    pub fn parse(text: impl AsRef<[u8]>) -> Result<Self, Error> {
        Self::read(text.as_ref())
    }

    fn read(text: &[u8]) -> Result<Self, Error> {
        let trimmed = text.trim_ascii();
        if let Some(name) = Algebraic::read(trimmed) {
            Ok(Self(Notation::Algebraic(name)))
        } else if let Some(name) = Descriptive::read(trimmed) {
            Ok(Self(Notation::Descriptive(name)))
        } else {
            Err(unreadable(trimmed))
        }
    }

    /// Whether it is in descriptive notation. `O-O` belongs to both, and counts as algebraic
    /// unless it has spaces.
    pub fn is_descriptive(&self) -> bool {
        matches!(self.0, Notation::Descriptive(_))
    }

    pub(super) fn candidates<'a>(&self, position: &'a Position, wings: Wings) -> Candidates<'a> {
        match &self.0 {
            Notation::Algebraic(name) => name.candidates(position),
            Notation::Descriptive(_) if position.is_chess960() => {
                Pattern::NONE.candidates(position)
            }
            Notation::Descriptive(name) => name.candidates(position, wings),
        }
    }
}

parsed_from_text!(MoveName);

fn unreadable(text: &[u8]) -> Error {
    match text {
        b"" => Flaw::EmptyMove,
        b"--" | b"Z0" | b"0000" | b"@@@@" => Flaw::NullMove,
        _ => Flaw::NoMove(Excerpt::of(text)),
    }
    .at(0)
}
