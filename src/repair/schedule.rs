//! Which complete search runs, and how it shares the work with the guesses.

use super::large::{self, Guesser};
use super::monitor::{Halt, Monitor, Proof};
use super::problem::Problem;
use super::small::{self, Layout};

/// Most tasks are settled within this much work, plus some for each cell, and need no guesses.
const HEAD_START: u64 = 50_000;
const HEAD_START_A_CELL: u64 = 12;

/// Searches until the bounds meet, or until the monitor halts it.
pub(super) fn search(problem: &Problem<'_>, monitor: &mut Monitor<'_>) -> Result<(), Halt> {
    let next_guess = HEAD_START + HEAD_START_A_CELL * problem.maze.size().area() as u64;
    let mut schedule = Schedule { problem, guesser: None, next_guess };
    match Layout::new(problem).map(|layout| (layout, layout.words())) {
        Some((layout, ..=2)) => schedule.run(small::Search::<2>::new(problem, layout)?, monitor)?,
        Some((layout, ..=4)) => schedule.run(small::Search::<4>::new(problem, layout)?, monitor)?,
        Some((layout, ..=8)) => schedule.run(small::Search::<8>::new(problem, layout)?, monitor)?,
        _ => {}
    }
    if monitor.is_settled() {
        return Ok(());
    }
    schedule.run(large::Search::new(problem, monitor)?, monitor)
}

struct Schedule<'a> {
    problem: &'a Problem<'a>,
    guesser: Option<Guesser>,
    /// The work after which it is the guesser's turn.
    next_guess: u64,
}

impl Schedule<'_> {
    /// Raises the lower bound by `proof` and lowers the upper one by guesses, in turns.
    fn run<P: Proof>(&mut self, mut proof: P, monitor: &mut Monitor<'_>) -> Result<(), Halt> {
        while !monitor.is_settled() {
            // The rounds for no edit and for one take linear time, so a guess could not be quicker.
            if monitor.work() < self.next_guess || monitor.lower_bound() < 2 {
                let (before, lower_bound) = (monitor.work(), monitor.lower_bound());
                if proof.advance(monitor)?.is_break() {
                    break;
                }
                // A step that raises the bound all by itself takes little from the proof's turn.
                if lower_bound >= 2 && monitor.lower_bound() > lower_bound {
                    self.next_guess += (monitor.work() - before) / 8 * 7;
                }
                continue;
            }
            let guesser = match &mut self.guesser {
                Some(guesser) => guesser,
                none => none.insert(Guesser::new(self.problem, monitor)?),
            };
            let before = monitor.work();
            guesser.guess(monitor)?;
            let guessed = monitor.work() - before;
            let proofs_turn = P::SHARE * guessed * sixteenths(guesser, monitor) / 16;
            // A step of the proof may overrun its turn, which then shortens the next.
            self.next_guess += guessed + proofs_turn;
        }
        Ok(())
    }
}

/// The part of its usual share that the proof gets. It is the greater the nearer the bounds are, and
/// the more often the guesser has started afresh in vain.
fn sixteenths(guesser: &Guesser, monitor: &Monitor<'_>) -> u64 {
    let gap = monitor.to_beat().saturating_sub(monitor.lower_bound()).clamp(1, 8) as u64;
    let least = if monitor.best().is_some() { 1 } else { 4 };
    (64 / gap.pow(2)).max((least + 2 * guesser.vain_starts()).min(16))
}
