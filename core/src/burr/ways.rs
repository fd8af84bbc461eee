//! Listing every shortest way to separate.

use super::graph::{self, Graph};
use super::solids::Solids;
use super::state::State;
use super::{ApartCode, Assembly, Fault, Group, Move};
use crate::{Error, Slot};

/// The iterator of [`Assembly::shortest_ways`].
///
/// ```
/// let mut workspace = posname_core::WORKSPACE;
/// let burr = posname_core::burr::Assembly::parse("55551133140220226630440060666606")?;
/// assert_eq!(burr.shortest_ways(&mut workspace)?.count(), 4);
/// # Ok::<(), posname_core::Error>(())
/// ```
#[derive(Debug)]
pub struct Ways<'w> {
    solids: Solids,
    nodes: &'w [Slot],
    /// Each node reached, and the move that reached it.
    path: heapless::Vec<(usize, Move), { ApartCode::MAX_MOVES }>,
    /// The first node not yet tried after the end of the path, or `None` when all are done.
    untried: Option<usize>,
}

impl Assembly {
    /// Every shortest way to separate the assembly as it lies, as codes with no stars. There is
    /// none at level 0, and one that is empty at level 1.
    ///
    /// ```
    /// let mut workspace = posname_core::WORKSPACE;
    /// let burr = posname_core::burr::Assembly::parse("55551133140220226630440060666606")?;
    /// for way in burr.shortest_ways(&mut workspace)? {
    ///     assert!(way?.replay(&burr)?);
    /// }
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the search outgrows the workspace. An item is an error if no code can hold its way.
    pub fn shortest_ways<'w>(&self, workspace: &'w mut [Slot]) -> Result<Ways<'w>, Error> {
        let solids = Solids::new(self, Group::ALL);
        let nodes = graph::mark(&solids, State::START, workspace)?;
        if (Graph { solids: &solids, nodes }).level() as usize > ApartCode::MAX_MOVES + 1 {
            return Err(Fault::LongCode.at(0));
        }
        Ok(Ways { solids, nodes, path: heapless::Vec::new(), untried: Some(0) })
    }
}

impl Ways<'_> {
    fn step_back(&mut self) {
        self.untried = self.path.pop().map(|(index, _)| index + 1);
    }
}

impl Iterator for Ways<'_> {
    type Item = Result<ApartCode, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let untried = self.untried?;
            let graph = Graph { solids: &self.solids, nodes: self.nodes };
            let node = graph.node(self.path.last().map_or(0, |&(index, _)| index))?;
            if node.depth() + 1 == graph.level() {
                let mut code = ApartCode::default();
                let written = self.path.iter().try_for_each(|&(_, step)| code.push(step, None));
                self.step_back();
                return Some(written.map(|()| code));
            }
            match graph.edge(node, untried) {
                Some(edge) => self.path.push(edge).ok()?,
                None => self.step_back(),
            }
        }
    }
}
