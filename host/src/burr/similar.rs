//! Burrs that come apart the same way.

use super::{ApartCode, Assembly, PieceSet, solve};
use crate::{Error, WORKSPACE};

/// The ways that a burr comes apart, for comparing with others.
///
/// ```
/// use posname::burr::{Assembly, Design, known};
///
/// let mine = Design::of_assembly(&Assembly::parse("55551133140220226630440060666606")?)?;
/// let (_, l5_notchable) = known().next().unwrap();
/// let likenesses = mine.compare(&Design::of_pieces(&l5_notchable)?);
/// assert_eq!(likenesses[0].code.to_string(), "1126 2146 112 2F35");
/// # Ok::<(), posname::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Design {
    /// Each distinct code with the name of one assembly that has it, the highest level first.
    ways: Vec<(ApartCode, Assembly)>,
}

/// A way of coming apart that two designs share.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Likeness {
    /// The standard code, with no stars.
    pub code: ApartCode,
    /// The level.
    pub level: u32,
    /// An assembly of the first design that has the code, in the standard orientation.
    pub ours: Assembly,
    /// One of the second design.
    pub theirs: Assembly,
}

impl Design {
    /// The way that one assembly separates. At level 0 it has none, and is like no other.
    ///
    /// # Errors
    /// If the search outgrows the default workspace.
    pub fn of_assembly(assembly: &Assembly) -> Result<Self, Error> {
        Self::of_all([*assembly])
    }

    /// The ways of all the solutions of six pieces.
    ///
    /// # Errors
    /// If a search outgrows the default workspace.
    pub fn of_pieces(pieces: &PieceSet) -> Result<Self, Error> {
        Self::of_all(solve(pieces)?.solutions.iter().map(|solution| solution.assembly))
    }

    fn of_all(assemblies: impl IntoIterator<Item = Assembly>) -> Result<Self, Error> {
        let mut workspace = WORKSPACE;
        let mut design = Self::default();
        for assembly in assemblies {
            let standard = assembly.standard(&mut workspace)?;
            let code = standard.code().without_marks();
            if standard.level() > 0 && design.find(&code).is_none() {
                design.ways.push((code, standard.assembly()));
            }
        }
        Ok(design)
    }

    fn find(&self, code: &ApartCode) -> Option<Assembly> {
        self.ways.iter().find(|(own, _)| own == code).map(|&(_, assembly)| assembly)
    }

    /// Its distinct standard codes, with no stars, the highest level first.
    pub fn codes(&self) -> impl ExactSizeIterator<Item = &ApartCode> {
        self.ways.iter().map(|(code, _)| code)
    }

    /// The standard codes that both designs have, stars aside, the highest level first.
    pub fn compare(&self, other: &Self) -> Vec<Likeness> {
        let shared = self.ways.iter().filter_map(|(code, ours)| {
            let theirs = other.find(code)?;
            Some(Likeness { code: code.clone(), level: code.len() as u32 + 1, ours: *ours, theirs })
        });
        shared.collect()
    }
}
