//! The standard code and the standard orientation.

use super::assembly::digit;
use super::graph::Graph;
use super::solids::Solids;
use super::state::State;
use super::{ApartCode, Assembly, Group, Mark, Move, Symmetry};
use crate::{Error, Slot};

/// An assembly in its standard orientation, which is its name, and how it got there.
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

    /// The level and the symmetry of the standard orientation, whose code goes to `record`.
    pub(super) fn standard_symmetry(
        &self,
        workspace: &mut [Slot],
        record: &mut dyn FnMut(Move, Option<Mark>) -> Result<(), Error>,
    ) -> Result<(u32, Symmetry), Error> {
        let (level, tied) = self.first_code(&Symmetry::ALL, workspace, record)?;
        // Sevens are above any LL string. Rotations come first, so they win a tie with a mirror.
        let (mut symmetry, mut least) = (Symmetry::IDENTITY, [u64::MAX; 3]);
        for (index, &candidate) in Symmetry::ALL.iter().enumerate() {
            if tied >> index & 1 == 1 {
                let planes = self.image(candidate).digit_planes();
                if precedes(&planes, &least) {
                    (symmetry, least) = (candidate, planes);
                }
            }
        }
        Ok((level, symmetry))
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

/// Whether the first LL string is the smaller.
fn precedes(first: &[u64; 3], second: &[u64; 3]) -> bool {
    let differing = first.iter().zip(second).fold(0, |cubes, (a, b)| cubes | a ^ b);
    let cube = differing & differing.wrapping_neg();
    digit(first, cube) < digit(second, cube)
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
