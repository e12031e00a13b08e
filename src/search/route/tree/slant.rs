//! Fast paths for diagonal corridors, in which each run is the last one moved by a column.
//!
//! Such a run has no doors but the one straight on, and once its gate has drifted to the trailing
//! end, gates and path move along with it.

use super::Door;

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
    /// The word and the gate of each further run, while the corridor goes on in the same way and
    /// clear of the strip's edges.
    #[inline(always)]
    fn onwards(self, floor: &[u64]) -> impl Iterator<Item = (usize, u64)> {
        let Self { word, mut run, mut gate, rows, bits } = self;
        let (left, right) = (run.leading_zeros(), run.trailing_zeros());
        let room = if left == 0 || right == 0 {
            1
        } else if bits < 0 {
            right
        } else {
            left
        };
        let (mut word, mut with_ends) = (word as usize, run << 1 | run | run >> 1);
        (1..room).map_while(move |_| {
            [run, gate, with_ends] =
                [run, gate, with_ends].map(|cells| cells.rotate_left(bits as u32));
            word = word.wrapping_add_signed(rows as isize);
            (floor.get(word)? & with_ends == run).then_some((word, gate))
        })
    }

    /// Marks the gates that follow this one, which is `steps` from the source, and gives the door
    /// of the last run.
    #[inline(never)]
    pub(super) fn open(
        self,
        floor: &[u64],
        gates: &mut [u64],
        steps: u32,
        target_word: u32,
    ) -> Option<Door> {
        let gates = &mut gates[..floor.len()];
        let mut last = None;
        for (word, gate) in self.onwards(floor) {
            if let Some((word, gate)) = last.replace((word, gate)) {
                gates[word] |= gate;
            }
            if word == target_word as usize {
                break;
            }
        }
        last.map(|(word, gate)| Door {
            word: word as u32,
            steps: steps + 2 * self.word.abs_diff(word as u32),
            shift: gate.trailing_zeros(),
            onwards: self.rows,
        })
    }

    /// For how many rows the walk can repeat its last step along a row, and the step to the next.
    #[inline(never)]
    pub(super) fn repeats(self, floor: &[u64], gates: &[u64]) -> usize {
        let gates = &gates[..floor.len()];
        let rows = self.onwards(floor).take_while(|&(word, gate)| gates[word] & gate != 0).count();
        // Where the walk turns depends on the run after next as well.
        rows.saturating_sub(1)
    }
}
