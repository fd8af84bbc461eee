//! The keys and moves of Polyglot opening books.

mod book_move;
mod numbers;

use numbers::NUMBERS;

use super::bitboard::squares;
use super::{Colour, Game, Move, Position, Role, Square};
use crate::Error;
use crate::cpu::inlined_if_wide;

const FIRST_RIGHT: usize = 12 * 64;
const FIRST_FILE: usize = FIRST_RIGHT + 4;
const WHITE_TO_MOVE: u64 = NUMBERS[FIRST_FILE + 8];

/// The format's numbers in our own order: by role, by colour, and by square from a8.
static PIECES: [[[u64; 64]; 2]; 6] = {
    let (mut table, mut entry) = ([[[0; 64]; 2]; 6], 0);
    while entry < FIRST_RIGHT {
        let (role, is_white, number) = (entry / 128, entry / 64 % 2, entry % 64);
        table[role][1 - is_white][number ^ 56] = NUMBERS[entry];
        entry += 1;
    }
    table
};

/// The numbers of each set of rights, combined. The format lists them in the order of our bits.
static RIGHTS: [u64; 16] = {
    let (mut table, mut set) = ([0; 16], 1_usize);
    while set < 16 {
        table[set] = table[set & (set - 1)] ^ NUMBERS[FIRST_RIGHT + set.trailing_zeros() as usize];
        set += 1;
    }
    table
};

/// The number for each value of a [`PassedFile`].
static FILES: [u64; 16] = {
    let (mut table, mut file) = ([0; 16], 0);
    while file < 8 {
        table[1 + file] = NUMBERS[FIRST_FILE + file];
        file += 1;
    }
    table
};

/// The file, from 1, of a pawn that has just stepped two squares to land beside an enemy pawn.
/// Polyglot counts it even if the capture is illegal. A position's name does not, so it plays no
/// part in whether two are equal.
#[derive(Clone, Copy, Eq)]
pub(super) struct PassedFile(pub(super) u8);

impl PassedFile {
    pub(super) const NONE: Self = Self(0);

    #[inline]
    fn number(self) -> u64 {
        FILES[usize::from(self.0) % FILES.len()]
    }
}

impl PartialEq for PassedFile {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

#[inline]
fn number(role: Role, colour: Colour, square: Square) -> u64 {
    PIECES[role as usize][colour as usize][square.index()]
}

impl Position {
    /// The position's key in a Polyglot opening book.
    ///
    /// Polyglot counts an en passant file whenever a pawn stands ready to capture, even illegally.
    /// A position remembers that if it came from a FEN, a [`Setup`](super::Setup) or a move. Its
    /// name does not, so in that rare case two equal positions have different keys. In Chess960 the
    /// key says on which sides a king may castle, but not with which rooks.
    ///
    /// ```
    /// assert_eq!(posname_core::chess::Position::START.polyglot_key(), 0x463b_9618_1691_fc9c);
    /// ```
    #[inline(never)]
    pub fn polyglot_key(&self) -> u64 {
        let board = self.placement();
        let mut key = RIGHTS[usize::from(self.castling().bits()) % RIGHTS.len()];
        key ^= self.passed_file.number() ^ self.turn.pick(WHITE_TO_MOVE, 0);
        for role in Role::ALL {
            for colour in [Colour::White, Colour::Black] {
                for square in squares(board.pieces(colour, role)) {
                    key ^= number(role, colour, square);
                }
            }
        }
        key
    }

    /// Plays a move, and turns `key`, the [Polyglot key](Self::polyglot_key) before it, into the
    /// one after it. That is quicker than to find the key again.
    ///
    /// ```
    /// let mut position = posname_core::chess::Position::START;
    /// let mut key = position.polyglot_key();
    /// position.play_polyglot(position.parse_algebraic("e4")?, &mut key)?;
    /// assert_eq!(key, 0x823c_9b50_fd11_4196);
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the move is not legal. The position and the key are then unchanged.
    pub fn play_polyglot(&mut self, mv: Move, key: &mut u64) -> Result<(), Error> {
        let begun = self.update_simply(mv, *key);
        self.play(mv)?;
        *key = self.finish_update(begun);
        Ok(())
    }

    inlined_if_wide! {
        /// The key after a move, given what [`Self::update_simply`] made of it before.
        fn finish_update(&self, begun: Option<u64>) -> u64 {
            match begun {
                Some(key) => key ^ self.passed_file.number(),
                None => self.polyglot_key(),
            }
        }

        /// Gives up on the one move in twenty that may do more than shift a man and take another.
        /// The key is then found afresh, so that no rule of castling or promotion is repeated here.
        fn update_simply(&self, mv: Move, key: u64) -> Option<u64> {
            let (from, to, rooks) = (mv.from(), mv.to(), self.castling_rooks);
            let role = self.men.role_at(from)?;
            let touches_rights = (from.bit() | to.bit()) & rooks != 0
                || role == Role::King && rooks & self.us != 0;
            if touches_rights || to.is_in(self.en_passant) || mv.promotion_code() != 0 {
                return None;
            }
            let mut key = key ^ WHITE_TO_MOVE ^ self.passed_file.number();
            key ^= number(role, self.turn, from) ^ number(role, self.turn, to);
            if to.is_in(self.them) {
                key ^= number(self.men.role_at(to)?, !self.turn, to);
            }
            Some(key)
        }
    }

    /// Looks at the en passant square before its capture has been tried.
    #[inline]
    pub(super) fn note_passed_file(&mut self) {
        self.passed_file = PassedFile::NONE;
        if self.en_passant != 0 && self.pawns_beside_victim() != 0 {
            self.passed_file = PassedFile(1 + Square::first_of(self.en_passant).file());
        }
    }
}

impl Game {
    inlined_if_wide! {
        /// Plays a move as [`Position::play_polyglot`] does, and says whether it was legal.
        pub fn play_polyglot(&mut self, mv: Move, key: &mut u64) -> bool {
            let begun = self.position.update_simply(mv, *key);
            let is_legal = self.play_unindexed(mv);
            if is_legal {
                *key = self.position.finish_update(begun);
            }
            is_legal
        }
    }
}
