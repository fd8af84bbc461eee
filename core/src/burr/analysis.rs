//! How an assembly comes apart, in numbers.

use core::fmt;

use super::search::{Exit, Search};
use super::solids::Solids;
use super::state::State;
use super::{Assembly, Fault, Group, Length};
use crate::error::saturate;
use crate::{Error, Slot};

/// How far an assembly comes apart. `Display` gives words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// Into six single pieces.
    Solution,
    /// It separates, but some part stays together.
    Partial,
    /// It does not separate at all.
    Locked,
}

/// What [`Assembly::analyse`] finds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Analysis {
    /// How far the assembly comes apart.
    pub outcome: Outcome,
    /// As [`Assembly::level`].
    pub level: u32,
    /// As [`Assembly::states`].
    pub states: u32,
}

impl Assembly {
    /// The fewest moves that separate the assembly, the last included, or 0 if none do.
    ///
    /// # Errors
    /// If the search outgrows the workspace.
    #[cfg_attr(target_os = "none", inline(never))]
    pub fn level(&self, workspace: &mut [Slot]) -> Result<u32, Error> {
        Ok(Search::of_whole(self, workspace)?.level())
    }

    /// Its level at lengths 6, 8, 10 and 12.
    ///
    /// # Errors
    /// If a search outgrows the workspace.
    #[cfg_attr(target_os = "none", inline(never))]
    pub fn level_type(&self, workspace: &mut [Slot]) -> Result<[u32; 4], Error> {
        let mut levels = [0; 4];
        for (level, length) in levels.iter_mut().zip(Length::ALL) {
            *level = self.with_length(length).level(workspace)?;
        }
        Ok(levels)
    }

    /// How many states lie within level − 1 moves of the start, the start included. At level 0,
    /// how many can be reached.
    ///
    /// # Errors
    /// If the search outgrows the workspace.
    pub fn states(&self, workspace: &mut [Slot]) -> Result<u32, Error> {
        Ok(self.level_and_states(workspace)?.1)
    }

    /// Both [`level`](Self::level) and [`states`](Self::states), from one search.
    ///
    /// # Errors
    /// If the search outgrows the workspace.
    pub fn level_and_states(&self, workspace: &mut [Slot]) -> Result<(u32, u32), Error> {
        let search = Search::of_whole(self, workspace)?;
        Ok((search.level(), saturate(search.nodes.len())))
    }

    /// Finds whether the assembly comes wholly apart. It is quicker than
    /// [`disassemble`](Self::disassemble), which also finds the steps.
    ///
    /// ```
    /// use posname_core::burr::{Assembly, Outcome};
    ///
    /// let burr = Assembly::parse("54505133402554501113440020223606.8")?;
    /// let analysis = burr.analyse(&mut posname_core::WORKSPACE.clone())?;
    /// assert_eq!((analysis.outcome, analysis.level), (Outcome::Partial, 2));
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// If a search outgrows the workspace.
    #[cfg_attr(target_os = "none", inline(never))]
    pub fn analyse(&self, workspace: &mut [Slot]) -> Result<Analysis, Error> {
        let search = Search::of_whole(self, workspace)?;
        let (level, states) = (search.level(), saturate(search.nodes.len()));
        let outcome = match search.exit {
            Some(exit) => self.outcome_after(exit, workspace)?,
            None => Outcome::Locked,
        };
        Ok(Analysis { outcome, level, states })
    }

    /// Any separation serves as well as any other, since taking pieces away blocks no move.
    fn outcome_after(&self, exit: Exit, workspace: &mut [Slot]) -> Result<Outcome, Error> {
        let mut parts = Parts::default();
        parts.split(Group::ALL, exit.pieces, exit.node.state())?;
        while let Some((part, state)) = parts.pop() {
            match Search::run(&Solids::new(self, part), state, workspace)?.exit {
                Some(exit) => parts.split(part, exit.pieces, exit.node.state())?,
                None => return Ok(Outcome::Partial),
            }
        }
        Ok(Outcome::Solution)
    }
}

/// The parts of two or more pieces that are still to be taken apart, each as it lies.
#[derive(Default)]
pub(super) struct Parts(heapless::Vec<(Group, State), 3>);

impl Parts {
    /// Adds `pieces` and the rest of `part`, so that `pieces` is taken next.
    pub(super) fn split(&mut self, part: Group, pieces: Group, state: State) -> Result<(), Error> {
        for side in [part.without(pieces), pieces] {
            if side.count() > 1 {
                self.0.push((side, state)).map_err(|_| Fault::LongDisassembly.at(0))?;
            }
        }
        Ok(())
    }

    pub(super) fn pop(&mut self) -> Option<(Group, State)> {
        self.0.pop()
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Solution => "solution",
            Self::Partial => "partial solution",
            Self::Locked => "does not separate",
        })
    }
}
