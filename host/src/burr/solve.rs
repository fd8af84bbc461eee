//! Assembling and solving six pieces.

use std::cmp::Reverse;

use super::{ApartCode, Assembly, DottedLevel, Outcome, PieceSet, Standard};
use crate::{Error, Slot, WORKSPACE};

/// What [`solve`] finds. The counts are physical: mirror images count as two.
///
/// ```
/// let solved = posname::burr::solve(&"256-551-928-960-992-992".parse()?)?;
/// assert_eq!((solved.assemblies, solved.solutions.len(), solved.level()), (30, 1, 5));
/// # Ok::<(), posname::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solved {
    /// How many ways the pieces fit together.
    pub assemblies: usize,
    /// How many of those separate, but do not come wholly apart.
    pub partial_solutions: usize,
    /// Those that come wholly apart, the highest dotted level first.
    pub solutions: Vec<Solution>,
}

/// An assembly that comes wholly apart.
///
/// ```
/// let solution = posname::burr::solve(&"256-551-928-960-992-992".parse()?)?.solutions[0];
/// assert_eq!(solution.standard()?.code().to_string(), "1126 2146 * 112 2F35 *");
/// # Ok::<(), posname::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// An assembly of the pieces themselves, never of their mirror images.
    pub assembly: Assembly,
    /// Its level.
    pub level: u32,
    /// Its dotted level.
    pub dotted_level: DottedLevel,
}

/// Finds every assembly of the pieces, and which of them come apart.
///
/// ```
/// let solved = posname::burr::solve(&"88-512-768-922-1008-1008".parse()?)?;
/// assert_eq!(solved.dotted_level().to_string(), "9.3");
/// # Ok::<(), posname::Error>(())
/// ```
///
/// # Errors
/// If a search outgrows the default workspace. Pieces that do not fit together are no error.
pub fn solve(pieces: &PieceSet) -> Result<Solved, Error> {
    let mut workspace = WORKSPACE;
    let mut solved = Solved::default();
    for assembly in pieces.assemblies() {
        solved.assemblies += 1;
        let dotted_level = assembly.dotted_level(&mut workspace)?;
        match dotted_level.outcome() {
            Outcome::Solution => {
                solved.solutions.push(Solution {
                    assembly,
                    level: dotted_level.level(),
                    dotted_level,
                });
            }
            Outcome::Partial => solved.partial_solutions += 1,
            Outcome::Locked => {}
        }
    }
    solved.solutions.sort_by_key(|solution| Reverse(solution.dotted_level));
    Ok(solved)
}

impl Solved {
    /// The highest level of a solution, or 0 if there is none.
    pub fn level(&self) -> u32 {
        self.solutions.iter().map(|solution| solution.level).max().unwrap_or(0)
    }

    /// The highest dotted level of a solution, which is 0 if there is none.
    pub fn dotted_level(&self) -> DottedLevel {
        self.solutions.iter().map(|solution| solution.dotted_level).max().unwrap_or_default()
    }

    /// For each solution, the code that works on its assembly as that lies, and its name with the
    /// standard code, which works only on the name.
    ///
    /// ```
    /// let solved = posname::burr::solve(&"120-160-256-512-880-960".parse()?)?;
    /// let (code, standard) = solved.codes().next().unwrap()?;
    /// assert!(code.replay(&solved.solutions[0].assembly)?);
    /// assert!(standard.code().replay(&standard.assembly())?);
    /// # Ok::<(), posname::Error>(())
    /// ```
    pub fn codes(&self) -> impl Iterator<Item = Result<(ApartCode, Standard), Error>> {
        let mut workspace = vec![Slot::default(); WORKSPACE.len()];
        self.solutions
            .iter()
            .map(move |it| Ok(it.assembly.apart_code_and_standard(&mut workspace)?))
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
