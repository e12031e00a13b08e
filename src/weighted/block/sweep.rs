//! All the cheapest ways within one tile, by sweeps that relax a whole row at once.
//!
//! A sweep down and up the rows follows every upright stretch of every way. The same sweep on the
//! transposed tile follows every level stretch. They take turns until one changes nothing.

use crate::cpu::matrix::{Matrix, MatrixOps, Row, Vector};
use crate::grid::{Direction, Map, Pos};
use crate::weighted::terrain::Terrain;
use crate::weighted::tiling::{SIDE, floor_bits};

/// A wall's cost, and the value of a cell out of reach. Sums saturate at it.
pub(super) const INFINITE: u16 = u16::MAX;

/// For each column of a tile, all the bits but its own in a row of floor.
const OTHER_COLUMNS: Row = {
    let (mut row, mut col) = ([0; SIDE], 0);
    while col < SIDE {
        row[col] = !(1 << (SIDE - 1 - col));
        col += 1;
    }
    row
};

/// A tile's costs and values, each by rows and by columns.
pub(super) struct Block {
    costs: [Matrix; 2],
    values: [Matrix; 2],
    highest_cost: u16,
}

/// Where the cells on a side of a tile lie: by rows or by columns, and in which line.
#[inline(always)]
fn line_of(side: Direction) -> (usize, usize) {
    [(1, SIDE - 1), (0, SIDE - 1), (1, 0), (0, 0)][side as usize]
}

impl Block {
    pub(super) const EMPTY: Self = {
        let zeros = [Matrix([[0; SIDE]; SIDE]); 2];
        Self { costs: zeros, values: zeros, highest_cost: 0 }
    };

    /// Becomes the tile at `corner`, with no cell in reach but `start` if that lies in it.
    #[inline(always)]
    pub(super) fn load(
        &mut self,
        cpu: impl MatrixOps,
        (map, terrain): (&Map, Terrain<'_>),
        corner: Pos,
        start: Pos,
    ) {
        let [by_rows, by_columns] = &mut self.costs;
        terrain.read_narrow_tile(corner, &mut by_rows.0);
        for (floor, costs) in floor_bits(map, corner).into_iter().zip(&mut by_rows.0) {
            let walls = cpu.splat(!floor).or(cpu.load(&OTHER_COLUMNS)).equal(cpu.splat(u16::MAX));
            let given = cpu.load(costs);
            *costs = given.or(walls).or(given.equal(cpu.splat(0))).row();
        }
        cpu.transpose(by_rows, by_columns);
        self.highest_cost = highest_finite(cpu, &by_rows.0);
        let values = &mut self.values[0].0;
        *values = [[INFINITE; SIDE]; SIDE];
        let (row, col) = (start.row.wrapping_sub(corner.row), start.col.wrapping_sub(corner.col));
        if row < SIDE && col < SIDE {
            values[row][col] = 0;
        }
    }

    /// The cost of a cell of the tile.
    #[inline(always)]
    pub(super) fn cost(&self, pos: Pos) -> u16 {
        self.costs[0].0[pos.row % SIDE][pos.col % SIDE]
    }

    /// The value of a cell of the tile, if it is in reach.
    #[inline(always)]
    pub(super) fn value(&self, pos: Pos) -> Option<u16> {
        Some(self.values[0].0[pos.row % SIDE][pos.col % SIDE]).filter(|&value| value != INFINITE)
    }

    /// The costs and the values along a side.
    #[inline(always)]
    pub(super) fn side(&self, side: Direction) -> (&Row, &Row) {
        let (matrix, line) = line_of(side);
        (&self.costs[matrix].0[line], &self.values[matrix].0[line])
    }

    /// Lets ways enter by each side with the values in `rim`, and follows them to their ends.
    ///
    /// It returns the highest value, or `None` if a cell may have been lost to saturation.
    #[inline(always)]
    pub(super) fn relax(&mut self, cpu: impl MatrixOps, rim: &[Row; 4]) -> Option<u16> {
        let [mut values, mut other] = self.values.each_mut();
        for turn in 0.. {
            let costs = &self.costs[turn % 2];
            if turn < 2 {
                for side in [Direction::ALL[1 - turn], Direction::ALL[3 - turn]] {
                    let line = line_of(side).1;
                    let entered =
                        cpu.load(&rim[side as usize]).saturating_add(cpu.load(&costs.0[line]));
                    values.0[line] = entered.min(cpu.load(&values.0[line])).row();
                }
            }
            if !sweep(cpu, values, costs) && turn >= 2 {
                break;
            }
            cpu.transpose(values, other);
            (values, other) = (other, values);
        }
        let highest = highest_finite(cpu, &values.0);
        let highest_step = highest.max(highest_finite(cpu, rim)).saturating_add(self.highest_cost);
        (highest_step != INFINITE).then_some(highest)
    }
}

/// Lowers each value to its upper or lower neighbour's plus its cost. Tells whether any fell.
#[inline(always)]
fn sweep(cpu: impl MatrixOps, values: &mut Matrix, costs: &Matrix) -> bool {
    let (mut last, mut falls) = (cpu.load(&values.0[0]), cpu.splat(0));
    for upwards in [false, true] {
        for step in 1..SIDE {
            let row = if upwards { SIDE - 1 - step } else { step };
            let old = cpu.load(&values.0[row]);
            last = old.min(last.saturating_add(cpu.load(&costs.0[row])));
            falls = falls.or(old.saturating_sub(last));
            values.0[row] = last.row();
        }
    }
    falls.equal(cpu.splat(0)).least() == 0
}

/// The highest number that is not infinite, or 0.
#[inline(always)]
fn highest_finite(cpu: impl MatrixOps, rows: &[Row]) -> u16 {
    let infinite = cpu.splat(INFINITE);
    let mut least_room = infinite;
    for row in rows {
        let row = cpu.load(row);
        least_room = least_room.min(infinite.saturating_sub(row).or(row.equal(infinite)));
    }
    INFINITE - least_room.least()
}
