//! The catalogue's rule for colours: a Go position is found in either, and its own comes first.

use crate::go::{Point, PointMap};
use crate::model::go_board::common_code;
use crate::{Error, Value};

/// The same Go position with its colours swapped, if that has another address.
pub(super) fn twin(value: &Value) -> Result<Option<Value>, Error> {
    let Value::Go(position) = value else { return Ok(None) };
    let swap = PointMap::from_parts(Point::new(0, 0), 0, true).expect("symmetry 0 turns nothing");
    let grid = &position.grid;
    let twin = Value::Go(Box::new(position.mapped(swap, grid.rows(), grid.columns())?));
    Ok((twin.address()? != value.address()?).then_some(twin))
}

/// Whether two Go positions have the same stones only once the colours of one are swapped.
pub(super) fn is_swapped(first: &Value, second: &Value) -> bool {
    let (Value::Go(first), Value::Go(second)) = (first, second) else { return false };
    common_code(&first.grid.clone().into(), &second.grid.clone().into())
        .is_some_and(|(_, first, second)| first.swaps_colours() != second.swaps_colours())
}
