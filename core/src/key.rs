//! Fixed-width keys for tables: XXH3 of the canonical address, with seed 0.
//!
//! These functions hash exactly the text given, so canonicalise it first.
//!
//! ```
//! use posname_core::key::key64;
//!
//! assert_ne!(key64("chess/8/13"), key64("chess/8/12"));
//! ```

use xxhash_rust::xxh3;

/// The 64-bit key of a canonical address.
pub fn key64(address: impl AsRef<[u8]>) -> u64 {
    xxh3::xxh3_64(address.as_ref())
}

/// The 128-bit key of a canonical address.
pub fn key128(address: impl AsRef<[u8]>) -> u128 {
    xxh3::xxh3_128(address.as_ref())
}
