//! What is said about a burr or a set of pieces.

use posname::burr::{
    self, AfLine, ApartCode, Assembly, Disassembly, DottedLevel, PieceSet, Solution,
};
use posname::catalog::Catalog;
use posname::{CoreError, Error, Value, WORKSPACE};

use super::limits;

/// How an assembly comes apart, lying as it was given.
pub(super) struct Steps {
    pub(super) disassembly: Disassembly,
    pub(super) dotted_level: DottedLevel,
    pub(super) pieces: PieceSet,
    /// The best name of the pieces, which is how a burr is usually known.
    pub(super) design: Option<String>,
    /// Whether the canonical address names the mirror image.
    pub(super) is_mirrored: bool,
}

impl Steps {
    pub(super) fn new(assembly: &Assembly, catalog: &Catalog) -> Result<Self, Error> {
        let pieces = assembly.piece_set();
        let names = catalog.first_names(&Value::Pieces(pieces), None, 1)?;
        let mut workspace = WORKSPACE;
        Ok(Self {
            disassembly: assembly.disassemble(&mut workspace)?,
            dotted_level: assembly.dotted_level(&mut workspace)?,
            pieces,
            design: names.into_iter().next().map(|name| name.text),
            is_mirrored: assembly.standard(&mut workspace)?.mirrored(),
        })
    }
}

/// The ways in which a set of pieces goes together.
pub(super) struct Solutions {
    pub(super) assemblies: usize,
    pub(super) count: usize,
    /// Those of the highest levels, each with its code.
    pub(super) best: Vec<(Solution, ApartCode)>,
}

impl Solutions {
    pub(super) fn new(pieces: &PieceSet) -> Result<Self, Error> {
        let solved = burr::solve(pieces)?;
        let mut workspace = WORKSPACE;
        let best = solved
            .solutions
            .iter()
            .take(limits::ROWS)
            .map(|found| Ok((*found, found.assembly.apart_code(&mut workspace)?)));
        let best = best.collect::<Result<_, CoreError>>()?;
        Ok(Self { assemblies: solved.assemblies, count: solved.solutions.len(), best })
    }
}

pub(super) fn spellings(
    assembly: &Assembly,
) -> Result<Vec<(&'static str, &'static str, String)>, CoreError> {
    let mut workspace = WORKSPACE;
    Ok(vec![
        ("ll", "LL, as shown", assembly.to_string()),
        ("apart_code", "Apart-Code", assembly.apart_code(&mut workspace)?.to_string()),
        ("af", "AF line", AfLine::analyse(assembly, &mut workspace)?.to_string()),
    ])
}
