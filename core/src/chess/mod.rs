//! Chess names.
