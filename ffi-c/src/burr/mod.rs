//! Six-piece burrs. An assembly is passed as its LL string, with the length after a dot.

mod pieces;
mod steps;

use core::ffi::{c_char, c_void};
use core::mem::MaybeUninit;

use posname_core::Slot;
use posname_core::burr::{self, AfLine, ApartCode, Assembly};

pub use pieces::*;
pub use steps::*;

use crate::memory::{Text, input, slots};
use crate::status::{
    Outcome, borrowed, posname_error, posname_status, report, write_optional, write_required,
};

/// Room for any LL string, name of a set of pieces, or burr address.
pub const POSNAME_BURR_NAME_SIZE: usize = 48;
/// Room for any Apart-Code.
pub const POSNAME_BURR_CODE_SIZE: usize = 192;
/// Room for any AF line.
pub const POSNAME_BURR_AF_LINE_SIZE: usize = 320;
/// Room for the picture of any assembly or set of pieces.
pub const POSNAME_BURR_PICTURE_SIZE: usize = 1024;
const _: () = assert!(POSNAME_BURR_NAME_SIZE > burr::MAX_ADDRESS_LEN);
const _: () = assert!(POSNAME_BURR_CODE_SIZE > ApartCode::MAX_LEN);
const _: () = assert!(POSNAME_BURR_AF_LINE_SIZE > AfLine::MAX_LEN);

/// What an LL string says with no search.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct posname_burr_info {
    /// The numbers of pieces 1 to 6.
    pub pieces: [u16; 6],
    /// The length of the pieces: 6, 8, 10 or 12.
    pub length: u8,
    /// How many internal cubes are empty.
    pub holes: u8,
}

/// How an assembly was turned to get its standard orientation.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct posname_burr_turn {
    /// 0 is the identity, 1 to 11 are the other rotations, and 12 to 23 mirror.
    pub symmetry: u8,
    /// 1 if the standard assembly is the mirror image of the given one, and otherwise 0.
    pub mirrored: u8,
    /// The standard numbers of the given assembly's pieces 1 to 6.
    pub renumbering: [u8; 6],
}

/// Checks an LL string, such as `55551133140220226630440060666606.8`, and gives its pieces.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn posname_burr_inspect(
    assembly: *const c_char,
    length: usize,
    info: Option<&mut MaybeUninit<posname_burr_info>>,
    error: Option<&mut MaybeUninit<posname_error>>,
) -> posname_status {
    report(error, || {
        // SAFETY: the crate's contract.
        let assembly = unsafe { read(assembly, length) }?;
        let pieces = assembly.pieces().map(|piece| piece.number());
        let (length, holes) = (assembly.length().get() as u8, assembly.holes() as u8);
        write_required(info, posname_burr_info { pieces, length, holes })
    })
}

/// The fewest moves that separate an assembly, the last included, or 0 if none do.
///
/// Like every search, it fails if the text is no assembly or the workspace is too small.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn posname_burr_level(
    assembly: *const c_char,
    length: usize,
    workspace: *mut c_void,
    workspace_size: usize,
    level: Option<&mut MaybeUninit<u32>>,
    error: Option<&mut MaybeUninit<posname_error>>,
) -> posname_status {
    report(error, || {
        // SAFETY: the crate's contract.
        let (assembly, workspace) = unsafe { search(assembly, length, workspace, workspace_size) }?;
        write_required(level, assembly.level(workspace)?)
    })
}

/// Writes an assembly's name: its LL string in the standard orientation. `turn` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn posname_burr_standardise(
    assembly: *const c_char,
    length: usize,
    workspace: *mut c_void,
    workspace_size: usize,
    buffer: *mut c_char,
    size: usize,
    turn: Option<&mut MaybeUninit<posname_burr_turn>>,
    error: Option<&mut MaybeUninit<posname_error>>,
) -> posname_status {
    report(error, || {
        // SAFETY: the crate's contract.
        let ((assembly, workspace), out) = unsafe {
            (search(assembly, length, workspace, workspace_size)?, Text::new(buffer, size)?)
        };
        let mut standard = assembly.standard(workspace);
        let standard = borrowed(&mut standard)?;
        out.write(&|buffer| standard.assembly().write_counted(buffer))?;
        let (symmetry, mirrored) = (standard.symmetry().index() as u8, standard.mirrored().into());
        let renumbering = standard.renumbering();
        write_optional(turn, posname_burr_turn { symmetry, mirrored, renumbering });
        Ok(())
    })
}

/// Writes the standard Apart-Code of an assembly as it lies. It is empty at levels 0 and 1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn posname_burr_apart_code(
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
        let mut code = assembly.apart_code(workspace);
        let code = borrowed(&mut code)?;
        out.write(&|buffer| code.write_counted(buffer))
    })
}

/// Writes an assembly's AF line, with no line end. It solves every assembly of the same pieces.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn posname_burr_af_line(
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
        let mut line = AfLine::analyse(&assembly, workspace);
        let line = borrowed(&mut line)?;
        out.write(&|buffer| line.write_counted(buffer))
    })
}

/// Draws an assembly as plain text, layer by layer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn posname_burr_draw(
    assembly: *const c_char,
    length: usize,
    buffer: *mut c_char,
    size: usize,
    error: Option<&mut MaybeUninit<posname_error>>,
) -> posname_status {
    report(error, || {
        // SAFETY: the crate's contract.
        let (assembly, out) = unsafe { (read(assembly, length)?, Text::new(buffer, size)?) };
        out.draw(&|out| assembly.draw(out))
    })
}

#[inline(never)]
unsafe fn read(assembly: *const c_char, length: usize) -> Outcome<Assembly> {
    // SAFETY: the crate's contract.
    Ok(Assembly::parse(unsafe { input(assembly, length) }?)?)
}

/// The two things that every search begins with.
#[inline(never)]
unsafe fn search<'a>(
    assembly: *const c_char,
    length: usize,
    workspace: *mut c_void,
    workspace_size: usize,
) -> Outcome<(Assembly, &'a mut [Slot])> {
    // SAFETY: the crate's contract.
    unsafe { Ok((read(assembly, length)?, slots(workspace, workspace_size)?)) }
}
