//! Pieces on squares, under no rules.

use super::bitboard::Bitboard;
use super::fault::Flaw;
use super::men::Men;
use super::{Colour, Piece, Role, Square};
use crate::Error;
use crate::cpu::shared_if_narrow;

/// Any arrangement of pieces. The default is the empty board.
///
/// ```
/// use posname_core::chess::{Piece, Placement};
///
/// let mut placement = Placement::default();
/// placement.set("c8".parse()?, Piece::from_letter('Q'));
/// assert_eq!(placement.to_string(), "2Q61");
/// # Ok::<(), posname_core::Error>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Placement {
    pub(super) men: Men,
    pub(super) white: Bitboard,
    pub(super) black: Bitboard,
}

impl Placement {
    /// From an engine's bitboards, in which bit 0 is a1, bit 1 is b1 and bit 63 is h8. Roles are
    /// in the order of [`Role::ALL`], and White comes before Black.
    ///
    /// ```
    /// use posname_core::chess::Placement;
    ///
    /// let (e1, e8) = (1 << 4, 1 << 60);
    /// let placement = Placement::from_bitboards([0, 0, 0, 0, 0, e1 | e8], [e1, e8])?;
    /// assert_eq!(placement.to_string(), "4k55K3");
    /// assert_eq!(placement.to_bitboards().1, [e1, e8]);
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// Unless each occupied square has exactly one role and one colour.
    pub fn from_bitboards(roles: [u64; 6], [white, black]: [u64; 2]) -> Result<Self, Error> {
        let (mut occupied, mut clashes) = (0, white & black);
        for set in roles {
            clashes |= occupied & set;
            occupied |= set;
        }
        clashes |= occupied ^ (white | black);
        if clashes != 0 {
            return Err(Flaw::Bitboards(Square::first_of(clashes.swap_bytes())).at(0));
        }
        let men = Men::new(roles.map(u64::swap_bytes));
        Ok(Self { men, white: white.swap_bytes(), black: black.swap_bytes() })
    }

    /// The roles and colours, as [`Self::from_bitboards`] takes them.
    pub fn to_bitboards(&self) -> ([u64; 6], [u64; 2]) {
        let roles = Role::ALL.map(|role| self.men.of(role).swap_bytes());
        (roles, [self.white.swap_bytes(), self.black.swap_bytes()])
    }

    /// The piece on a square.
    ///
    /// ```
    /// use posname_core::chess::{Piece, Position};
    ///
    /// let board = Position::START.placement();
    /// assert_eq!(board.get("d8".parse()?), Piece::from_letter('q'));
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    pub fn get(&self, square: Square) -> Option<Piece> {
        let colour = if square.is_in(self.white) { Colour::White } else { Colour::Black };
        self.men.role_at(square).map(|role| Piece { colour, role })
    }

    /// Puts a piece on a square in place of what was there, or empties it.
    pub fn set(&mut self, square: Square, piece: Option<Piece>) {
        let bit = square.bit();
        self.men.remove(bit);
        self.white &= !bit;
        self.black &= !bit;
        if let Some(Piece { colour, role }) = piece {
            self.men.add(role, bit);
            self.white |= colour.pick(bit, 0);
            self.black |= colour.pick(0, bit);
        }
    }

    #[inline]
    pub(super) fn occupied(&self) -> Bitboard {
        self.white | self.black
    }

    #[doc(hidden)]
    #[inline]
    pub fn side(&self, colour: Colour) -> Bitboard {
        colour.pick(self.white, self.black)
    }

    shared_if_narrow! {
        #[doc(hidden)]
        pub fn pieces(&self, colour: Colour, role: Role) -> Bitboard {
            self.side(colour) & self.men.of(role)
        }
    }
}

impl core::fmt::Debug for Placement {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        write!(f, "Placement({self})")
    }
}
