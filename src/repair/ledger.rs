//! The account of one search: its bounds, its best repair, and the work it has spent.

use std::collections::TryReserveError;
use std::ops::ControlFlow;
use std::time::Instant;

use super::{Options, Outcome, Progress, Repair, Stop};
use crate::{Error, Maze, Pos, memory};

/// The work between two looks at the clock and the watcher.
const CHECK_EVERY: u64 = 1 << 17;

/// Why a search unwinds early. What it was working on is then left half done.
#[derive(Debug, Clone, Copy)]
pub(super) enum Halt {
    Stopped(Stop),
    /// The work of one [`Ledger::attempt`] is used up. It goes no further than that call.
    Overdrawn,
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

pub(super) struct Ledger<'a> {
    /// No repair has fewer edits.
    lower_bound: usize,
    /// Only a repair with fewer edits is of use: one past the cap, or the size of the best.
    to_beat: usize,
    best: Option<Vec<Pos>>,
    work: u64,
    next_check: u64,
    work_limit: u64,
    attempt_limit: u64,
    deadline: Option<Instant>,
    watcher: &'a mut dyn FnMut(Progress) -> ControlFlow<()>,
}

impl<'a> Ledger<'a> {
    pub fn new(
        options: &Options<'_>,
        watcher: &'a mut dyn FnMut(Progress) -> ControlFlow<()>,
    ) -> Self {
        let default = if options.time_limit.is_some() { u64::MAX } else { Options::DEFAULT_WORK };
        let work_limit = options.work_limit.unwrap_or(default);
        Self {
            lower_bound: 0,
            to_beat: options.max_edits.map_or(usize::MAX, |edits| edits.saturating_add(1)),
            best: None,
            work: 0,
            next_check: CHECK_EVERY.min(work_limit),
            work_limit,
            attempt_limit: u64::MAX,
            deadline: options.time_limit.and_then(|time| Instant::now().checked_add(time)),
            watcher,
        }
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
        self.work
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

    /// Counts `work`, and halts at a limit. Every loop that grows with the maze passes through here.
    #[inline]
    pub fn spend(&mut self, work: usize) -> Result<(), Halt> {
        self.work += work as u64;
        if self.work > self.next_check { self.check() } else { Ok(()) }
    }

    /// Runs `task`, and abandons it if it takes much more than `work`.
    pub fn attempt(
        &mut self,
        work: u64,
        task: impl FnOnce(&mut Self) -> Result<(), Halt>,
    ) -> Result<(), Halt> {
        self.attempt_limit = self.work.saturating_add(work);
        let result = task(self);
        self.attempt_limit = u64::MAX;
        if let Err(Halt::Overdrawn) = result { Ok(()) } else { result }
    }

    #[cold]
    fn check(&mut self) -> Result<(), Halt> {
        self.next_check = self.work.saturating_add(CHECK_EVERY).min(self.work_limit);
        let progress =
            Progress { lower_bound: self.lower_bound, best: self.best(), work: self.work };
        if self.work > self.work_limit {
            Err(Halt::Stopped(Stop::WorkLimit))
        } else if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            Err(Halt::Stopped(Stop::TimeLimit))
        } else if (self.watcher)(progress).is_break() {
            Err(Halt::Stopped(Stop::Cancelled))
        } else if self.work > self.attempt_limit {
            Err(Halt::Overdrawn)
        } else {
            Ok(())
        }
    }

    /// Closes the account of a search of `maze` that ended as `searched`.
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
