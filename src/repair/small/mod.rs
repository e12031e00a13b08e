//! The complete search for mazes that fit in a few machine words, one edit deeper each round.

mod bits;
mod edits;
mod layout;
mod paths;
mod probe;
mod walks;

pub(super) use layout::Layout;

use super::Proof;
use super::ledger::{Halt, Ledger};
use super::problem::Problem;
use layout::State;
use paths::Paths;
use probe::Probe;

pub(super) struct Search<const N: usize> {
    layout: Layout,
    root: State<N>,
    probe: Probe<N>,
    /// Made when the rounds outgrow the search over edits.
    paths: Option<Paths<N>>,
}

impl<const N: usize> Search<N> {
    /// The layout must fit in `N` words.
    pub fn new(problem: &Problem<'_>, layout: Layout) -> Result<Self, Halt> {
        let probe = Probe::new(problem, layout)?;
        Ok(Self { layout, root: layout.state(problem), probe, paths: None })
    }
}

impl<const N: usize> Proof for Search<N> {
    /// The fewer the words, the likelier it is to finish.
    const SHARE: u64 = 16 / N as u64;

    fn advance(&mut self, ledger: &mut Ledger<'_>) -> Result<(), Halt> {
        let (budget, probe) = (ledger.lower_bound(), &mut self.probe);
        let (found, lower_bound) = if budget <= edits::MAX_EDITS {
            (edits::search(probe, self.root, budget, ledger)?, budget + 1)
        } else {
            let paths = match &mut self.paths {
                Some(paths) => paths,
                none => none.insert(Paths::new(probe, self.layout, self.root, ledger)?),
            };
            if paths.is_round_over() {
                paths.begin_round(budget)?;
            }
            let found = paths.advance(probe)?;
            let next = if paths.starved { budget + 1 } else { usize::MAX };
            (found, if paths.is_round_over() { next } else { budget })
        };
        match found {
            Some(floor) => ledger.offer(self.layout.positions(floor ^ self.root.floor))?,
            None => ledger.prove_at_least(lower_bound),
        }
        ledger.spend(probe.take_work())
    }
}
