//! Move numbers are no part of a name, but they show when moves were lost or shuffled.

use crate::Error;
use crate::chess::{Colour, Position};

/// The move numbers of a main line.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Numbering {
    /// The first number and the latest, or 0 if there is none to go by.
    first: u32,
    latest: u32,
    /// How many words came before the latest number first appeared.
    words_before: u32,
    /// How many times the number has gone up by one.
    rises: u32,
    /// The first two numbers in a row that do not follow each other.
    jump: Option<(u32, u32)>,
    /// The last number that had no room for a move by each side.
    half_move: Option<u32>,
}

impl Numbering {
    /// Notes a move number that follows this many words.
    #[inline]
    pub(super) fn add(&mut self, token: &[u8], words: usize) {
        let digits = token.strip_suffix(b".").unwrap_or(token).iter();
        let number = digits
            .fold(0_u32, |number, digit| number.wrapping_mul(10).wrapping_add((digit & 15).into()));
        self.add_number(number, words);
    }

    #[inline]
    pub(super) fn add_number(&mut self, number: u32, words: usize) {
        match number.wrapping_sub(self.latest) {
            _ if self.latest == 0 => self.first = if words == 0 { number } else { self.first },
            0 => return,
            1 => {
                self.rises += 1;
                if words as u32 - self.words_before < 2 {
                    self.half_move = Some(self.latest);
                }
            }
            _ => self.jump = self.jump.or(Some((self.latest, number))),
        }
        (self.latest, self.words_before) = (number, words as u32);
    }

    /// Notes a token that may or may not have been a move number.
    pub(super) fn lose_track(&mut self) {
        self.latest = 0;
    }

    /// The warning for a whole game of this many plies, if its numbers do not fit it.
    pub(super) fn warning(&self, start: &Position, plies: usize) -> Option<Error> {
        let half_move =
            self.half_move.filter(|&number| number != self.first || start.turn() == Colour::White);
        let message = if let Some((from, to)) = self.jump {
            format!("the move numbers go from {from} to {to}")
        } else if let Some(number) = half_move {
            format!("move {number} lacks one side's move")
        } else if plies + 1 < 2 * self.rises as usize {
            "there are too few moves for the move numbers".into()
        } else if self.first > 1 && *start == Position::START {
            format!("the game has the usual start, but begins at move {}", self.first)
        } else {
            return None;
        };
        Some(Error::malformed(message + "; the moves are read as they stand", 0))
    }
}

/// The warning for a first move whose number is written for the side that is not to move.
#[inline]
pub(super) fn side_warning(start: &Position, before_moves: &[u8]) -> Option<Error> {
    let numbered = match before_moves.trim_ascii_end() {
        [.., b'0'..=b'9', b'.'] => Colour::White,
        [.., b'.', b'.'] => Colour::Black,
        text if text.ends_with("…".as_bytes()) => Colour::Black,
        _ => return None,
    };
    let mover = start.turn();
    (numbered != mover).then(|| {
        let message = format_args!(
            "this move is numbered as {numbered:?}'s, but {mover:?} is to move, and plays it"
        );
        Error::malformed(message, before_moves.len())
    })
}
