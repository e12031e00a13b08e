//! Jumping along straight corridors, for the searches that go a level at a time.
//!
//! When each cell of the frontier has one way on, and that way is a straight corridor with walls on
//! both sides, the next levels are the same cells moved along. All cells jump by the same number of
//! steps, so the frontier stays one level, in the same order.

use crate::grid::Direction::{self, Down, Left, Right, Up};
use crate::grid::layout::{LEFTMOST, RIGHTMOST, bit};
use crate::grid::{Pos, Size, scan};

/// The most cells in a frontier that jumps. More are hardly ever in corridors all at once.
const MOST_CELLS: usize = 32;
/// A shorter jump costs more than its steps would.
pub(super) const SHORTEST: usize = 6;
/// The longest jump. It limits the scanning that is wasted when a later cell cannot jump.
const LONGEST: usize = 1024;

/// Plans jumps, and remembers how often that has failed.
#[derive(Default)]
pub(super) struct Jumper {
    failures: u32,
    /// Each cell of the frontier, as a row and a column, and its one way on.
    courses: [Option<(u32, u32, Direction)>; MOST_CELLS],
}

impl Jumper {
    /// The most steps, up to `most`, that all of `frontier` can jump, unless that is too few.
    ///
    /// Each cell comes with whether its neighbour in each direction is floor and not visited yet.
    #[inline(always)]
    pub(super) fn plan(
        &mut self,
        (size, floor): (Size, &[u64]),
        frontier: impl ExactSizeIterator<Item = (Pos, [bool; 4])>,
        most: usize,
    ) -> Option<usize> {
        self.failures += 1;
        let mut len = (frontier.len() <= MOST_CELLS).then_some(most.min(LONGEST))?;
        for (nth, (pos, is_open)) in frontier.enumerate() {
            let way = match is_open {
                [true, false, false, false] => Right,
                [false, true, false, false] => Down,
                [false, false, true, false] => Left,
                [false, false, false, true] => Up,
                _ => return None,
            };
            // Two cells that face each other in one corridor must not pass each other.
            for (other, other_way) in self.courses().take(nth) {
                let is_in_line = if matches!(way, Right | Left) {
                    other.row == pos.row
                } else {
                    other.col == pos.col
                };
                let are_facing = other_way == way.opposite() && (pos < other) == (way < Left);
                if is_in_line && are_facing {
                    len = len.min((pos.manhattan(other) - 1) / 2);
                }
            }
            len =
                Some(corridor_ahead(size, floor, pos, way, len)).filter(|&len| len >= SHORTEST)?;
            self.courses[nth] = Some((pos.row as u32, pos.col as u32, way));
        }
        self.failures = 0;
        Some(len)
    }

    /// Each cell of the frontier that was last planned for, with its way on. Stale ones of earlier
    /// plans may follow, so take only as many as the frontier has.
    #[inline(always)]
    pub(super) fn courses(&self) -> impl Iterator<Item = (Pos, Direction)> {
        let courses = self.courses.iter().map_while(|&course| course);
        courses.map(|(row, col, way)| (Pos::new(row as usize, col as usize), way))
    }

    /// How many chances to let pass before the next try, so that a map without straight corridors
    /// soon pays for one only now and then.
    #[inline(always)]
    pub(super) fn pause(&self) -> usize {
        (1 << (self.failures / 2).min(6)) - 1
    }
}

/// How many of the next `most` cells from `pos` are floor with a wall on each side.
#[inline(always)]
fn corridor_ahead(size: Size, floor: &[u64], pos: Pos, way: Direction, most: usize) -> usize {
    let ends_it = |word: usize| !floor[word] | floor[word - 1] | floor[word + 1];
    let (word, cell) = (size.word(pos), bit(pos.col));
    let (down, most) = match way {
        Right => {
            let end = size.cols.min(pos.col + 1 + most);
            return scan::rightwards(size, pos.step(way), end, ends_it) - pos.col - 1;
        }
        Left => return pos.col - scan::leftwards(size, pos, pos.col.saturating_sub(most), ends_it),
        Down => (1, most.min(size.rows - 1 - pos.row)),
        Up => (-1, most.min(pos.row)),
    };
    let len = scan::alike(floor, word, down, most, cell << 1 | cell | cell >> 1, cell);
    match cell {
        LEFTMOST if pos.col > 0 => {
            scan::alike(floor, word - size.stride(), down, len, RIGHTMOST, 0)
        }
        RIGHTMOST if pos.col + 1 < size.cols => {
            scan::alike(floor, word + size.stride(), down, len, LEFTMOST, 0)
        }
        _ => len,
    }
}
