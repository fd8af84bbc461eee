//! The native calls under the npm package, whose classes are in `js/package`.
//!
//! Each call takes and gives plain JavaScript data, and leaves nothing in the module's memory. So
//! there is nothing to free, and after a trap a new instance serves as well as the old one.

#![expect(unreachable_pub, reason = "wasm-bindgen exports only what is public")]

mod data;
mod deck;
mod error;
mod literal;
mod options;
mod picture;
mod text;
mod tree;
mod value;
