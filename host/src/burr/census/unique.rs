//! The hardest burrs that go together in one way only.

use std::cmp::Ordering;
use std::ops::AddAssign;

use crate::burr::{Assembly, Outcome};
use crate::{Error, Slot};

/// The highest level at which an assembly is the only solution of its pieces, and those that are.
/// The default, with level 0, says that there is none above level 1.
///
/// ```
/// use posname::burr::census::{Census, Depth, Pieces};
///
/// let mut census = Census::new(Pieces::Notchable);
/// (census.holes, census.depth) = (Some(0), Depth::Complete);
/// // A burr with no holes comes apart at the first move or not at all.
/// assert_eq!(census.run()?.hardest_unique.logical, 0);
/// # Ok::<(), posname::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hardest {
    /// Their level.
    pub level: u32,
    /// How many there are.
    pub logical: u64,
    /// The first [`MOST_NAMES`](Self::MOST_NAMES) of their names, in the order of their text.
    pub names: Vec<Assembly>,
}

impl Hardest {
    /// The most names that are kept.
    pub const MOST_NAMES: usize = 100;

    /// Level 1 is no record, and checking its many solutions would take longer than the census.
    pub(super) const LEAST_LEVEL: u32 = 2;

    /// The record that a solution sets by itself, if its pieces have no other.
    pub(super) fn if_unique(
        solution: &Assembly,
        workspace: &mut [Slot],
    ) -> Result<Option<Self>, Error> {
        let mut solutions = 0;
        for assembly in solution.piece_set().assemblies() {
            solutions += u32::from(assembly.analyse(workspace)?.outcome == Outcome::Solution);
            if solutions > 1 {
                return Ok(None);
            }
        }
        let standard = solution.standard(workspace)?;
        Ok(Some(Self { level: standard.level(), logical: 1, names: vec![standard.assembly()] }))
    }
}

impl AddAssign for Hardest {
    fn add_assign(&mut self, other: Self) {
        match other.level.cmp(&self.level) {
            Ordering::Less => {}
            Ordering::Greater => *self = other,
            Ordering::Equal if other.logical == 0 => {}
            Ordering::Equal => {
                self.logical += other.logical;
                self.names.extend(other.names);
                self.names.sort_by_cached_key(Assembly::to_string);
                self.names.truncate(Self::MOST_NAMES);
            }
        }
    }
}
