//! Moves, and the legal ones in index order.

use core::{fmt, iter::FusedIterator};

use super::bitboard::{ALL, Bitboard, Squares, squares};
use super::{Position, Role, Square};
use crate::writer::{Writer, written_as_text};

/// What a pawn may become, in index order.
pub(super) const PROMOTIONS: [Role; 4] = [Role::Queen, Role::Rook, Role::Bishop, Role::Knight];

const PROMOTION_CODES: [u8; Role::ALL.len()] = [6, 4, 3, 2, 1, 5];

/// A move from one square to another. Castling is the king's two-square move.
///
/// `Display` gives UCI notation, such as `e2e4` or `a7a8q`.
///
/// ```
/// use posname_core::chess::{Move, Role};
///
/// let mv = Move::new("a7".parse()?, "a8".parse()?, Some(Role::Queen));
/// assert_eq!((mv.to().rank(), mv.promotion()), (7, Some(Role::Queen)));
/// assert_eq!(mv.to_string(), "a7a8q");
/// # Ok::<(), posname_core::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Move(u16);

impl Move {
    /// The length of the longest move in UCI notation.
    pub const MAX_LEN: usize = 2 * Square::MAX_LEN + 1;

    /// A move, which need not be legal anywhere.
    #[inline]
    pub const fn new(from: Square, to: Square, promotion: Option<Role>) -> Self {
        let code = match promotion {
            Some(role) => PROMOTION_CODES[role as usize],
            None => 0,
        };
        Self((from.index() | to.index() << 6) as u16 | (code as u16) << 12)
    }

    /// The square that the piece leaves.
    #[inline]
    pub const fn from(self) -> Square {
        Square::from_low_bits(self.0 as u32)
    }

    /// The square that it reaches.
    #[inline]
    pub const fn to(self) -> Square {
        Square::from_low_bits(self.0 as u32 >> 6)
    }

    /// What a pawn becomes.
    #[inline]
    pub fn promotion(self) -> Option<Role> {
        if self.promotion_code() == 0 {
            return None;
        }
        let roles = [Role::Queen, Role::Rook, Role::Bishop, Role::Knight, Role::King, Role::Pawn];
        roles.get(usize::from(self.promotion_code()) - 1).copied()
    }

    /// 0 for no promotion, and 1 to 4 for the legal ones in index order.
    #[inline]
    pub(super) const fn promotion_code(self) -> u16 {
        self.0 >> 12
    }

    fn spell(self, out: &mut Writer<'_>) {
        self.from().spell(out);
        self.to().spell(out);
        if let Some(role) = self.promotion() {
            out.byte(role.byte().to_ascii_lowercase());
        }
    }
}

written_as_text!(Move);

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Legal moves in index order, from [`Position::legal_moves`].
///
/// ```
/// use posname_core::chess::Position;
///
/// let start = Position::START;
/// assert_eq!(start.legal_moves().filter(|mv| mv.from().rank() == 0).count(), 4);
/// ```
#[derive(Clone, Debug)]
pub struct Moves<'a> {
    position: &'a Position,
    movers: Squares,
    wanted: Bitboard,
    from: Square,
    destinations: Squares,
    to: Square,
    /// What the pawn that goes from `from` to `to` has yet to become.
    promotions: core::slice::Iter<'static, Role>,
}

impl Position {
    /// The legal moves in index order: by the square left, then by the square reached, then by
    /// promotion to queen, rook, bishop or knight.
    ///
    /// ```
    /// use posname_core::chess::Position;
    ///
    /// let moves: Vec<_> = Position::START.legal_moves().map(|mv| mv.to_string()).collect();
    /// assert_eq!(moves[..3], ["a2a4", "a2a3", "b2b4"]);
    /// ```
    pub fn legal_moves(&self) -> Moves<'_> {
        self.moves_between(ALL, ALL)
    }

    pub(super) fn moves_between(&self, from: Bitboard, to: Bitboard) -> Moves<'_> {
        Moves {
            position: self,
            movers: squares(from & self.us),
            wanted: to,
            from: self.king,
            destinations: squares(0),
            to: self.king,
            promotions: [].iter(),
        }
    }
}

impl Iterator for Moves<'_> {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        loop {
            if let Some(&role) = self.promotions.next() {
                return Some(Move::new(self.from, self.to, Some(role)));
            }
            if let Some(to) = self.destinations.next() {
                if !self.from.is_in(self.position.promoting()) {
                    return Some(Move::new(self.from, to, None));
                }
                (self.to, self.promotions) = (to, PROMOTIONS.iter());
            } else {
                self.from = self.movers.next()?;
                self.destinations = squares(self.position.destinations(self.from) & self.wanted);
            }
        }
    }
}

impl FusedIterator for Moves<'_> {}
