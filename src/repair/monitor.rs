//! What the parts of one search share: its bounds, its best repair, and its budget.

use std::collections::TryReserveError;
use std::ops::ControlFlow;

use super::options::Options;
use super::outcome::{Outcome, Progress, Repair, RepairError};
use crate::budget::{Budget, Stop};
use crate::error::Error;
use crate::grid::Pos;
use crate::maze::Maze;
use crate::memory;
use crate::search::edits::padded::Meter;

/// Why a search unwinds early. What it was working on is then left half done.
#[derive(Debug, Clone, Copy)]
pub(super) enum Halt {
    Stopped(Stop),
    /// The work of one [`Monitor::attempt`] is used up. It goes no further than that call.
    Abandoned,
    OutOfMemory,
}

/// Positions are checked beforehand, so only an allocation can fail during a search.
impl From<Error> for Halt {
    fn from(_: Error) -> Self {
        Self::OutOfMemory
    }
}

impl From<TryReserveError> for Halt {
    fn from(_: TryReserveError) -> Self {
        Self::OutOfMemory
    }
}

/// A complete search, taken a step at a time.
pub(super) trait Proof {
    /// The work that it usually gets for each unit spent on guesses.
    const SHARE: u64;

    /// Goes a little further, and tells the monitor what that finds or proves. It breaks if it can
    /// go no further, and another search must take over.
    fn advance(&mut self, monitor: &mut Monitor<'_>) -> Result<ControlFlow<()>, Halt>;
}

pub(super) struct Monitor<'a> {
    /// No repair has fewer edits.
    lower_bound: usize,
    /// Only a repair with fewer edits is of use: one past the cap, or the size of the best.
    to_beat: usize,
    best: Option<Vec<Pos>>,
    budget: Budget,
    /// The work at which the present attempt is abandoned.
    attempt_limit: u64,
    watcher: &'a mut dyn FnMut(Progress) -> ControlFlow<()>,
}

/// Every loop that grows with the maze reports here, and halts at a limit.
impl Meter for Monitor<'_> {
    type Error = Halt;

    #[inline]
    fn spend(&mut self, work: usize) -> Result<(), Halt> {
        if self.budget.spend(work) { self.check() } else { Ok(()) }
    }
}

impl<'a> Monitor<'a> {
    pub fn new(
        options: &Options<'_>,
        watcher: &'a mut dyn FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Self, RepairError> {
        let default = if options.time_limit.is_some() { u64::MAX } else { Options::DEFAULT_WORK };
        let work_limit = options.work_limit.unwrap_or(default);
        Ok(Self {
            lower_bound: 0,
            to_beat: options.max_edits.map_or(usize::MAX, |edits| edits.saturating_add(1)),
            best: None,
            budget: Budget::new(work_limit, options.time_limit).or(Err(RepairError::NoClock))?,
            attempt_limit: u64::MAX,
            watcher,
        })
    }

    pub fn lower_bound(&self) -> usize {
        self.lower_bound
    }

    pub fn to_beat(&self) -> usize {
        self.to_beat
    }

    /// The edits of the best repair so far.
    pub fn best(&self) -> Option<usize> {
        self.best.as_ref().map(Vec::len)
    }

    pub fn work(&self) -> u64 {
        self.budget.work()
    }

    /// Whether the bounds have met.
    pub fn is_settled(&self) -> bool {
        self.lower_bound >= self.to_beat
    }

    /// Records a proof that no repair has fewer than `edits`. `usize::MAX` rules out every repair.
    pub fn prove_at_least(&mut self, edits: usize) {
        self.lower_bound = self.lower_bound.max(edits);
    }

    /// Records that toggling `cells` is a repair, if none so far is as small.
    pub fn offer(&mut self, cells: impl Iterator<Item = Pos>) -> Result<(), Halt> {
        let cells = memory::collected(cells)?;
        if cells.len() < self.to_beat {
            self.to_beat = cells.len();
            self.best = Some(cells);
        }
        Ok(())
    }

    /// Runs `task`, and abandons it if it takes much more than `work`.
    pub fn attempt(
        &mut self,
        work: u64,
        task: impl FnOnce(&mut Self) -> Result<(), Halt>,
    ) -> Result<(), Halt> {
        self.attempt_limit = self.work().saturating_add(work);
        let result = task(self);
        self.attempt_limit = u64::MAX;
        if let Err(Halt::Abandoned) = result { Ok(()) } else { result }
    }

    #[cold]
    fn check(&mut self) -> Result<(), Halt> {
        let progress =
            Progress { lower_bound: self.lower_bound, best: self.best(), work: self.work() };
        self.budget.check(|| (self.watcher)(progress)).map_err(Halt::Stopped)?;
        if self.work() > self.attempt_limit { Err(Halt::Abandoned) } else { Ok(()) }
    }

    /// The outcome of a search of `maze` that ended as `searched`.
    pub fn into_outcome(self, maze: &Maze, searched: Result<(), Halt>) -> Result<Outcome, Error> {
        let stop = match searched {
            Err(Halt::OutOfMemory) => return Err(Error::OutOfMemory),
            Err(Halt::Stopped(reason)) if !self.is_settled() => Some(reason),
            _ => None,
        };
        let best = self.best.map(|cells| Repair::new(maze, &cells)).transpose()?;
        Ok(match stop {
            Some(reason) => Outcome::Stopped { reason, lower_bound: self.lower_bound, best },
            None => best.map_or(Outcome::Impossible, Outcome::Optimal),
        })
    }
}
