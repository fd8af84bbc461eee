//! The length of a burr's pieces.

use core::fmt;

use super::Fault;
use crate::{Error, cursor::Cursor, writer::Writer};

/// How many cubes long the pieces are: 6, 8, 10 or 12. The default is 6.
///
/// ```
/// use posname_core::burr::Length;
///
/// assert_eq!(Length::new(8)?.get(), 8);
/// assert!(Length::new(7).is_err());
/// # Ok::<(), posname_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Length(u8);

impl Length {
    /// Every length, in rising order.
    pub const ALL: [Self; 4] = [Self(6), Self(8), Self(10), Self(12)];

    /// The length of so many cubes.
    ///
    /// # Errors
    /// Unless `cubes` is 6, 8, 10 or 12.
    pub fn new(cubes: u32) -> Result<Self, Error> {
        Self::ALL.into_iter().find(|length| length.get() == cubes).ok_or(Fault::Length.at(0))
    }

    /// The number of cubes.
    pub const fn get(self) -> u32 {
        self.0 as u32
    }

    /// How far each end of a piece sticks out of the central block: 1 to 4 cubes.
    pub(super) const fn arm(self) -> i32 {
        self.0 as i32 / 2 - 2
    }

    /// Reads `.8` and the like, or nothing for the default.
    pub(super) fn read_suffix(cursor: &mut Cursor<'_>) -> Result<Self, Error> {
        if !cursor.eat(b'.') {
            return Ok(Self::default());
        }
        let offset = cursor.offset();
        let cubes = cursor.number().ok_or(Fault::Length.at(offset))?;
        Self::new(cubes).map_err(|error| error.after(offset))
    }

    pub(super) fn spell_suffix(self, out: &mut Writer<'_>) {
        if self != Self::default() {
            out.byte(b'.');
            out.number(self.get());
        }
    }
}

impl Default for Length {
    fn default() -> Self {
        Self(6)
    }
}

impl fmt::Display for Length {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
