//! Taking an assembly wholly apart, step by step.

use core::fmt::{self, Write};

use super::analysis::Parts;
use super::graph::Graph;
use super::solids::Solids;
use super::state::{Line, State};
use super::{Assembly, Fault, Group, Move, Outcome, Step, Symmetry};
use crate::{Error, Slot};

/// Every step that takes an assembly as far apart as it goes. `Display` says them in words.
///
/// ```
/// let mut workspace = posname_core::WORKSPACE;
/// let burr = posname_core::burr::Assembly::parse("55551133140220226630440060666606")?;
/// let disassembly = burr.disassemble(&mut workspace)?;
/// assert_eq!((disassembly.level(), disassembly.steps().len()), (5, 9));
/// assert!(disassembly.to_string().starts_with("1. move pieces 4 and 6 one unit"));
/// # Ok::<(), posname_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Disassembly {
    steps: heapless::Vec<Step, { Self::MAX_STEPS }>,
    locked: heapless::Vec<Group, 3>,
}

impl Assembly {
    /// Takes the assembly apart as it lies. The first steps are those of its standard code, and
    /// each part is then split in the fewest moves, from where the last split left it.
    ///
    /// ```
    /// use posname_core::burr::Assembly;
    ///
    /// let burr = Assembly::parse("55551133140220226630440060666606")?;
    /// let disassembly = burr.disassemble(&mut posname_core::WORKSPACE.clone())?;
    /// let hint = disassembly.steps()[0];
    /// assert_eq!(hint.to_string(), "move pieces 4 and 6 one unit in direction 3");
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// If a search outgrows the workspace.
    pub fn disassemble(&self, workspace: &mut [Slot]) -> Result<Disassembly, Error> {
        let mut result = Disassembly { steps: heapless::Vec::new(), locked: heapless::Vec::new() };
        let mut parts = Parts::default();
        parts.split(Group::ALL, Group::NONE, State::START)?;
        while let Some((part, start)) = parts.pop() {
            let solids = Solids::new(self, part);
            let mut record = |motion, _| result.push(Step { motion, part, separates: false });
            let way = Graph::new(&solids, start, workspace)?
                .first_way(&[Symmetry::IDENTITY], &mut record)?;
            if let Some(end) = way.end
                && let Some(motion) = first_exit(&solids, end)
            {
                result.push(Step { motion, part, separates: true })?;
                parts.split(part, motion.pieces, end)?;
            } else {
                result.locked.push(part).map_err(|_| Fault::LongDisassembly.at(0))?;
            }
        }
        Ok(result)
    }
}

/// Of the groups that can slide away, the first in the order of the standard code.
fn first_exit(solids: &Solids, state: State) -> Option<Move> {
    let mut first = None::<Move>;
    solids.any_slide(state, Line::NONE, &mut |slide| {
        let exit = Move::new(slide.axis, 1, slide.pieces, solids.part);
        if slide.separates() && first.is_none_or(|first| exit.rank() < first.rank()) {
            first = Some(exit);
        }
        false
    });
    first
}

impl Disassembly {
    /// The most steps that a disassembly can have.
    pub const MAX_STEPS: usize = 48;

    fn push(&mut self, step: Step) -> Result<(), Error> {
        self.steps.push(step).map_err(|_| Fault::LongDisassembly.at(0))
    }

    /// How far the assembly comes apart.
    pub fn outcome(&self) -> Outcome {
        match (self.steps.is_empty(), self.locked.is_empty()) {
            (true, _) => Outcome::Locked,
            (false, true) => Outcome::Solution,
            (false, false) => Outcome::Partial,
        }
    }

    /// The number of steps up to and including the first separation, or 0 if there is none.
    pub fn level(&self) -> u32 {
        match self.steps.iter().position(|step| step.separates) {
            Some(place) => place as u32 + 1,
            None => 0,
        }
    }

    /// The steps, in order.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The parts that do not separate.
    pub fn locked_parts(&self) -> &[Group] {
        &self.locked
    }

    /// Says the steps in words, one to a numbered line, and then which parts stay together.
    ///
    /// # Errors
    /// Only if `out` fails.
    pub fn draw(&self, out: &mut dyn Write) -> fmt::Result {
        let mut in_hand = Group::ALL;
        for (number, step) in (1u32..).zip(&self.steps) {
            if step.part != in_hand {
                in_hand = step.part;
                writeln!(out, "With {in_hand}:")?;
            }
            writeln!(out, "{number}. {step}")?;
        }
        self.locked.iter().try_for_each(|part| writeln!(out, "No moves separate {part}."))
    }
}

impl fmt::Display for Disassembly {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.draw(f)
    }
}
