//! Assemblies and pieces.

pub(crate) mod census;
pub(crate) mod design;
pub(crate) mod many;

use posname::Keyword;
use posname::burr::{AfLine, ApartCode, Group, Piece};
use posname::{Slot, Value, WORKSPACE, xmpuzzle};
use pyo3::prelude::*;

use crate::error::Result;
use crate::handle::Handle;
use crate::options::Argument;

crate::export!(
    burr_text,
    burr_pieces,
    burr_facts,
    burr_orientation,
    burr_af_line,
    burr_ways,
    burr_steps,
    burr_replay,
    burr_owners,
    burr_assemblies,
    burr_xmpuzzle,
    piece_facts,
    piece_cubes,
    piece_from_cubes,
);

/// What there is to say of an assembly as it lies. In Python it is a `dict`.
#[derive(IntoPyObject)]
struct Facts {
    holes: u32,
    level: u32,
    dotted_level: String,
    level_type: [u32; 4],
    outcome: &'static str,
    apart_code: String,
}

/// The fields of `posname.burr.Step`.
#[derive(IntoPyObject)]
struct Step(Vec<u32>, u8, bool, Option<u32>, String);

fn workspace() -> Vec<Slot> {
    WORKSPACE.to_vec()
}

/// The LL string or the piece numbers, with the length.
#[pyfunction]
fn burr_text(handle: &Handle) -> PyResult<String> {
    match &handle.value {
        Value::Pieces(pieces) => Ok(pieces.to_string()),
        _ => Ok(handle.assembly()?.to_string()),
    }
}

#[pyfunction]
fn burr_pieces(handle: &Handle) -> PyResult<([u16; 6], u32)> {
    let (pieces, length) = match &handle.value {
        Value::Pieces(set) => (set.pieces(), set.length()),
        _ => handle.assembly().map(|assembly| (assembly.pieces(), assembly.length()))?,
    };
    Ok((pieces.map(Piece::number), length.get()))
}

#[pyfunction]
fn burr_facts(handle: &Handle) -> Result<Facts> {
    let (assembly, mut workspace) = (handle.assembly()?, workspace());
    let dotted = assembly.dotted_level(&mut workspace)?;
    Ok(Facts {
        holes: assembly.holes(),
        level: dotted.level(),
        dotted_level: dotted.to_string(),
        level_type: assembly.level_type(&mut workspace)?,
        outcome: dotted.outcome().as_str(),
        apart_code: assembly.apart_code(&mut workspace)?.to_string(),
    })
}

#[pyfunction]
fn burr_orientation(handle: &Handle) -> Result<(usize, [u32; 6], bool)> {
    let standard = handle.assembly()?.standard(&mut workspace())?;
    Ok((standard.symmetry().index(), standard.renumbering().map(u32::from), standard.mirrored()))
}

#[pyfunction]
fn burr_af_line(py: Python<'_>, handle: &Handle) -> Result<String> {
    let assembly = handle.assembly()?;
    Ok(py.detach(|| AfLine::analyse(assembly, &mut workspace()))?.to_string())
}

#[pyfunction]
fn burr_ways(handle: &Handle) -> Result<Vec<String>> {
    let mut workspace = workspace();
    handle.assembly()?.shortest_ways(&mut workspace)?.map(|way| Ok(way?.to_string())).collect()
}

#[pyfunction]
fn burr_steps(handle: &Handle) -> Result<Vec<Step>> {
    let numbers = |group: Group| group.iter().map(u32::from).collect();
    let disassembly = handle.assembly()?.disassemble(&mut workspace())?;
    let steps = disassembly.steps().iter().map(|step| {
        let words = step.to_string();
        Step(numbers(step.pieces()), step.direction(), step.is_forward(), step.distance(), words)
    });
    Ok(steps.collect())
}

#[pyfunction]
fn burr_replay(handle: &Handle, code: &Bound<'_, PyAny>) -> Result<bool> {
    let code = ApartCode::parse(Argument { name: "code", value: code }.as_str()?)?;
    Ok(code.replay(handle.assembly()?)?)
}

/// The piece that fills each cube of the burr's bounding box, or 0, with z changing fastest.
#[pyfunction]
fn burr_owners(handle: &Handle) -> PyResult<Vec<u8>> {
    let assembly = handle.assembly()?;
    let length = assembly.length().get() as i32;
    let arm = (length - 4) / 2;
    let owner = |[x, y, z]: [i32; 3]| assembly.owner(x - arm, y - arm, z - arm).unwrap_or(0);
    Ok(cubes([length; 3]).map(owner).collect())
}

#[pyfunction]
fn burr_assemblies(handle: &Handle) -> PyResult<Vec<Handle>> {
    Ok(handle.pieces()?.assemblies().map(|assembly| Value::Assembly(assembly).into()).collect())
}

#[pyfunction]
fn burr_xmpuzzle(handle: &Handle) -> PyResult<String> {
    Ok(xmpuzzle::write(&[*handle.pieces()?]))
}

/// Its usual number, and whether it is notchable and ambiguous.
#[pyfunction]
fn piece_facts(number: u16) -> Result<(u16, bool, bool)> {
    let piece = Piece::from_number(number)?;
    Ok((piece.number(), piece.is_notchable(), piece.is_ambiguous()))
}

#[pyfunction]
fn piece_cubes(number: u16, length: &Bound<'_, PyAny>) -> Result<Vec<u8>> {
    let piece = Piece::from_number(number)?;
    let length = Argument { name: "length", value: length }.length()?;
    let is_filled = |[x, y, z]: [i32; 3]| piece.contains(x, y, z, length).into();
    Ok(cubes([length.get() as i32, 2, 2]).map(is_filled).collect())
}

/// The inverse of `piece_cubes`, for a piece in any of its rotations.
#[pyfunction]
fn piece_from_cubes(cubes: &[u8], length: &Bound<'_, PyAny>) -> Result<u16> {
    let length = Argument { name: "length", value: length }.length()?;
    let is_filled = |x, y, z| cubes.get((4 * x + 2 * y + z) as usize) == Some(&1);
    Ok(Piece::from_cubes(length, is_filled)?.number())
}

/// Every cube of a box, in the order of a NumPy array.
fn cubes([xs, ys, zs]: [i32; 3]) -> impl Iterator<Item = [i32; 3]> {
    (0..xs).flat_map(move |x| (0..ys).flat_map(move |y| (0..zs).map(move |z| [x, y, z])))
}
