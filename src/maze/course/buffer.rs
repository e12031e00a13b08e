//! Reading and solving a buffer in place.

use crate::{Error, Map, Maze, Size, Solver};

/// The maze that `cells` holds.
///
/// # Errors
/// The size is wrong for the buffer, a byte is neither wall nor floor, or memory is short.
pub fn read(cells: &[u8], size: Size) -> Result<Maze, Error> {
    size.checked_for(cells.len())?;
    if let Some(index) = cells.iter().position(|byte| !b"xX# .*".contains(byte)) {
        return Err(Error::UnknownByte { pos: size.pos(index), byte: cells[index] });
    }
    Map::from_fn(size, |pos| b"xX#".contains(&cells[size.index(pos)])).map(Maze::corner_to_corner)
}

/// Marks the canonical shortest path with `*` and returns its steps, or `None` if there is no path.
///
/// # Errors
/// As for [`read`].
pub fn solve(cells: &mut [u8], size: Size) -> Result<Option<usize>, Error> {
    let maze = read(cells, size)?;
    let path = Solver::new().shortest_path(maze.map(), maze.start(), maze.goal())?;
    Ok(path.map(|path| {
        cells.iter_mut().filter(|byte| **byte == b'*').for_each(|byte| *byte = b' ');
        path.cells().for_each(|pos| cells[size.index(pos)] = b'*');
        path.steps()
    }))
}
