//! The ways that two pieces can collide, and the lanes of a batch in which they do.

use std::collections::HashMap;

use super::geometry::{Geometry, Point};
use super::lanes::Lanes;
use super::planes::{Cube, Extent, IN_ALL, IN_NONE, Planes, UNCUT};

/// A distance that takes any piece past any other.
const FOR_GOOD: i8 = i8::MAX;

/// The number of a list of meeting cubes.
pub(super) type Collision = u16;

/// Whether one piece collides with another as it slides forward.
#[derive(Clone, Copy)]
pub(super) enum Verdict {
    Never,
    Always,
    /// It depends on how the pieces are cut.
    If(Collision),
}

/// For each axis, the verdicts on a step of one cube and on sliding for good.
pub(super) type Verdicts = [[Verdict; 2]; 3];

/// What is known of a collision in this batch: an [`Extent`], or one of these.
const UNKNOWN: u16 = u16::MAX;
const FIRST_MEASURED: u16 = 4;

pub(super) struct Collisions {
    geometry: Geometry,
    verdicts: HashMap<(u8, u8, Point), Verdicts>,
    numbers: HashMap<Vec<[Cube; 2]>, Collision>,
    meetings: Vec<Box<[[Cube; 2]]>>,
    known: Vec<u16>,
    measured: Vec<Lanes>,
}

impl Collisions {
    pub(super) fn new(geometry: Geometry) -> Self {
        let (verdicts, numbers) = Default::default();
        Self { geometry, verdicts, numbers, meetings: vec![], known: vec![], measured: vec![] }
    }

    /// What happens when `pusher`, which has already moved by `shift` against `pushed`, goes on.
    pub(super) fn verdicts(&mut self, pusher: u8, pushed: u8, shift: Point) -> Verdicts {
        if let Some(&verdicts) = self.verdicts.get(&(pusher, pushed, shift)) {
            return verdicts;
        }
        let verdicts = [0, 1, 2].map(|axis| {
            [1, FOR_GOOD].map(|distance| {
                let pairs = self.geometry.meetings(pusher, pushed, shift, axis, distance);
                self.verdict(pairs)
            })
        });
        self.verdicts.insert((pusher, pushed, shift), verdicts);
        verdicts
    }

    fn verdict(&mut self, pairs: Vec<[Cube; 2]>) -> Verdict {
        if pairs.is_empty() {
            Verdict::Never
        } else if pairs.contains(&[UNCUT, UNCUT]) {
            Verdict::Always
        } else {
            Verdict::If(self.number(pairs))
        }
    }

    /// Many slides bring the same cubes together, and so share their work.
    fn number(&mut self, pairs: Vec<[Cube; 2]>) -> Collision {
        *self.numbers.entry(pairs).or_insert_with_key(|pairs| {
            self.meetings.push(pairs.as_slice().into());
            self.known.push(UNKNOWN);
            Collision::try_from(self.known.len() - 1).expect("bars meet in a few thousand ways")
        })
    }

    /// Makes ready for another batch.
    pub(super) fn forget_batch(&mut self) {
        self.known.fill(UNKNOWN);
        self.measured.clear();
    }

    /// Whether it happens in all lanes or in none, as far as can be told without looking at them.
    #[inline]
    pub(super) fn extent(&mut self, collision: Collision, planes: &Planes) -> Extent {
        let known = &mut self.known[usize::from(collision)];
        if *known == UNKNOWN {
            let mut extent = IN_NONE;
            for &[first, second] in &self.meetings[usize::from(collision)] {
                extent |= planes.extent(first) & planes.extent(second);
            }
            *known = extent.into();
        }
        if *known > IN_ALL.into() { super::planes::IN_SOME } else { *known as Extent }
    }

    /// The lanes in which it happens.
    #[inline]
    pub(super) fn lanes(&mut self, collision: Collision, planes: &Planes) -> &Lanes {
        let known = &mut self.known[usize::from(collision)];
        if *known < FIRST_MEASURED {
            let mut lanes = Lanes::NONE;
            for &[first, second] in &self.meetings[usize::from(collision)] {
                lanes |= planes.filling(first) & planes.filling(second);
            }
            *known = FIRST_MEASURED + self.measured.len() as u16;
            self.measured.push(lanes);
        }
        &self.measured[usize::from(*known - FIRST_MEASURED)]
    }
}
