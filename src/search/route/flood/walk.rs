//! Reading a finished flood: the ways from its target back to its source.
//!
//! Going back, a step that approaches the target lowers the level by one, and any other keeps it.

use crate::grid::layout::{LEFTMOST, RIGHTMOST, STRIPES, WORD, bit};
use crate::grid::{Direction, Pos};
use crate::search::route::{Marks, Query, Trail};

/// The marks of a flood that reached its target.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Levels<'a> {
    pub(in crate::search::route) query: Query<'a>,
    pub(in crate::search::route) marks: Marks<'a>,
}

impl Levels<'_> {
    /// Whether a step from `pos`, which the flood reached, leads nearer the source.
    pub(crate) fn leads_back(&self, pos: Pos, direction: Direction) -> bool {
        let Query { size, target, .. } = self.query;
        let has =
            |pos: Pos, odd: bool| self.marks[usize::from(odd)][size.word(pos)] & bit(pos.col) != 0;
        size.neighbour(pos, direction).is_some_and(|next| {
            has(next, has(pos, true) ^ (next.manhattan(target) < pos.manhattan(target)))
        })
    }
}

/// Walks the canonical path, of `steps` steps, from the target to the source.
#[inline(always)]
pub(in crate::search::route) fn walk(
    query: &Query<'_>,
    marks: Marks<'_>,
    mut steps: usize,
    trail: &mut impl Trail,
) {
    let Query { size, target, .. } = *query;
    let (mut pos, mut word) = (target, size.word(target));
    let mut odd = marks[1][word] & bit(pos.col) != 0;
    // The cells of a word whose parity is `odd` at `col`, and alternates from there if it must.
    let pattern = |word: usize, col: usize, odd: bool, alternates: bool| {
        let (same, other) = (marks[usize::from(odd)][word], marks[usize::from(!odd)][word]);
        let stripes = STRIPES >> (col % 2);
        if alternates { same & stripes | other & !stripes } else { same }
    };
    let has = |word: usize, odd: bool, cell: u64| {
        marks[usize::from(odd)].get(word).is_some_and(|cells| cells & cell != 0)
    };
    loop {
        // Right of the target and below it, steps right and down keep the level. They are all that
        // open ground takes, so they get a loop of their own.
        if pos.col >= target.col && pos.row >= target.row {
            let (first, plane) = (pos, marks[usize::from(odd)]);
            let mut cells = plane[word];
            loop {
                let cols = (cells << (pos.col % WORD) << 1).leading_ones() as usize;
                trail.along_row(cols as isize);
                pos.col += cols;
                cells = plane[word + 1];
                if cells & bit(pos.col) == 0 || bit(pos.col) == RIGHTMOST && pos.col + 1 < size.cols
                {
                    break;
                }
                trail.along_column(1, 1);
                (pos.row, word) = (pos.row + 1, word + 1);
            }
            steps -= pos.row - first.row + pos.col - first.col;
        }
        // No branch asks whether the stretch to the right is empty: on open ground that is a coin toss.
        let approaches = pos.col < target.col;
        let mut cols = (pattern(word, pos.col, odd, approaches) << (pos.col % WORD)).leading_ones()
            as usize
            - 1;
        if approaches {
            cols = cols.min(target.col - pos.col);
            odd ^= cols % 2 == 1;
        }
        trail.along_row(cols as isize);
        (pos.col, steps) = (pos.col + cols, steps - cols);
        let here = bit(pos.col);
        if steps == 0 {
            return;
        } else if approaches && pos.col == target.col {
            continue;
        } else if here == RIGHTMOST && has(word + size.stride(), odd ^ approaches, LEFTMOST) {
            trail.along_row(1);
            (pos.col, word, odd, steps) =
                (pos.col + 1, word + size.stride(), odd ^ approaches, steps - 1);
            continue;
        }
        let down_approaches = pos.row < target.row;
        if has(word + 1, odd ^ down_approaches, here) {
            trail.along_column(1, 1);
            (pos.row, word, odd, steps) = (pos.row + 1, word + 1, odd ^ down_approaches, steps - 1);
            continue;
        }
        let (approaches, next) = (pos.col > target.col, pos.col.wrapping_sub(1));
        let next_word = if here == LEFTMOST { word.wrapping_sub(size.stride()) } else { word };
        if has(next_word, odd ^ approaches, bit(next)) {
            // Down comes before left, so the stretch ends where a step down leads back.
            let shift = WORD - 1 - next % WORD;
            let cells = pattern(next_word, next, odd ^ approaches, approaches) >> shift;
            let turns =
                pattern(next_word + 1, next, odd ^ approaches ^ down_approaches, approaches)
                    >> shift;
            let mut cols = (cells & !(turns << 1)).trailing_ones() as usize;
            if approaches {
                cols = cols.min(pos.col - target.col);
                odd ^= cols % 2 == 1;
            }
            trail.along_row(-(cols as isize));
            (pos.col, word, steps) = (pos.col - cols, next_word, steps - cols);
        } else {
            trail.along_column(-1, 1);
            odd ^= pos.row > target.row;
            (pos.row, word, steps) = (pos.row - 1, word - 1, steps - 1);
        }
    }
}
