//! How an assembly comes apart, in numbers.

use core::fmt;

use super::search::{Exit, Search};
use super::solids::Solids;
use super::state::State;
use super::{Assembly, Fault, Group, Length};
use crate::cpu::shared_in_firmware;
use crate::error::saturate;
use crate::{Error, Slot};

/// How far an assembly comes apart. `Display` gives words.
///
/// ```
/// let mut workspace = posname_core::WORKSPACE;
/// let burr = posname_core::burr::Assembly::parse("55551133140220226630440060666606")?;
/// assert_eq!(burr.analyse(&mut workspace)?.outcome, posname_core::burr::Outcome::Solution);
/// # Ok::<(), posname_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// Into six single pieces.
    Solution,
    /// It separates, but some part stays together.
    Partial,
    /// It does not separate at all.
    Locked,
}

impl Outcome {
    /// `solution`, `partial` or `locked`.
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Solution => "solution",
            Self::Partial => "partial",
            Self::Locked => "locked",
        }
    }
}

/// What [`Assembly::analyse`] finds.
///
/// ```
/// let mut workspace = posname_core::WORKSPACE;
/// let burr = posname_core::burr::Assembly::parse("55551133140220226630440060666606")?;
/// let analysis = burr.analyse(&mut workspace)?;
/// assert_eq!((analysis.level, analysis.states), (5, 9));
/// # Ok::<(), posname_core::Error>(())
/// ```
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
    shared_in_firmware! {
        /// The fewest moves that separate the assembly, the last included, or 0 if none do.
        ///
        /// ```
        /// let mut workspace = posname_core::WORKSPACE;
        /// let burr = posname_core::burr::Assembly::parse("55551133140220226630440060666606")?;
        /// assert_eq!(burr.level(&mut workspace)?, 5);
        /// # Ok::<(), posname_core::Error>(())
        /// ```
        ///
        /// # Errors
        /// If the search outgrows the workspace.
        pub fn level(&self, workspace: &mut [Slot]) -> Result<u32, Error> {
            Ok(Search::of_whole(self, workspace)?.level())
        }
    }

    shared_in_firmware! {
        /// Its level at lengths 6, 8, 10 and 12.
        ///
        /// ```
        /// let mut workspace = posname_core::WORKSPACE;
        /// let burr = posname_core::burr::Assembly::parse("55551133140220226630440060666606")?;
        /// assert_eq!(burr.level_type(&mut workspace)?, [5, 0, 0, 0]);
        /// # Ok::<(), posname_core::Error>(())
        /// ```
        ///
        /// # Errors
        /// If a search outgrows the workspace.
        pub fn level_type(&self, workspace: &mut [Slot]) -> Result<[u32; 4], Error> {
            let mut levels = [0; 4];
            for (level, length) in levels.iter_mut().zip(Length::ALL) {
                *level = self.with_length(length).level(workspace)?;
            }
            Ok(levels)
        }
    }

    /// How many states lie within level − 1 moves of the start, the start included. At level 0,
    /// how many can be reached.
    ///
    /// ```
    /// let mut workspace = posname_core::WORKSPACE;
    /// let burr = posname_core::burr::Assembly::parse("55551133140220226630440060666606")?;
    /// assert_eq!(burr.states(&mut workspace)?, 9);
    /// # Ok::<(), posname_core::Error>(())
    /// ```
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

    shared_in_firmware! {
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
        pub fn analyse(&self, workspace: &mut [Slot]) -> Result<Analysis, Error> {
            let search = Search::of_whole(self, workspace)?;
            let (level, states) = (search.level(), saturate(search.nodes.len()));
            let outcome = match search.exit {
                Some(exit) => self.outcome_after(exit, workspace)?,
                None => Outcome::Locked,
            };
            Ok(Analysis { outcome, level, states })
        }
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
