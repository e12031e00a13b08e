//! Reading a finished flood: the way from its target back to its source.

use crate::grid::layout::{LEFTMOST, RIGHTMOST, WORD, bit};
use crate::search::route::{Marks, Trail};
use crate::{Direction, Pos, Size};

/// Every second bit, from the highest.
const STRIPES: u64 = 0xAAAA_AAAA_AAAA_AAAA;

/// The marks of a flood that reached its target.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Levels<'a> {
    pub(in crate::search::route) size: Size,
    pub(in crate::search::route) marks: &'a [Marks],
    pub(in crate::search::route) target: Pos,
}

impl Levels<'_> {
    /// Whether a step from `pos`, which the flood reached, leads nearer the source.
    pub(crate) fn leads_back(&self, pos: Pos, direction: Direction) -> bool {
        self.size.neighbour(pos, direction).is_some_and(|next| {
            let approaches = next.manhattan(self.target) < pos.manhattan(self.target);
            self.has(next, self.parity(pos) ^ usize::from(approaches))
        })
    }

    #[inline(always)]
    fn has(&self, pos: Pos, parity: usize) -> bool {
        self.marks[self.size.word(pos)][parity % 2] & bit(pos.col) != 0
    }

    #[inline(always)]
    fn parity(&self, pos: Pos) -> usize {
        usize::from(self.has(pos, 1))
    }

    /// Walks the canonical path from the target to the source.
    ///
    /// This is [`leads_back`](Self::leads_back) for whole stretches of a row: going back, a step
    /// that approaches the target lowers the level, and any other keeps it.
    #[inline(always)]
    pub(in crate::search::route) fn walk(&self, mut left: usize, trail: &mut impl Trail) {
        let Self { size, marks, target } = *self;
        let (mut pos, mut parity) = (target, self.parity(target));
        let mut word = size.word(pos);
        // The cells of a word that have `parity` at `col`, and alternate from there if they must.
        let pattern = |word: usize, col: usize, parity: usize, alternates: bool| {
            let same = if alternates { STRIPES >> (col % 2) } else { u64::MAX };
            marks[word][parity % 2] & same | marks[word][!parity % 2] & !same
        };
        while left > 0 {
            // No branch asks whether the stretch is empty: on open ground that is a coin toss.
            let approaches = pos.col < target.col;
            let cells = pattern(word, pos.col, parity, approaches);
            let mut steps = (cells << (pos.col % WORD)).leading_ones() as usize - 1;
            if approaches {
                steps = steps.min(target.col - pos.col);
                parity ^= steps % 2;
            }
            trail.go(Direction::Right, steps);
            (pos.col, left) = (pos.col + steps, left - steps);
            if approaches && pos.col == target.col {
                continue;
            }
            let here = bit(pos.col);
            if here == RIGHTMOST {
                let (beside, flip) = (word + size.stride(), parity ^ usize::from(approaches));
                if marks.get(beside).is_some_and(|cells| cells[flip % 2] & LEFTMOST != 0) {
                    trail.go(Direction::Right, 1);
                    (pos.col, word, parity, left) = (pos.col + 1, beside, flip, left - 1);
                    continue;
                }
            }
            if left == 0 {
                return;
            }
            let down_flip = usize::from(pos.row < target.row);
            if marks[word + 1][(parity ^ down_flip) % 2] & here != 0 {
                trail.go(Direction::Down, 1);
                (pos.row, word, parity, left) =
                    (pos.row + 1, word + 1, parity ^ down_flip, left - 1);
                continue;
            }
            let approaches = pos.col > target.col;
            let next = pos.col.wrapping_sub(1);
            let next_word =
                if pos.col % WORD == 0 { word.wrapping_sub(size.stride()) } else { word };
            let flip = parity ^ usize::from(approaches);
            if marks.get(next_word).is_some_and(|cells| cells[flip % 2] & bit(next) != 0) {
                // Down comes before left, so the stretch ends where a step down leads back.
                let cells = pattern(next_word, next, flip, approaches);
                let turns = pattern(next_word + 1, next, flip ^ down_flip, approaches);
                let shift = WORD - 1 - next % WORD;
                let mut steps = (cells >> shift & !(turns >> shift << 1)).trailing_ones() as usize;
                if approaches {
                    steps = steps.min(pos.col - target.col);
                    parity ^= steps % 2;
                }
                trail.go(Direction::Left, steps);
                (pos.col, word, left) = (pos.col - steps, next_word, left - steps);
                continue;
            }
            trail.go(Direction::Up, 1);
            parity ^= usize::from(pos.row > target.row);
            (pos.row, word, left) = (pos.row - 1, word - 1, left - 1);
        }
    }
}
