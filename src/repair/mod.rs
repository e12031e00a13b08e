//! The fewest edits that give a maze's shortest path a wanted length.
//!
//! An edit turns one wall into floor or one floor cell into wall. [`Maze::repair`] finds the least
//! number of them and proves it least by a complete search. The problem is NP-hard, so [`Options`]
//! bound the effort, and a search that is stopped reports how far it got.
//!
//! ```
//! use mazewright::repair::{Options, Outcome};
//! use mazewright::{Cell, Map, Maze, Pos, Size};
//!
//! let room = Map::filled(Size::new(7, 7), Cell::Floor)?;
//! let maze = Maze::new(room, Pos::new(3, 1), Pos::new(3, 5))?;
//! let locked = [Pos::new(3, 3)];
//!
//! let Outcome::Optimal(repair) = maze.repair(8..=10, &Options::default().locked(&locked))? else {
//!     panic!("a wall across the middle will do");
//! };
//! assert_eq!(repair.edits().len(), 3);
//! assert_eq!(repair.path().steps(), 8);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub(crate) mod border;
mod check;
mod large;
mod ledger;
mod options;
mod outcome;
mod problem;
mod small;
mod target;

use std::ops::ControlFlow;

pub use check::{Answer, Fault, Verdict};
pub use options::{Changes, Options};
pub use outcome::{Edit, Outcome, Progress, Repair, RepairError, Stop};
pub use target::Target;

use crate::Maze;
use large::Guesser;
use ledger::{Halt, Ledger};
use problem::Problem;
use small::Layout;

/// The most cells that a maze under repair may have.
pub const MAX_CELLS: usize = 1 << 28;

impl Maze {
    /// Finds the fewest edits after which the shortest path has `target` steps: a number, or any
    /// range. The start and the goal never change, and a path must exist afterwards.
    ///
    /// Without a time limit, the same task always gives the same outcome. The
    /// [module](crate::repair) has an example.
    ///
    /// # Errors
    /// The target is an empty range, a locked cell lies outside the maze, the maze is past
    /// [`MAX_CELLS`], or memory is short.
    pub fn repair(
        &self,
        target: impl Into<Target>,
        options: &Options<'_>,
    ) -> Result<Outcome, RepairError> {
        self.repair_watched(target, options, |_| ControlFlow::Continue(()))
    }

    /// [`repair`](Self::repair) that calls `watcher` about once a millisecond, and stops when it
    /// breaks. A search that ends sooner never calls it.
    ///
    /// To cancel from another thread, have the watcher read a flag:
    ///
    /// ```
    /// use std::ops::ControlFlow;
    /// use std::sync::atomic::{AtomicBool, Ordering};
    ///
    /// use mazewright::repair::{Options, Outcome, Stop};
    /// use mazewright::{Cell, Map, Maze, Size};
    ///
    /// let maze = Maze::corner_to_corner(Map::filled(Size::new(50, 50), Cell::Floor)?);
    /// let options = Options::default().edit_border(true).work_limit(u64::MAX);
    /// let cancelled = AtomicBool::new(false);
    /// let outcome = std::thread::scope(|scope| {
    ///     scope.spawn(|| cancelled.store(true, Ordering::Relaxed));
    ///     maze.repair_watched(600, &options, |_| match cancelled.load(Ordering::Relaxed) {
    ///         true => ControlFlow::Break(()),
    ///         false => ControlFlow::Continue(()),
    ///     })
    /// })?;
    /// assert!(matches!(outcome, Outcome::Stopped { reason: Stop::Cancelled, .. }));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As for [`repair`](Self::repair).
    pub fn repair_watched(
        &self,
        target: impl Into<Target>,
        options: &Options<'_>,
        mut watcher: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Outcome, RepairError> {
        repair(self, target.into(), options, &mut watcher)
    }
}

fn repair(
    maze: &Maze,
    target: Target,
    options: &Options<'_>,
    watcher: &mut dyn FnMut(Progress) -> ControlFlow<()>,
) -> Result<Outcome, RepairError> {
    let Some(problem) = Problem::new(maze, target, options)? else {
        return Ok(Outcome::Impossible);
    };
    let mut ledger = Ledger::new(options, watcher);
    let searched = search(&problem, &mut ledger);
    Ok(ledger.into_outcome(maze, searched)?)
}

/// A complete search, taken a step at a time.
trait Proof {
    /// The work that it gets for each unit spent on guesses, once there is a repair to offer.
    const SHARE: u64;

    /// Goes a little further, and enters in the ledger what that finds or proves.
    fn advance(&mut self, ledger: &mut Ledger<'_>) -> Result<(), Halt>;
}

fn search(problem: &Problem<'_>, ledger: &mut Ledger<'_>) -> Result<(), Halt> {
    match Layout::new(problem).map(|layout| (layout, layout.words())) {
        Some((layout, ..=2)) => settle(small::Search::<2>::new(problem, layout)?, problem, ledger),
        Some((layout, ..=4)) => settle(small::Search::<4>::new(problem, layout)?, problem, ledger),
        Some((layout, ..=8)) => settle(small::Search::<8>::new(problem, layout)?, problem, ledger),
        _ => settle(large::Search::new(problem, ledger)?, problem, ledger),
    }
}

/// Raises the lower bound by `proof` and lowers the upper one by guesses, in turns, until they meet.
fn settle<P: Proof>(
    mut proof: P,
    problem: &Problem<'_>,
    ledger: &mut Ledger<'_>,
) -> Result<(), Halt> {
    /// Most tasks are settled within this much work, and need no guesses.
    const HEAD_START: u64 = 50_000;

    let (mut guesser, mut next_guess) = (None, HEAD_START);
    while !ledger.is_settled() {
        // The rounds for no edit and for one take linear time, so a guess could not be quicker.
        if ledger.work() < next_guess || ledger.lower_bound() < 2 {
            proof.advance(ledger)?;
            continue;
        }
        let guesser = match &mut guesser {
            Some(guesser) => guesser,
            none => none.insert(Guesser::new(problem, ledger)?),
        };
        let before = ledger.work();
        guesser.guess(ledger)?;
        let proofs_share = match ledger.best() {
            None => 1,
            Some(edits) if edits == ledger.lower_bound() + 1 => 4 * P::SHARE,
            Some(_) => P::SHARE,
        };
        next_guess = ledger.work() + proofs_share * (ledger.work() - before);
    }
    Ok(())
}
