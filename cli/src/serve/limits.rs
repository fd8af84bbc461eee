//! The most that one request may ask for.

use std::time::Duration;

/// The bytes of an address, which is room for a chess game of over 2,000 plies.
pub(super) const ADDRESS_BYTES: usize = 8 << 10;

/// The bytes of a URL's path and query.
pub(super) const URL_BYTES: usize = 32 << 10;

/// The bytes of a form, as sent.
pub(super) const FORM_BYTES: usize = 512 << 10;

/// How long a form may take to arrive.
pub(super) const FORM_TIME: Duration = Duration::from_secs(30);

/// How many of a game's last plies are links. Each link spells out the game so far.
pub(super) const LINKED_PLIES: usize = 300;

/// The rows of one list: names, members or solutions.
pub(super) const ROWS: usize = 100;
