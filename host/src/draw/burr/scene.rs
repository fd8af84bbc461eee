//! Some pieces of a burr, each shifted from its place.

use super::style::{PAINTS, PALE_PAINTS};
use crate::burr::{Assembly, Instruction, cubes_of};
use crate::draw::canvas::{Canvas, INK, PAPER, Place};
use crate::draw::isometric::{Corner, View, project};

/// The cubes of some pieces, each with its piece's number.
pub(super) struct Scene {
    cubes: Vec<(Corner, u8)>,
    /// The pieces in full colour. The others are pale.
    marked: Vec<u8>,
}

/// The least and the greatest corner of what some scenes cover, in pixels from their origin.
#[derive(Clone, Copy)]
pub(super) struct Bounds(Place, Place);

impl Bounds {
    pub(super) fn of(scenes: &[&Scene]) -> Self {
        let (mut least, mut most) = ((i32::MAX, i32::MAX), (i32::MIN, i32::MIN));
        for &([x, y, z], _) in scenes.iter().flat_map(|scene| &scene.cubes) {
            // A cube's leftmost, rightmost, highest and lowest corners.
            for corner in [[x, y, z], [x + 1, y + 1, z], [x, y + 1, z + 1], [x + 1, y, z]] {
                let (across, down) = project(corner);
                least = (least.0.min(across), least.1.min(down));
                most = (most.0.max(across), most.1.max(down));
            }
        }
        Self(least, most)
    }

    pub(super) fn size(self) -> Place {
        (self.1.0 - self.0.0, self.1.1 - self.0.1)
    }

    /// Where the origin goes if the middle is to be at `centre`.
    pub(super) fn origin(self, centre: Place) -> Place {
        (centre.0 - (self.0.0 + self.1.0) / 2, centre.1 - (self.0.1 + self.1.1) / 2)
    }
}

impl Scene {
    /// The part that a step concerns, with the pieces that move marked.
    pub(super) fn of_step(assembly: &Assembly, step: &Instruction, offsets: [[i32; 3]; 6]) -> Self {
        let mut cubes = Vec::new();
        for (cube, piece) in cubes_of(assembly).filter(|&(_, piece)| step.part().contains(piece)) {
            let offset = offsets[usize::from(piece) - 1];
            cubes.push(([0, 1, 2].map(|axis| cube[axis] + offset[axis]), piece));
        }
        Self { cubes, marked: step.pieces().iter().collect() }
    }

    /// One piece, the way round that it lies in the burr.
    pub(super) fn of_piece(assembly: &Assembly, piece: u8) -> Self {
        let cubes = cubes_of(assembly).filter(|&(_, owner)| owner == piece).collect();
        Self { cubes, marked: vec![piece] }
    }

    /// Given half a turn about the page's horizontal, which shows the three sides that were hidden.
    pub(super) fn turned_over(&self) -> Self {
        let cubes = self.cubes.iter().map(|&([x, y, z], piece)| ([y, x, -z], piece)).collect();
        Self { cubes, marked: self.marked.clone() }
    }

    pub(super) fn draw(&self, origin: Place, canvas: &mut Canvas) {
        let painted = |&(cube, piece): &(Corner, u8)| {
            let paints = if self.marked.contains(&piece) { PAINTS } else { PALE_PAINTS };
            (cube, paints[usize::from(piece) - 1])
        };
        View::new(self.cubes.iter().map(painted)).draw(origin, 1, canvas);
    }

    /// Writes each piece's number on its nearer end, unless another piece hides that.
    pub(super) fn draw_numbers(&self, origin: Place, canvas: &mut Canvas) {
        for piece in 1..=6 {
            let Some(end) = self.nearer_end(piece).filter(|&end| !self.hides(end, piece)) else {
                continue;
            };
            let (across, down) = project(end);
            let place = (origin.0 + across, origin.1 + down);
            let (ground, ink) =
                if self.marked.contains(&piece) { (INK, PAPER) } else { (PAPER, INK) };
            canvas.circle(place, 9.0, format_args!(r#"fill="{ground}""#));
            canvas.group(format_args!(r#"fill="{ink}""#), |canvas| canvas.text(place, 15, piece));
        }
    }

    /// The middle of the end that faces the viewer, if the piece is here.
    fn nearer_end(&self, piece: u8) -> Option<Corner> {
        let cubes = || self.cubes.iter().filter(|(_, owner)| *owner == piece).map(|(cube, _)| cube);
        let mut end = [0; 3];
        for (axis, coordinate) in end.iter_mut().enumerate() {
            let least = cubes().map(|cube| cube[axis]).min()?;
            let most = cubes().map(|cube| cube[axis]).max()?;
            // Across the piece this is its middle, and the viewer is towards +x, −y and +z.
            *coordinate = match axis {
                1 if most > least + 1 => least,
                _ if most > least + 1 => most + 1,
                _ => least + 1,
            };
        }
        Some(end)
    }

    /// Whether a cube of another piece lies on the line from a corner to the viewer.
    fn hides(&self, [x, y, z]: Corner, piece: u8) -> bool {
        self.cubes.iter().any(|&([cube_x, cube_y, cube_z], owner)| {
            let nearer = cube_x - x;
            owner != piece && nearer >= 0 && [cube_y, cube_z] == [y - 1 - nearer, z + nearer]
        })
    }
}
