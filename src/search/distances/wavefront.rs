//! A plain breadth-first search that writes each cell's steps into a window.
//!
//! A field takes four bytes a cell anyway, so this search can afford a byte for "open", which is
//! quicker to test than a bit. Like [the search for paths](crate::search::bfs) it has a loop
//! [with branches and one without](crate::search::branching), and
//! [jumps along corridors](crate::search::corridor). A source may join late, so that the search can
//! take over where another has stopped.

use std::array;
use std::ops::Range;

use crate::cpu::Backend;
use crate::error::Error;
use crate::grid::layout::WORD;
use crate::grid::window::Window;
use crate::grid::{Direction, Map, Pos};
use crate::memory;
use crate::search::branching::Branching;
use crate::search::corridor::Jumper;

/// The levels between two chances to jump.
const ROUND: usize = 8;
/// The room in the queue beyond what the next level needs.
const SPARE: usize = 1024;

/// A cell of the window that is `steps` from the real sources, unless it is reached sooner.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Source {
    pub(super) steps: u32,
    pub(super) index: u32,
}

/// The memory of the search.
#[derive(Debug, Default)]
pub(super) struct Buffers {
    open: Vec<u8>,
    queue: Vec<u32>,
}

pub(super) struct Wavefront<'a> {
    map: &'a Map,
    /// It holds all cells in reach, and its last column is wall.
    window: Window,
    steps: &'a mut [u32],
    /// 1 for each cell that is floor and not queued yet. A row of zeros comes before the window and
    /// after it, so a cell's index is that of the byte above it.
    open: &'a mut [u8],
    queue: &'a mut Vec<u32>,
}

