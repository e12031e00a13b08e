//! The inner loops, [with and without branches](crate::search::branching): from the cells of one
//! level to those of the next.
//!
//! Both handle only the usual cell, whose neighbours lie in its own strip and which is no goal, and
//! leave any other to [`careful`].

use super::entry::{Entry, Increments};
use super::goals::Goals;
use super::trace::ROUND;
use crate::grid::Direction::{self, Down, Left, Right, Up};
use crate::search::open::Open;

/// Loads all that the cell can reach within its strip before the round ends.
#[inline(always)]
pub(super) fn load_for_round(open: &mut Open<'_>, entry: Entry) {
    open.load_around(entry.word(), ROUND + 1);
}

/// Writes the level after `frontier` to `next`, which has room for four times as many cells. Gives
/// its length, and the cells that did not have exactly one child. Fails with the first goal.
#[inline(always)]
pub(super) fn without_branches(
    open: &mut Open<'_>,
    goals: impl Goals,
    frontier: &[Entry],
    next: &mut [Entry],
    increments: &Increments,
) -> Result<(usize, usize), Entry> {
    let (mut frontier, mut len, mut irregular, edges) =
        (frontier.iter(), 0, 0, open.size.strip_edges());
    loop {
        let cells = &mut *open.cells;
        let unusual = loop {
            let Some(&entry) = frontier.next() else { return Ok((len, irregular)) };
            let cell = entry.bit();
            if goals.may_hold(entry) || cell & edges != 0 {
                break entry;
            }
            let cells = &mut cells[entry.word_above()..entry.word_above() + 3];
            let mut take = |row: usize, wanted: u64| {
                let found = cells[row] & wanted;
                cells[row] ^= found;
                found
            };
            let found = [take(0, cell), take(1, cell << 1 | cell >> 1), take(2, cell)];
            let children = entry.write_neighbours(found, increments, &mut next[len..len + 4]);
            (len, irregular) = (len + children, irregular + usize::from(children != 1));
        };
        len += careful(open, goals, unusual, increments, &mut next[len..])?;
    }
}

/// A place in the levels that [`with_branches`] writes one after the other.
pub(super) struct Cursor<'a> {
    /// The next cell to expand, the end of its level, and the end of all.
    pub(super) head: usize,
    pub(super) end: usize,
    pub(super) tail: usize,
    /// The increments of that level, and of those that may follow.
    pub(super) levels: &'a [Increments],
}

/// Expands level after level for as long as `cursor` has more, and `queue` has room for them. Fails
/// with the first goal.
#[inline(always)]
pub(super) fn with_branches(
    open: &mut Open<'_>,
    goals: impl Goals,
    queue: &mut [Entry],
    cursor: &mut Cursor<'_>,
) -> Result<(), Entry> {
    while let Some(unusual) =
        until_unusual(open.cells, open.size.strip_edges(), goals, queue, cursor)
    {
        cursor.tail += careful(open, goals, unusual, &cursor.levels[0], &mut queue[cursor.tail..])?;
    }
    Ok(())
}

/// The loop of [`with_branches`]. As a function of its own it has all the registers.
#[inline(never)]
fn until_unusual(
    cells: &mut [u64],
    edges: u64,
    goals: impl Goals,
    queue: &mut [Entry],
    cursor: &mut Cursor<'_>,
) -> Option<Entry> {
    let Cursor { mut head, mut end, mut tail, mut levels } = *cursor;
    let mut unusual = None;
    'levels: while let [increments, later @ ..] = levels {
        while head < end {
            let entry = queue[head];
            head += 1;
            let cell = entry.bit();
            if goals.may_hold(entry) || cell & edges != 0 {
                unusual = Some(entry);
                break 'levels;
            }
            let cells = &mut cells[entry.word_above()..entry.word_above() + 3];
            let mut try_step = |direction, row: usize, next: u64| {
                if cells[row] & next != 0 {
                    cells[row] ^= next;
                    queue[tail] = entry.step(direction, increments);
                    tail += 1;
                }
            };
            try_step(Right, 1, cell >> 1);
            try_step(Down, 2, cell);
            try_step(Left, 1, cell << 1);
            try_step(Up, 0, cell);
        }
        (end, levels) = (tail, later);
        if tail + 4 * (tail - head) > queue.len() {
            break;
        }
    }
    *cursor = Cursor { head, end, tail, levels };
    unusual
}

/// Visits the open neighbours of any cell, writes them to `next` in the canonical order, and counts
/// them. Fails with the cell if it is a goal.
#[cold]
#[inline(never)]
fn careful(
    open: &mut Open<'_>,
    goals: impl Goals,
    entry: Entry,
    increments: &Increments,
    next: &mut [Entry],
) -> Result<usize, Entry> {
    if goals.hold(entry) {
        return Err(entry);
    }
    let (stride, mut len) = (open.size.stride(), 0);
    for direction in Direction::ALL {
        let (word, cell) = entry.neighbour(direction, stride);
        if word < open.floor.len() && open.floor[word] & cell != 0 {
            next[len] = entry.step_across(direction, increments, stride);
            if matches!(direction, Right | Left) && word != entry.word() {
                load_for_round(open, next[len]);
            }
            len += usize::from(open.cells[word] & cell != 0);
            open.cells[word] &= !cell;
        }
    }
    Ok(len)
}
