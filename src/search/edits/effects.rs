//! The query, and its answer.

use std::fmt;

use super::padded::{FAR, Meter, Padded, filled};
use super::queue::Queue;
use super::replacement::{Distances, ReplacementPaths};
use crate::error::Error;
use crate::grid::{Map, Pos, Size};
use crate::memory;

/// The length of the shortest path after each possible edit, from [`Map::edit_effects`].
///
/// An edit turns one wall into floor, or one floor cell into wall.
#[derive(Clone, PartialEq, Eq)]
pub struct EditEffects {
    size: Size,
    map: Padded,
    /// The steps before any edit.
    steps: u32,
    from_start: Vec<u32>,
    from_goal: Vec<u32>,
    /// The cells of one shortest path, and the steps once each has closed.
    closings: Vec<(u32, u32)>,
}

impl Map {
    /// What each single edit would do to the shortest path from `start` to `goal`, for all cells at
    /// once and in the time of a few searches of the whole map.
    ///
    /// ```
    /// use mazewright::{Map, Pos};
    ///
    /// let map: Map = "\
    /// ....
    /// .#.#
    /// ...#".parse()?;
    /// let effects = map.edit_effects(Pos::new(0, 0), Pos::new(0, 3))?;
    /// assert_eq!(effects.steps(), Some(3));
    /// // A tower here forces a detour, and one there would block the way.
    /// assert_eq!(effects.steps_after(Pos::new(0, 1)), Some(7));
    /// assert_eq!(effects.steps_after(Pos::new(0, 2)), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// The answer takes 9 bytes a cell and 8 a step, and the search about as much again.
    ///
    /// # Errors
    /// An end lies outside the map, or memory is short. So it is at once for over 2^30 cells.
    pub fn edit_effects(&self, start: Pos, goal: Pos) -> Result<EditEffects, Error> {
        let size = self.size();
        let ends = [size.inside(start)?, size.inside(goal)?];
        let has_ends = ends.iter().all(|&end| self.is_floor(end));

        let map = Padded::new(self, &mut Unlimited)?;
        let [start, goal] = ends.map(|end| map.cell(end));
        let mut queue = Queue::default();
        let mut field = |source| {
            let mut steps = filled(map.len(), FAR, &mut Unlimited)?;
            map.bfs(source, &mut steps, &mut queue, &mut Unlimited).map(|()| steps)
        };
        let (from_start, from_goal) = (field(start)?, field(goal)?);
        let steps = if has_ends { from_goal[start as usize] } else { FAR };

        let mut closings = Vec::new();
        if steps < FAR {
            let mut paths = ReplacementPaths::new(map.len(), &mut Unlimited)?;
            let (from_start, from_goal) = (&from_start, &from_goal);
            let distances = Distances { graph: &map, goal, from_start, from_goal };
            paths.measure(distances, FAR - 1, &mut Unlimited)?;
            closings = memory::collected(paths.without_nodes())?;
        }
        Ok(EditEffects { size, map, steps, from_start, from_goal, closings })
    }
}

impl EditEffects {
    /// The size of the map.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The steps of the shortest path before any edit, if there is one.
    pub fn steps(&self) -> Option<usize> {
        if_reached(self.steps)
    }

    /// The steps of the shortest path if the cell at `pos` alone changed, or `None` if there would
    /// be no path. Closing an end leaves none. Outside the map nothing can change, so that gives
    /// [`steps`](Self::steps). It takes constant time.
    #[inline]
    pub fn steps_after(&self, pos: Pos) -> Option<usize> {
        if !self.size.contains(pos) {
            return self.steps();
        }
        let cell = self.map.cell(pos);
        let before = self.from_start[cell as usize];
        let after = match self.closings.get(before as usize) {
            Some(&(on_path, steps)) if on_path == cell => steps,
            _ if self.map.is_floor(cell) => self.steps,
            _ => self.steps.min(before + self.from_goal[cell as usize]),
        };
        if_reached(after)
    }

    /// The cells whose edit would change the length, each with its
    /// [`steps_after`](Self::steps_after), row after row.
    pub fn iter(&self) -> impl Iterator<Item = (Pos, Option<usize>)> + Clone {
        let all = self.size.positions().map(|pos| (pos, self.steps_after(pos)));
        all.filter(|&(_, steps)| steps != self.steps())
    }
}

fn if_reached(steps: u32) -> Option<usize> {
    (steps < FAR).then_some(steps as usize)
}

impl fmt::Debug for EditEffects {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("EditEffects");
        fields.field("size", &self.size).field("steps", &self.steps()).finish_non_exhaustive()
    }
}

/// The query always runs to its end.
struct Unlimited;

impl Meter for Unlimited {
    type Error = Error;

    fn spend(&mut self, _: usize) -> Result<(), Error> {
        Ok(())
    }
}
