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

use std::hint::select_unpredictable;

use super::error::PartitionError;
use super::improvement::Improvement;
use super::labelling::Partition;
use super::rows::{Rows, Span};
use crate::error::Error;
use crate::memory;

impl Partition {
    /// The best result of one step of the contest problem, in time linear in the number of rows.
    ///
    /// In the step, some `B` cells whose left neighbour is in `S` join `S`, and some cells of the
    /// original `S` join `W`. No cell joins `B`, even if the separator is not minimal. Of the
    /// smallest separators within reach, this is the one that moves the fewest cells.
    ///
    /// ```
    /// use mazewright::Partition;
    ///
    /// let before: Partition = "WSBBB WSSSB WSBBB".parse()?;
    /// let step = before.improve()?;
    /// assert_eq!(step.partition().to_string(), "3 5\nWWSBB\nWWSSB\nWWSBB\n");
    /// assert_eq!(step.edits().count(), 5);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// A row does not read `W+S+B+` (see [`refine`](Self::refine) for those), or memory is short.
    pub fn improve(&self) -> Result<Improvement, PartitionError> {
        let old = self.rows.spans().map_err(|pos| PartitionError::NotContestRow { pos })?;
        let mut new = memory::copied(old)?;
        raise_valleys(&mut new)?;
        trim(&mut new);
        let rounds = usize::from(new != old);
        let after = Self { rows: Rows::from_spans(self.size().cols, new) };
        Ok(Improvement { before: self.try_clone()?, after, rounds, stopped: None })
    }
}

fn raise_valleys(spans: &mut [Span]) -> Result<(), Error> {
    let mut upwards = memory::with_capacity(spans.len())?;
    let mut behind = Behind::BORDER;
    upwards.extend(spans.iter().map(|span| behind.look(span.end)));
    let mut behind = Behind::BORDER;
    for (span, up) in spans.iter_mut().zip(upwards).rev() {
        let down = behind.look(span.end);
        span.end += u32::from(up.rises & down.rises & (up.frees | down.frees));
    }
    Ok(())
}

/// What a row sees beyond its plateau, upwards or downwards.
#[derive(Clone, Copy)]
struct View {
    /// A high row or the border. A valley has this both ways.
    rises: bool,
    /// A row that raising the valley takes off an edge: the row after it is high too, or in another
    /// valley, or missing.
    frees: bool,
}

/// What a sweep over the rows remembers. It takes no branch, since they would be coin tosses.
struct Behind {
    end: u32,
    /// The ends of the last row and the one before, each plus one if its view rises.
    heights: [u32; 2],
    frees: bool,
}

impl Behind {
    const BORDER: Self = Self { end: 0, heights: [u32::MAX, 0], frees: false };

    /// The view back from the next row, which ends at `end`.
    fn look(&mut self, end: u32) -> View {
        let [last, before] = self.heights;
        let frees = select_unpredictable(end == self.end, self.frees, before > end);
        let rises = last > end;
        *self = Self { end, heights: [end + u32::from(rises), last], frees };
        View { rises, frees }
    }
}

/// Gives `W` every cell that does not touch `B`.
fn trim(spans: &mut [Span]) {
    let last = spans.len() - 1;
    let mut above = u32::MAX;
    for row in 0..last {
        spans[row].start = spans[row].end.min(above).min(spans[row + 1].end) - 1;
        above = spans[row].end;
    }
    spans[last].start = spans[last].end.min(above) - 1;
}
