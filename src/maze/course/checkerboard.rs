//! A breadth-first search of a whole 16 by 16 board at once.
//!
//! Colour the cells as a checkerboard. Each step changes colour, so it deals with only half of the
//! cells, and they fit in one small register: a pair of rows has one cell of a colour in each column.
//!
//! ```text
//! A b C d      dark lane:  A F C H
//! e F g H      light lane: e b g d
//! ```
//!
//! A *round* is a step to light and one back to dark. As neighbours are reached one step apart, the
//! parity of their rounds tells which of them is nearer the goal.

use std::array;

use crate::Pos;
use crate::search::cpu::{Backend, LANES, Lanes};

/// The most rows and columns.
pub(super) const SIDE: usize = 2 * LANES;

/// A set of cells. In a row the leftmost cell is the highest bit.
pub(super) type Rows = [u16; SIDE];

/// For right, down, left and up, the cells whose canonical step that is.
pub(super) type Ways = [Rows; 4];

/// The dark cells of the top row.
const DARK: u16 = 0xAAAA;
const FIRST: u16 = 1 << (SIDE - 1);

/// The floor of one colour: all, and that in the upper and the lower row of each pair.
#[derive(Clone, Copy)]
struct Floor<L> {
    all: L,
    upper: L,
    lower: L,
}

impl<L: Lanes> Floor<L> {
    /// This floor where it touches `cells` of the other colour.
    #[inline(always)]
    fn beside(self, cells: L) -> L {
        let [left, right, pair_below, pair_above] = cells.neighbours();
        let across_pairs = pair_above.and(self.upper).or(pair_below.and(self.lower));
        cells.or(left).or(right).and(self.all).or(across_pairs)
    }
}

/// The steps from the top left to `goal`, another cell, and the ways that lead there.
#[inline(always)]
pub(super) fn search<B: Backend>(backend: B, floor: &Rows, goal: Pos) -> Option<(usize, Ways)> {
    let [upper, lower] = [0, 1].map(|row| backend.lanes(array::from_fn(|at| floor[2 * at + row])));
    let [dark_floor, light_floor] = [DARK, !DARK].map(|columns| {
        let upper = upper.and(backend.lanes([columns; LANES]));
        let lower = lower.and(backend.lanes([!columns; LANES]));
        Floor { all: upper.or(lower), upper, lower }
    });
    let only = |Pos { row, col }| {
        let (pair, cell) = ((row / 2) as u16, FIRST >> col);
        backend.lanes(array::from_fn(|at| if at as u16 == pair { cell } else { 0 }))
    };
    let start = only(Pos::new(0, 0));
    // What has been reached, and of that what has been so for an odd number of rounds.
    let (mut steps, mut light, mut dark) = if (goal.row + goal.col).is_multiple_of(2) {
        (0, backend.lanes([0; LANES]), only(goal).and(dark_floor.all))
    } else {
        let light = only(goal).and(light_floor.all);
        (1, light, dark_floor.beside(light))
    };
    let (mut odd_light, mut odd_dark) = (light, dark);
    while !dark.meets(start) {
        let before = dark;
        light = light_floor.beside(dark);
        dark = dark_floor.beside(light);
        let news = dark.xor(before);
        if !news.meets(dark) {
            return None;
        }
        (odd_light, odd_dark, steps) = (odd_light.xor(light), odd_dark.xor(dark), steps + 2);
    }
    Some((steps, ways(&merged(dark, light), &merged(odd_dark, odd_light))))
}

/// The rows that hold these cells, between two empty ones.
#[inline(always)]
fn merged<L: Lanes>(dark: L, light: L) -> [u16; SIDE + 2] {
    let (dark, light, mut rows) = (dark.get(), light.get(), [0; SIDE + 2]);
    for pair in 0..LANES {
        rows[2 * pair + 1] = dark[pair] & DARK | light[pair] & !DARK;
        rows[2 * pair + 2] = light[pair] & DARK | dark[pair] & !DARK;
    }
    rows
}

/// A dark cell steps to a cell of its own round, and a light cell to one of the round before.
#[inline(always)]
fn ways(reached: &[u16; SIDE + 2], odd: &[u16; SIDE + 2]) -> Ways {
    let mut ways = [[0; SIDE]; 4];
    for row in 0..SIDE {
        let unwanted = odd[row + 1] ^ if row % 2 == 0 { DARK } else { !DARK };
        let right = reached[row + 1] << 1 & (odd[row + 1] << 1 ^ unwanted);
        let down = reached[row + 2] & (odd[row + 2] ^ unwanted);
        let left = reached[row + 1] >> 1 & (odd[row + 1] >> 1 ^ unwanted);
        let up = reached[row] & (odd[row] ^ unwanted);
        (ways[0][row], ways[1][row]) = (right, down & !right);
        (ways[2][row], ways[3][row]) = (left & !(right | down), up & !(right | down | left));
    }
    ways
}
