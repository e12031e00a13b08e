//! The reusable entry point of every search.

use super::field::UNREACHED;
use crate::memory::{self, TryPush};
use crate::{Direction, DistanceField, Error, Grid, Map, Path, Pos};

/// Answers questions about maps, and keeps its buffers between them.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Solver {}

impl Solver {
    /// A solver that has not allocated yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// The canonical shortest path from `start` to `goal`, or `None` if there is no path.
    pub fn shortest_path(
        &mut self,
        map: &Map,
        start: Pos,
        goal: Pos,
    ) -> Result<Option<Path>, Error> {
        let field = self.distance_field(map, &[goal])?;
        let Some(steps) = field.get(map.size().inside(start)?) else { return Ok(None) };
        let (mut pos, mut moves) = (start, memory::with_capacity(steps)?);
        for left in (0..steps).rev() {
            moves
                .extend(Direction::ALL.into_iter().find(|&d| field.get(pos.step(d)) == Some(left)));
            pos = pos.step(moves[moves.len() - 1]);
        }
        Ok(Some(Path::new(start, moves)))
    }

    /// The steps of a shortest path from `start` to `goal`, or `None` if there is no path.
    pub fn distance(&mut self, map: &Map, start: Pos, goal: Pos) -> Result<Option<usize>, Error> {
        Ok(self.shortest_path(map, start, goal)?.map(|path| path.steps()))
    }

    /// The steps from every cell to the nearest of `sources`.
    pub fn distance_field(&mut self, map: &Map, sources: &[Pos]) -> Result<DistanceField, Error> {
        let mut steps = Grid::filled(map.size(), UNREACHED)?;
        let mut queue = Vec::new();
        for &source in sources {
            if map.is_floor(map.size().inside(source)?) {
                steps[source] = 0;
                queue.try_push(source)?;
            }
        }
        let mut head = 0;
        while let Some(&pos) = queue.get(head) {
            head += 1;
            for next in map.size().neighbours4(pos) {
                if map.is_floor(next) && steps[next] == UNREACHED {
                    steps[next] = steps[pos] + 1;
                    queue.try_push(next)?;
                }
            }
        }
        Ok(DistanceField { steps })
    }
}
