//! Reading a buffer, and solving it in place.

use super::bits::{PathBits, pack, unmark};
use super::{straight, tiny};
use crate::search::cpu::{Backend, with_best_backend};
use crate::search::route::{self, Before, Heap, Query, Scratch, Stack, Storage};
use crate::{Cell, Error, Map, Maze, Pos, Size};

/// The maze that `cells` holds.
///
/// # Errors
/// The size is wrong for the buffer, a byte is neither wall nor floor, or memory is short.
pub fn read(cells: &[u8], size: Size) -> Result<Maze, Error> {
    let mut map = Map::filled(size.checked_for(cells.len())?, Cell::Wall)?;
    with_best_backend!(|backend| pack(backend, cells, size, map.plane_mut()))?;
    Ok(Maze::corner_to_corner(map))
}

/// Marks the [canonical](Maze::shortest_path) shortest path with `*` and returns its steps.
///
/// Both ends are marked, and old marks off the path become spaces. With no path the result is
/// `None`, and then, as after an error, the buffer is untouched. A maze of up to 64 by 64 cells
/// allocates nothing.
///
/// ```
/// use mazewright::{Size, course};
///
/// let mut cells = *b"  x\
///                    x  ";
/// assert_eq!(course::solve(&mut cells, Size::new(2, 3))?, Some(3));
/// assert_eq!(&cells, b"**xx**");
/// # Ok::<(), mazewright::Error>(())
/// ```
///
/// # Errors
/// The size is wrong for the buffer, a byte is neither wall nor floor, or memory is short.
#[inline]
pub fn solve(cells: &mut [u8], size: Size) -> Result<Option<usize>, Error> {
    with_best_backend!(|backend| solve_with(backend, cells, size))
}

#[inline(always)]
pub(crate) fn solve_with<B: Backend>(
    backend: B,
    cells: &mut [u8],
    size: Size,
) -> Result<Option<usize>, Error> {
    if size.checked_for(cells.len())?.rows <= tiny::SIDE && size.cols <= tiny::SIDE {
        backend.run(
            #[inline(always)]
            || tiny::solve(backend, cells, size),
        )
    } else if size.words() <= 66 {
        solve_in::<B, Stack<66>>(backend, cells, size)
    } else {
        solve_in::<B, Heap>(backend, cells, size)
    }
}

#[inline(never)]
fn solve_in<B: Backend, S: Storage>(
    backend: B,
    cells: &mut [u8],
    size: Size,
) -> Result<Option<usize>, Error> {
    let (mut floor, mut path, mut scratch) = <(S::Slab<u64>, S::Slab<u64>, Scratch<S>)>::default();
    let floor = &mut S::room(&mut floor, size.words())?[..size.words()];
    if straight::solve(backend, cells, size, floor) {
        return Ok(Some(size.rows + size.cols - 2));
    }
    let has_marks = pack(backend, cells, size, floor)?;
    let (source, target) = (size.last(), Pos::new(0, 0));
    let query = Query { size, floor, source, target, max_steps: usize::MAX };
    let Some(route) = route::search(backend, &query, &mut scratch, Before::Sweep)? else {
        return Ok(None);
    };
    let path = S::room(&mut path, PathBits::words(size))?;
    backend.run(
        #[inline(always)]
        || {
            let mut path = PathBits::new(path, size);
            // Naming the target again lets the compiler fold it into the walk.
            route.walk(backend, &Query { target: Pos::new(0, 0), ..query }, &mut path);
            if has_marks {
                unmark(cells);
            }
            path.mark(backend, cells);
        },
    );
    Ok(Some(route.steps))
}
