//! The cells that were read as another character than their legend writes, such as a map's trees.

use crate::error::Error;
use crate::grid::{Cell, Map, Pos, Size};
use crate::memory::TryPush;

/// A character for some cells of a grid.
///
/// Each cell has the number of its character in `palette`, counted from 1, or 0 for none. The number
/// is spread over bit planes, so one kind of tile takes a bit a cell, and three kinds take two.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(super) struct Tiles {
    palette: Vec<char>,
    /// Floor in plane `n` sets bit `n`.
    planes: Vec<Map>,
}

impl Tiles {
    /// Gives `glyph` to a cell that has none, in a grid of `size`.
    #[inline]
    pub(super) fn set(&mut self, size: Size, pos: Pos, glyph: char) -> Result<(), Error> {
        let index = self.palette.iter().position(|&known| known == glyph);
        let number = 1 + index.unwrap_or(self.palette.len());
        if index.is_none() {
            self.palette.try_push(glyph)?;
            if number.is_power_of_two() {
                self.planes.try_push(Map::filled(size, Cell::Wall)?)?;
            }
        }
        let mut set = self.planes.iter_mut().enumerate().filter(|(bit, _)| number >> bit & 1 == 1);
        set.try_for_each(|(_, plane)| plane.set(pos, Cell::Floor))
    }

    #[inline]
    pub(super) fn get(&self, pos: Pos) -> Option<char> {
        let bits = self.planes.iter().rev().map(|plane| usize::from(plane.is_floor(pos)));
        let number = bits.fold(0, |number, bit| 2 * number + bit);
        self.palette.get(number.checked_sub(1)?).copied()
    }

    /// The size of the grid, if any cell has a character.
    pub(super) fn size(&self) -> Option<Size> {
        self.planes.first().map(Map::size)
    }

    /// A map whose floor is the tiles that `are_floor`, if there are any.
    pub(super) fn map_of(&self, are_floor: impl Fn(char) -> bool) -> Result<Option<Map>, Error> {
        let size = self.size().filter(|_| self.palette.iter().any(|&glyph| are_floor(glyph)));
        size.map(|size| Map::from_fn(size, |pos| !self.get(pos).is_some_and(&are_floor)))
            .transpose()
    }
}
