//! Writing sets of pieces for BurrTools.

use super::shape::{burr_cell, cubes};
use posname_core::burr::PieceSet;

/// Writes a puzzle with one problem for each set. BurrTools opens it as it is, or gzipped.
///
/// ```
/// let pieces = posname::burr::PieceSet::parse("256-551-928-960-992-992")?;
/// let xml = posname::xmpuzzle::write(&[pieces]);
/// assert_eq!(posname::name(&xml)?, "burr/256-551-928-960-992-992");
/// # Ok::<(), posname::Error>(())
/// ```
pub fn write(sets: &[PieceSet]) -> String {
    let mut voxels = Vec::new();
    let mut problems = String::new();
    for set in sets {
        let (length, long) = (set.length(), set.length().get() as i32);
        problems += "<problem state=\"0\">\n<shapes>\n";
        for copies in set.pieces().chunk_by(PartialEq::eq) {
            let piece = copies[0];
            let cell =
                |[x, y, z]: [i32; 3]| if piece.contains(x, y, z, length) { b'#' } else { b'_' };
            problems += &format!("<shape id=\"{}\" count=\"{}\"/>\n", voxels.len(), copies.len());
            voxels.push(voxel(&piece.number().to_string(), [long, 2, 2], cell));
        }
        problems +=
            &format!("</shapes>\n<result id=\"{}\"/>\n<bitmap/>\n</problem>\n", voxels.len());
        voxels.push(voxel("burr", [long; 3], |cube| burr_cell(length, cube)));
    }
    format!(
        "<?xml version=\"1.0\"?>\n<puzzle version=\"2\">\n<gridType type=\"0\"/>\n<colors/>\n\
         <shapes>\n{}</shapes>\n<problems>\n{problems}</problems>\n<comment/>\n</puzzle>\n",
        voxels.concat()
    )
}

fn voxel(name: &str, size @ [x, y, z]: [i32; 3], cell: impl Fn([i32; 3]) -> u8) -> String {
    let cells: String = cubes(size).map(cell).map(char::from).collect();
    format!("<voxel x=\"{x}\" y=\"{y}\" z=\"{z}\" name=\"{name}\" type=\"0\">{cells}</voxel>\n")
}
