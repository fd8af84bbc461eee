//! Decks: puzzles with their solutions, packed for a device.
