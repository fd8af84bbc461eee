//! What differs between processors. Nothing else in the crate asks which one it is on.

/// Whether 64 bits fit a register. If not, tricks on whole words gain little and cost much flash.
pub(crate) const WIDE_REGISTERS: bool = usize::BITS >= 64;
