//! Writing a burr, with the steps that take it apart.

use posname_core::burr::{Assembly, Length};
use posname_core::deck::format::burr as fields;

use super::script::Answers;
use crate::Error;

pub(super) fn write(assembly: &Assembly) -> Result<Answers, Error> {
    let disassembly = assembly.disassemble(&mut posname_core::WORKSPACE.clone())?;
    let mut out = Answers::default();
    let shorter = Length::ALL.iter().filter(|&&length| length < assembly.length());
    out.number(fields::LENGTH, shorter.count() as u16);
    for (place, digit) in assembly.with_length(Length::default()).to_string().bytes().enumerate() {
        out.number(fields::digit(place), (digit - b'0').into());
    }
    for step in disassembly.steps() {
        out.flag(fields::HAS_STEP, true);
        out.bits(fields::GROUP_BITS, step.pieces().bits().into());
        out.bits(fields::GROUP_BITS, step.part().bits().into());
        out.number(fields::DIRECTION, u16::from(step.direction()) - 1);
        out.flag(fields::IS_FORWARD, step.is_forward());
        out.number(fields::DISTANCE, step.distance().unwrap_or(0) as u16);
    }
    out.flag(fields::HAS_STEP, false);
    Ok(out)
}
