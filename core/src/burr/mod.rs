//! Six-piece burrs: Bill Cutler's LL format, Apart-Codes, standard orientation and AF lines, with
//! Jürg von Känel's piece numbers.
//!
//! An [`Assembly`] is six pieces in place, and a [`PieceSet`] is six loose ones. Every search runs
//! in a workspace that the caller lends; running out of it is an error, never a wrong answer.
//!
//! ```
//! use posname_core::burr::Assembly;
//!
//! let mut workspace = posname_core::WORKSPACE;
//! let burr = Assembly::parse("55551133140220226630440060666606")?;
//! assert_eq!(burr.level(&mut workspace)?, 5);
//! assert_eq!(burr.apart_code(&mut workspace)?.to_string(), "3146 1124 * 316 1F13 *");
//!
//! let name = burr.standard(&mut workspace)?.assembly();
//! assert_eq!(name.to_string(), "50501135442002201133442622226060");
//! # Ok::<(), posname_core::Error>(())
//! ```

mod af;
mod analysis;
mod assemblies;
mod assembly;
mod block;
mod code;
mod disassembly;
mod dotted;
mod fault;
mod frame;
mod graph;
mod group;
mod length;
mod moves;
mod picture;
mod piece;
mod piece_set;
mod placement;
mod rod;
mod search;
mod shape;
mod solids;
mod standard;
mod state;
mod step;
mod symmetry;
mod view;
mod ways;

pub use af::AfLine;
pub use analysis::{Analysis, Outcome};
pub use assemblies::Assemblies;
pub use assembly::Assembly;
pub use code::{ApartCode, Mark};
pub use disassembly::Disassembly;
pub use dotted::DottedLevel;
pub(crate) use fault::Fault;
pub use group::Group;
pub use length::Length;
pub use moves::Move;
pub use piece::Piece;
pub use piece_set::PieceSet;
pub use placement::Placement;
pub use standard::Standard;
pub use step::Step;
pub use symmetry::Symmetry;
pub use ways::Ways;

use crate::{Error, Slot, writer::Writer};

/// The length of the longest burr address.
pub const MAX_ADDRESS_LEN: usize = "burr/".len() + Assembly::MAX_LEN;

// Not inlined, so that addresses of the other games do not pay for a search on the stack.
#[inline(never)]
pub(crate) fn spell_address(
    name: &[u8],
    workspace: &mut [Slot],
    out: &mut Writer<'_>,
) -> Result<(), Error> {
    out.text("burr/");
    if name.iter().any(|&byte| piece_set::is_separator(byte)) {
        PieceSet::parse(name)?.spell(out);
    } else {
        let assembly = Assembly::parse(name)?;
        let (_, symmetry) = assembly.standard_symmetry(workspace, &mut |_, _| Ok(()))?;
        assembly.image(symmetry).spell(out);
    }
    Ok(())
}
