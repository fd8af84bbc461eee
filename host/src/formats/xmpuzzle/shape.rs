//! A BurrTools voxel shape, seen as a burr or as one of its pieces.

use posname_core::burr::{Length, Piece};

/// More cells than the longest burr has.
const MOST_CELLS: usize = 12 * 12 * 12;

/// The cells that are not empty, moved into the corner. A problem is said as a phrase that
/// follows the shape's name.
pub(super) struct Shape(Result<Cells, String>);

struct Cells {
    size: [i32; 3],
    cells: Vec<([i32; 3], u8)>,
}

impl Shape {
    pub(super) fn new(size: [usize; 3], text: &[u8]) -> Self {
        Self(Cells::parse(size, text))
    }

    pub(super) fn burr_length(&self) -> Result<Length, String> {
        let shape @ Cells { size: [x, y, z], cells } = self.0.as_ref()?;
        let length = Length::new(*x as u32).ok().filter(|_| x == y && y == z);
        let length = length
            .ok_or_else(|| format!("is {x}×{y}×{z}, and a burr is 6, 8, 10 or 12 each way"))?;
        let burr_cell = shape.outline(length);
        let outside = |cube| burr_cell(cube) == b'#';
        if let Some(([x, y, z], _)) = cells.iter().find(|(cube, _)| burr_cell(*cube) == b'_') {
            return Err(format!("has a cube at {x}, {y}, {z}, outside the six bars"));
        }
        let missing = cubes([*x, *y, *z]).filter(|&cube| outside(cube)).count()
            - cells.iter().filter(|(cube, _)| outside(*cube)).count();
        if missing > 0 {
            Err(format!("lacks {missing} of the cubes on a burr's outside"))
        } else {
            Ok(length)
        }
    }

    /// Of a burr's internal cubes, how many must be filled, and how many may be either.
    pub(super) fn inside(&self, length: Length) -> (usize, usize) {
        let Ok(shape @ Cells { cells, .. }) = &self.0 else { return (0, 0) };
        let burr_cell = shape.outline(length);
        let internal = || cells.iter().filter(|(cube, _)| burr_cell(*cube) == b'+');
        let filled = internal().filter(|&&(_, cell)| cell == b'#').count();
        (filled, internal().count() - filled)
    }

    pub(super) fn piece(&self, length: Length) -> Result<Piece, String> {
        let Cells { size, cells } = self.0.as_ref()?;
        let long = length.get() as i32;
        // A cyclic shift of the axes is a rotation, so the piece is never mirrored.
        let along =
            (0..3).find(|&axis| [0, 1, 2].map(|step| size[(axis + step) % 3]) == [long, 2, 2]);
        let [x, y, z] = size;
        let along = along
            .ok_or_else(|| format!("is {x}×{y}×{z}, and a piece of this burr is {long}×2×2"))?;
        if cells.iter().any(|&(_, cell)| cell == b'+') {
            return Err("is a piece, but has a cube that may be either filled or empty".into());
        }
        let is_filled = |x, y, z| {
            let mut cube = [x, y, z];
            cube.rotate_right(along);
            cells.iter().any(|cell| cell.0 == cube)
        };
        Piece::from_cubes(length, is_filled).map_err(|error| format!("is no piece: {error}"))
    }
}

impl Cells {
    /// The cell of a burr at each cube, for the burr that lies most like this shape.
    ///
    /// Its outline lies in one of two ways, a quarter turn apart. Swapping two axes does the same
    /// to it as that turn, since it is its own mirror image.
    fn outline(&self, length: Length) -> impl Fn([i32; 3]) -> u8 + Copy + use<> {
        let cell = move |is_turned, [x, y, z]: [i32; 3]| {
            burr_cell(length, if is_turned { [y, x, z] } else { [x, y, z] })
        };
        let strays =
            |is_turned| self.cells.iter().filter(|it| cell(is_turned, it.0) == b'_').count();
        let is_turned = strays(true) < strays(false);
        move |cube| cell(is_turned, cube)
    }

    fn parse([x, y, z]: [usize; 3], text: &[u8]) -> Result<Self, String> {
        let symbols = text
            .iter()
            .copied()
            .filter(|byte| !byte.is_ascii_digit() && !byte.is_ascii_whitespace());
        let found = symbols.clone().count();
        if Some(found) != x.checked_mul(y).and_then(|layer| layer.checked_mul(z)) {
            return Err(format!("is {x}×{y}×{z}, but has {found} cells"));
        }
        let mut cells = Vec::new();
        for (index, symbol) in symbols.enumerate().filter(|&(_, symbol)| symbol != b'_') {
            if !b"#+".contains(&symbol) {
                return Err(format!("has the unknown cell {:?}", char::from(symbol)));
            }
            if cells.len() == MOST_CELLS {
                return Err("is larger than any burr".into());
            }
            cells.push(([index % x, index / x % y, index / (x * y)].map(|at| at as i32), symbol));
        }
        let mut size = [0; 3];
        for (axis, size) in size.iter_mut().enumerate() {
            let least = cells.iter().map(|cell| cell.0[axis]).min().unwrap_or(0);
            for (cube, _) in &mut cells {
                cube[axis] -= least;
                *size = (*size).max(cube[axis] + 1);
            }
        }
        Ok(Self { size, cells })
    }
}

/// Every cube of a box, x fastest.
pub(super) fn cubes([x, y, z]: [i32; 3]) -> impl Iterator<Item = [i32; 3]> {
    (0..x * y * z).map(move |index| [index % x, index / x % y, index / (x * y)])
}

/// The cell of a burr's L×L×L result shape.
pub(super) fn burr_cell(length: Length, cube: [i32; 3]) -> u8 {
    let [x, y, z] = cube.map(|at| at - (length.get() as i32 - 4) / 2);
    match length.bars_at(x, y, z) {
        0 => b'_',
        1 => b'#',
        _ => b'+',
    }
}
