//! The most that an input may ask for. Past a limit, the error names it.
//!
//! They apply after decompression, so they also bound what a compressed item expands to.

/// The bytes of one SGF tree, PGN game or diagram, comments included.
pub const ITEM_BYTES: usize = 64 << 20;

/// The bytes of one line of a list, of one row of a table, and of one PGN tag.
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

/// The bytes of a zstd or xz window.
pub const ZSTD_WINDOW_BYTES: usize = 128 << 20;

/// The files of one archive, with those of the archives in it.
pub const ARCHIVE_MEMBERS: usize = 1_000_000;

/// How deep archives may nest, counting the outermost.
pub const ARCHIVE_DEPTH: usize = 3;

/// How many times its own size an archive may expand to, beyond [`ARCHIVE_FREE_BYTES`].
pub const ARCHIVE_RATIO: usize = 500;

/// The bytes that an archive of any size may expand to.
pub const ARCHIVE_FREE_BYTES: usize = 256 << 20;

/// The bytes of a zip file that is piped or lies in another archive, and so is held in memory.
pub const STREAMED_ZIP_BYTES: usize = 64 << 20;

/// The bytes of one game in GIB, NGF or UGF.
pub const SERVER_GAME_BYTES: usize = 4 << 20;
