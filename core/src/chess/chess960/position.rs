//! Checked positions.

use core::fmt;

use crate::Error;
use crate::chess::bitboard::Bitboard;
use crate::chess::{self, Castling, Colour, Placement, Reason, Square};

/// A position of Chess960 or of standard chess. The default is the usual start.
///
/// Two are equal exactly when the repetition rule calls them the same. `Display` gives the name.
///
/// ```
/// use posname_core::chess::chess960::Position;
///
/// let mut position = Position::parse("4k57KRC")?;
/// assert_eq!((position.prefix(), position.standard()), ("chess960", None));
/// position.play_algebraic("O-O")?;
/// assert_eq!(position.to_string(), "4k56RK1-b");
/// assert!(position.standard().is_some());
/// # Ok::<(), posname_core::Error>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Position {
    /// The position with its usual rights alone.
    pub(in crate::chess) plain: chess::Position,
    /// The rooks that hold the other rights.
    pub(in crate::chess) unusual: Bitboard,
}

impl Position {
    /// The usual start.
    pub const START: Self = Self { plain: chess::Position::START, unusual: 0 };

    /// The same position in standard chess, unless it has an unusual castling right.
    #[inline]
    pub fn standard(&self) -> Option<&chess::Position> {
        if self.unusual == 0 { Some(&self.plain) } else { None }
    }

    /// What stands before the slash in its address: `chess` or `chess960`.
    pub fn prefix(&self) -> &'static str {
        if self.unusual == 0 { chess::address::ROOT } else { super::address::ROOT }
    }

    /// The pieces.
    pub fn placement(&self) -> Placement {
        self.plain.placement()
    }

    /// The side to move.
    pub fn turn(&self) -> Colour {
        self.plain.turn
    }

    /// The sides on which each king has the right to castle.
    #[inline]
    pub fn castling(&self) -> Castling {
        if self.unusual == 0 { self.plain.castling() } else { self.sides_with_rights() }
    }

    /// The rooks that have the right to castle, as a bitboard in which bit 0 is a1 and bit 63 h8.
    ///
    /// ```
    /// use posname_core::chess::chess960::Position;
    ///
    /// assert_eq!(Position::parse("4k55K1RRC7")?.castling_rooks(), 1 << 6);
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    pub fn castling_rooks(&self) -> u64 {
        self.rooks().swap_bytes()
    }

    /// The position with the rights of these rooks in place of its own. This is the way in from an
    /// engine's board.
    ///
    /// ```
    /// use posname_core::chess::{Placement, Setup, chess960::Position};
    ///
    /// let setup = Setup { placement: Placement::parse("4k55K1RR")?, ..Setup::default() };
    /// let position = Position::from(setup.position()?).with_castling_rooks(1 << 6)?;
    /// assert_eq!(position.to_string(), "4k55K1RRC7");
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// Unless each is on its first rank with its king, and at most one is on each side of him.
    pub fn with_castling_rooks(&self, rooks: u64) -> Result<Self, Error> {
        Self::with_rights(self.plain, rooks.swap_bytes(), 0)
    }

    /// The square on which a pawn can legally capture en passant.
    pub fn en_passant(&self) -> Option<Square> {
        self.plain.en_passant()
    }

    /// Whether the side to move is in check.
    pub fn is_check(&self) -> bool {
        self.plain.in_check
    }

    /// Whether the side to move is in check and has no move.
    pub fn is_checkmate(&self) -> bool {
        // No castling is a way out of check.
        self.plain.is_checkmate()
    }

    /// A proof that no game from the usual start reaches this position, if one is found. An
    /// unusual castling right is such a proof.
    pub fn unreachable(&self) -> Option<Reason> {
        match self.standard() {
            Some(position) => position.unreachable(),
            None => Some(Reason::Chess960),
        }
    }

    /// Draws the board, and then says who is to move.
    ///
    /// # Errors
    /// Only if `out` fails.
    pub fn draw(&self, out: &mut dyn fmt::Write) -> fmt::Result {
        self.plain.draw_given(self.move_count() > 0, out)
    }
}

impl From<chess::Position> for Position {
    #[inline]
    fn from(plain: chess::Position) -> Self {
        Self { plain, unusual: 0 }
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({self})")
    }
}
