//! Fast paths for diagonal corridors, in which each run is the last one moved by a column.
//!
//! Such a run has no doors but the one straight on, and once its gate has drifted to the trailing
//! end, gates and path move along with it.

use super::Door;
use crate::grid::layout::{LEFTMOST, RIGHTMOST};
use crate::search::route::Trail;

/// A run of a diagonal corridor with its gate, within one word.
#[derive(Clone, Copy)]
pub(super) struct Slant {
    pub(super) word: u32,
    pub(super) run: u64,
    pub(super) gate: u64,
    /// The change of row to the next run, and the change of bit.
    pub(super) rows: i32,
    pub(super) bits: i32,
}

impl Slant {
    /// The next run, if the corridor goes on in the same way and clear of the strip's edges.
    #[inline(always)]
    fn next(self, floor: &[u64]) -> Option<Self> {
        let [run, gate] = [self.run, self.gate].map(|cells| cells.rotate_left(self.bits as u32));
        let word = self.word.wrapping_add_signed(self.rows);
        let is_clear = (run | self.run) & (LEFTMOST | RIGHTMOST) == 0;
        let is_same = floor[word as usize] & (run << 1 | run | run >> 1) == run;
        (is_clear && is_same).then_some(Self { word, run, gate, ..self })
    }

    /// Marks the gates that follow this one, which is `steps` from the source, and gives the door
    /// of the last run.
    #[inline(never)]
    pub(super) fn open(
        mut self,
        floor: &[u64],
        gates: &mut [u64],
        mut steps: u32,
        target_word: u32,
    ) -> Option<Door> {
        self = self.next(floor)?;
        while let Some(next) = self.next(floor)
            && self.word != target_word
        {
            gates[self.word as usize] |= self.gate;
            (self, steps) = (next, steps + 2);
        }
        Some(Door {
            word: self.word,
            steps: steps + 2,
            shift: self.gate.trailing_zeros(),
            onwards: self.rows,
        })
    }

    /// Repeats the walk's last step along a row, and the step to the next row, for as long as they
    /// stay right. Gives the rows gone, at most `most`.
    #[inline(always)]
    pub(super) fn walk(
        self,
        floor: &[u64],
        gates: &[u64],
        most: usize,
        trail: &mut impl Trail,
    ) -> usize {
        let (mut ahead, mut rows) = (self.next(floor), 0);
        // Where the walk turns depends on the run after next as well.
        while let Some(next) = ahead
            && gates[next.word as usize] & next.gate != 0
            && rows < most
            && let after @ Some(_) = next.next(floor)
        {
            trail.along_column(self.rows as isize, 1);
            trail.along_row(if self.bits < 0 { 1 } else { -1 });
            (ahead, rows) = (after, rows + 1);
        }
        rows
    }
}
