//! The surface of a piece whose faces are all set back a little.
//!
//! Each axis is cut into *cells*: an odd cell is the inside of a cube, and an even one is the thin
//! slab around the plane between two cubes. A cell is filled if every cube that it touches is.
//! Faces between filled and empty cells then meet corner to corner, two at each edge.

use posname_core::burr::{Length, Piece};

type Place = [i32; 3];

pub(super) struct Triangle {
    pub(super) normal: Place,
    /// Anticlockwise, seen from outside.
    pub(super) vertices: [[f64; 3]; 3],
}

/// A piece along x, rolled by some quarter turns.
pub(super) struct Solid {
    piece: Piece,
    length: Length,
    turns: u32,
}

impl Solid {
    /// The piece on the side that leaves the fewest cubes with nothing under them.
    pub(super) fn lying_flat(piece: Piece, length: Length) -> Self {
        let overhang = |solid: &Self| {
            let floor = places([length.get() as i32, 2, 1]);
            floor.filter(|&[x, y, _]| solid.has([x, y, 1]) && !solid.has([x, y, 0])).count()
        };
        let ways = (0..4).map(|turns| Self { piece, length, turns });
        ways.min_by_key(overhang).expect("a piece has four sides")
    }

    fn has(&self, [x, mut y, mut z]: Place) -> bool {
        for _ in 0..self.turns {
            (y, z) = (1 - z, y);
        }
        self.piece.contains(x, y, z, self.length)
    }

    /// Whether two cubes share an edge while both others at that edge are missing.
    pub(super) fn touches_itself_by_an_edge(&self) -> bool {
        let is_chequered = |cube: Place, axis: usize| {
            let [a, b, c, d] = round_an_edge(cube, axis).map(|it| self.has(it));
            a == c && b == d && a != b
        };
        places([self.length.get() as i32, 2, 2])
            .any(|cube| (0..3).any(|axis| is_chequered(cube, axis)))
    }

    fn fills(&self, cell: Place) -> bool {
        let touched = |side: Place| [0, 1, 2].map(|axis| (cell[axis] - side[axis]).div_euclid(2));
        places([2, 2, 2]).all(|side| self.has(touched(side)))
    }

    /// The triangles, with the least corner of the piece at the origin. Each face is set back by
    /// half of `gap`.
    pub(super) fn surface(&self, unit: f64, gap: f64) -> Vec<Triangle> {
        // Cell 1 begins at 0, cell 2 at a unit less the gap, cell 3 at a unit, and so on.
        let start_of =
            |cell: i32| f64::from(cell / 2) * unit - if cell % 2 == 0 { gap } else { 0.0 };
        let mut triangles = Vec::new();
        for cell in places([2 * self.length.get() as i32 + 1, 5, 5]) {
            for axis in 0..3 {
                let mut below = cell;
                below[axis] -= 1;
                let faces_up = self.fills(below);
                let is_sliver = cell[(axis + 1) % 3] % 2 == 0 || cell[(axis + 2) % 3] % 2 == 0;
                if faces_up == self.fills(cell) || (is_sliver && gap == 0.0) {
                    continue;
                }
                let mut normal = [0; 3];
                normal[axis] = if faces_up { 1 } else { -1 };
                let mut corners = round_an_edge(cell, axis).map(|corner| corner.map(start_of));
                if !faces_up {
                    corners.reverse();
                }
                let [a, b, c, d] = corners;
                triangles
                    .extend([[a, b, c], [a, c, d]].map(|vertices| Triangle { normal, vertices }));
            }
        }
        triangles
    }
}

/// A place and the three beyond it that make a square across `axis`, anticlockwise from above.
fn round_an_edge(place: Place, axis: usize) -> [Place; 4] {
    [[0, 0], [1, 0], [1, 1], [0, 1]].map(|[across, up]| {
        let mut corner = place;
        corner[(axis + 1) % 3] += across;
        corner[(axis + 2) % 3] += up;
        corner
    })
}

fn places([xs, ys, zs]: Place) -> impl Iterator<Item = Place> {
    (0..xs * ys * zs).map(move |index| [index / zs / ys, index / zs % ys, index % zs])
}