impl<'a> Wavefront<'a> {
    /// A search of those cells of `window` that the plane `open` has.
    pub(super) fn new(
        backend: impl Backend,
        (map, open): (&'a Map, &[u64]),
        (window, steps): (Window, &'a mut [u32]),
        Buffers { open: bytes, queue }: &'a mut Buffers,
    ) -> Result<Self, Error> {
        let (Window { corner, size }, pitch) = (window, window.size.cols);
        // Whole chunks are written, and the next one overwrites what is too much.
        memory::regrow(bytes, (size.rows + 2) * pitch + WORD)?;
        bytes[..pitch].fill(0);
        backend.run(
            #[inline(always)]
            || {
                for row in 0..size.rows {
                    let mut col = 0;
                    while col + 1 < pitch {
                        let (pos, mut chunk) =
                            (Pos::new(corner.row + row, corner.col + col), [0; WORD]);
                        backend.blend(
                            &mut chunk,
                            open[map.size().word(pos)] << (pos.col % WORD),
                            1,
                        );
                        bytes[(row + 1) * pitch + col..][..WORD].copy_from_slice(&chunk);
                        col += WORD - pos.col % WORD;
                    }
                    bytes[(row + 2) * pitch - 1] = 0;
                }
            },
        );
        let open = &mut bytes[..(size.rows + 2) * pitch];
        open[(size.rows + 1) * pitch..].fill(0);
        Ok(Self { map, window, steps, open, queue })
    }

    /// Fills in all unreached floor within `max_steps`. `sources` are in order of their steps.
    pub(super) fn spread(
        &mut self,
        backend: impl Backend,
        mut sources: &[Source],
        max_steps: usize,
    ) -> Result<(), Error> {
        // The frontier is the first `len` cells of the queue.
        let (mut len, mut steps, mut jumper, mut next_jump) = (0, 0, Jumper::default(), 0);
        let mut branching = Branching::default();
        loop {
            while let [source, later @ ..] = sources
                && (len == 0 || source.steps as usize == steps)
            {
                self.make_room(len + 1)?;
                (steps, sources, self.queue[len]) = (source.steps as usize, later, source.index);
                len += usize::from(std::mem::take(
                    &mut self.open[source.index as usize + self.window.size.cols],
                ));
            }
            let until = sources.first().map_or(max_steps, |source| source.steps as usize);
            if len == 0 || steps == max_steps {
                self.queue[..len]
                    .iter()
                    .for_each(|&index| self.steps[index as usize] = steps as u32);
                return Ok(());
            } else if steps >= next_jump {
                let jumped = backend.run(
                    #[inline(always)]
                    || self.jump(&mut jumper, len, steps, until - steps),
                );
                steps += jumped.unwrap_or(0);
                next_jump = steps + ROUND * (1 + jumper.pause());
            } else {
                self.make_room(5 * len + SPARE)?;
                let (pitch, until) = (self.window.size.cols, until.min(next_jump));
                let (cells, queue) =
                    ((&mut *self.open, &mut *self.steps), &mut self.queue[..5 * len + SPARE]);
                let frontier;
                (frontier, steps) = match branching.pays(len, steps) {
                    true => with_branches(cells, pitch, queue, len, steps..until.min(steps + 48)),
                    false => backend.run(
                        #[inline(always)]
                        || without_branches(cells, pitch, queue, len, steps..until, &mut branching),
                    ),
                };
                len = frontier.len();
                queue.copy_within(frontier, 0);
            }
        }
    }

    fn make_room(&mut self, len: usize) -> Result<(), Error> {
        if self.queue.len() < len {
            self.queue.try_reserve(len - self.queue.len())?;
            self.queue.resize(len, 0);
        }
        Ok(())
    }

    /// Moves the `len` cells of the frontier along their corridors, and gives the steps taken.
    #[inline(always)]
    fn jump(
        &mut self,
        jumper: &mut Jumper,
        len: usize,
        steps: usize,
        most: usize,
    ) -> Option<usize> {
        let (window, frontier) = (self.window, &mut self.queue[..len]);
        let (pitch, offsets) = (window.size.cols, offsets(window.size.cols));
        let cells = frontier.iter().map(|&index| {
            let is_open =
                |way: usize| self.open[(index as usize + pitch).wrapping_add(offsets[way])] != 0;
            (window.pos(window.size.pos(index as usize)), array::from_fn(is_open))
        });
        let jump = jumper.plan((self.map.size(), self.map.plane()), cells, most)?;
        for (index, (_, way)) in frontier.iter_mut().zip(jumper.courses()) {
            let (mut at, offset, counts) =
                (*index as usize, offsets[way as usize], steps as u32..(steps + jump) as u32);
            let end = at.wrapping_add(offset.wrapping_mul(jump));
            // Nothing else can come to the cells in between, so only the last two need be closed.
            (self.open[end + pitch], self.open[(end + pitch).wrapping_sub(offset)], *index) =
                (0, 0, end as u32);
            let write = |(cell, steps): (&mut u32, u32)| *cell = steps;
            match way {
                Direction::Right => self.steps[at..end].iter_mut().zip(counts).for_each(write),
                Direction::Left => {
                    self.steps[end + 1..=at].iter_mut().rev().zip(counts).for_each(write)
                }
                Direction::Down | Direction::Up => counts.for_each(|steps| {
                    self.steps[at] = steps;
                    at = at.wrapping_add(offset);
                }),
            }
        }
        Some(jump)
    }
}

/// What a step in each direction adds to an index.
#[inline(always)]
fn offsets(pitch: usize) -> [usize; 4] {
    [1, pitch, usize::MAX, pitch.wrapping_neg()]
}

/// Expands the first `len` cells of `queue` through one or more of `levels`, for as long as it has
/// room. Gives the place of the last frontier, and its steps.
#[inline(never)]
fn with_branches(
    (open, field): (&mut [u8], &mut [u32]),
    pitch: usize,
    queue: &mut [u32],
    len: usize,
    levels: Range<usize>,
) -> (Range<usize>, usize) {
    let (mut head, mut tail, mut steps) = (0, len, levels.start as u32);
    let (field, places) = same_bounds(open, field, pitch);
    loop {
        let end = tail;
        while head < end {
            let index = queue[head];
            head += 1;
            field[index as usize] = steps;
            let around = &mut open[index as usize..][..=2 * pitch];
            for (place, offset) in places.into_iter().zip(offsets(pitch)) {
                if around[place] != 0 {
                    (around[place], queue[tail]) = (0, index.wrapping_add(offset as u32));
                    tail += 1;
                }
            }
        }
        steps += 1;
        if steps == levels.end as u32 || tail + 4 * (tail - head) > queue.len() {
            return (head..tail, steps as usize);
        }
    }
}

/// The same for as long as `branching` advises it.
#[inline(always)]
fn without_branches(
    (open, field): (&mut [u8], &mut [u32]),
    pitch: usize,
    queue: &mut [u32],
    len: usize,
    levels: Range<usize>,
    branching: &mut Branching,
) -> (Range<usize>, usize) {
    let (mut frontier, mut steps) = (0..len, levels.start);
    let (field, places) = same_bounds(open, field, pitch);
    loop {
        let (earlier, next) = queue.split_at_mut(frontier.end);
        let (mut len, mut irregular) = (0, 0);
        for &index in &earlier[frontier.start..] {
            field[index as usize] = steps as u32;
            let (around, slots) =
                (&mut open[index as usize..][..=2 * pitch], &mut next[len..len + 4]);
            let mut take = |way: usize| usize::from(std::mem::take(&mut around[places[way]]) % 2);
            let (is_open, mut children) = ([take(0), take(1), take(2), take(3)], 0);
            // Each neighbour is written, and then kept or overwritten.
            for (is_open, offset) in is_open.into_iter().zip(offsets(pitch)) {
                slots[children] = index.wrapping_add(offset as u32);
                children += is_open;
            }
            (len, irregular) = (len + children, irregular + usize::from(children != 1));
        }
        steps += 1;
        branching.observe(frontier.len(), irregular, steps);
        frontier = frontier.end..frontier.end + len;
        if steps == levels.end || branching.pays(len, steps) || 5 * len > next.len() {
            return (frontier, steps);
        }
    }
}

/// Shows the compiler that an index of `field` makes all its neighbours indices of `open`, which saves
/// a check at each. Gives the places of the neighbours, counted from the byte above the cell.
#[inline(always)]
fn same_bounds<'a>(open: &[u8], field: &'a mut [u32], pitch: usize) -> (&'a mut [u32], [usize; 4]) {
    assert!((1..usize::MAX / 4).contains(&pitch));
    (&mut field[..open.len() - 2 * pitch], [pitch + 1, 2 * pitch, pitch - 1, 0])
}
