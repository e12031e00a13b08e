//! A set of cells.

use std::iter;

use crate::error::Error;
use crate::grid::Pos;
use crate::grid::layout::{WORD, bit};
use crate::memory;

/// A set of cells, stored 64 columns at a time: its memory follows its own extent, not the map's.
///
/// ```
/// use mazewright::{Map, Pos, Solver};
///
/// let map: Map = "..#.\n#.#.\n".parse()?;
/// let room = Solver::new().reachable(&map, &[Pos::new(0, 0)])?;
/// assert_eq!(room.len(), 3);
/// assert!(room.contains(Pos::new(1, 1)) && !room.contains(Pos::new(0, 3)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct Region {
    /// The leftmost cell and the bits of each word that has any, in reading order.
    words: Vec<(Pos, u64)>,
    len: usize,
}

impl Region {
    /// The region of `words`, which are distinct and not empty. It sorts them.
    pub(super) fn new(words: &mut [(Pos, u64)]) -> Result<Self, Error> {
        words.sort_unstable_by_key(|&(leftmost, _)| {
            (leftmost.row as u64) << u32::BITS | leftmost.col as u64
        });
        let len = words.iter().map(|(_, cells)| cells.count_ones() as usize).sum();
        Ok(Self { words: memory::copied(words)?, len })
    }

    /// The number of cells.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there are no cells.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Whether `pos` is one of the cells, in logarithmic time.
    pub fn contains(&self, pos: Pos) -> bool {
        let leftmost = Pos::new(pos.row, pos.col - pos.col % WORD);
        let found = self.words.binary_search_by_key(&leftmost, |&(leftmost, _)| leftmost);
        found.is_ok_and(|at| self.words[at].1 & bit(pos.col) != 0)
    }

    /// The cells, row after row.
    pub fn iter(&self) -> impl Iterator<Item = Pos> + Clone {
        self.words.iter().flat_map(|&(leftmost, mut bits)| {
            iter::from_fn(move || {
                let offset = (bits != 0).then_some(bits.leading_zeros() as usize)?;
                bits ^= bit(offset);
                Some(Pos::new(leftmost.row, leftmost.col + offset))
            })
        })
    }
}
