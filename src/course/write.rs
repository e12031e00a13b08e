//! Filling a buffer from a map.

use crate::error::Error;
use crate::grid::Map;

/// Fills `cells` with `map`: `x` for a wall and a space for floor.
///
/// ```
/// use mazewright::{Map, Size, course};
///
/// let mut cells = [0; 4];
/// course::write(&Map::from_fn(Size::new(2, 2), |pos| pos.col > pos.row)?, &mut cells)?;
/// assert_eq!(&cells, b" x  ");
/// # Ok::<(), mazewright::Error>(())
/// ```
///
/// # Errors
/// The buffer is not exactly as long as the map has cells.
pub fn write(map: &Map, cells: &mut [u8]) -> Result<(), Error> {
    for (pos, byte) in map.size().checked_for(cells.len())?.positions().zip(cells) {
        *byte = if map.is_floor(pos) { b' ' } else { b'x' };
    }
    Ok(())
}
