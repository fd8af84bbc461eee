//! Assembling and solving six pieces.

use std::cmp::Reverse;

use super::{Assembly, Outcome, PieceSet, Standard};
use crate::{Error, WORKSPACE};

/// What [`solve`] finds. The counts are physical: mirror images count as two.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solved {
    /// How many ways the pieces fit together.
    pub assemblies: usize,
    /// How many of those separate, but do not come wholly apart.
    pub partial_solutions: usize,
    /// Those that come wholly apart, the highest level first.
    pub solutions: Vec<Solution>,
}

/// An assembly that comes wholly apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// An assembly of the pieces themselves, never of their mirror images.
    pub assembly: Assembly,
    /// Its level.
    pub level: u32,
}

/// Finds every assembly of the pieces, and which of them come apart.
///
/// # Errors
/// If a search outgrows the default workspace. Pieces that do not fit together are no error.
pub fn solve(pieces: &PieceSet) -> Result<Solved, Error> {
    let mut workspace = WORKSPACE;
    let mut solved = Solved::default();
    for assembly in pieces.assemblies() {
        solved.assemblies += 1;
        let analysis = assembly.analyse(&mut workspace)?;
        match analysis.outcome {
            Outcome::Solution => {
                solved.solutions.push(Solution { assembly, level: analysis.level })
            }
            Outcome::Partial => solved.partial_solutions += 1,
            Outcome::Locked => {}
        }
    }
    solved.solutions.sort_by_key(|solution| Reverse(solution.level));
    Ok(solved)
}

impl Solved {
    /// The highest level of a solution, or 0 if there is none.
    pub fn level(&self) -> u32 {
        self.solutions.iter().map(|solution| solution.level).max().unwrap_or(0)
    }
}

impl Solution {
    /// Its name and standard code.
    ///
    /// # Errors
    /// If the search outgrows the default workspace.
    pub fn standard(&self) -> Result<Standard, Error> {
        let mut workspace = WORKSPACE;
        Ok(self.assembly.standard(&mut workspace)?)
    }
}
