//! Bounds on the work and time of a long search.
//!
//! A search counts its work as it goes, which costs an addition and a comparison. About once a
//! millisecond that makes a check due, which looks at the limits and asks the caller's watcher.
//! Nothing else in the library reads the clock, and this does so only under a time limit.

use std::fmt;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

/// The work between two checks.
const CHECK_EVERY: u64 = 1 << 17;

/// WebAssembly without an operating system has no clock: `Instant::now` traps there.
const HAS_CLOCK: bool = !cfg!(all(target_family = "wasm", target_os = "unknown"));

/// Why a search was stopped.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Stop {
    /// It used up its work.
    WorkLimit,
    /// It used up its time.
    TimeLimit,
    /// The watcher broke it off.
    Cancelled,
}

impl fmt::Display for Stop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::WorkLimit => "out of work",
            Self::TimeLimit => "out of time",
            Self::Cancelled => "cancelled",
        })
    }
}

/// A time limit was set on a target that cannot tell the time.
#[derive(Debug, thiserror::Error)]
#[error("this target has no clock for a time limit: set a work limit, or stop from a watcher")]
pub(crate) struct NoClock;

/// The work that one search has done, and the limits that it runs under. A unit of work is about
/// one visit to a cell.
#[derive(Debug)]
pub(crate) struct Budget {
    work: u64,
    next_check: u64,
    work_limit: u64,
    deadline: Option<Instant>,
}

impl Budget {
    /// A budget whose time starts now. A `work_limit` of `u64::MAX` is no limit.
    pub(crate) fn new(work_limit: u64, time_limit: Option<Duration>) -> Result<Self, NoClock> {
        let deadline = match time_limit {
            Some(_) if !HAS_CLOCK => return Err(NoClock),
            // A deadline too far off to represent never comes.
            Some(time) => Instant::now().checked_add(time),
            None => None,
        };
        Ok(Self { work: 0, next_check: CHECK_EVERY.min(work_limit), work_limit, deadline })
    }

    pub(crate) fn work(&self) -> u64 {
        self.work
    }

    /// Counts `work`, and says whether a [`check`](Self::check) is due.
    #[inline]
    #[must_use]
    pub(crate) fn spend(&mut self, work: usize) -> bool {
        self.work += work as u64;
        self.work > self.next_check
    }

    /// Whether the search may go on. `watcher` is asked only if no limit is passed.
    #[cold]
    pub(crate) fn check(&mut self, watcher: impl FnOnce() -> ControlFlow<()>) -> Result<(), Stop> {
        self.next_check = self.work.saturating_add(CHECK_EVERY).min(self.work_limit);
        if self.work > self.work_limit {
            Err(Stop::WorkLimit)
        } else if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            Err(Stop::TimeLimit)
        } else if watcher().is_break() {
            Err(Stop::Cancelled)
        } else {
            Ok(())
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Spends one unit at a time, and returns why and after how much work that ended.
    fn run(work_limit: u64, time_limit: Option<Duration>, cancel_at_call: u64) -> (Stop, u64) {
        let (mut budget, mut calls) = (Budget::new(work_limit, time_limit).unwrap(), 0);
        let mut watcher = || {
            calls += 1;
            if calls == cancel_at_call { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        loop {
            if budget.spend(1)
                && let Err(stop) = budget.check(&mut watcher)
            {
                return (stop, budget.work());
            }
        }
    }

    #[test]
    fn work_stops_at_the_first_unit_past_its_limit() {
        for limit in [0, 5, CHECK_EVERY, 2 * CHECK_EVERY + 7] {
            assert_eq!(run(limit, Some(Duration::MAX), 9), (Stop::WorkLimit, limit + 1));
        }
    }

    #[test]
    fn the_clock_and_the_watcher_are_asked_at_each_check() {
        assert_eq!(run(u64::MAX, Some(Duration::ZERO), 1), (Stop::TimeLimit, CHECK_EVERY + 1));
        assert_eq!(run(u64::MAX, None, 3), (Stop::Cancelled, 3 * (CHECK_EVERY + 1)));
    }
}
