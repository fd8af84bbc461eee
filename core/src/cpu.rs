//! What differs between processors: the width of their registers, and how scarce their flash is.

/// Whether 64 bits fit a register. If not, tricks on whole words gain little and cost much flash.
pub(crate) const WIDE_REGISTERS: bool = usize::BITS >= 64 || ON_THE_WEB;

/// WebAssembly has wide registers and narrow pointers, and each byte of it is downloaded.
pub(crate) const ON_THE_WEB: bool = cfg!(target_family = "wasm");

/// Marks the steps of a hot path. With wide registers they melt into their caller, so that a
/// position stays in registers from one step to the next. A small chip has too few for that.
macro_rules! inlined_if_wide {
    ($($function:item)*) => {
        $(#[cfg_attr(target_pointer_width = "64", inline(always))] $function)*
    };
}
pub(crate) use inlined_if_wide;

/// Marks functions on 64-bit words. The compiler takes them for tiny and copies them into each
/// caller, but on a small chip each takes dozens of bytes, so there they are shared. WebAssembly
/// is built for size, which would share them too, though there a call costs more than their work.
macro_rules! shared_if_narrow {
    ($($function:item)*) => {
        $(
            #[cfg_attr(target_family = "wasm", inline(always))]
            #[cfg_attr(not(any(target_pointer_width = "64", target_family = "wasm")), inline(never))]
            $function
        )*
    };
}
pub(crate) use shared_if_narrow;

/// Marks functions that firmware keeps out of line, to spare its flash or its stack.
macro_rules! shared_in_firmware {
    ($($function:item)*) => {
        $(
            #[cfg_attr(target_os = "none", inline(never))]
            #[cfg_attr(not(target_os = "none"), inline)]
            $function
        )*
    };
}
pub(crate) use shared_in_firmware;

/// Whether to spend code on speed. On bare metal, flash and stack count for more, and on the web
/// the download does.
#[allow(dead_code, reason = "not every set of games uses it")]
pub(crate) const FOR_SPEED: bool = cfg!(not(target_os = "none")) && !ON_THE_WEB;
