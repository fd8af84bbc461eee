//! The most that an input may ask for. Past a limit, the error names it.
//!
//! They apply after decompression, so they also bound what a compressed item expands to.

/// The bytes of one SGF tree, PGN game or diagram, comments included.
pub const ITEM_BYTES: usize = 64 << 20;

/// The bytes of one line of a list, and of one PGN tag.
pub const LINE_BYTES: usize = 1 << 20;

/// The bytes of an `.xmpuzzle` file.
pub const XML_BYTES: usize = 16 << 20;

/// How deep variations may nest. Some Go servers nest every move.
pub const DEPTH: usize = 100_000;

/// The moves, setup values and variations of one SGF tree, or the words and tags of one PGN game.
pub const TOKENS: usize = 2_000_000;

/// The points that the setup of one SGF item may touch, counting each point of a rectangle.
pub const SETUP_POINTS: usize = 1_000_000;

/// How many readings of a game in descriptive notation are followed at once.
pub const READINGS: usize = 256;

/// The bytes skipped in search of the next item, after one that was too long.
pub const SKIPPED_BYTES: usize = 256 << 20;

/// The bytes of a zstd window.
pub const ZSTD_WINDOW_BYTES: usize = 128 << 20;
