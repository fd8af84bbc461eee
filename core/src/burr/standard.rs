//! The standard code and the standard orientation.

use super::assembly::digit;
use super::frame::Bar;
use super::graph::Graph;
use super::solids::Solids;
use super::state::State;
use super::{ApartCode, Assembly, Group, Mark, Move, Symmetry, block};
use crate::cpu::FOR_SPEED;
use crate::{Error, Slot};

/// An assembly in its standard orientation, which is its name, and how it got there.
///
/// ```
/// let mut workspace = posname_core::WORKSPACE;
/// let burr = posname_core::burr::Assembly::parse("55551133140220226630440060666606")?;
/// let standard = burr.standard(&mut workspace)?;
/// assert_eq!(standard.assembly().to_string(), "50501135442002201133442622226060");
/// assert_eq!(standard.level(), 5);
/// # Ok::<(), posname_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standard {
    assembly: Assembly,
    code: ApartCode,
    level: u32,
    symmetry: Symmetry,
}

impl Assembly {
    /// The standard code of the assembly as it lies, with its stars. It is empty at levels 0 and 1.
    ///
    /// ```
    /// let mut workspace = posname_core::WORKSPACE;
    /// let burr = posname_core::burr::Assembly::parse("55551133140220226630440060666606")?;
    /// assert_eq!(burr.apart_code(&mut workspace)?.to_string(), "3146 1124 * 316 1F13 *");
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the search outgrows the workspace.
    pub fn apart_code(&self, workspace: &mut [Slot]) -> Result<ApartCode, Error> {
        let mut code = ApartCode::default();
        self.first_code(&[Symmetry::IDENTITY], workspace, &mut |step, mark| code.push(step, mark))?;
        Ok(code)
    }

    /// Finds the image with the first standard code, and among equals the smallest LL string.
    ///
    /// ```
    /// use posname_core::burr::Assembly;
    ///
    /// let burr = Assembly::parse("55551133140220226630440060666606")?;
    /// let standard = burr.standard(&mut posname_core::WORKSPACE.clone())?;
    /// assert_eq!(standard.code().to_string(), "1126 2146 * 112 2F35 *");
    /// assert_eq!(burr.image(standard.symmetry()), standard.assembly());
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the search outgrows the workspace.
    pub fn standard(&self, workspace: &mut [Slot]) -> Result<Standard, Error> {
        let mut code = ApartCode::default();
        let (level, symmetry) =
            self.standard_symmetry(workspace, &mut |step, mark| code.push(step, mark))?;
        Ok(Standard { assembly: self.image(symmetry), code, level, symmetry })
    }

    /// Both [`apart_code`](Self::apart_code) and [`standard`](Self::standard), from one search.
    ///
    /// ```
    /// let burr = posname_core::burr::Assembly::parse("55551133140220226630440060666606")?;
    /// let (code, standard) = burr.apart_code_and_standard(&mut posname_core::WORKSPACE.clone())?;
    /// assert!(code.replay(&burr)? && standard.code().replay(&standard.assembly())?);
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the search outgrows the workspace.
    pub fn apart_code_and_standard(
        &self,
        workspace: &mut [Slot],
    ) -> Result<(ApartCode, Standard), Error> {
        let solids = Solids::new(self, Group::ALL);
        let graph = Graph::new(&solids, State::START, workspace)?;
        let (mut own_code, mut code) = (ApartCode::default(), ApartCode::default());
        graph.first_way(&[Symmetry::IDENTITY], &mut |step, mark| own_code.push(step, mark))?;
        let way = graph.first_way(&Symmetry::ALL, &mut |step, mark| code.push(step, mark))?;
        let symmetry = self.smallest_image(way.symmetries);
        Ok((
            own_code,
            Standard { assembly: self.image(symmetry), code, level: graph.level(), symmetry },
        ))
    }

