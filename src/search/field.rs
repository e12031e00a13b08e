//! The distance of every cell from a set of sources.

use std::hash::{Hash, Hasher};

use crate::error::Error;
use crate::grid::window::Window;
use crate::grid::{Map, Pos, Size};
use crate::memory;

/// In place of the steps to floor that no source reaches, and to a wall. Real steps are less than both.
pub(super) const UNREACHED: u32 = u32::MAX;
pub(super) const WALL: u32 = UNREACHED - 1;

/// The steps from every cell to the nearest of some sources.
///
/// It takes 4 bytes for each cell of the smallest rectangle around the cells in reach. If those are
/// few and far between, it takes 24 bytes for each of them instead.
///
/// ```
/// use mazewright::{Map, Pos, Solver};
///
/// let map: Map = ".#.#.\n...#.\n".parse()?;
/// let field = Solver::new().distance_field(&map, &[Pos::new(0, 0)])?;
/// assert_eq!(field.get(Pos::new(0, 2)), Some(4));
/// assert_eq!(field.get(Pos::new(0, 4)), None);
/// assert_eq!(field.next_cell(Pos::new(0, 2)), Some(Pos::new(1, 2)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone)]
pub struct DistanceField {
    size: Size,
    /// The steps to each cell of `window`. Both are empty if the field has a list instead.
    window: Window,
    steps: Vec<u32>,
    /// The index and the steps of each cell in reach. The first third has them in order, and the rest
    /// is a hash table of them with linear probing. One vector makes the field one allocation.
    list: Vec<[u32; 2]>,
}

/// The slot of a hash table that holds the cell at `index`, or else the free one where it belongs.
#[inline]
fn slot_for(table: &[[u32; 2]], index: u32) -> Option<usize> {
    let hash = u64::from(index).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    let hash = (hash ^ hash >> 32).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    let first = ((u128::from(hash) * table.len() as u128) >> u64::BITS) as usize;
    (first..table.len())
        .chain(0..first)
        .find(|&slot| table[slot][0] == index || table[slot][1] == UNREACHED)
}

impl DistanceField {
    pub(super) fn from_window(size: Size, window: Window, steps: Vec<u32>) -> Self {
        Self { size, window, steps, list: Vec::new() }
    }

    /// The field of a list of `cells`, which a plain breadth-first search finds. The list is its
    /// queue, and the hash table tells it what it has seen.
    pub(super) fn listed(
        map: &Map,
        sources: &[Pos],
        max_steps: usize,
        cells: usize,
    ) -> Result<Self, Error> {
        let (size, mut list) =
            (map.size(), memory::filled(cells.saturating_mul(3), [0, UNREACHED])?);
        let (queue, table) = list.split_at_mut(cells);
        let mut len = 0;
        let mut visit = |queue: &mut [[u32; 2]], pos: Pos, steps: u32| {
            let index = size.index(pos) as u32;
            if let Some(slot) = slot_for(table, index).filter(|&slot| table[slot][1] == UNREACHED) {
                (table[slot], queue[len]) = ([index, steps], [index, steps]);
                len += 1;
            }
        };
        sources.iter().filter(|&&pos| map.is_floor(pos)).for_each(|&pos| visit(queue, pos, 0));
        for head in 0..cells {
            let [index, steps] = queue[head];
            if (steps as usize) < max_steps {
                let neighbours = size.neighbours4(size.pos(index as usize));
                neighbours
                    .filter(|&pos| map.is_floor(pos))
                    .for_each(|pos| visit(queue, pos, steps + 1));
            }
        }
        queue.sort_unstable_by_key(|&[index, _]| index);
        Ok(Self { size, window: Window::EMPTY, steps: Vec::new(), list })
    }

    /// The size of the map.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The steps from `pos` to the nearest source: `None` on a wall, out of reach or outside.
    ///
    /// It takes constant time.
    #[inline]
    pub fn get(&self, pos: Pos) -> Option<usize> {
        let steps =
            self.window.index(pos).map_or_else(|| self.look_up(pos), |index| self.steps[index]);
        (steps < WALL).then_some(steps as usize)
    }

    fn look_up(&self, pos: Pos) -> u32 {
        let table = &self.list[self.list.len() / 3..];
        let slot = self.size.contains(pos).then(|| slot_for(table, self.size.index(pos) as u32));
        slot.flatten().map_or(UNREACHED, |slot| table[slot][1])
    }

    /// The cell after `pos` on the [canonical](crate::Maze::shortest_path) way to the nearest
    /// source, so that one field can steer any number of pursuers.
    ///
    /// It is `None` on a source, and wherever [`get`](Self::get) is.
    pub fn next_cell(&self, pos: Pos) -> Option<Pos> {
        let nearer = self.get(pos)?.checked_sub(1)?;
        self.size.neighbours4(pos).find(|&next| self.get(next) == Some(nearer))
    }

    /// Every neighbour of `pos` that is as good a next cell as any: right, down, left, up.
    ///
    /// A source has none. A cell that has no distance itself has its nearest neighbours in reach. So
    /// a game can make each monster's cell a wall, and the monsters will step round one another.
    ///
    /// ```
    /// use mazewright::{Map, Pos, Solver};
    ///
    /// let map: Map = "..\n.#\n".parse()?;
    /// let field = Solver::new().distance_field(&map, &[Pos::new(0, 0)])?;
    /// let from_the_wall: Vec<Pos> = field.next_cells(Pos::new(1, 1)).collect();
    /// assert_eq!(from_the_wall, [Pos::new(1, 0), Pos::new(0, 1)]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn next_cells(&self, pos: Pos) -> impl Iterator<Item = Pos> + Clone {
        let neighbours = self.size.neighbours4(pos);
        let least = match self.get(pos) {
            Some(steps) => steps.checked_sub(1),
            None => neighbours.clone().filter_map(|next| self.get(next)).min(),
        };
        neighbours.filter(move |&next| least.is_some() && self.get(next) == least)
    }

    /// Every cell in reach with its distance, row after row.
    pub fn iter(&self) -> impl Iterator<Item = (Pos, usize)> + Clone {
        let in_window = self.window.positions().zip(self.steps.iter().copied());
        let listed = self.list[..self.list.len() / 3]
            .iter()
            .map(|&[index, steps]| (self.size.pos(index as usize), steps));
        let reached = in_window.filter(|&(_, steps)| steps < WALL).chain(listed);
        reached.map(|(pos, steps)| (pos, steps as usize))
    }
}

/// Fields are equal if they give the same answers, however they store them.
impl PartialEq for DistanceField {
    fn eq(&self, other: &Self) -> bool {
        self.size == other.size && self.iter().eq(other.iter())
    }
}

impl Eq for DistanceField {}

impl Hash for DistanceField {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.size.hash(state);
        self.iter().for_each(|cell| cell.hash(state));
    }
}
