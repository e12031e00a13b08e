//! A cheapest way between two cells.

use super::heading::Heading;
use crate::error::Error;
use crate::grid::Pos;
use crate::memory;

/// A walk between cells that share a side or a corner, with its cost. It takes one byte a step.
///
/// ```
/// use mazewright::weighted::{Heading, Moves, Router, Rules};
/// use mazewright::{Map, Pos};
///
/// let map: Map = "..#\n...\n".parse()?;
/// let rules = Rules::default().moves(Moves::Eight).step_costs(10, 14);
/// let route = Router::new().cheapest(&map, &rules, Pos::new(0, 0), Pos::new(1, 2))?;
/// let route = route.expect("a way");
/// assert_eq!(route.moves(), [Heading::DownRight, Heading::Right]);
/// assert_eq!((route.cost(), route.cells().nth(1)), (24, Some(Pos::new(1, 1))));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Route {
    start: Pos,
    end: Pos,
    cost: i64,
    moves: Vec<Heading>,
}

impl Route {
    /// The route of these straight runs, each a heading and its steps, from the last to the first.
    pub(super) fn from_last_run(
        (start, end): (Pos, Pos),
        cost: i64,
        runs: impl Iterator<Item = (Heading, usize)> + Clone,
    ) -> Result<Self, Error> {
        let mut left = runs.clone().map(|(_, steps)| steps).sum();
        let mut moves = memory::filled(left, Heading::Right)?;
        runs.for_each(|(heading, steps)| {
            moves[left - steps..left].fill(heading);
            left -= steps;
        });
        let route = Self { start, end, cost, moves };
        debug_assert_eq!(route.cells().last(), Some(end));
        Ok(route)
    }

    /// The first cell.
    pub fn start(&self) -> Pos {
        self.start
    }

    /// The last cell.
    pub fn end(&self) -> Pos {
        self.end
    }

    /// The cost of all its steps and turns. The first cell is not paid for.
    pub fn cost(&self) -> i64 {
        self.cost
    }

    /// The number of steps: 0 for a route that starts on its goal.
    pub fn steps(&self) -> usize {
        self.moves.len()
    }

    /// The heading of each step.
    pub fn moves(&self) -> &[Heading] {
        &self.moves
    }

    /// The cells in order, both ends included.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = Pos> + Clone {
        let (mut pos, mut moves) = (self.start, self.moves.iter());
        (0..self.steps() + 1).map(move |_| {
            let next = moves.next().map_or(pos, |heading| heading.step(pos));
            std::mem::replace(&mut pos, next)
        })
    }
}
