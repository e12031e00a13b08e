//! The search between two cells of a map of up to 64 by 64 cells, in memory that fits on the stack.
//!
//! The [checkerboard](super::checkerboard) search does the job, and its result is rewritten as
//! [levels](super::hadlock), from which the path is read. It pays for the whole board at every step,
//! so a map of long straight corridors goes to the [breadth-first search](super::bfs), which jumps
//! along them.

use std::array;
use std::ops::Range;

use super::bfs::{Bfs, Entry, OneGoal, Room, Status};
use super::checkerboard::{self, Reached};
use super::open::{BLOCK, Open};
use super::query::Query;
use super::route::{Route, Trace};
use crate::cpu::{Backend, Lanes, QUAD};
use crate::grid::Size;
use crate::grid::layout::{STRIPES, WORD, bit};

/// The words of a plane of 64 by 64 cells.
pub(crate) const WORDS: usize = Size::new(WORD, WORD).words();
/// The room of the breadth-first search. It is enough for one corridor that fills the map.
const ENTRIES: usize = 640;
/// A map is one of long corridors if no more than one cell in this many is a turn, a fork or an end.
const STRAIGHT: u32 = 16;

/// The memory that a route is read from. Only the part that a search needs is set up.
#[derive(Default)]
pub(crate) struct Buffers {
    levels: Option<[[u64; WORDS]; 2]>,
    entries: Option<[Entry; ENTRIES]>,
}

/// Answers `query`, which has no limit on steps.
#[inline(always)]
pub(crate) fn search<'a>(
    backend: impl Backend,
    query: &Query<'_>,
    buffers: &'a mut Buffers,
) -> Option<Route<'a>> {
    if !query.may_have_path() {
        return None;
    }
    if backend.run(
        #[inline(always)]
        || has_long_corridors(query.floor),
    ) && let Some(answer) =
        by_bfs(backend, query, buffers.entries.get_or_insert([Entry::default(); ENTRIES]))
    {
        return answer;
    }
    let planes = buffers.levels.get_or_insert([[0; WORDS]; 2]);
    // A register holds eight rows of one colour.
    let steps = match query.size.rows {
        ..=24 => by_checkerboard::<3>(backend, query, planes),
        25..=40 => by_checkerboard::<5>(backend, query, planes),
        _ => by_checkerboard::<8>(backend, query, planes),
    }?;
    Some(Route { steps, trace: Trace::Levels([&planes[0], &planes[1]]) })
}

#[inline(always)]
fn has_long_corridors(floor: &[u64]) -> bool {
    let (mut cells, mut others) = (0, 0);
    floor.windows(3).all(|rows| {
        let (above, here, below) = (rows[0], rows[1], rows[2]);
        let (level, upright) =
            (here << 1 & here >> 1 & !(above | below), above & below & !(here << 1 | here >> 1));
        (cells, others) =
            (cells + here.count_ones(), others + (here & !(level | upright)).count_ones());
        // The ends of upright corridors may fill a row or two.
        others * STRAIGHT <= cells + 2 * u64::BITS * STRAIGHT
    }) && others * STRAIGHT <= cells
}

/// The answer, unless the search runs out of room.
#[inline(never)]
fn by_bfs<'a>(
    backend: impl Backend,
    query: &Query<'_>,
    entries: &'a mut [Entry],
) -> Option<Option<Route<'a>>> {
    let Query { size, floor, start, goal, max_steps } = *query;
    let (cells, is_loaded) = (&mut [0; WORDS][..floor.len()], &mut [false; WORDS.div_ceil(BLOCK)]);
    let open = Open { size, floor, cells, is_loaded, loaded: &mut Range::default() };
    let mut bfs = Bfs::new(
        backend,
        open,
        &[start],
        OneGoal::new(size, goal),
        max_steps,
        Room::Fixed(entries),
    )
    .ok()?;
    match bfs.run(usize::MAX).ok()? {
        Status::Full(_) => None,
        _ => Some(bfs.into_legs().map(Route::from)),
    }
}

/// The steps of the path, by a search on `N` registers for each colour. It leaves the levels in `planes`.
#[inline(never)]
fn by_checkerboard<const N: usize>(
    backend: impl Backend,
    query: &Query<'_>,
    planes: &mut [[u64; WORDS]; 2],
) -> Option<usize> {
    let Query { size, floor, start, goal, .. } = *query;
    backend.run(
        #[inline(always)]
        || {
            let row = |row: usize| if row < size.rows { floor[1 + row] } else { 0 };
            let mut goals = [[backend.quad([0; QUAD]); N]; 2];
            let mut floor = goals;
            for first in 0..2 * N {
                floor[first % 2][first / 2] =
                    backend.quad(array::from_fn(|lane| row(first + 2 * N * lane)));
            }
            let only = |lane, col| {
                backend.quad(array::from_fn(|at| if at == lane { bit(col) } else { 0 }))
            };
            let (half, register, lane) = place::<N>(goal.row);
            goals[half][register] = only(lane, goal.col);
            let (half, register, lane) = place::<N>(start.row);
            let wanted = only(lane, start.col);
            let dark = backend.quad([STRIPES >> ((half + start.col) % 2); QUAD]);
            let reached = checkerboard::spread(
                floor,
                goals,
                dark,
                #[inline(always)]
                |cells| cells[register].meets(wanted),
            )?;
            let steps = 2 * reached.rounds + goal.manhattan(start) % 2;
            write_levels(query, &reached, (steps - goal.manhattan(start)) / 2, planes);
            Some(steps)
        },
    )
}

/// The half of its pair, the register and the lane that hold `row`.
#[inline(always)]
fn place<const N: usize>(row: usize) -> (usize, usize, usize) {
    (row % 2, row / 2 % N, row / 2 / N % QUAD)
}

/// Sorts the cells that were reached by the parity of their levels.
///
/// A cell's level is the start's, less the rounds between the two, plus half their Manhattan distance.
#[inline(always)]
fn write_levels<const N: usize>(
    query: &Query<'_>,
    reached: &Reached<impl Lanes<Array = [u64; QUAD]>, N>,
    start_level: usize,
    [at_even, at_odd]: &mut [[u64; WORDS]; 2],
) {
    let Query { size, start, .. } = *query;
    // The cells whose level is odd if they were reached an even number of rounds before the start.
    // The pattern repeats every four rows.
    let odd_if_even: [u64; 4] =
        array::from_fn(|rows| odd_halves(start.col, rows + 2 * start_level));
    for (row, (at_even, at_odd)) in
        at_even[1..=size.rows].iter_mut().zip(&mut at_odd[1..]).enumerate()
    {
        let (half, register, lane) = place::<N>(row);
        let (all, even) =
            (reached.all[half][register].lanes()[lane], reached.even[half][register].lanes()[lane]);
        let odd = odd_if_even[row.abs_diff(start.row) % 4] ^ !even;
        (*at_even, *at_odd) = (all & !odd, all & odd);
    }
}

/// The columns for which half of `offset` plus the distance to `col`, rounded down, is odd.
#[inline(always)]
fn odd_halves(col: usize, offset: usize) -> u64 {
    const PAIRS: u64 = 0x3333_3333_3333_3333;
    let rightwards = PAIRS.rotate_right(col as u32).rotate_left(offset as u32);
    let leftwards = PAIRS.rotate_right(col as u32 + 3).rotate_right(offset as u32);
    let from_col = u64::MAX >> col;
    rightwards & from_col | leftwards & !from_col
}
