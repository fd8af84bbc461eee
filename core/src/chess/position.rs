//! Checked positions.

use core::hash::{Hash, Hasher};

use super::bitboard::{BACK_RANKS, Bitboard, file, has_several, rank, squares};
use super::men::Men;
#[cfg(feature = "polyglot")]
use super::polyglot::PassedFile;
use super::{Castling, Colour, Placement, Square, attacks};
use crate::cpu::{inlined_if_wide, shared_if_narrow};

/// A position that the rules allow: the pieces, the side to move, castling rights, and an en
/// passant square if a capture there is legal. The default is the usual start.
///
/// Two are equal exactly when the repetition rule calls them the same. `Display` gives the name.
///
/// ```
/// use posname_core::chess::Position;
///
/// let mut position = Position::parse("4k51R3K3D")?;
/// let castling = position.parse_algebraic("O-O-O")?;
/// assert_eq!(position.index_of(castling)?, 13);
/// position.play(castling)?;
/// assert_eq!(position.to_string(), "4k53KR4-b");
/// # Ok::<(), posname_core::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Position {
    pub(super) men: Men,
    /// The men of the side to move.
    pub(super) us: Bitboard,
    pub(super) them: Bitboard,
    pub(super) castling_rooks: Bitboard,
    pub(super) en_passant: Bitboard,
    /// Our men that alone shield our king from a slider.
    pub(super) pinned: Bitboard,
    /// Where a man other than the king may land: out of check, wherever we have no man.
    pub(super) landing: Bitboard,
    pub(super) king: Square,
    pub(super) in_check: bool,
    pub(super) turn: Colour,
    #[cfg(feature = "polyglot")]
    pub(super) passed_file: PassedFile,
    /// Zeros where padding would be: see [`Game::FLAG_BYTES`](super::Game::FLAG_BYTES).
    spare: [u8; SPARE_BYTES],
}

const SPARE_BYTES: usize = if cfg!(feature = "polyglot") { 4 } else { 5 };
const _: () = assert!(size_of::<Position>() == 12 * size_of::<Bitboard>());

impl Position {
    /// The usual start.
    pub const START: Self = {
        const fn pair(queen_side: u8) -> Bitboard {
            BACK_RANKS & (file(queen_side) | file(7 - queen_side))
        }
        let (queens, kings) = (BACK_RANKS & file(3), BACK_RANKS & file(4));
        let white = rank(0) | rank(1);
        Self {
            men: Men::new([rank(1) | rank(6), pair(1), pair(2), pair(0), queens, kings]),
            us: white,
            them: white.swap_bytes(),
            castling_rooks: pair(0),
            en_passant: 0,
            pinned: 0,
            landing: !white,
            king: Square::first_of(kings & white),
            in_check: false,
            turn: Colour::White,
            #[cfg(feature = "polyglot")]
            passed_file: PassedFile::NONE,
            spare: [0; SPARE_BYTES],
        }
    };

    inlined_if_wide! {
        /// From parts that have been checked.
        pub(super) fn new(
            placement: &Placement,
            turn: Colour,
            castling_rooks: Bitboard,
            passed_over: Bitboard,
        ) -> Self {
            let (men, us, them) = (placement.men, placement.side(turn), placement.side(!turn));
            let mut position = Self { men, us, them, castling_rooks, turn, ..Self::START };
            position.begin_turn(passed_over);
            position
        }
    }

    shared_if_narrow! {
        /// The pieces.
        pub fn placement(&self) -> Placement {
            let (white, black) = self.turn.pick((self.us, self.them), (self.them, self.us));
            Placement { men: self.men, white, black }
        }
    }

    /// The side to move.
    pub fn turn(&self) -> Colour {
        self.turn
    }

    /// The sides on which each king has the right to castle.
    #[inline]
    pub fn castling(&self) -> Castling {
        if self.is_chess960() {
            return self.sides_with_rights();
        }
        Castling::of_rooks(self.castling_rooks)
    }

    /// The square on which a pawn can legally capture en passant.
    ///
    /// ```
    /// use posname_core::chess::Fen;
    ///
    /// let position = Fen::parse("4k3/8/8/3pP3/8/8/8/4K3 w - d6")?.position;
    /// assert_eq!(position.en_passant(), Some("d6".parse()?));
    /// assert_eq!(Fen::parse("4k3/8/8/3p4/8/8/8/4K3 w - d6")?.position.en_passant(), None);
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    pub fn en_passant(&self) -> Option<Square> {
        squares(self.en_passant).next()
    }

    /// Whether the side to move is in check.
    pub fn is_check(&self) -> bool {
        self.in_check
    }

    /// Whether the side to move is in check and has no move.
    ///
    /// ```
    /// use posname_core::chess::Position;
    ///
    /// let mut position = Position::START;
    /// for name in ["f3", "e5", "g4", "Qh4"] {
    ///     position.play_algebraic(name)?;
    /// }
    /// assert!(position.is_check() && position.is_checkmate());
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    pub fn is_checkmate(&self) -> bool {
        self.in_check && self.legal_moves().next().is_none()
    }

    #[inline]
    pub(super) fn occupied(&self) -> Bitboard {
        self.us | self.them
    }

    inlined_if_wide! {
        /// Works out what every move of this turn depends on: checks, pins and en passant.
        pub(super) fn begin_turn(&mut self, passed_over: Bitboard) {
            let Self { men, us, them, turn, .. } = *self;
            let king = Square::first_of(men.kings & us);
            let leapers =
                attacks::knight(king) & men.knights | attacks::pawn(turn, king) & men.pawns;
            let sliders =
                attacks::diagonals(king) & men.diagonal | attacks::straights(king) & men.straight;

            let (mut checkers, mut blocks, mut pinned) = (leapers & them, 0, 0);
            for slider in squares(sliders & them) {
                let path = attacks::between(king, slider);
                let shields = path & (us | them);
                if shields == 0 {
                    checkers |= slider.bit();
                    blocks = path;
                } else if !has_several(shields) {
                    pinned |= shields & us;
                }
            }
            self.landing = match checkers {
                0 => !us,
                _ if has_several(checkers) => 0,
                _ => checkers | blocks,
            };
            (self.king, self.pinned, self.in_check) = (king, pinned, checkers != 0);

            self.en_passant = passed_over;
            #[cfg(feature = "polyglot")]
            self.note_passed_file();
            if self.en_passant_takers() == 0 {
                self.en_passant = 0;
            }
        }
    }
}

impl Default for Position {
    fn default() -> Self {
        Self::START
    }
}

impl Hash for Position {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.men, self.us, self.castling_rooks | self.en_passant, self.turn).hash(state);
    }
}

impl core::fmt::Debug for Position {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        write!(f, "Position({self})")
    }
}
