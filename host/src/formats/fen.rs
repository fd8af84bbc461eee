//! FEN as people paste it, in a list or a PGN tag.

use crate::base::text::with_plain_spaces;
use crate::chess::Fen;
use crate::{Error, ErrorKind};

/// The position, and a warning if something had to be dropped.
pub(super) fn read(text: &[u8]) -> Result<(Fen, Option<Error>), Error> {
    let (fen, dropped) = Fen::parse_lenient(with_plain_spaces(text))?;
    let message = "dropped castling rights or an en passant square that the position cannot have";
    Ok((fen, dropped.then(|| Error::new(ErrorKind::Impossible, message))))
}
