//! Burrs cube by cube, straight from the definitions, sharing no geometry with the core.
#![allow(dead_code, reason = "the benchmarks use a part")]

use std::collections::HashSet;

use posname_core::burr::{Assembly, Step};

type Cube = [i32; 3];

/// The coordinate of each of the directions 1, 2 and 3.
const COORDINATES: [usize; 3] = [0, 2, 1];

/// The cubes of each of some pieces.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Plain(pub(crate) Vec<Vec<Cube>>);

impl Plain {
    pub(crate) fn new(assembly: &Assembly) -> Self {
        let text = assembly.to_string();
        let mut digits = text.bytes().map(|digit| usize::from(digit - b'0'));
        let arm = assembly.length().get() as i32 / 2 - 2;
        let span = || -arm..4 + arm;
        let mut pieces = vec![Vec::new(); 7];
        for z in span() {
            for y in span() {
                for x in span() {
                    let within = |c: i32, low: i32| c == low || c == low + 1;
                    let bars = [(y, z), (y - 2, z), (x, y), (x - 2, y), (z, x), (z - 2, x)];
                    let mut holders =
                        (1..).zip(bars).filter(|&(_, (a, b))| within(a, 0) && within(b, 1));
                    match (holders.next(), holders.next()) {
                        (Some(_), Some(_)) => pieces[digits.next().unwrap()].push([x, y, z]),
                        (Some((piece, _)), None) => pieces[piece].push([x, y, z]),
                        _ => {}
                    }
                }
            }
        }
        Self(pieces.split_off(1))
    }

    fn shift(&mut self, group: u8, coordinate: usize, distance: i32) {
        for (_, cubes) in self.0.iter_mut().enumerate().filter(|(piece, _)| group >> piece & 1 == 1)
        {
            cubes.iter_mut().for_each(|cube| cube[coordinate] += distance);
        }
    }

    /// Makes the step a cube at a time, and says whether the pieces of its part never overlap.
    pub(crate) fn make(&mut self, step: Step) -> bool {
        let coordinate = COORDINATES[usize::from(step.direction()) - 1];
        (0..step.distance().unwrap_or(40)).all(|_| {
            self.shift(step.pieces().bits(), coordinate, if step.is_forward() { 1 } else { -1 });
            let mut cubes: Vec<_> =
                step.part().iter().flat_map(|piece| &self.0[usize::from(piece) - 1]).collect();
            cubes.sort_unstable();
            cubes.windows(2).all(|pair| pair[0] != pair[1])
        })
    }

    /// How far one piece can go forward before it hits another.
    fn gap(&self, mover: usize, other: usize, along: usize) -> Option<i32> {
        let (u, v) = ((along + 1) % 3, (along + 2) % 3);
        let mut gap = None;
        for a in &self.0[mover] {
            for b in &self.0[other] {
                if a[u] == b[u] && a[v] == b[v] && b[along] > a[along] {
                    gap = Some(gap.unwrap_or(i32::MAX).min(b[along] - a[along] - 1));
                }
            }
        }
        gap
    }

    /// The states one move away, with the last piece kept still, or `None` if this one separates.
    fn neighbours(&self) -> Option<Vec<Self>> {
        let (count, mut neighbours) = (self.0.len(), Vec::new());
        let everything = (1 << count) - 1;
        for along in 0..3 {
            let pairs = (0..count).flat_map(|a| (0..count).map(move |b| (a, b)));
            let gaps: Vec<_> =
                pairs.filter_map(|(a, b)| Some((a, b, self.gap(a, b, along)?))).collect();
            for group in 1..everything {
                let across = gaps.iter().filter(|(a, b, _)| group >> a & 1 > group >> b & 1);
                for distance in 1..=across.map(|&(_, _, gap)| gap).min()? {
                    let mut next = self.clone();
                    next.shift(group, along, distance);
                    next.shift(
                        everything,
                        along,
                        self.0[count - 1][0][along] - next.0[count - 1][0][along],
                    );
                    neighbours.push(next);
                }
            }
        }
        Some(neighbours)
    }

    pub(crate) fn level_and_states(&self) -> (u32, u32) {
        let (mut seen, mut layer) = (HashSet::from([self.clone()]), vec![self.clone()]);
        let mut level = 1;
        while !layer.is_empty() {
            let Some(next) = layer.iter().map(Self::neighbours).collect::<Option<Vec<_>>>() else {
                return (level, seen.len() as u32);
            };
            layer = next.into_iter().flatten().filter(|state| seen.insert(state.clone())).collect();
            level += 1;
        }
        (0, seen.len() as u32)
    }
}
