//! FEN as people paste it, in a list or a PGN tag.

use std::borrow::Cow;

use crate::base::text::with_plain_spaces;
use crate::chess::{Dropped, Fen, Variant};
use crate::{Error, ErrorKind};

/// The position, and a warning if something had to be dropped.
pub(super) fn read(text: &[u8], is_chess960: bool) -> Result<(Fen, Option<Error>), Error> {
    let variant = if is_chess960 { Variant::Chess960 } else { Variant::Unstated };
    let (fen, dropped) = Fen::parse_either(with_plain_dashes(with_plain_spaces(text)), variant)?;
    let message = dropped.map(|dropped| match dropped {
        Dropped::UnusualRight => "dropped castling rights that the position can have only in Chess960; --chess960 keeps them",
        _ => "dropped castling rights or an en passant square that the position cannot have",
    });
    Ok((fen, message.map(|message| Error::new(ErrorKind::Impossible, message))))
}

/// What a word processor makes of a lone `-`. Each is three bytes long.
pub(super) const DASHES: [&[u8]; 2] = ["–".as_bytes(), "—".as_bytes()];

/// Spaces fill up each dash, so that offsets still hold.
fn with_plain_dashes(mut text: Cow<'_, [u8]>) -> Cow<'_, [u8]> {
    if !text.is_ascii() {
        for at in 0..text.len() {
            if DASHES.iter().any(|dash| text[at..].starts_with(dash)) {
                text.to_mut()[at..at + 3].copy_from_slice(b"-  ");
            }
        }
    }
    text
}
