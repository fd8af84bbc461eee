//! The two names of each thing that is said.

/// Something as JSON calls it, and as a page does.
#[derive(Clone, Copy)]
pub(super) struct Term(pub(super) &'static str, pub(super) &'static str);
