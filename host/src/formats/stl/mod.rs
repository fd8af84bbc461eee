//! Burr pieces as STL, for a 3D printer.

mod mesh;

use std::fmt::Write;

use posname_core::burr::{Length, Piece};

use crate::{Error, Value};
use mesh::{Solid, Triangle};

/// Two cubes that meet only along an edge are parted by at least this, in millimetres. Otherwise
/// four faces would share that edge, and the mesh would not be watertight.
const LEAST_PARTING: f64 = 0.002;

/// How large to print. The default has a unit of 10 mm and a clearance of 0.2 mm.
///
/// ```
/// use posname::stl::Size;
///
/// assert_eq!(Size::new(10.0, 0.2)?, Size::default());
/// assert!(Size::new(10.0, 6.0).is_err());
/// # Ok::<(), posname::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Size {
    unit: f64,
    clearance: f64,
}

impl Size {
    /// `unit` is the side of one cube, and `clearance` the gap between two pieces in the burr, so
    /// each face is set back by half of it. Both are in millimetres.
    ///
    /// # Errors
    /// Unless the unit is from 1 to 100, and the clearance from 0 to half the unit.
    pub fn new(unit: f64, clearance: f64) -> Result<Self, Error> {
        if !(1.0..=100.0).contains(&unit) {
            return Err(Error::malformed(
                format_args!("a unit is from 1 to 100 mm, not {unit}"),
                0,
            ));
        }
        if !(0.0..=unit / 2.0).contains(&clearance) {
            let message = format!("a clearance is from 0 to half the unit, not {clearance} mm");
            return Err(Error::malformed(message, 0));
        }
        Ok(Self { unit, clearance })
    }

    /// The side of one cube, in millimetres.
    pub fn unit(self) -> f64 {
        self.unit
    }

    /// The gap between two pieces, in millimetres.
    pub fn clearance(self) -> f64 {
        self.clearance
    }
}

impl Default for Size {
    fn default() -> Self {
        Self { unit: 10.0, clearance: 0.2 }
    }
}

/// Writes the six pieces of a burr or of a set, as [`write()`] does.
///
/// ```
/// let burr = posname::Value::parse("burr/256-551-928-960-992-992")?;
/// let stl = posname::stl::render(&burr, posname::stl::Size::new(8.0, 0.15)?)?;
/// assert!(stl.ends_with("endsolid burr-256-551-928-960-992-992\n"));
/// # Ok::<(), posname::Error>(())
/// ```
///
/// # Errors
/// If the value is of another game.
pub fn render(value: &Value, size: Size) -> Result<String, Error> {
    match value {
        Value::Assembly(assembly) => Ok(write(&assembly.pieces(), assembly.length(), size)),
        Value::Pieces(set) => Ok(write(&set.pieces(), set.length(), size)),
        _ => Err(Error::malformed("only a burr can be shown as stl", 0)),
    }
}

/// Writes the pieces as ASCII STL, in millimetres. Each is one watertight shell. They lie side by
/// side on the plane z = 0, each on the side that leaves least overhanging.
///
/// ```
/// let set = posname::burr::PieceSet::parse("256-551-928-960-992-992")?;
/// let stl = posname::stl::write(&set.pieces(), set.length(), Default::default());
/// assert!(stl.starts_with("solid burr-256-551-928-960-992-992\n"));
/// # Ok::<(), posname::Error>(())
/// ```
pub fn write(pieces: &[Piece], length: Length, size: Size) -> String {
    let name: String = pieces.iter().map(|piece| format!("-{piece}")).collect();
    let mut text = format!("solid burr{name}\n");
    for (place, &piece) in pieces.iter().enumerate() {
        let solid = Solid::lying_flat(piece, length);
        let is_exact = size.clearance == 0.0 && !solid.touches_itself_by_an_edge();
        let gap = if is_exact { 0.0 } else { size.clearance.max(LEAST_PARTING) };
        // A piece is two units wide, and half a unit is left between neighbours.
        let corner = [0.0, 2.5 * size.unit * place as f64, 0.0];
        for triangle in solid.surface(size.unit, gap) {
            write_facet(&triangle, corner, &mut text).expect("a string takes any text");
        }
    }
    text + &format!("endsolid burr{name}\n")
}

fn write_facet(triangle: &Triangle, corner: [f64; 3], text: &mut String) -> std::fmt::Result {
    let [x, y, z] = triangle.normal;
    writeln!(text, "facet normal {x} {y} {z}\n outer loop")?;
    for vertex in triangle.vertices {
        let [x, y, z] = [0, 1, 2].map(|axis| corner[axis] + vertex[axis]);
        writeln!(text, "  vertex {x:.4} {y:.4} {z:.4}")?;
    }
    writeln!(text, " endloop\nendfacet")
}
