//! Go codes: Herman Hiddema's encoding, with Patrick Traill's remarks on symmetry and problems.
//!
//! A [`Grid`] holds stones and edges, and a [`Position`] adds the problem fields. Both are plain
//! editable data. [`Position::canonical`] checks one and gives its [`Code`].
//!
//! ```
//! use posname_core::go::{Colour, Colours, Edges, Grid, Point, Position};
//!
//! let mut grid = Grid::new(19, 19, Edges::ALL)?;
//! grid.set(Point::new(16, 16), Some(Colour::Black))?;
//! grid.set(Point::new(15, 15), Some(Colour::White))?;
//! grid.set_edges(grid.near_edges());
//!
//! let position = Position::from(grid);
//! let code = position.canonical(Colours::AsGiven)?;
//! assert_eq!(code.to_string(), "441---C-R");
//! assert_eq!(code.map().to_code(Point::new(16, 16)), Point::new(2, 2));
//! # Ok::<(), posname_core::Error>(())
//! ```

mod bytes;
mod canonical;
mod capture;
mod cells;
mod code;
mod edges;
mod equivalent;
mod fault;
mod fields;
mod grid;
mod lay;
mod line;
mod map;
mod picture;
mod play;
mod point;
mod position;
mod quick;
mod read;
mod strip;

pub use canonical::Colours;
pub use cells::CellLayout;
pub use code::Code;
pub use edges::Edges;
pub(crate) use fault::Fault;
pub use fields::{Goal, Rules, Turn};
pub use grid::Grid;
pub use map::PointMap;
pub use play::{Move, Played};
pub use point::{Colour, Point};
pub use position::Position;

use crate::{Error, writer::Writer};

/// The most rows or columns that a grid can have.
pub const MAX_SIZE: usize = 36;

/// The length of the longest Go address.
pub const MAX_ADDRESS_LEN: usize = "go/".len() + Code::MAX_LEN;

// Not inlined, so that addresses of the other games do not pay for a grid on the stack.
#[inline(never)]
pub(crate) fn spell_address(code: &[u8], out: &mut Writer<'_>) -> Result<(), Error> {
    let mut position = Position::default();
    position.read(code)?;
    out.text("go/");
    position.canonical(Colours::AsGiven)?.spell(out);
    Ok(())
}
