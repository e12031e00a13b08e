//! Remembering paths in half a byte a cell.
//!
//! An entry's note holds the moves since the round began. At the end of each round the frontier is
//! kept as a *checkpoint*, and the notes begin anew. Undoing the moves of a note leads to a cell of
//! the checkpoint before, and so on back to a start.

use super::entry::{Entry, Increments, NOTE_BITS};
use crate::grid::{Direction, Pos, Size};
use crate::search::trail::{Moves, Trail};

/// The levels in a round: as many as a note has room for, at two bits each.
pub(super) const ROUND: usize = NOTE_BITS as usize / 2;
/// The bit of a note that tells a jump from a round.
const IS_STRAIGHT: usize = 1 << (NOTE_BITS - 1);

/// For each level of a round, the increments that write its move into a note.
pub(super) static INCREMENTS: [Increments; ROUND] = {
    let (mut levels, mut level) = ([const { Increments::new(0) }; ROUND], 0);
    while level < ROUND {
        levels[level] = Increments::new(level);
        level += 1;
    }
    levels
};

/// The note of a cell that was reached by a jump of `len` steps.
#[inline(always)]
pub(super) fn note_of_jump(way: Direction, len: usize) -> usize {
    IS_STRAIGHT | len << 2 | way as usize
}

/// The part of a path between two checkpoints.
#[derive(Clone, Copy)]
enum Leg {
    Round(Moves),
    Straight(Direction, usize),
}

impl Leg {
    /// The leg that ends at `entry`. If that is a round, it has `len` moves.
    #[inline(always)]
    fn of(entry: Entry, len: usize) -> Self {
        match entry.note() {
            note if note & IS_STRAIGHT == 0 => Self::Round(Moves { packed: note as u32, len }),
            note => Self::Straight(Direction::ALL[note % 4], (note ^ IS_STRAIGHT) >> 2),
        }
    }

    /// The steps of the leg, and where it begins if it ends at `end`.
    #[inline(always)]
    fn undo(self, end: Pos) -> (usize, Pos) {
        match self {
            Self::Round(moves) => (moves.len, moves.origin(end)),
            Self::Straight(way, len) => (len, end.moved(way.opposite(), len)),
        }
    }
}

/// The path that a search found.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Legs<'a> {
    pub(crate) start: Pos,
    pub(crate) end: Pos,
    pub(crate) steps: usize,
    /// The checkpoints on the path, in order.
    checkpoints: &'a [Entry],
    /// The goal, and the steps to it from the last checkpoint.
    last: (Entry, usize),
}

impl<'a> Legs<'a> {
    /// Follows the path of `steps` steps back from `last`, and moves the entries on it to the end of
    /// `checkpoints`.
    #[inline(always)]
    pub(super) fn trace(
        size: Size,
        checkpoints: &'a mut [Entry],
        last: (Entry, usize),
        steps: usize,
    ) -> Self {
        let end = last.0.pos(size);
        let (len, mut pos) = Leg::of(last.0, last.1).undo(end);
        let (mut left, mut searched, mut gathered) =
            (steps - len, checkpoints.len(), checkpoints.len());
        while left > 0 {
            // A cell is in one checkpoint at most, so the whole trace reads each entry once.
            let wanted = Entry::new(size, pos, 0);
            let found =
                checkpoints[..searched].iter().rposition(|entry| entry.with_note(0) == wanted);
            (searched, gathered) = (found.expect("a leg begins at a checkpoint"), gathered - 1);
            checkpoints[gathered] = checkpoints[searched];
            let (len, origin) = Leg::of(checkpoints[gathered], ROUND).undo(pos);
            (left, pos) = (left - len, origin);
        }
        Self { start: pos, end, steps, checkpoints: &checkpoints[gathered..], last }
    }

    /// Takes `trail` along the path.
    #[inline(always)]
    pub(crate) fn walk(&self, trail: &mut impl Trail) {
        let rounds = self.checkpoints.iter().map(|&entry| (entry, ROUND));
        trail.along_row(0);
        for (entry, len) in rounds.chain([self.last]) {
            match Leg::of(entry, len) {
                Leg::Round(moves) => trail.along_moves(moves),
                Leg::Straight(way, len) => trail.along_line(way, len),
            }
        }
    }
}
