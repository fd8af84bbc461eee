//! Every change of one cube in six pieces.

use std::collections::{BTreeSet, HashSet};

use super::job::Sets;
use super::{Found, Search};
use crate::burr::{Length, Piece, PieceSet, solve};
use crate::{Error, ErrorKind};

pub(super) fn search(search: &Search) -> Result<Found, Error> {
    let Some(given) = search.pieces.only_set() else {
        return Err(Error::new(ErrorKind::Malformed, "give just six pieces to vary, and no ?"));
    };
    let mut variants = HashSet::new();
    for (place, piece) in given.pieces().into_iter().enumerate() {
        for changed in one_cube_from(piece) {
            let mut pieces = given.pieces();
            pieces[place] = changed;
            variants.insert(PieceSet::new(pieces, given.length()));
        }
    }
    variants.retain(|pieces| search.holes.is_none() || pieces.holes() == search.holes);

    let mut sets = Sets::default();
    for pieces in variants {
        for solution in solve(&pieces)?.solutions {
            sets.add(pieces, 1, solution.level, &[solution.assembly]);
        }
    }
    let mut found = Found::default();
    found.add(sets, search, || Ok::<_, Error>(()))?;
    Ok(found)
}

/// The pieces that have one cube more or less. The core refuses each change that leaves no piece.
fn one_cube_from(piece: Piece) -> BTreeSet<Piece> {
    let length = Length::default();
    let mut pieces = BTreeSet::new();
    for cube in 0..4 * length.get() as i32 {
        let changed = (cube / 4, cube / 2 % 2, cube % 2);
        let is_filled = |x, y, z| piece.contains(x, y, z, length) != ((x, y, z) == changed);
        pieces.extend(Piece::from_cubes(length, is_filled));
    }
    pieces
}
