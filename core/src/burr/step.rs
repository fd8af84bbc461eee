//! One step of a disassembly.

use core::fmt;

use super::{Group, Move};

/// A move within one part of a burr, or the slide that splits that part in two. `Display` gives
/// words: `move pieces 4 and 6 one unit in direction 3`.
///
/// ```
/// let mut workspace = posname_core::WORKSPACE;
/// let burr = posname_core::burr::Assembly::parse("55551133140220226630440060666606")?;
/// let step = burr.disassemble(&mut workspace)?.steps()[4];
/// assert_eq!(step.to_string(), "slide piece 6 away in direction 2");
/// assert_eq!((step.direction(), step.distance()), (2, None));
/// # Ok::<(), posname_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Step {
    pub(super) motion: Move,
    pub(super) part: Group,
    pub(super) separates: bool,
}

impl Step {
    /// The step that a deck has stored, unless a field is out of range. A `distance` of 0 is a
    /// slide away for good.
    #[cfg(feature = "deck")]
    pub(crate) fn from_parts(
        pieces: u8,
        part: u8,
        direction: u8,
        forward: bool,
        distance: u8,
    ) -> Option<Self> {
        let axis = *super::frame::Axis::ALL.get(usize::from(direction).wrapping_sub(1))?;
        let is_split = pieces != 0 && pieces != part && pieces & !part == 0;
        if !is_split || part > Group::ALL.0 {
            return None;
        }
        let cubes = i8::try_from(distance.max(1)).ok()?;
        let motion =
            Move { axis, distance: if forward { cubes } else { -cubes }, pieces: Group(pieces) };
        Some(Self { motion, part: Group(part), separates: distance == 0 })
    }

    /// The pieces that move.
    pub fn pieces(self) -> Group {
        self.motion.pieces
    }

    /// The pieces that are together before the step, those that move included.
    pub fn part(self) -> Group {
        self.part
    }

    /// Cutler's direction: 1 is +x, 2 is +z and 3 is +y.
    pub fn direction(self) -> u8 {
        self.motion.direction()
    }

    /// Whether the pieces go in the direction, rather than against it.
    pub fn is_forward(self) -> bool {
        self.motion.distance > 0
    }

    /// The same pieces going as far the other way, which undoes a move.
    ///
    /// ```
    /// let burr = posname_core::burr::Assembly::parse("55551133140220226630440060666606")?;
    /// let back = burr.disassemble(&mut posname_core::WORKSPACE.clone())?.steps()[0].reversed();
    /// assert_eq!(back.to_string(), "move pieces 4 and 6 one unit against direction 3");
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    #[must_use]
    pub fn reversed(self) -> Self {
        Self { motion: Move { distance: -self.motion.distance, ..self.motion }, ..self }
    }

    /// How many cubes the pieces go, or `None` if they slide away for good.
    pub fn distance(self) -> Option<u32> {
        (!self.separates).then_some(self.motion.distance().unsigned_abs())
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pieces = self.pieces();
        match self.distance() {
            None => write!(f, "slide {pieces} away"),
            Some(1) => write!(f, "move {pieces} one unit"),
            Some(2) => write!(f, "move {pieces} two units"),
            Some(3) => write!(f, "move {pieces} three units"),
            Some(units) => write!(f, "move {pieces} {units} units"),
        }?;
        let way = if self.is_forward() { "in" } else { "against" };
        write!(f, " {way} direction {}", self.direction())
    }
}
