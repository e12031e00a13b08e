//! Looking along a row for the first cell of some kind, across strips.

use crate::grid::layout::WORD;
use crate::{Pos, Size};

/// The first column from `pos` up to `end` that `cells` has, or else `end`.
#[inline(always)]
pub(super) fn rightwards(
    size: Size,
    mut pos: Pos,
    end: usize,
    cells: impl Fn(usize) -> u64,
) -> usize {
    let mut word = size.word(pos);
    while pos.col < end {
        let ahead = cells(word) << (pos.col % WORD);
        if ahead != 0 {
            return end.min(pos.col + ahead.leading_zeros() as usize);
        }
        (pos.col, word) = (pos.col + WORD - pos.col % WORD, word + size.stride());
    }
    end
}

/// The first column from `pos` leftwards that `cells` has.
#[inline(always)]
pub(super) fn leftwards(size: Size, mut pos: Pos, cells: impl Fn(usize) -> u64) -> Option<usize> {
    let mut word = size.word(pos);
    loop {
        let ahead = cells(word) >> (WORD - 1 - pos.col % WORD);
        if ahead != 0 {
            return Some(pos.col - ahead.trailing_zeros() as usize);
        }
        pos.col = pos.col.checked_sub(pos.col % WORD + 1)?;
        word -= size.stride();
    }
}
