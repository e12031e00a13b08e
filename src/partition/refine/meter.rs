//! How far a refinement has got, and what stops it.

use std::collections::TryReserveError;
use std::ops::ControlFlow;

use crate::budget::{Budget, Stop};
use crate::error::Error;

/// How far a running refinement has got.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Progress {
    /// The rounds taken.
    pub rounds: usize,
    /// The cost of the separator after them: its cells, or the sum of their weights.
    pub cost: u64,
    /// The work done, in the units of [`work_limit`](crate::partition::RefineOptions::work_limit).
    pub work: u64,
}

/// Why a round is left half done.
pub(super) enum Halt {
    Stopped(Stop),
    Failed(Error),
}

impl From<Error> for Halt {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

impl From<TryReserveError> for Halt {
    fn from(error: TryReserveError) -> Self {
        Self::Failed(error.into())
    }
}

/// A budget, with the watcher and the figures to tell it.
pub(super) struct Meter<'a> {
    pub(super) budget: Budget,
    pub(super) watcher: &'a mut dyn FnMut(Progress) -> ControlFlow<()>,
    pub(super) rounds: usize,
    pub(super) cost: u64,
}

impl Meter<'_> {
    /// Counts `work`, and halts at a limit.
    #[inline]
    pub(super) fn spend(&mut self, work: usize) -> Result<(), Halt> {
        if !self.budget.spend(work) {
            return Ok(());
        }
        let progress = Progress { rounds: self.rounds, cost: self.cost, work: self.budget.work() };
        self.budget.check(|| (self.watcher)(progress)).map_err(Halt::Stopped)
    }
}
