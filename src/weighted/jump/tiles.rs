//! The map as rays see it: for each direction, a word for each line of a tile of 64 by 64 cells.
//!
//! A tile is worked out when a search first reaches it, and keeps the words of the map that it came
//! from. Each later search compares those with the map before it uses the tile, which is far
//! quicker than working it out again. So no edit, and no change of map, can leave a tile stale.

use crate::error::Error;
use crate::grid::layout::WORD;
use crate::grid::{Direction, Map, Pos, Size};
use crate::memory::{self, TryPush};

/// The last line of a tile, and the last cell of a line.
pub(super) const LAST: usize = WORD - 1;

/// A row or a column of a tile, with the cell that a ray meets first in bit 0.
#[derive(Clone, Copy, Default)]
pub(super) struct Line {
    /// Walls and jump points.
    pub(super) stops: u64,
    /// The jump points with a forced neighbour in the line before: above, or to the left.
    pub(super) before: u64,
    /// The jump points with a forced neighbour in the line after. A goal is in both sets.
    pub(super) after: u64,
}

impl Line {
    #[inline(always)]
    pub(super) fn jump_points(self) -> u64 {
        self.before | self.after
    }

    #[inline(always)]
    pub(super) fn walls(self) -> u64 {
        self.stops & !self.jump_points()
    }
}

/// The lines of a tile in one direction.
#[derive(Clone)]
pub(super) struct Lines {
    /// A bit for each line that a ray crosses without a stop.
    pub(super) clear: u64,
    /// A bit for each line whose first stop is a jump point.
    pub(super) hit: u64,
    pub(super) lines: [Line; WORD],
}

impl Lines {
    fn set(&mut self, index: usize, line: Line) {
        let first_stop = line.stops & line.stops.wrapping_neg();
        let with = |bits: u64, set: bool| bits & !(1 << index) | u64::from(set) << index;
        self.clear = with(self.clear, first_stop == 0);
        self.hit = with(self.hit, first_stop & line.jump_points() != 0);
        self.lines[index] = line;
    }

    /// Works out the lines from their `floor`, which has one more line on each side. `behind` tells
    /// whether the cell before the start of a line is floor.
    fn build(&mut self, floor: &[u64; WORD + 2], behind: impl Fn(usize) -> bool) {
        // Floor just past a wall is a forced neighbour of the cells beside it.
        let past_wall: [u64; WORD + 2] =
            std::array::from_fn(|i| floor[i] & !(floor[i] << 1 | u64::from(behind(i))));
        for i in 0..WORD {
            let floor = floor[i + 1];
            let (before, after) = (floor & past_wall[i], floor & past_wall[i + 2]);
            self.set(i, Line { stops: !floor | before | after, before, after });
        }
    }
}

/// Words of the map: the strips left of a tile, through it and right of it, each with one more row
/// above and below. They are 0 outside the map.
type Source = [[u64; WORD + 2]; 3];

#[derive(Clone)]
pub(super) struct Tile {
    /// The number of the last search that checked the tile.
    checked_by: u64,
    /// A word for each row, with bit `col` set if the search has expanded that cell.
    pub(super) closed: [u64; WORD],
    /// By `Direction`.
    pub(super) directions: [Lines; 4],
    source: Source,
}

impl Tile {
    fn build(&mut self) {
        let [left, middle, right] = &self.source;
        let [to_right, down, to_left, up] = &mut self.directions;
        let (left_edge, right_edge) = (|i: usize| left[i] & 1, |i: usize| right[i] >> LAST);
        let rows = middle.map(u64::reverse_bits);
        to_left.build(middle, |i| right_edge(i) != 0);
        to_right.build(&rows, |i| left_edge(i) != 0);

        let mut columns = rows;
        transpose(&mut columns[1..=WORD]);
        columns[0] = (0..WORD).map(|row| left_edge(row + 1) << row).sum();
        columns[WORD + 1] = (0..WORD).map(|row| right_edge(row + 1) << row).sum();
        let floor_in = |row: usize| {
            let wide = u128::from(rows[row]) | u128::from(right_edge(row)) << WORD;
            move |i: usize| (wide << 1 | u128::from(left_edge(row))) >> i & 1 != 0
        };
        down.build(&columns, floor_in(0));
        up.build(&columns.map(u64::reverse_bits), floor_in(WORD + 1));
    }
}

