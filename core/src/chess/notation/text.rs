//! The written name of a move.

use core::fmt;

use crate::writer::Writer;

/// A move's name in SAN or descriptive notation, held with no allocation.
///
/// ```
/// use posname_core::chess::Position;
///
/// let start = Position::START;
/// let text = start.san(start.move_at(8)?)?;
/// assert_eq!(format!("1. {text}"), "1. e4");
/// # Ok::<(), posname_core::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct MoveText {
    bytes: [u8; Self::MAX_LEN],
    len: u8,
}

impl MoveText {
    /// No name is longer than this.
    pub const MAX_LEN: usize = "P(KB5)xP(KN6)e.p.mate".len();

    pub(in crate::chess) fn spelt(
        spell: impl FnOnce(&mut Writer<'_>),
    ) -> Result<Self, crate::Error> {
        let mut bytes = [0; Self::MAX_LEN];
        let mut out = Writer::new(&mut bytes);
        spell(&mut out);
        let len = out.finish()?.len() as u8;
        Ok(Self { bytes, len })
    }

    /// The name, which is ASCII.
    pub fn as_str(&self) -> &str {
        // `spelt` has checked both the length and the encoding.
        let used = self.bytes.get(..self.len.into());
        used.and_then(|used| str::from_utf8(used).ok()).unwrap_or_default()
    }
}

impl AsRef<[u8]> for MoveText {
    fn as_ref(&self) -> &[u8] {
        self.as_str().as_bytes()
    }
}

impl fmt::Display for MoveText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl fmt::Debug for MoveText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self.as_str(), f)
    }
}
