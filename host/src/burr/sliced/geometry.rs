//! Which cubes of two bars meet when one has moved against the other.

use super::planes::{Cube, UNCUT, cube};
use crate::burr::placements::table::Table;
use crate::burr::{Assembly, Length};

/// A place or a shift, in x, y and z.
pub(super) type Point = [i8; 3];

/// The core knows the owner of each outer cube, and any assembly will do for asking it.
const ANY_ASSEMBLY: &str = "55551133140220226630440060666606";

/// For each bar, its cubes and where they lie at the start.
pub(super) struct Geometry([Vec<(Point, Cube)>; 6]);

impl Geometry {
    pub(super) fn new(table: &Table, length: Length) -> Self {
        let assembly = Assembly::parse(ANY_ASSEMBLY).expect("it is an assembly");
        let assembly = assembly.with_length(length);
        let mut bars: [Vec<(Point, Cube)>; 6] = Default::default();
        let (mut internal, mut places) = (0, [0; 6]);
        let arm = length.get() as i32 / 2 - 2;
        for z in -arm..4 + arm {
            for y in -arm..4 + arm {
                for x in -arm..4 + arm {
                    let point = [x as i8, y as i8, z as i8];
                    if length.bars_at(x, y, z) > 1 {
                        for bar in (0..6).filter(|&bar| table.reach[bar] >> internal & 1 == 1) {
                            bars[bar].push((point, cube(bar, places[bar])));
                            places[bar] += 1;
                        }
                        internal += 1;
                    } else if let Some(piece) = assembly.owner(x, y, z) {
                        bars[usize::from(piece) - 1].push((point, UNCUT));
                    }
                }
            }
        }
        Self(bars)
    }

    /// The pairs of cubes that meet as `pusher`, which has moved by `shift` against `pushed`, goes
    /// `distance` further along `axis`. The pieces collide if both cubes of some pair are filled.
    pub(super) fn meetings(
        &self,
        pusher: u8,
        pushed: u8,
        shift: Point,
        axis: usize,
        distance: i8,
    ) -> Vec<[Cube; 2]> {
        let [sideways, upwards] = [(axis + 1) % 3, (axis + 2) % 3];
        let mut pairs = Vec::new();
        for &(start, own) in &self.0[usize::from(pusher)] {
            let from = [0, 1, 2].map(|axis| start[axis] + shift[axis]);
            for &(place, other) in &self.0[usize::from(pushed)] {
                let is_in_line =
                    place[sideways] == from[sideways] && place[upwards] == from[upwards];
                if is_in_line && (1..=distance).contains(&(place[axis] - from[axis])) {
                    pairs.push([own.min(other), own.max(other)]);
                }
            }
        }
        pairs.sort_unstable();
        pairs.dedup();

        // A cube that meets an uncut one collides whatever else it meets.
        let all = pairs.clone();
        let collides_anyway = |cube: Cube| all.contains(&[cube, UNCUT]);
        pairs.retain(|&[low, high]| {
            high == UNCUT || !(collides_anyway(low) || collides_anyway(high))
        });
        pairs
    }
}
