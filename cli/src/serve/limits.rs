//! The most that one request may ask for.

use std::time::Duration;

use posname::witness::Effort;

/// The bytes of an address, which is room for a chess game of over 2,000 plies.
pub(super) const ADDRESS_BYTES: usize = 8 << 10;

/// The bytes of a URL's path and query.
pub(super) const URL_BYTES: usize = 32 << 10;

/// The bytes of a path that holds a text, which leaves room for any view's query.
pub(super) const LINK_BYTES: usize = URL_BYTES - 256;

/// The bytes of a form as sent, and of the text that a link holds.
pub(super) const FORM_BYTES: usize = 512 << 10;

/// How long a form may take to arrive.
pub(super) const FORM_TIME: Duration = Duration::from_secs(30);

/// How long a connection may be silent, or take over the head of a request.
pub(super) const HEAD_TIME: Duration = Duration::from_secs(10);

/// How long a connection is used, and how long its last answer may then take.
pub(super) const CONNECTION_TIME: Duration = Duration::from_secs(120);

/// The connections that are open at once. Some systems give a process only 256 files.
pub(super) const CONNECTIONS: usize = 128;

/// A tree with more moves lists only those of the line that is shown.
pub(super) const LISTED_MOVES: usize = 3000;

/// The moves of all the lines of a problem in JSON, where lines repeat the moves that they share.
pub(super) const JSON_MOVES: usize = 100_000;

/// The games that are counted for one position.
pub(super) const COUNTED_GAMES: usize = 2000;

/// The search for a game that reaches a position.
pub(super) const WITNESS_EFFORT: Effort = Effort(10);

/// The groups, the nicknames and the marks that head the home page.
pub(super) const NEWEST: u16 = 12;

/// The rows of one list: names, members or solutions.
pub(super) const ROWS: usize = 100;
