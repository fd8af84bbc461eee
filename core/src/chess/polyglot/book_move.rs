//! A move in a book's 16 bits. From the lowest: the square reached and the square left, in six
//! bits each and from a1, and then the promotion. Castling is the king's move to his rook.

use crate::Error;
use crate::chess::castling::{KING_SIDE_LANDING, QUEEN_SIDE_LANDING};
use crate::chess::fault::Flaw;
use crate::chess::{Move, Position, Role, Square};

const PROMOTIONS: [Option<Role>; 5] =
    [None, Some(Role::Knight), Some(Role::Bishop), Some(Role::Rook), Some(Role::Queen)];

impl Move {
    /// The bits of a move just as it is, with no regard to castling.
    fn to_book(self) -> u16 {
        let number = |square: Square| square.index() as u16 ^ 56;
        let promotion = self.promotion().map_or(0, |role| role as u16);
        number(self.to()) | number(self.from()) << 6 | promotion << 12
    }

    fn from_book(bits: u16) -> Result<Self, Error> {
        let square = |number: u16| Square::from_low_bits(u32::from(number) ^ 56);
        let promotion =
            PROMOTIONS.get(usize::from(bits >> 12)).ok_or(Flaw::BookMove(bits).at(0))?;
        Ok(Self::new(square(bits >> 6), square(bits), *promotion))
    }
}

impl Position {
    /// The 16 bits that stand for a move in a Polyglot book.
    ///
    /// ```
    /// let start = posname_core::chess::Position::START;
    /// let mv = start.parse_algebraic("e4")?;
    /// assert_eq!(start.polyglot_move(mv)?, 0x031C);
    /// assert_eq!(start.parse_polyglot_move(0x031C)?, mv);
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the move is not legal.
    pub fn polyglot_move(&self, mv: Move) -> Result<u16, Error> {
        let (mv, mover) = self.with_mover(mv)?;
        let (from, to) = (mv.from(), mv.to());
        let rook_file = match (mover, from.file(), to.file()) {
            _ if self.reaches_own_man(mv) => return Ok(mv.to_book()),
            (Role::King, 4, KING_SIDE_LANDING) => 7,
            (Role::King, 4, QUEEN_SIDE_LANDING) => 0,
            _ => return Ok(mv.to_book()),
        };
        let rook = Square::from_low_bits(to.index() as u32 & 56 | rook_file);
        Ok(Move::new(from, rook, None).to_book())
    }

    /// The move that 16 bits of a Polyglot book stand for.
    ///
    /// ```
    /// use posname_core::chess::Position;
    ///
    /// let king_takes_rook = 4 << 6;
    /// let mv = Position::parse("4k51R3K3D")?.parse_polyglot_move(king_takes_rook)?;
    /// assert_eq!(mv.to_string(), "e1c1");
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// If they are no move, or not a legal one, as when two positions share a key.
    pub fn parse_polyglot_move(&self, bits: u16) -> Result<Move, Error> {
        let mut mv = Move::from_book(bits)?;
        if mv.from() == self.king {
            let landing = Square::first_of(self.usual_king_landing(mv.to().bit()));
            mv = Move::new(self.king, landing, mv.promotion());
        }
        Ok(self.legal(mv)?.mv)
    }
}
