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

fn spell(address: &[u8], workspace: &mut [Slot], out: &mut Writer<'_>) -> Result<(), Error> {
    let mut cursor = Cursor::new(address);
    let game = cursor.take_while(|byte| byte != b'/');
    let has_name = cursor.eat(b'/');
    let in_name = |error: Error| error.after(cursor.offset());
    match game {
        #[cfg(feature = "go")]
        b"go" if has_name => crate::go::spell_address(cursor.rest(), out).map_err(in_name),
        #[cfg(feature = "chess")]
        b"chess" => crate::chess::spell_address(address, out),
        #[cfg(feature = "chess960")]
        b"chess960" => crate::chess::chess960::spell_address(address, out),
        #[cfg(feature = "burr")]
        b"burr" if has_name => {
            crate::burr::spell_address(cursor.rest(), workspace, out).map_err(in_name)
        }
        _ => Err(Error::new(Cause::UnknownGame, 0)),
    }
}
