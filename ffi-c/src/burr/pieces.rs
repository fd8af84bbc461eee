//! Sets of six loose pieces, passed by name: `256-551-928-960-992-992.8`.

use core::ffi::{c_char, c_void};
use core::mem::MaybeUninit;

use posname_core::burr::{self, Length, Piece, PieceSet};

use crate::memory::{Text, input, slots};
use crate::status::{
    Failure, Outcome, posname_error, posname_status, report, required, write_required,
};

/// What a set of pieces can make. Rotations of an assembly count as one, and mirror images as two.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct posname_burr_counts {
    /// The ways that the pieces fit together.
    pub assemblies: u32,
    /// How many of those come apart into six pieces.
    pub solutions: u32,
    /// The highest level of a solution, or 0 if there is none.
    pub highest_level: u32,
    /// The index of the first solution of that level, for `posname_burr_pieces_assemble`.
    pub hardest: u32,
}

/// Writes the name of a set of six pieces, from an array of their six numbers in any order.
///
/// Fails if a number is no piece, or `piece_length` is not 6, 8, 10 or 12.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn posname_burr_pieces_name(
    numbers: *const u16,
    piece_length: u32,
    buffer: *mut c_char,
    size: usize,
    error: Option<&mut MaybeUninit<posname_error>>,
) -> posname_status {
    report(error, || {
        // SAFETY: the crate's contract.
        let (numbers, out) =
            unsafe { (required(numbers.cast::<[u16; 6]>().as_ref())?, Text::new(buffer, size)?) };
        let piece = |number| Piece::from_number(number).map_err(Failure::argument);
        let mut pieces = [piece(numbers[0])?; 6];
        for (slot, &number) in pieces.iter_mut().zip(numbers) {
            *slot = piece(number)?;
        }
        let set = PieceSet::new(pieces, Length::new(piece_length).map_err(Failure::argument)?);
        out.write(&|buffer| set.write_counted(buffer))
    })
}

/// Counts the assemblies and solutions of a set of pieces, such as `256-551-928-960-992-992`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn posname_burr_pieces_solve(
    pieces: *const c_char,
    length: usize,
    workspace: *mut c_void,
    workspace_size: usize,
    counts: Option<&mut MaybeUninit<posname_burr_counts>>,
    error: Option<&mut MaybeUninit<posname_error>>,
) -> posname_status {
    report(error, || {
        // SAFETY: the crate's contract.
        let (set, workspace) =
            unsafe { (read(pieces, length)?, slots(workspace, workspace_size)?) };
        let mut found = posname_burr_counts::default();
        for assembly in set.assemblies() {
            let analysis = assembly.analyse(workspace)?;
            if analysis.outcome == burr::Outcome::Solution {
                found.solutions += 1;
                if analysis.level > found.highest_level {
                    (found.highest_level, found.hardest) = (analysis.level, found.assemblies);
                }
            }
            found.assemblies += 1;
        }
        write_required(counts, found)
    })
}

/// Writes the LL string of one assembly of a set of pieces. It is never mirrored.
///
/// Fails unless `index`, from 0, is below the number of assemblies. Their order may differ between
/// versions.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn posname_burr_pieces_assemble(
    pieces: *const c_char,
    length: usize,
    index: u32,
    buffer: *mut c_char,
    size: usize,
    error: Option<&mut MaybeUninit<posname_error>>,
) -> posname_status {
    report(error, || {
        // SAFETY: the crate's contract.
        let (set, out) = unsafe { (read(pieces, length)?, Text::new(buffer, size)?) };
        let assembly = set.assemblies().nth(index as usize).ok_or(Failure::ARGUMENT)?;
        out.write(&|buffer| assembly.write_counted(buffer))
    })
}

/// Draws each piece of a set as plain text: its number, its top layer and its bottom layer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn posname_burr_pieces_draw(
    pieces: *const c_char,
    length: usize,
    buffer: *mut c_char,
    size: usize,
    error: Option<&mut MaybeUninit<posname_error>>,
) -> posname_status {
    report(error, || {
        // SAFETY: the crate's contract.
        let (set, out) = unsafe { (read(pieces, length)?, Text::new(buffer, size)?) };
        out.draw(&|out| set.draw(out))
    })
}

#[inline(never)]
unsafe fn read(pieces: *const c_char, length: usize) -> Outcome<PieceSet> {
    // SAFETY: the crate's contract.
    Ok(PieceSet::parse(unsafe { input(pieces, length) }?)?)
}
