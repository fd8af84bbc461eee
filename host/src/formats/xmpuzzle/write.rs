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
    let xml = puzzle(b"", voxels.concat().as_bytes(), problems.as_bytes(), b"");
    String::from_utf8(xml).expect("all its parts are text")
}

/// A whole file, from the contents of its four parts.
pub(super) fn puzzle(colours: &[u8], shapes: &[u8], problems: &[u8], comment: &[u8]) -> Vec<u8> {
    let mut xml =
        b"<?xml version=\"1.0\"?>\n<puzzle version=\"2\">\n<gridType type=\"0\"/>\n".to_vec();
    let parts = [
        ("colors", "", colours),
        ("shapes", "\n", shapes),
        ("problems", "\n", problems),
        ("comment", "", comment),
    ];
    for (name, gap, contents) in parts {
        if contents.is_empty() && gap.is_empty() {
            xml.extend(format!("<{name}/>\n").bytes());
            continue;
        }
        xml.extend(
            [format!("<{name}>{gap}").as_bytes(), contents, format!("</{name}>\n").as_bytes()]
                .concat(),
        );
    }
    xml.extend(b"</puzzle>\n");
    xml
}

fn voxel(name: &str, size @ [x, y, z]: [i32; 3], cell: impl Fn([i32; 3]) -> u8) -> String {
    let cells: String = cubes(size).map(cell).map(char::from).collect();
    format!("<voxel x=\"{x}\" y=\"{y}\" z=\"{z}\" name=\"{name}\" type=\"0\">{cells}</voxel>\n")
}
