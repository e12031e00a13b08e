//! How to refine, and for how long.

use std::time::Duration;

use crate::grid::{Grid, Size};
use crate::partition::error::PartitionError;

/// How [`Partition::refine`](crate::Partition::refine) searches, and when it stops.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[must_use]
pub struct RefineOptions<'a> {
    pub(super) band: usize,
    pub(super) weights: Option<&'a Grid<u32>>,
    pub(super) min_side: usize,
    pub(super) max_rounds: usize,
    pub(super) work_limit: u64,
    pub(super) time_limit: Option<Duration>,
}

impl Default for RefineOptions<'_> {
    fn default() -> Self {
        Self {
            band: 3,
            weights: None,
            min_side: 1,
            max_rounds: usize::MAX,
            work_limit: u64::MAX,
            time_limit: None,
        }
    }
}

impl<'a> RefineOptions<'a> {
    /// Searches the cells at most `width` rows and `width` columns from a cell of the separator.
    /// The default is 3. With 0 a round only drops cells, and with `usize::MAX` it searches the
    /// whole grid.
    pub fn band(self, width: usize) -> Self {
        Self { band: width, ..self }
    }

    /// Makes a separator cost the sum of its cells' `weights`, which must be positive. By default
    /// every cell weighs 1.
    pub fn weights(self, weights: &'a Grid<u32>) -> Self {
        Self { weights: Some(weights), ..self }
    }

    /// Takes no round that leaves a side with fewer than `cells`. The band of such a round is
    /// halved, down to 0, until its cheapest path leaves enough. The default is 1.
    pub fn min_side(self, cells: usize) -> Self {
        Self { min_side: cells, ..self }
    }

    /// Stops after this many rounds. By default they go on until one finds nothing cheaper.
    pub fn max_rounds(self, rounds: usize) -> Self {
        Self { max_rounds: rounds, ..self }
    }

    /// Stops after `work` units, each about one visit to a cell. The count is the same on every
    /// machine, though not in every release. By default there is no limit.
    pub fn work_limit(self, work: u64) -> Self {
        Self { work_limit: work, ..self }
    }

    /// Stops after `time`. By default there is no limit.
    pub fn time_limit(self, time: Duration) -> Self {
        Self { time_limit: Some(time), ..self }
    }

    pub(super) fn check(&self, size: Size) -> Result<(), PartitionError> {
        let Some(weights) = self.weights else { return Ok(()) };
        if weights.size() != size {
            return Err(PartitionError::WrongWeights { expected: size, found: weights.size() });
        }
        match weights.as_slice().iter().position(|&weight| weight == 0) {
            Some(index) => Err(PartitionError::ZeroWeight { pos: size.pos(index) }),
            None => Ok(()),
        }
    }
}
