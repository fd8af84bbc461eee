//! The whole catalogue as JSON Lines, and back.

mod export;
mod line;
mod restore;
