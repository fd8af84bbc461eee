//! The lines of an AF file: all that is known of one assembly.

mod text;

use super::{ApartCode, Assembly, Fault, Outcome, PieceSet};
use crate::{Error, Slot};

/// The highest count that one character can say: `Z`.
const MAX_COUNT: u32 = 35;

/// The analysis of one assembly, and of the other assemblies of its pieces.
///
/// ```
/// use posname_core::burr::{AfLine, Assembly};
///
/// let burr = Assembly::parse("55551133140220226630440060666606")?;
/// let line = AfLine::analyse(&burr, &mut posname_core::WORKSPACE.clone())?;
/// let text = "50501135442002201133442622226060 7 5S 5000 30 1 00 611 9 1126 2146 * 112 2F35 *";
/// assert_eq!(line.to_string(), text);
/// assert_eq!(AfLine::parse(text)?, line);
/// # Ok::<(), posname_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct AfLine {
    assembly: Assembly,
    level: u8,
    outcome: Outcome,
    level_type: [u8; 4],
    assemblies: u32,
    solutions: u32,
    other_levels: [u8; 2],
    states: u32,
    code: ApartCode,
}

impl AfLine {
    /// Analyses the standard orientation of `assembly`.
    ///
    /// ```
    /// let mut workspace = posname_core::WORKSPACE;
    /// let burr = posname_core::burr::Assembly::parse("55551133140220226630440060666606")?;
    /// assert!(posname_core::burr::AfLine::analyse(&burr, &mut workspace)?.is_unique());
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// If a search outgrows the workspace.
    pub fn analyse(assembly: &Assembly, workspace: &mut [Slot]) -> Result<Self, Error> {
        Self::among(&Siblings::of(&assembly.piece_set(), workspace)?, assembly, workspace)
    }

    // Not inlined, so that it shares its stack with the count of the siblings.
    #[inline(never)]
    fn among(
        siblings: &Siblings,
        assembly: &Assembly,
        workspace: &mut [Slot],
    ) -> Result<Self, Error> {
        let own = assembly.analyse(workspace)?;
        let level = one_character(own.level)?;
        let mut level_type = [0; 4];
        for (field, level) in level_type.iter_mut().zip(assembly.level_type(workspace)?) {
            *field = one_character(level)?;
        }
        // Its own level is that of another solution only if several have it.
        let own_level = u64::from(own.outcome == Outcome::Solution) << level;
        let others = siblings.levels & !own_level | siblings.repeated_levels;
        let mut code = ApartCode::default();
        let (_, symmetry) =
            assembly.standard_symmetry(workspace, &mut |step, mark| code.push(step, mark))?;
        Ok(Self {
            assembly: assembly.image(symmetry),
            level,
            outcome: own.outcome,
            level_type,
            assemblies: siblings.assemblies,
            solutions: siblings.solutions,
            other_levels: match others.checked_ilog2() {
                Some(highest) => [highest as u8, others.trailing_zeros() as u8],
                None => [0; 2],
            },
            states: own.states,
            code,
        })
    }

    /// The assembly, which [`analyse`](Self::analyse) gives in the standard orientation.
    pub fn assembly(&self) -> Assembly {
        self.assembly
    }

    /// The number of holes.
    pub fn holes(&self) -> u32 {
        self.assembly.holes()
    }

    /// The level.
    pub fn level(&self) -> u32 {
        self.level.into()
    }

    /// How far the assembly comes apart.
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// The level at lengths 6, 8, 10 and 12.
    pub fn level_type(&self) -> [u32; 4] {
        self.level_type.map(u32::from)
    }

    /// How many assemblies its pieces have, this one included.
    pub fn assemblies(&self) -> u32 {
        self.assemblies
    }

    /// How many of those are solutions.
    pub fn solutions(&self) -> u32 {
        self.solutions
    }

    /// Whether the assembly is a solution, and the only one of its pieces.
    pub fn is_unique(&self) -> bool {
        self.outcome == Outcome::Solution && self.solutions == 1
    }

    /// The highest and lowest levels of the other solutions, if there are any.
    pub fn other_levels(&self) -> Option<(u32, u32)> {
        let [highest, lowest] = self.other_levels.map(u32::from);
        (highest > 0).then_some((highest, lowest))
    }

    /// As [`Assembly::states`].
    pub fn states(&self) -> u32 {
        self.states
    }

    /// The standard code.
    pub fn code(&self) -> &ApartCode {
        &self.code
    }
}

impl PieceSet {
    /// The AF line of each of its [`assemblies`](Self::assemblies). It solves the set only once.
    ///
    /// ```
    /// let mut workspace = posname_core::WORKSPACE;
    /// let pieces = posname_core::burr::PieceSet::parse("256-551-928-960-992-992")?;
    /// assert_eq!(pieces.af_lines(&mut workspace)?.count(), 30);
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// The call, or an item, fails if a search outgrows the workspace.
    pub fn af_lines<'w>(
        &self,
        workspace: &'w mut [Slot],
    ) -> Result<impl Iterator<Item = Result<AfLine, Error>> + use<'w>, Error> {
        let siblings = Siblings::of(self, workspace)?;
        Ok(self.assemblies().map(move |assembly| AfLine::among(&siblings, &assembly, workspace)))
    }
}

/// All the assemblies of one set of pieces.
#[derive(Default)]
struct Siblings {
    assemblies: u32,
    solutions: u32,
    /// A bit for each level that a solution has.
    levels: u64,
    /// A bit for each level that several have.
    repeated_levels: u64,
}

impl Siblings {
    #[inline(never)]
    fn of(pieces: &PieceSet, workspace: &mut [Slot]) -> Result<Self, Error> {
        let mut siblings = Self::default();
        for assembly in &mut pieces.assemblies() {
            siblings.assemblies += 1;
            let analysis = assembly.analyse(workspace)?;
            if analysis.outcome == Outcome::Solution {
                let level = 1 << one_character(analysis.level)?;
                siblings.solutions += 1;
                siblings.repeated_levels |= siblings.levels & level;
                siblings.levels |= level;
            }
        }
        Ok(siblings)
    }
}

fn one_character(level: u32) -> Result<u8, Error> {
    if level <= MAX_COUNT { Ok(level as u8) } else { Err(Fault::LongCode.at(0)) }
}
