//! The steps that take a burr apart or put it together, with where each piece then is.

use std::fmt;

use super::{Assembly, Group, Outcome, Step};
use crate::{Error, ErrorKind, WORKSPACE};

/// For each of the pieces 1 to 6, how far it is from its place in the closed burr, in x, y and z.
type Offsets = [[i32; 3]; 6];

/// Which way instructions run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Order {
    /// From the closed burr to loose pieces.
    TakeApart,
    /// From loose pieces to the closed burr.
    PutTogether,
}

/// The steps of [`Assembly::disassemble`], in either order.
/// [`svg::instructions`](crate::svg::instructions) draws them.
///
/// ```
/// use posname::burr::{Assembly, Instructions, Order};
///
/// let burr = Assembly::parse("55551133140220226630440060666606")?;
/// let instructions = Instructions::new(&burr, Order::PutTogether)?;
/// let last = instructions.steps.last().unwrap();
/// assert_eq!(last.to_string(), "move pieces 4 and 6 one unit against direction 3");
/// assert_eq!(last.after(), [[0; 3]; 6]);
/// # Ok::<(), posname::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Instructions {
    /// The closed burr.
    pub assembly: Assembly,
    /// Which way the steps run.
    pub order: Order,
    /// The steps.
    pub steps: Vec<Instruction>,
    /// The parts that no moves separate.
    pub locked_parts: Vec<Group>,
}

/// One step of some [`Instructions`]. `Display` gives it in words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Instruction {
    /// The step as it is made in taking apart, and the offsets before that.
    step: Step,
    offsets: Offsets,
    order: Order,
    /// How far the pieces go. If they leave or join the rest, it is far enough to clear it.
    distance: i32,
}

impl Instructions {
    /// The instructions for an assembly as it lies.
    ///
    /// # Errors
    /// If a search outgrows the default workspace, or what is to be put together is no solution.
    pub fn new(assembly: &Assembly, order: Order) -> Result<Self, Error> {
        let disassembly = assembly.disassemble(&mut { WORKSPACE })?;
        if order == Order::PutTogether && disassembly.outcome() != Outcome::Solution {
            let message = "this burr does not come wholly apart, so it cannot be put together";
            return Err(Error::new(ErrorKind::Impossible, message));
        }
        let (mut steps, mut offsets) = (Vec::new(), Offsets::default());
        for &step in disassembly.steps() {
            let distance = match step.distance() {
                Some(units) => units as i32,
                None => distance_to_clear(assembly, step, &offsets),
            };
            steps.push(Instruction { step, offsets, order, distance });
            // Each side of a split goes on from where it was when it came free.
            if step.distance().is_some() {
                offsets = moved(offsets, step, distance);
            }
        }
        if order == Order::PutTogether {
            steps.reverse();
        }
        let locked_parts = disassembly.locked_parts().to_vec();
        Ok(Self { assembly: *assembly, order, steps, locked_parts })
    }
}

impl Instruction {
    /// The pieces that move.
    pub fn pieces(&self) -> Group {
        self.step.pieces()
    }

    /// The pieces that the step concerns, those that move included.
    pub fn part(&self) -> Group {
        self.step.part()
    }

    /// The way that the pieces go, as one cube in x, y and z.
    pub fn heading(&self) -> [i32; 3] {
        heading(self.step).map(|cubes| if self.order == Order::TakeApart { cubes } else { -cubes })
    }

    /// Before the step, how far each of the pieces 1 to 6 is from its place in the closed burr.
    /// Only those of the [`part`](Self::part) count. Pieces that are about to join it lie clear.
    pub fn before(&self) -> [[i32; 3]; 6] {
        self.offsets_when(self.order == Order::PutTogether)
    }

    /// The same after the step.
    pub fn after(&self) -> [[i32; 3]; 6] {
        self.offsets_when(self.order == Order::TakeApart)
    }

    fn offsets_when(&self, is_further_apart: bool) -> Offsets {
        moved(self.offsets, self.step, if is_further_apart { self.distance } else { 0 })
    }
}

impl fmt::Display for Instruction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.order, self.step.distance()) {
            (Order::TakeApart, _) => self.step.fmt(f),
            (Order::PutTogether, Some(_)) => self.step.reversed().fmt(f),
            (Order::PutTogether, None) => {
                let way = if self.step.is_forward() { "against" } else { "in" };
                write!(f, "slide {} on, {way} direction {}", self.pieces(), self.step.direction())
            }
        }
    }
}

/// The place in x, y and z of a step's direction.
fn axis(step: Step) -> usize {
    [0, 2, 1][usize::from(step.direction()) - 1]
}

fn heading(step: Step) -> [i32; 3] {
    let mut heading = [0; 3];
    heading[axis(step)] = if step.is_forward() { 1 } else { -1 };
    heading
}

fn moved(mut offsets: Offsets, step: Step, distance: i32) -> Offsets {
    for piece in step.pieces().iter() {
        offsets[usize::from(piece) - 1][axis(step)] += distance * heading(step)[axis(step)];
    }
    offsets
}

/// How far the pieces must slide to leave room between their hindmost cube and all the others.
fn distance_to_clear(assembly: &Assembly, step: Step, offsets: &Offsets) -> i32 {
    const ROOM: i32 = 3;
    let (mut hindmost, mut foremost_other) = (i32::MAX, i32::MIN);
    for (cube, piece) in cubes_of(assembly).filter(|&(_, piece)| step.part().contains(piece)) {
        let axis = axis(step);
        let ahead = (cube[axis] + offsets[usize::from(piece) - 1][axis]) * heading(step)[axis];
        if step.pieces().contains(piece) {
            hindmost = hindmost.min(ahead);
        } else {
            foremost_other = foremost_other.max(ahead);
        }
    }
    (foremost_other - hindmost + 1).max(0) + ROOM
}

/// Each cube of the closed burr, in the coordinates of [`Assembly::owner`], with its piece.
pub(crate) fn cubes_of(assembly: &Assembly) -> impl Iterator<Item = ([i32; 3], u8)> {
    let length = assembly.length().get() as i32;
    let arm = (length - 4) / 2;
    (0..length.pow(3)).filter_map(move |index| {
        let [x, y, z] =
            [index / length / length, index / length, index].map(|it| it % length - arm);
        Some(([x, y, z], assembly.owner(x, y, z)?))
    })
}
