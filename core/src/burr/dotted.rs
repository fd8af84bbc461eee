//! The dotted level that designers quote.

use core::fmt;

use super::group::Groups;
use super::search::Search;
use super::solids::Solids;
use super::state::{Line, Node, State, moving_side};
use super::{Assembly, Fault, Group, Outcome};
use crate::{Error, Slot};

/// Five separations take six pieces apart.
const SEPARATIONS: usize = 5;

/// The moves that each separation takes, and then ones.
type Counts = [u8; SEPARATIONS];

const ALL_AT_ONCE: Counts = [1; SEPARATIONS];

/// How many moves each separation takes, as in `12.3`. The harder of two is the greater.
///
/// The first number is the level. Each part is then split in the fewest moves from where it was
/// left, the harder part first. Where there are several ways, the one counts whose numbers are
/// least, from the left. So an assembly has the same dotted level whichever way it lies. Ones at
/// the end are not written, and an assembly that is no solution has only its level.
///
/// ```
/// use posname_core::burr::PieceSet;
///
/// let mut workspace = posname_core::WORKSPACE;
/// let loves_dozen = PieceSet::parse("88-512-704-960-992-1008")?;
/// let mut hardest = Default::default();
/// for assembly in loves_dozen.assemblies() {
///     hardest = assembly.dotted_level(&mut workspace)?.max(hardest);
/// }
/// assert_eq!((hardest.to_string().as_str(), hardest.level()), ("12.3", 12));
/// # Ok::<(), posname_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct DottedLevel {
    /// Unless it is a solution, all but the first are 0.
    counts: Counts,
}

impl Assembly {
    /// Its [`DottedLevel`], which also says how far it comes apart.
    ///
    /// # Errors
    /// If the searches outgrow the workspace, which they share.
    pub fn dotted_level(&self, workspace: &mut [Slot]) -> Result<DottedLevel, Error> {
        self.easiest_way(Group::ALL, State::START, workspace)
    }

    /// It calls itself for smaller parts, and so at most five deep.
    fn easiest_way(
        &self,
        part: Group,
        start: State,
        workspace: &mut [Slot],
    ) -> Result<DottedLevel, Error> {
        let solids = Solids::new(self, part);
        let search = Search::run(&solids, start, workspace)?;
        let (level, states) = (search.level(), search.nodes.len());
        let Some(exit) = search.exit else { return Ok(DottedLevel::default()) };
        let (nodes, spare) = workspace.split_at_mut_checked(states).ok_or(Fault::TooFar.at(0))?;
        let mut by_way_of = |pieces: Group, state: State| {
            let mut sides = [(ALL_AT_ONCE, 0); 2];
            for (side, group) in sides.iter_mut().zip([pieces, part.without(pieces)]) {
                if group.count() > 1 {
                    let way = self.easiest_way(group, state, spare)?;
                    if way.outcome() != Outcome::Solution {
                        return Ok(DottedLevel { counts: [level as u8, 0, 0, 0, 0] });
                    }
                    *side = (way.counts, group.count() as usize - 1);
                }
            }
            let [first, second] = sides;
            let counts = joined(level, first, second).max(joined(level, second, first));
            Ok(DottedLevel { counts })
        };

        // No way is easier than all ones, and if one way gets stuck, so do all.
        let is_final = |way: &Result<DottedLevel, Error>| match way {
            Ok(way) => way.counts.iter().skip(1).all(|&count| count <= 1),
            Err(_) => true,
        };
        let mut easiest = by_way_of(exit.pieces, exit.node.state());
        for node in nodes.iter().map(|&slot| Node(slot)).filter(|node| node.depth() + 1 == level) {
            if is_final(&easiest) {
                break;
            }
            let state = node.state();
            // What follows depends on the split alone, and not on the way that it slides.
            let mut untried = Groups::splitting(part);
            if state == exit.node.state() {
                untried.remove(moving_side(exit.pieces, part));
            }
            solids.any_slide(state, Line::NONE, &mut |slide| {
                let side = moving_side(slide.pieces, part);
                if slide.separates() && untried.has(side) {
                    untried.remove(side);
                    easiest = by_way_of(side, state).and_then(|way| Ok(way.min(easiest?)));
                }
                is_final(&easiest)
            });
        }
        easiest
    }
}

/// The counts of a separation, and then those of its two sides, each with how many it has.
fn joined(level: u32, first: (Counts, usize), second: (Counts, usize)) -> Counts {
    let mut counts = [level as u8, 1, 1, 1, 1];
    let later = first.0.iter().take(first.1).chain(second.0.iter().take(second.1));
    for (count, &moves) in counts.iter_mut().skip(1).zip(later) {
        *count = moves;
    }
    counts
}

impl DottedLevel {
    /// The first number, as [`Assembly::level`].
    pub fn level(self) -> u32 {
        self.counts[0].into()
    }

    /// How far the assembly comes apart.
    pub fn outcome(self) -> Outcome {
        match self.counts {
            [0, ..] => Outcome::Locked,
            [_, 0, ..] => Outcome::Partial,
            _ => Outcome::Solution,
        }
    }

    /// The numbers that are written.
    pub fn numbers(self) -> impl Iterator<Item = u32> {
        let last = self.counts.iter().rposition(|&count| count > 1).unwrap_or(0);
        self.counts.into_iter().take(last + 1).map(u32::from)
    }
}

impl fmt::Display for DottedLevel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = heapless::String::<{ SEPARATIONS * "255.".len() }>::new();
        for number in self.numbers() {
            let dot = if text.is_empty() { "" } else { "." };
            fmt::Write::write_fmt(&mut text, format_args!("{dot}{number}"))?;
        }
        f.pad(&text)
    }
}
