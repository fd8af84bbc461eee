//! Addresses that stand alone: `go/…`, `chess/…`, `chess960/…` and `burr/…`.

use crate::cursor::Cursor;
use crate::error::{Cause, Error};
use crate::{Slot, writer::Writer};

/// Writes the canonical spelling of any address into `buffer`, and returns the part used.
///
/// Only a burr assembly uses the workspace, so it may be empty for the rest.
///
/// ```
/// let mut buffer = [0; 16];
/// let name = posname_core::address::canonicalise("go/351ga-yzmmi", &mut [], &mut buffer)?;
/// assert_eq!(name, "go/461GA-YZMMI");
/// # Ok::<(), posname_core::Error>(())
/// ```
///
/// # Errors
/// If the text is no address of a game that was compiled in, or the buffer or workspace is too
/// small.
pub fn canonicalise<'b>(
    address: impl AsRef<[u8]>,
    workspace: &mut [Slot],
    buffer: &'b mut [u8],
) -> Result<&'b str, Error> {
    let mut out = Writer::new(buffer);
    spell(address.as_ref(), workspace, &mut out)?;
    out.finish()
}

/// The game that an address belongs to. [`split`] has an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    #[cfg(feature = "go")]
    /// `go/`
    Go,
    #[cfg(feature = "chess")]
    /// `chess` or `chess960`
    Chess,
    #[cfg(feature = "burr")]
    /// `burr/`
    Burr,
}

/// The game of an address, and the offset of the name after its prefix.
///
/// ```
/// use posname_core::address::{Kind, split};
///
/// assert_eq!(split(b"go/131W"), Ok((Kind::Go, 3)));
/// ```
///
/// # Errors
/// If it has the prefix of no game that was compiled in.
#[inline]
pub fn split(address: &[u8]) -> Result<(Kind, usize), Error> {
    let mut cursor = Cursor::new(address);
    let prefix = cursor.take_while(|byte| byte != b'/');
    let has_name = cursor.eat(b'/');
    let kind = match prefix {
        #[cfg(feature = "go")]
        b"go" if has_name => Some(Kind::Go),
        #[cfg(feature = "chess")]
        b"chess" => Some(Kind::Chess),
        #[cfg(feature = "chess960")]
        b"chess960" => Some(Kind::Chess),
        #[cfg(feature = "burr")]
        b"burr" if has_name => Some(Kind::Burr),
        _ => None,
    };
    match kind {
        Some(kind) => Ok((kind, cursor.offset())),
        None => Err(Error::new(Cause::UnknownGame, 0)),
    }
}

fn spell(address: &[u8], workspace: &mut [Slot], out: &mut Writer<'_>) -> Result<(), Error> {
    let (kind, offset) = split(address)?;
    let name = address.get(offset..).unwrap_or_default();
    let in_name = |error: Error| error.after(offset);
    match kind {
        #[cfg(feature = "go")]
        Kind::Go => crate::go::spell_address(name, out).map_err(in_name),
        #[cfg(feature = "chess")]
        Kind::Chess => crate::chess::spell_address(address, out),
        #[cfg(feature = "burr")]
        Kind::Burr => crate::burr::spell_address(name, workspace, out).map_err(in_name),
    }
}