    /// The level and the symmetry of the standard orientation, whose code goes to `record`.
    pub(super) fn standard_symmetry(
        &self,
        workspace: &mut [Slot],
        record: &mut dyn FnMut(Move, Option<Mark>) -> Result<(), Error>,
    ) -> Result<(u32, Symmetry), Error> {
        let (level, tied) = self.first_code(&Symmetry::ALL, workspace, record)?;
        Ok((level, self.smallest_image(tied)))
    }

    /// Of the symmetries that have a bit in `tied`, the first whose image has the smallest string.
    ///
    /// The images are spelt side by side, and each drops out at its first digit that is too high.
    /// Few last beyond the fourth.
    fn smallest_image(&self, tied: u32) -> Symmetry {
        let planes = self.digit_planes();
        let mut tied = tied & ((1 << Symmetry::ALL.len()) - 1);
        for cube in block::internal_cubes() {
            if tied.is_power_of_two() {
                break;
            }
            let (mut least, mut having_least) = (u8::MAX, 0);
            let mut untried = tied;
            while let index @ ..24 = untried.trailing_zeros() as usize {
                let digit = digit_of_image(&planes, index, cube);
                if digit < least {
                    (least, having_least) = (digit, 0);
                }
                if digit == least {
                    having_least |= 1 << index;
                }
                untried &= untried - 1;
            }
            tied = having_least;
        }
        // Rotations come first, so they win a tie with a mirror.
        Symmetry::ALL[tied.trailing_zeros() as usize % Symmetry::ALL.len()]
    }

    /// The level, and a bit for each of the `symmetries` whose image has the first code.
    fn first_code(
        &self,
        symmetries: &[Symmetry],
        workspace: &mut [Slot],
        record: &mut dyn FnMut(Move, Option<Mark>) -> Result<(), Error>,
    ) -> Result<(u32, u32), Error> {
        let solids = Solids::new(self, Group::ALL);
        let graph = Graph::new(&solids, State::START, workspace)?;
        Ok((graph.level(), graph.first_way(symmetries, record)?.symmetries))
    }
}

/// The LL digit at one bit of the block, in the image under the symmetry of this index.
#[inline]
fn digit_of_image(planes: &[u64; 3], index: usize, cube: u8) -> u8 {
    /// For each symmetry, where each cube comes from and what each digit becomes.
    static TABLES: [([u8; 64], [u8; 8]); 24] = {
        let mut tables = [([0; 64], [0; 8]); 24];
        let mut entry = 0;
        while entry < 24 * 64 {
            let (index, cube) = (entry / 64, entry % 64);
            tables[index].0[cube] = Symmetry::ALL[index].source_of(cube as u8);
            tables[index].1[1 + cube % 6] = Symmetry::ALL[index].bar(Bar::ALL[cube % 6]).number();
            entry += 1;
        }
        tables
    };
    if FOR_SPEED {
        let (sources, digits) = &TABLES[index % 24];
        return digits[usize::from(digit(planes, sources[usize::from(cube % 64)].into()))];
    }
    let symmetry = Symmetry::ALL[index % 24];
    let owner = Bar::from_number(digit(planes, symmetry.source_of(cube).into()));
    owner.map_or(0, |bar| symmetry.bar(bar).number())
}

impl Standard {
    /// The assembly in the standard orientation. Its text is the name.
    pub fn assembly(&self) -> Assembly {
        self.assembly
    }

    /// The standard code of that orientation.
    pub fn code(&self) -> &ApartCode {
        &self.code
    }

    /// The level, which is the same in every orientation.
    pub fn level(&self) -> u32 {
        self.level
    }

    /// The symmetry that takes the given assembly to the standard one: a rotation, if one will do.
    pub fn symmetry(&self) -> Symmetry {
        self.symmetry
    }

    /// The standard numbers of the given assembly's pieces 1 to 6.
    pub fn renumbering(&self) -> [u8; 6] {
        self.symmetry.renumbering()
    }

    /// Whether the standard assembly is the mirror image of the given one.
    pub fn mirrored(&self) -> bool {
        self.symmetry.is_mirror()
    }
}
