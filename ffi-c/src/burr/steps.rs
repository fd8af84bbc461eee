//! Taking a burr apart.

use core::ffi::{c_char, c_void};
use core::mem::MaybeUninit;

use posname_core::burr::{Disassembly, Outcome, Step};

use super::search;
use crate::memory::Text;
use crate::status::{borrowed, posname_error, posname_status, report, required};

/// The most steps that a disassembly can have.
pub const POSNAME_BURR_MAX_STEPS: usize = 64;
const _: () = assert!(POSNAME_BURR_MAX_STEPS >= Disassembly::MAX_STEPS);
/// Room for any disassembly in words.
pub const POSNAME_BURR_STEPS_SIZE: usize = 4096;

/// The assembly does not separate.
pub const POSNAME_BURR_LOCKED: u8 = 0;
/// The assembly separates, but some pieces stay together.
pub const POSNAME_BURR_PARTIAL: u8 = 1;
/// The assembly comes apart into six pieces.
pub const POSNAME_BURR_SOLUTION: u8 = 2;

/// One step of a disassembly. In a set of pieces, bit 0 stands for piece 1.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct posname_burr_step {
    /// The pieces that move.
    pub pieces: u8,
    /// The pieces that are together before the step, those that move included.
    pub part: u8,
    /// Cutler's direction: 1 is +x, 2 is +z and 3 is +y.
    pub direction: u8,
    /// 1 if the pieces go in the direction, and 0 if against it.
    pub forward: u8,
    /// How many cubes they go, or 0 if they slide away for good.
    pub distance: u8,
}

/// Every step that takes an assembly as far apart as it goes.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct posname_burr_disassembly {
    /// `POSNAME_BURR_LOCKED`, `POSNAME_BURR_PARTIAL` or `POSNAME_BURR_SOLUTION`.
    pub outcome: u8,
    /// The number of steps up to and including the first separation, or 0 if there is none.
    pub level: u8,
    /// The number of steps.
    pub count: u8,
    /// The steps, in order, and then zeros.
    pub steps: [posname_burr_step; POSNAME_BURR_MAX_STEPS],
}

impl From<Step> for posname_burr_step {
    fn from(step: Step) -> Self {
        Self {
            pieces: step.pieces().bits(),
            part: step.part().bits(),
            direction: step.direction(),
            forward: step.is_forward().into(),
            distance: step.distance().unwrap_or(0) as u8,
        }
    }
}

/// Finds how an assembly comes apart, as it lies and with its own piece numbers.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn posname_burr_disassemble(
    assembly: *const c_char,
    length: usize,
    workspace: *mut c_void,
    workspace_size: usize,
    disassembly: Option<&mut MaybeUninit<posname_burr_disassembly>>,
    error: Option<&mut MaybeUninit<posname_error>>,
) -> posname_status {
    report(error, || {
        // SAFETY: the crate's contract.
        let (assembly, workspace) = unsafe { search(assembly, length, workspace, workspace_size) }?;
        let mut found = assembly.disassemble(workspace);
        let found = borrowed(&mut found)?;
        let out = required(disassembly)?.write(posname_burr_disassembly {
            outcome: match found.outcome() {
                Outcome::Solution => POSNAME_BURR_SOLUTION,
                Outcome::Partial => POSNAME_BURR_PARTIAL,
                Outcome::Locked => POSNAME_BURR_LOCKED,
            },
            level: found.level() as u8,
            count: found.steps().len() as u8,
            steps: [posname_burr_step::default(); POSNAME_BURR_MAX_STEPS],
        });
        out.steps.iter_mut().zip(found.steps()).for_each(|(slot, &step)| *slot = step.into());
        Ok(())
    })
}

/// Writes the steps of `posname_burr_disassemble` in words, one to a numbered line.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn posname_burr_draw_steps(
    assembly: *const c_char,
    length: usize,
    workspace: *mut c_void,
    workspace_size: usize,
    buffer: *mut c_char,
    size: usize,
    error: Option<&mut MaybeUninit<posname_error>>,
) -> posname_status {
    report(error, || {
        // SAFETY: the crate's contract.
        let ((assembly, workspace), out) = unsafe {
            (search(assembly, length, workspace, workspace_size)?, Text::new(buffer, size)?)
        };
        let mut disassembly = assembly.disassemble(workspace);
        let disassembly = borrowed(&mut disassembly)?;
        out.draw(&|out| disassembly.draw(out))
    })
}