/// Mirrors a square of 64 by 64 bits in its diagonal, by swapping ever smaller blocks.
fn transpose(words: &mut [u64]) {
    for width in [32, 16, 8, 4, 2, 1] {
        let low_blocks = u64::MAX / ((1 << width) + 1);
        for block in words.chunks_exact_mut(2 * width) {
            let (upper, lower) = block.split_at_mut(width);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                let difference = (*upper >> width ^ *lower) & low_blocks;
                (*upper, *lower) = (*upper ^ difference << width, *lower ^ difference);
            }
        }
    }
}

/// What to XOR a row or column in a tile with, to count it in `direction`.
#[inline(always)]
pub(super) fn mirror(direction: Direction) -> usize {
    direction as usize / 2 * LAST
}

/// The line of `pos` in its tile, and its bit in that line.
#[inline(always)]
pub(super) fn locate(pos: Pos, direction: Direction) -> (usize, usize) {
    let is_vertical = direction as usize % 2 == 1;
    let (line, along) =
        std::hint::select_unpredictable(is_vertical, (pos.col, pos.row), (pos.row, pos.col));
    (line % WORD, (along % WORD) ^ mirror(direction))
}

/// Marks a tile that no search has reached.
const ABSENT: u32 = u32::MAX;

#[derive(Clone, Default)]
pub(super) struct Tiles {
    pub(super) tiles: Vec<Tile>,
    /// For each tile of the map, its place in `tiles`.
    places: Vec<u32>,
    /// The size that `places` is laid out for.
    size: Option<Size>,
    strips: usize,
    search: u64,
    /// The lines that the goals of the last search changed, each with its tile and its index.
    without_goals: Vec<(usize, Direction, usize, Line)>,
}

impl Tiles {
    /// Starts a search, and makes every ray stop at those of `goals` that are floor.
    pub(super) fn reset(&mut self, map: &Map, goals: &[Pos]) -> Result<(), Error> {
        while let Some((place, direction, index, line)) = self.without_goals.pop() {
            self.tiles[place].directions[direction as usize].set(index, line);
        }
        let size = map.size();
        if self.size != Some(size) {
            self.size = None;
            self.tiles.clear();
            memory::regrow(&mut self.places, size.rows.div_ceil(WORD) * size.strips())?;
            self.places.fill(ABSENT);
            (self.size, self.strips) = (Some(size), size.strips());
        }
        self.search += 1;
        for &goal in goals.iter().filter(|&&goal| map.is_floor(goal)) {
            let place = self.place(goal, map)?;
            for direction in Direction::ALL {
                let lines = &mut self.tiles[place].directions[direction as usize];
                let (index, along) = locate(goal, direction);
                let (line @ Line { stops, before, after }, bit) = (lines.lines[index], 1 << along);
                self.without_goals.try_push((place, direction, index, line))?;
                lines.set(
                    index,
                    Line { stops: stops | bit, before: before | bit, after: after | bit },
                );
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn index(&self, pos: Pos) -> usize {
        pos.row / WORD * self.strips + pos.col / WORD
    }

    /// The place in `tiles` of the tile that holds `pos`, which is made ready for this search.
    #[inline(always)]
    pub(super) fn place(&mut self, pos: Pos, map: &Map) -> Result<usize, Error> {
        let place = self.places[self.index(pos)] as usize;
        match self.tiles.get(place) {
            Some(tile) if tile.checked_by == self.search => Ok(place),
            _ => self.check(pos, map),
        }
    }

    #[inline(never)]
    fn check(&mut self, pos: Pos, map: &Map) -> Result<usize, Error> {
        let (size, index) = (map.size(), self.index(pos));
        let mut is_stale = self.places[index] == ABSENT;
        if is_stale {
            let lines = Lines { clear: 0, hit: 0, lines: [Line::default(); WORD] };
            let (directions, source) = ([(); 4].map(|()| lines.clone()), [[0; WORD + 2]; 3]);
            self.tiles.try_push(Tile { checked_by: 0, closed: [0; WORD], directions, source })?;
            self.places[index] = self.tiles.len() as u32 - 1;
        }
        let place = self.places[index] as usize;
        let tile = &mut self.tiles[place];
        let top = pos.row / WORD * WORD;
        let len = WORD.min(size.rows - top) + 2;
        for (col, copy) in
            [pos.col.wrapping_sub(WORD), pos.col, pos.col + WORD].into_iter().zip(&mut tile.source)
        {
            if col / WORD < self.strips {
                // The plane's guard words stand in for the rows above and below the map.
                let words = &map.plane()[size.word(Pos::new(top, col)) - 1..][..len];
                if *words != copy[..len] {
                    copy[..len].copy_from_slice(words);
                    is_stale = true;
                }
            }
        }
        if is_stale {
            tile.build();
        }
        (tile.checked_by, tile.closed) = (self.search, [0; WORD]);
        Ok(place)
    }
}
