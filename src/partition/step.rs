//! The contest's improvement step.
//!
//! Call the column of a row's first `B` its *end*. The step may raise each end by one. After that a
//! row keeps just the `S` that it needs to share a column with the rows above and below: one cell,
//! plus the amount by which its end exceeds the lower of theirs.
//!
//! Count that excess column by column. At column `t`, call a row *high* if its end exceeds `t`: the
//! excess is the number of high rows next to a row that is not. Only rows that end at exactly `t`
//! can change that number, so the columns are independent, and so is each *plateau* of such rows:
//!
//! ```text
//! WWSBBB
//! WSSBBB
//! WSBBBB  \ a plateau between high rows:
//! WSBBBB  / a valley
//! WSSSBB
//! ```
//!
//! Raising part of a plateau, or one next to a lower row, adds at least as many high rows on an edge
//! as it takes away. Raising a whole valley adds none. So raising all valleys is optimal, and those
//! that take no high row off an edge can stay. No valley lies at the last column but one, since a
//! neighbour ends further right.

use super::rows::Rows;
use super::{Improvement, Partition, PartitionError, Span};
use crate::memory;

impl Partition {
    /// The best result of one step of the contest problem, in time linear in the number of rows.
    ///
    /// In the step, some `B` cells whose left neighbour is in `S` join `S`, and some cells of the
    /// original `S` join `W`. No cell joins `B`, even if the separator is not minimal. Of the
    /// smallest separators within reach, this is the one that moves the fewest cells.
    ///
    /// # Errors
    /// A row does not read `W+S+B+` (see [`refine`](Self::refine) for those), or memory is short.
    pub fn improve(&self) -> Result<Improvement, PartitionError> {
        let old = self.rows.spans().map_err(|pos| PartitionError::NotContestRow { pos })?;
        let mut new = memory::copied(old)?;
        raise_valleys(old, &mut new);
        trim(&mut new);
        let rounds = usize::from(new != old);
        let after = Self { rows: Rows::from_spans(self.size().cols, new) };
        Ok(Improvement { before: self.try_clone()?, after, rounds })
    }
}

fn raise_valleys(old: &[Span], new: &mut [Span]) {
    let mut top = 0;
    for plateau in old.chunk_by(|above, below| above.end == below.end) {
        let (end, bottom) = (plateau[0].end, top + plateau.len());
        let (above, below) = (old[..top].iter().rev(), old[bottom..].iter());
        let is_valley = rises(above.clone(), end) && rises(below.clone(), end);
        if is_valley && (frees_first(above, end) || frees_first(below, end)) {
            new[top..bottom].iter_mut().for_each(|span| span.end += 1);
        }
        top = bottom;
    }
}

/// Whether `rows` leave `end` upwards, or never.
fn rises<'a>(mut rows: impl Iterator<Item = &'a Span>, end: u32) -> bool {
    rows.find(|span| span.end != end).is_none_or(|span| span.end > end)
}

/// Whether raising a valley takes the first of the `rows` beyond it off an edge. The second must be
/// high, or missing, or in another valley.
fn frees_first<'a>(mut rows: impl Iterator<Item = &'a Span>, end: u32) -> bool {
    rows.next().is_some() && rises(rows, end)
}

/// Gives `W` every cell that does not touch `B`.
fn trim(spans: &mut [Span]) {
    let mut above = u32::MAX;
    for row in 0..spans.len() {
        let below = spans.get(row + 1).map_or(u32::MAX, |span| span.end);
        spans[row].start = spans[row].end.min(above).min(below) - 1;
        above = spans[row].end;
    }
}
