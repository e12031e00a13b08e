//! Block A* (after Yap and others), for costs of cells and no cost for turning.
//!
//! The queue holds blocks of 16 by 16 cells. A block is a tile with one more row and column, which
//! it shares with its neighbours, so that every step lies wholly within some block:
//!
//! ```text
//! a a a + b b b +
//! a a a + b b b +      + the rims, which blocks share
//! + + + + + + + +
//! ```
//!
//! A block remembers only the values on its rim. To expand it is to work out all the cheapest ways
//! from there, which vectors do in a few cycles a cell, and to offer the new rim to its neighbours.
//! One that gains is queued, again if need be, with the least key of the cells that gained. Once no
//! key is below the cost of a goal, no way can improve on it.
//!
//! Values count from the least value of a source, and are tried in 16 bits and then in 32. If they
//! outgrow both, the query is left to plain A*.

mod search;
mod sweep;

use self::search::{Buffers, Halt, Query};
use super::field::CostField;
use super::route::Route;
use super::rules::{Rules, Travel};
use super::terrain::Terrain;
use crate::cpu::with_best_backend;
use crate::error::Error;
use crate::grid::{Map, Pos};

/// With steps longer than this, 16 bits seldom reach far enough to be worth a try.
const LONGEST_NARROW_STEP: u32 = 16;

#[derive(Default)]
pub(super) struct BlockSearch {
    narrow: Buffers<u16>,
    wide: Buffers<u32>,
}

/// Calls a method of the narrow and then of the wide buffers, until one of them has an answer.
macro_rules! narrow_or_wide {
    ($self:ident, $rules:ident, $method:ident($($argument:expr),+)) => {{
        let mut outcome = Err(Halt::OutOfRange);
        if $rules.turn_cost == 0 && !matches!($rules.terrain, Terrain::Steps(_)) {
            if $rules.longest_step() <= LONGEST_NARROW_STEP {
                outcome = with_best_backend!(|cpu| $self.narrow.$method(cpu, $($argument),+));
            }
            if matches!(outcome, Err(Halt::OutOfRange)) {
                outcome = with_best_backend!(|cpu| $self.wide.$method(cpu, $($argument),+));
            }
        }
        match outcome {
            Ok(answer) => Some(Ok(answer)),
            Err(Halt::Failed(error)) => Some(Err(error)),
            Err(Halt::OutOfRange) => None,
        }
    }};
}

impl BlockSearch {
    /// A cheapest route from `start`, which is floor, to any of `goals`, unless this search cannot
    /// serve the rules.
    pub(super) fn route(
        &mut self,
        map: &Map,
        rules: &Rules<'_>,
        start: Pos,
        goals: &[Pos],
    ) -> Option<Result<Option<Route>, Error>> {
        let query = Query::route(map, rules, start, goals);
        narrow_or_wide!(self, rules, route(&query, start, goals))
    }

    /// The field of `sources`, which are floor, unless this search cannot serve the rules.
    pub(super) fn field(
        &mut self,
        map: &Map,
        rules: &Rules<'_>,
        sources: &[(Pos, i64)],
        travel: Travel,
    ) -> Option<Result<CostField, Error>> {
        let query = Query::field(map, rules, sources, travel);
        narrow_or_wide!(self, rules, field(&query, sources))
    }
}
