//! Solids made of unit cubes, in isometric view: x runs to the lower right, y to the upper right
//! and z up.
//!
//! Seen so, every face covers two cells of one triangular lattice. Keeping the nearest face for
//! each cell removes hidden surfaces exactly, and leaves a drawing with no overlaps.

use super::canvas::{Canvas, INK, Place, pen};

/// A corner of a cube, or the cube whose lowest corner that is.
pub(super) type Corner = [i32; 3];

/// The colours of the faces that look along x, y and z.
pub(super) type Paint = [&'static str; 3];

/// The pixels between lattice points, across and down. 7 : 4 is within 1% of √3 : 1.
const STEP: Place = (14, 8);

/// The three faces of a cube that can be seen, each as its corners in order.
const FACES: [[Corner; 4]; 3] = [
    [[1, 0, 0], [1, 1, 0], [1, 1, 1], [1, 0, 1]],
    [[1, 0, 0], [0, 0, 0], [0, 0, 1], [1, 0, 1]],
    [[0, 0, 1], [0, 1, 1], [1, 1, 1], [1, 0, 1]],
];

/// Where a corner falls, in pixels from the origin.
pub(super) fn project([x, y, z]: Corner) -> Place {
    ((x + y) * STEP.0, (x - y - 2 * z) * STEP.1)
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Face {
    cube: Corner,
    axis: usize,
    paint: Paint,
}

impl Face {
    fn is_flush_with(&self, other: &Self) -> bool {
        let surface = |face: &Self| (face.paint, face.axis, face.cube[face.axis]);
        surface(self) == surface(other)
    }
}

/// What is seen of some cubes: the nearest face in each cell of the lattice, in the cells' order.
pub(super) struct View(Vec<([Place; 3], Face)>);

impl View {
    /// Neighbouring cubes with the same paint are drawn as one solid.
    pub(super) fn new(cubes: impl IntoIterator<Item = (Corner, Paint)>) -> Self {
        let mut cells = Vec::new();
        for (cube, paint) in cubes {
            for (axis, corners) in FACES.iter().enumerate() {
                let [a, b, c, d] = corners.map(|at| project([0, 1, 2].map(|i| cube[i] + at[i])));
                // The diagonal from the nearest corner is the one that lies along the lattice.
                for mut cell in [[a, b, d], [b, c, d]] {
                    cell.sort_unstable();
                    cells.push((cell, Face { cube, axis, paint }));
                }
            }
        }
        cells.reverse();
        cells.sort_by_key(|&(cell, Face { cube: [x, y, z], .. })| (cell, y - x - z));
        cells.dedup_by_key(|&mut (cell, _)| cell);
        Self(cells)
    }

    pub(super) fn draw(&self, origin: Place, zoom: i32, canvas: &mut Canvas) {
        let place = |(x, y): Place| (origin.0 + zoom * x, origin.1 + zoom * y);
        let (mut fills, mut sides) = (Vec::new(), Vec::new());
        for &(cell, face) in &self.0 {
            let [a, b, c] = cell.map(place);
            fills.push((face.paint[face.axis], [a, b, c]));
            sides.extend([[a, b], [a, c], [b, c]].map(|side| (side, face)));
        }
        fills.sort_by_key(|&(colour, _)| colour);
        sides.sort_by_key(|&(side, _)| side);
        let (mut seams, mut outlines) = (String::new(), String::new());
        for faces in sides.chunk_by(|one, other| one.0 == other.0) {
            let side = faces[0].0;
            match faces {
                [(_, one), (_, other)] if one == other => {}
                [(_, one), (_, other)] if one.is_flush_with(other) => seams += &polyline(&side),
                _ => outlines += &polyline(&side),
            }
        }
        for alike in fills.chunk_by(|one, other| one.0 == other.0) {
            let colour = alike[0].0;
            let cells: String = alike.iter().map(|(_, cell)| polyline(cell) + "z").collect();
            // The stroke closes the hairlines that smoothing leaves between cells.
            canvas.path(
                &cells,
                format_args!(r#"fill="{colour}" stroke="{colour}" stroke-width=".5""#),
            );
        }
        canvas.path(&seams, pen(INK, 0.5) + r#" stroke-opacity=".22""#);
        canvas.path(&outlines, pen(INK, 1.1));
    }
}

/// Path data that joins some places.
pub(super) fn polyline(places: &[Place]) -> String {
    let commands = std::iter::once('M').chain(std::iter::repeat('L'));
    commands.zip(places).map(|(command, (x, y))| format!("{command}{x} {y}")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cube_hides_the_one_behind_it() {
        let (near, far) = (([1, -1, 1], ["near"; 3]), ([0, 0, 0], ["far"; 3]));
        for cubes in [[near, far], [far, near]] {
            let seen: Vec<_> = View::new(cubes).0.iter().map(|(_, face)| face.paint[0]).collect();
            assert_eq!(seen, ["near"; 6]);
        }
    }

    /// A left-handed view would show every piece as its mirror image.
    #[test]
    fn from_above_y_is_anticlockwise_of_x() {
        let [x, y, z] = [[1, 0, 0], [0, 1, 0], [0, 0, 1]].map(project);
        assert!(z.1 < 0, "z points up the page");
        assert!(x.0 * y.1 - x.1 * y.0 < 0, "the page's second axis points down");
    }
}
