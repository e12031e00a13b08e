//! Whether labels make a partition, in time near linear in the number of runs.

use super::error::PartitionError;
use super::label::{Label, Run};
use super::rows::{Rows, Span};
use crate::grid::Pos;
use crate::memory;
use crate::union_find::UnionFind;

/// Checks that `W` and `B` do not touch, and that each is one piece.
pub(super) fn sides(rows: &Rows) -> Result<(), PartitionError> {
    // In rows of W+S+B+ each side hangs on a border column, so only touching can go wrong.
    if rows.spans().is_ok_and(each_overlaps_the_next) {
        return Ok(());
    }
    let runs = memory::collected(rows.runs().filter(|run| run.label != Label::Separator))?;
    let mut pieces = UnionFind::new(runs.len())?;
    for (earlier, later) in touching(&runs) {
        if runs[earlier].label != runs[later].label {
            return Err(contact(&runs[earlier], &runs[later]));
        }
        pieces.union(earlier, later);
    }
    for side in [Label::White, Label::Black] {
        let mut own = (0..runs.len()).filter(|&run| runs[run].label == side);
        let first = own.next().ok_or(PartitionError::EmptySide { side })?;
        if let Some(stray) = own.find(|&run| pieces.find(run) != first) {
            let [first, stray] = [first, stray].map(|run| runs[run].first());
            return Err(PartitionError::SideInPieces { side, first, stray });
        }
    }
    Ok(())
}

fn each_overlaps_the_next(spans: &[Span]) -> bool {
    let pairs = spans.iter().zip(&spans[1..]);
    pairs.fold(true, |all, (above, below)| {
        all & (above.start < below.end) & (below.start < above.end)
    })
}

/// The indices of every two runs that share an edge or a corner, the earlier one first.
fn touching(runs: &[Run]) -> impl Iterator<Item = (usize, usize)> {
    let mut first_above = 0;
    runs.iter().enumerate().flat_map(move |(later, run)| {
        while (runs[first_above].row + 1, runs[first_above].cols.end) < (run.row, run.cols.start) {
            first_above += 1;
        }
        let above = (first_above..later).take_while(move |&other| {
            runs[other].row < run.row && runs[other].cols.start <= run.cols.end
        });
        let beside = later
            .checked_sub(1)
            .filter(|&other| runs[other].row == run.row && runs[other].cols.end == run.cols.start);
        above.chain(beside).map(move |earlier| (earlier, later))
    })
}

/// Names two neighbouring cells of runs that touch.
fn contact(earlier: &Run, later: &Run) -> PartitionError {
    let nearest =
        |run: &Run, col: usize| Pos::new(run.row, col.clamp(run.cols.start, run.cols.end - 1));
    let one = nearest(earlier, later.cols.start);
    let other = nearest(later, one.col);
    let (white, black) = if earlier.label == Label::White { (one, other) } else { (other, one) };
    PartitionError::SidesTouch { white, black }
}
