//! The map between a board's points and its code's.

use core::mem::MaybeUninit;

use posname_core::go::{Point, PointMap};

use super::{POSNAME_GO_PASS, posname_go_point};
use crate::status::{Failure, posname_status, report, required, write_required};

/// How a board was stripped and turned to get its code.
///
/// It carries a move from one copy of a problem to another: go to the code through the first
/// copy's map, and come back through the second's.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct posname_go_map {
    /// The board's point at the top left of the code.
    pub origin: posname_go_point,
    /// 0 to 7: 1 mirrors left and right, 2 top and bottom, and 4 then exchanges rows and columns.
    pub symmetry: u8,
    /// 1 if the board's black stones are the code's white ones, and otherwise 0.
    pub swaps_colours: u8,
}

impl From<PointMap> for posname_go_map {
    fn from(map: PointMap) -> Self {
        let origin = map.to_input(Point::new(0, 0)).into();
        Self { origin, symmetry: map.symmetry(), swaps_colours: map.swaps_colours().into() }
    }
}

/// The code's point for a point of the board. Points outside the stripped grid map too, and a pass
/// stays a pass.
#[unsafe(no_mangle)]
pub extern "C" fn posname_go_map_to_code(
    map: Option<&posname_go_map>,
    point: posname_go_point,
    mapped: Option<&mut MaybeUninit<posname_go_point>>,
) -> posname_status {
    carry(map, point, mapped, PointMap::to_code)
}

/// The board's point for a point of the code.
#[unsafe(no_mangle)]
pub extern "C" fn posname_go_map_to_board(
    map: Option<&posname_go_map>,
    point: posname_go_point,
    mapped: Option<&mut MaybeUninit<posname_go_point>>,
) -> posname_status {
    carry(map, point, mapped, PointMap::to_input)
}

#[inline(never)]
fn carry(
    map: Option<&posname_go_map>,
    point: posname_go_point,
    mapped: Option<&mut MaybeUninit<posname_go_point>>,
    way: fn(&PointMap, Point) -> Point,
) -> posname_status {
    report(None, || {
        let map = required(map)?;
        let map = PointMap::from_parts(map.origin.into(), map.symmetry, map.swaps_colours != 0);
        let map = map.ok_or(Failure::ARGUMENT)?;
        let is_pass = point.row == POSNAME_GO_PASS;
        write_required(mapped, if is_pass { point } else { way(&map, point.into()).into() })
    })
}
