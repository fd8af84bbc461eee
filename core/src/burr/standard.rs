//! The standard code and the standard orientation.

use super::assembly::digit;
use super::ways::Graph;
use super::{ApartCode, Assembly, Symmetry};
use crate::{Error, Slot, error::borrowed};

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
        let graph = Graph::of_whole(self, workspace)?;
        Ok(graph.first_way(&[Symmetry::IDENTITY])?.code)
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
        let graph = Graph::of_whole(self, workspace);
        let graph = borrowed(&graph)?;
        let way = graph.first_way(&Symmetry::ALL);
        let (level, way) = (graph.level(), borrowed(&way)?);
        let symmetry = self.least_image(way.symmetries);
        Ok(Standard { assembly: self.image(symmetry), code: way.code.clone(), level, symmetry })
    }

    /// Of the symmetries that have a bit set, the one that gives the smallest LL string.
    #[cfg_attr(target_os = "none", inline(never))]
    fn least_image(&self, symmetries: u32) -> Symmetry {
        // Sevens are above any LL string. Rotations come first, so they win a tie with a mirror.
        let (mut symmetry, mut least) = (Symmetry::IDENTITY, [u64::MAX; 3]);
        for (index, &candidate) in Symmetry::ALL.iter().enumerate() {
            if symmetries >> index & 1 == 1 {
                let planes = self.image(candidate).digit_planes();
                if precedes(&planes, &least) {
                    (symmetry, least) = (candidate, planes);
                }
            }
        }
        symmetry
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
