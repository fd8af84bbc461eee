//! Chance that is the same on every machine.

use crate::key::key64;

/// Each throw is the key of its number.
#[derive(Default)]
pub(super) struct Dice {
    throws: u64,
}

impl Dice {
    /// A number from 0 to `most`.
    pub(super) fn up_to(&mut self, most: u32) -> u32 {
        self.throws += 1;
        key64(self.throws.to_le_bytes()) as u32 % (most + 1)
    }
}
