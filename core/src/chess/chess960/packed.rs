//! A position in 24 bytes.

use super::Position;
use crate::Error;
use crate::chess::{self, packed};

impl Position {
    /// The length of a [packed](Self::pack) position.
    pub const PACKED_LEN: usize = chess::Position::PACKED_LEN;

    /// The position in 24 bytes: see [`chess::Position::pack`], whose bytes a standard one keeps.
    ///
    /// ```
    /// use posname_core::chess::chess960::Position;
    ///
    /// let position = Position::parse("4k55K1RRC7")?;
    /// assert_eq!(Position::unpack(&position.pack()?)?, position);
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Capacity`](crate::ErrorKind::Capacity), if there are more than 32 men.
    #[inline]
    pub fn pack(&self) -> Result<[u8; Self::PACKED_LEN], Error> {
        self.plain.pack_with(self.rooks())
    }

    /// The position that [`Self::pack`] gave these bytes for.
    ///
    /// # Errors
    /// If they are not exactly the bytes of a position.
    pub fn unpack(bytes: &[u8; Self::PACKED_LEN]) -> Result<Self, Error> {
        let (setup, rooks) = packed::read(bytes)?;
        let position = Self::with_rights(setup.position()?, rooks, 0)?;
        packed::confirm(bytes, &position.pack()?)?;
        Ok(position)
    }
}
