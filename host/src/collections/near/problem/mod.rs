//! Near copies of Go problems.

mod align;
mod difference;
mod inside;
mod judge;
mod overlay;
mod pairs;
mod parts;
mod stones;

pub(super) use align::Alignment;
pub(super) use overlay::Overlay;
pub(super) use pairs::pairs;
pub(super) use stones::Problem;
