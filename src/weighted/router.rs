//! The queries, and the choice of a search for each.

use std::fmt;

use super::astar::AStar;
use super::block::BlockSearch;
use super::error::RouteError;
use super::field::CostField;
use super::jump::JumpPointSearch;
use super::route::Route;
use super::rules::{Rules, Travel};
use crate::grid::{Map, Pos};
use crate::memory::TryPush;

/// Finds cheapest routes and cost fields, in buffers that it reuses.
///
/// One router serves any maps and rules, and you may edit them between queries as you like. Once
/// its buffers have grown, a query allocates only its result, and takes time for the part of the
/// map that it explores. `docs/routes.md` gives the memory.
///
/// An end on a wall has no route, even to itself, and a source on a wall is ignored. The same query
/// gives the same answer on every CPU, but which of several cheapest routes is not promised.
///
/// ```
/// use mazewright::weighted::{Moves, Router, Rules};
/// use mazewright::{Map, Pos};
///
/// let map: Map = "....\n.#..\n....\n".parse()?;
/// let rules = Rules::default().moves(Moves::Eight);
/// let route = Router::new().cheapest(&map, &rules, Pos::new(0, 0), Pos::new(2, 3))?;
/// let length = route.expect("a way").cost() as f64 / f64::from(rules.unit());
/// assert_eq!(format!("{length:.5}"), "4.41421");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Default)]
pub struct Router {
    astar: AStar,
    block: BlockSearch,
    jump: JumpPointSearch,
    /// The sources of a field that are floor and within the limit.
    sources: Vec<(Pos, i64)>,
}

impl Router {
    /// A router that has allocated nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// A cheapest route from `start` to `goal`, or `None` if the rules allow none.
    ///
    /// # Errors
    /// An end lies outside the map, the rules do not fit it, the route's cost overflows, or memory
    /// is short.
    pub fn cheapest(
        &mut self,
        map: &Map,
        rules: &Rules<'_>,
        start: Pos,
        goal: Pos,
    ) -> Result<Option<Route>, RouteError> {
        self.cheapest_to_nearest(map, rules, start, &[goal])
    }

    /// The cheapest of all routes from `start` to any of `goals`. Its [end](Route::end) says which.
    ///
    /// # Errors
    /// As for [`cheapest`](Self::cheapest).
    pub fn cheapest_to_nearest(
        &mut self,
        map: &Map,
        rules: &Rules<'_>,
        start: Pos,
        goals: &[Pos],
    ) -> Result<Option<Route>, RouteError> {
        let size = map.size();
        rules.check(size)?;
        size.inside(start)?;
        goals.iter().try_for_each(|&goal| size.inside(goal).map(drop))?;
        if !map.is_floor(start) || !goals.iter().any(|&goal| map.is_floor(goal)) {
            return Ok(None);
        }

        if JumpPointSearch::suits(rules, size, goals.len()) {
            return Ok(self.jump.route(map, rules, start, goals)?);
        }
        match self.block.route(map, rules, start, goals) {
            Some(route) => Ok(route?),
            None => self.astar.route(map, rules, start, goals),
        }
    }

    /// For each cell, the least cost of going from it to a source, plus that source's value.
    ///
    /// This is the field to steer by: [`next_cell`](CostField::next_cell) is the step to take. A
    /// lower value, which may be negative, makes a source more attractive. The rules'
    /// [`heading`](Rules::heading) plays no part, as the ways start on every cell.
    ///
    /// # Errors
    /// A source lies outside the map, the rules do not fit it, a cell's cost overflows, or memory
    /// is short.
    pub fn field_to(
        &mut self,
        map: &Map,
        rules: &Rules<'_>,
        sources: impl IntoIterator<Item = (Pos, i64)>,
    ) -> Result<CostField, RouteError> {
        self.field(map, rules, sources.into_iter(), Travel::ToSources)
    }

    /// For each cell, the least of a source's value plus the cost of going from it to the cell.
    ///
    /// With a [`max_cost`](Rules::max_cost), this is a unit's range.
    /// [`next_cell`](CostField::next_cell) leads back the way that it would come.
    ///
    /// # Errors
    /// As for [`field_to`](Self::field_to).
    pub fn field_from(
        &mut self,
        map: &Map,
        rules: &Rules<'_>,
        sources: impl IntoIterator<Item = (Pos, i64)>,
    ) -> Result<CostField, RouteError> {
        self.field(map, rules, sources.into_iter(), Travel::FromSources)
    }

    fn field(
        &mut self,
        map: &Map,
        rules: &Rules<'_>,
        sources: impl Iterator<Item = (Pos, i64)>,
        travel: Travel,
    ) -> Result<CostField, RouteError> {
        rules.check(map.size())?;
        self.sources.clear();
        for (pos, value) in sources {
            if map.is_floor(map.size().inside(pos)?) && value <= rules.limit() {
                self.sources.try_push((pos, value))?;
            }
        }
        match self.block.field(map, rules, &self.sources, travel) {
            Some(field) => Ok(field?),
            None => self.astar.field(map, rules, &self.sources, travel),
        }
    }
}

impl fmt::Debug for Router {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Router").finish_non_exhaustive()
    }
}
