//! All shortest paths at once: how many there are, and which cells they use.

use super::route::{self, Heap, Query, Scratch};
use crate::cpu::with_best_backend;
use crate::error::Error;
use crate::grid::{Direction, Pos};
use crate::memory::TryPush;

/// A number of paths. It grows exponentially: an open room of 67 by 67 already overflows.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum PathCount {
    /// Exactly this many, and 0 if there is no path.
    Exact(u128),
    /// More than `u128::MAX`.
    Overflow,
}

impl PathCount {
    fn plus(self, other: Self) -> Self {
        match (self, other) {
            (Self::Exact(one), Self::Exact(other)) => {
                one.checked_add(other).map_or(Self::Overflow, Self::Exact)
            }
            _ => Self::Overflow,
        }
    }
}

/// The cells that shortest paths reach after some number of steps, and room for the next such layer.
#[derive(Debug, Default)]
pub(super) struct Layers([Vec<(Pos, PathCount)>; 2]);

impl Layers {
    /// Counts the shortest paths of `query`, and shows `visit` each of their cells once.
    pub(super) fn count(
        &mut self,
        query: &Query<'_>,
        scratch: &mut Scratch<Heap>,
        mut visit: impl FnMut(Pos) -> Result<(), Error>,
    ) -> Result<PathCount, Error> {
        let levels = with_best_backend!(|backend| route::levels(backend, query, scratch))?;
        let Some(levels) = levels else { return Ok(PathCount::Exact(0)) };
        let [layer, next] = &mut self.0;
        layer.clear();
        layer.try_push((query.target, PathCount::Exact(1)))?;
        loop {
            next.clear();
            for &(pos, count) in &*layer {
                visit(pos)?;
                for direction in Direction::ALL {
                    if levels.leads_back(pos, direction) {
                        next.try_push((pos.step(direction), count))?;
                    }
                }
            }
            if next.is_empty() {
                return Ok(layer[0].1);
            }
            next.sort_unstable_by_key(|&(pos, _)| pos);
            layer.clear();
            for ways in next.chunk_by(|one, other| one.0 == other.0) {
                let count =
                    ways.iter().fold(PathCount::Exact(0), |sum, &(_, count)| sum.plus(count));
                layer.try_push((ways[0].0, count))?;
            }
        }
    }
}
