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
///
/// ```
/// assert_eq!(posname_core::key::key64("chess/8/13"), 0x40be_fa86_aaf1_afd2);
/// ```
pub fn key64(address: impl AsRef<[u8]>) -> u64 {
    xxh3::xxh3_64(address.as_ref())
}

/// The 128-bit key of a canonical address.
///
/// ```
/// let key = posname_core::key::key128("chess/8/13");
/// assert_eq!(key, 0x3887_f182_e838_b79a_6ad4_616e_43d4_c85e);
/// ```
pub fn key128(address: impl AsRef<[u8]>) -> u128 {
    xxh3::xxh3_128(address.as_ref())
}
