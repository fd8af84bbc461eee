//! Quoting the input in an error, with no allocation.

use core::fmt::{self, Write};

/// The beginning of a move's name, kept for a message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Excerpt {
    bytes: [u8; 20],
    len: u8,
}

impl Excerpt {
    pub(super) fn of(text: &[u8]) -> Self {
        let mut bytes = [0; 20];
        for (kept, &byte) in bytes.iter_mut().zip(text) {
            *kept = byte;
        }
        // A length past the end means that the text was cut.
        Self { bytes, len: text.len().min(bytes.len() + 1) as u8 }
    }
}

impl fmt::Display for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let whole = self.bytes.get(..self.len.into());
        let kept = whole.unwrap_or(&self.bytes);
        // A control character could act on the terminal that shows the message.
        let mut show = |letter: char| f.write_char(if letter.is_control() { '?' } else { letter });
        match str::from_utf8(kept) {
            Ok(text) => text.chars().try_for_each(show)?,
            Err(_) => kept.iter().try_for_each(|&byte| show(byte.min(0x7F).into()))?,
        }
        f.write_str(if whole.is_some() { "" } else { "..." })
    }
}
