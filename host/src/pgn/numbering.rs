//! Move numbers are no part of a name, but they show when moves were lost or shuffled.

use crate::Error;

/// The move numbers of a main line.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Numbering {
    /// The latest number, or 0 if there is none to go by.
    latest: u32,
    /// How many times the number has gone up by one.
    rises: u32,
    /// The first two numbers in a row that do not follow each other.
    jump: Option<(u32, u32)>,
}

impl Numbering {
    #[inline]
    pub(super) fn add(&mut self, token: &[u8]) {
        let digits = token.strip_suffix(b".").unwrap_or(token).iter();
        let number = digits
            .fold(0_u32, |number, digit| number.wrapping_mul(10).wrapping_add((digit & 15).into()));
        if self.latest != 0 {
            match number.wrapping_sub(self.latest) {
                rise @ (0 | 1) => self.rises += rise,
                _ => self.jump = self.jump.or(Some((self.latest, number))),
            }
        }
        self.latest = number;
    }

    /// Notes a token that may or may not have been a move number.
    pub(super) fn lose_track(&mut self) {
        self.latest = 0;
    }

    /// The warning for a whole game of this many plies, if its numbers do not fit it.
    pub(super) fn warning(&self, plies: usize) -> Option<Error> {
        let message = match self.jump {
            Some((from, to)) => format!("the move numbers go from {from} to {to}"),
            None if plies + 1 < 2 * self.rises as usize => {
                "there are too few moves for the move numbers".into()
            }
            None => return None,
        };
        Some(Error::malformed(message + "; the moves are read as they stand", 0))
    }
}
