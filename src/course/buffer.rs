//! Reading a buffer, and solving it in place.

use super::bits::pack;
use super::marks::{PathBits, Pen, unmark};
use super::{straight, tiny};
use crate::cpu::{Backend, with_best_backend};
use crate::error::Error;
use crate::grid::layout::WORD;
use crate::grid::{Cell, Map, Pos, Size};
use crate::maze::Maze;
use crate::memory;
use crate::search::route::{self, Before, Heap, Query, Scratch, Stack};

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
    } else if size.rows <= WORD && size.cols <= WORD {
        solve_small(backend, cells, size)
    } else {
        solve_large(backend, cells, size)
    }
}

/// The words of a plane of 64 by 64 cells.
const SMALL: usize = Size::new(WORD, WORD).words();

/// Works on the stack, in a buffer that fits the cache.
#[inline(never)]
fn solve_small<B: Backend>(
    backend: B,
    cells: &mut [u8],
    size: Size,
) -> Result<Option<usize>, Error> {
    let (floor, scratch) =
        (&mut [0; SMALL][..size.words()], &mut Scratch::<Stack<SMALL>>::default());
    let has_marks = pack(backend, cells, size, floor)?;
    let is_straight = backend.run(
        #[inline(always)]
        || straight::solve_packed::<WORD>(cells, size, &floor[1..], has_marks),
    );
    if is_straight {
        return Ok(Some(size.rows + size.cols - 2));
    }
    let Some(route) = route::search(backend, &query(size, floor), scratch, Before::Sweep)? else {
        return Ok(None);
    };
    backend.run(
        #[inline(always)]
        || {
            if has_marks {
                unmark(cells);
            }
            route.walk(backend, &query(size, floor), &mut Pen::new(cells, size));
        },
    );
    Ok(Some(route.steps))
}

#[inline(never)]
fn solve_large<B: Backend>(
    backend: B,
    cells: &mut [u8],
    size: Size,
) -> Result<Option<usize>, Error> {
    let (floor, scratch) = (&mut memory::filled(size.words(), 0)?, &mut Scratch::<Heap>::default());
    if straight::solve(backend, cells, size, floor) {
        return Ok(Some(size.rows + size.cols - 2));
    }
    let has_marks = pack(backend, cells, size, floor)?;
    let Some(route) = route::search(backend, &query(size, floor), scratch, Before::Sweep)? else {
        return Ok(None);
    };
    let bits = &mut memory::filled(PathBits::words(size), 0)?;
    backend.run(
        #[inline(always)]
        || {
            let mut path = PathBits { bits };
            route.walk(backend, &query(size, floor), &mut Pen::new(&mut path, size));
            if has_marks {
                unmark(cells);
            }
            path.mark(backend, cells);
        },
    );
    Ok(Some(route.steps))
}

/// Built where it is used, so that the compiler can fold the corners into a walk.
#[inline(always)]
fn query(size: Size, floor: &[u64]) -> Query<'_> {
    Query { size, floor, source: size.last(), target: Pos::new(0, 0), max_steps: usize::MAX }
}
