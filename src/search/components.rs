//! Which cells are connected to which.

use crate::error::Error;
use crate::grid::layout::{LEFTMOST, RIGHTMOST, WORD, leftmost};
use crate::grid::{Map, Pos};
use crate::memory;

/// The connected parts of a map's floor, for answering "is there a path?" in constant time.
///
/// This is a snapshot. It borrows the map, so the map cannot change under it. It takes 4 bytes for
/// every 64 cells and 4 for each unbroken piece of floor in them: at most about 2 bytes a cell.
///
/// ```
/// use mazewright::{Map, Pos};
///
/// let map: Map = "..#.\n#.#.\n".parse()?;
/// let components = map.components()?;
/// assert_eq!(components.count(), 2);
/// assert!(components.connected(Pos::new(0, 0), Pos::new(1, 1)));
/// assert!(!components.connected(Pos::new(0, 0), Pos::new(0, 3)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Components<'a> {
    map: &'a Map,
    /// For each word, the pieces in the words before it.
    pieces_before: Vec<u32>,
    /// For each piece its component. While joining, an earlier piece of the same one, or itself.
    of_piece: Vec<u32>,
    count: usize,
}

/// The leftmost cell of each unbroken piece of `cells`.
fn heads(cells: u64) -> u64 {
    cells & !(cells >> 1)
}

impl Map {
    /// Finds the connected parts of the floor, in one pass over the map.
    ///
    /// # Errors
    /// Memory is short.
    pub fn components(&self) -> Result<Components<'_>, Error> {
        let (floor, stride) = (self.plane(), self.size().stride());
        let mut pieces = 0;
        let pieces_before = memory::collected(floor.iter().map(|&cells| {
            let before = pieces;
            pieces += heads(cells).count_ones();
            before
        }))?;
        let mut found = Components {
            map: self,
            pieces_before,
            of_piece: memory::collected(0..pieces)?,
            count: 0,
        };
        for word in 1..floor.len() {
            let mut openings = heads(floor[word] & floor[word - 1]);
            while openings != 0 {
                let offset = WORD - 1 - openings.trailing_zeros() as usize;
                found.join(found.piece(word, offset), found.piece(word - 1, offset));
                openings &= openings - 1;
            }
            if word > stride && floor[word] & LEFTMOST != 0 && floor[word - stride] & RIGHTMOST != 0
            {
                found.join(found.piece(word, 0), found.piece(word - stride, WORD - 1));
            }
        }
        for piece in 0..found.of_piece.len() {
            let earlier = found.of_piece[piece] as usize;
            found.of_piece[piece] =
                if earlier < piece { found.of_piece[earlier] } else { found.count as u32 };
            found.count += usize::from(earlier == piece);
        }
        Ok(found)
    }
}

impl Components<'_> {
    /// The number of components.
    pub fn count(&self) -> usize {
        self.count
    }

    /// The component of `pos`, a number below [`count`](Self::count): `None` on a wall or outside.
    ///
    /// The numbers are in no particular order.
    pub fn get(&self, pos: Pos) -> Option<usize> {
        let piece = || self.piece(self.map.size().word(pos), pos.col % WORD);
        self.map.is_floor(pos).then(|| self.of_piece[piece()] as usize)
    }

    /// Whether there is a path from `start` to `goal`.
    pub fn connected(&self, start: Pos, goal: Pos) -> bool {
        self.get(start).is_some_and(|component| self.get(goal) == Some(component))
    }

    /// The piece that holds the floor cell `offset` columns into `word`.
    fn piece(&self, word: usize, offset: usize) -> usize {
        let begun = (heads(self.map.plane()[word]) & leftmost(offset + 1)).count_ones();
        (self.pieces_before[word] + begun - 1) as usize
    }

    fn join(&mut self, one: usize, other: usize) {
        let (one, other) = (self.root(one), self.root(other));
        self.of_piece[one.max(other)] = one.min(other) as u32;
    }

    fn root(&mut self, mut piece: usize) -> usize {
        while self.of_piece[piece] as usize != piece {
            self.of_piece[piece] = self.of_piece[self.of_piece[piece] as usize];
            piece = self.of_piece[piece] as usize;
        }
        piece
    }
}
