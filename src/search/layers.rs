//! Counting paths layer by layer: a cell has as many as the cells before it have together.
//!
//! A *layer* is the cells that paths are on after some number of steps. Only the last layer and the
//! next are kept, so counts of 128 bits take no room for the rest of the map.

use std::mem::swap;
use std::num::NonZeroU128;

use crate::error::Error;
use crate::grid::layout::bit;
use crate::grid::{Direction, Pos, Size};

/// The paths to a cell, or `None` if they are too many to count.
pub(super) type Paths = Option<NonZeroU128>;

/// A cell of a layer.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Counted {
    pub(super) paths: Paths,
    row: u32,
    col: u32,
}

impl Counted {
    #[inline(always)]
    pub(super) fn pos(&self) -> Pos {
        Pos::new(self.row as usize, self.col as usize)
    }
}

/// The last layer, and room for the next.
#[derive(Debug, Default)]
pub(super) struct Layers {
    last: Vec<Counted>,
    next: Vec<Counted>,
    len: usize,
    /// A hash table with linear probing that finds a cell in the next layer. A slot holds the cell's
    /// number among those of all layers, so the slots of earlier layers need no clearing.
    slots: Vec<u32>,
    /// The number of the next layer's first cell. It begins at 1.
    numbered: u32,
}

impl Layers {
    /// Begins anew, with one path to `first`.
    pub(super) fn begin(&mut self, first: Pos) -> Result<(), Error> {
        self.slots.clear();
        (self.len, self.numbered) = (1, 1);
        self.make_room()?;
        self.last[0] =
            Counted { paths: Some(NonZeroU128::MIN), row: first.row as u32, col: first.col as u32 };
        Ok(())
    }

    #[inline(always)]
    pub(super) fn last(&self) -> &[Counted] {
        &self.last[..self.len]
    }

    /// Goes on by one layer. `enter` is asked about each step within the map, with the word and the
    /// bit that it leads to, and says whether paths take it.
    #[inline(always)]
    pub(super) fn advance(
        &mut self,
        size: Size,
        mut enter: impl FnMut(Pos, Direction, usize, u64) -> bool,
    ) -> Result<(), Error> {
        if self.slots.len() < 8 * self.len {
            self.make_room()?;
        }
        let (next, slots, numbered) = (&mut self.next[..], &mut self.slots[..], self.numbered);
        let (mut len, mask, is_alone) = (0, slots.len() - 1, self.len == 1);
        for from in &self.last[..self.len] {
            let mut step = {
                #[inline(always)]
                |way: Direction| {
                    let to = from.pos().step(way);
                    if !size.contains(to) || !enter(from.pos(), way, size.word(to), bit(to.col)) {
                        return;
                    }
                    let (row, col) = (to.row as u32, to.col as u32);
                    // Steps from one cell never meet, so a corridor needs no table.
                    if is_alone {
                        next[len] = Counted { paths: from.paths, row, col };
                        len += 1;
                        return;
                    }
                    let mut slot = (row
                        .wrapping_mul(0x9E37_79B9)
                        .wrapping_add(col.wrapping_mul(0x85EB_CA6B))
                        .rotate_left(16)) as usize;
                    while let Some(nth) = slots[slot & mask].checked_sub(numbered) {
                        let known = &mut next[nth as usize];
                        if (known.row, known.col) == (row, col) {
                            known.paths = known
                                .paths
                                .zip(from.paths)
                                .and_then(|(one, other)| one.checked_add(other.get()));
                            return;
                        }
                        slot += 1;
                    }
                    (slots[slot & mask], next[len]) =
                        (numbered + len as u32, Counted { paths: from.paths, row, col });
                    len += 1;
                }
            };
            step(Direction::Right);
            step(Direction::Down);
            step(Direction::Left);
            step(Direction::Up);
        }
        swap(&mut self.last, &mut self.next);
        (self.len, self.numbered) = (len, numbered + len as u32);
        Ok(())
    }

    /// Makes room for layers four times as long as the last, with their table at most half full.
    #[cold]
    fn make_room(&mut self) -> Result<(), Error> {
        let slots = (8 * self.len).next_power_of_two().max(64);
        self.slots.clear();
        self.slots.try_reserve_exact(slots)?;
        self.slots.resize(slots, 0);
        for layer in [&mut self.last, &mut self.next] {
            let len = layer.len().max(slots / 2);
            layer.try_reserve_exact(len - layer.len())?;
            layer.resize(len, Counted::default());
        }
        Ok(())
    }
}
