//! Jump point search (Harabor and Grastien), for eight neighbours on ground of one cost.
//!
//! Among equally cheap routes there is always one that takes each diagonal step as early as it can.
//! After a straight step, such a route turns only where a wall beside it has just ended. That cell
//! is a jump point, and the floor past the wall is its forced neighbour:
//!
//! ```text
//! . . # F \ - - - -      J  a jump point of the ray from the left
//! > > > J - - - - J      F  its forced neighbour
//! . . . . . . . # .
//! ```
//!
//! So A* needs to queue only jump points. From each it sweeps the quadrant between its own direction
//! and a forced neighbour: it walks the diagonal, and casts two straight rays from every cell on it.
//!
//! A ray within a tile is a few operations on one word. The rays that leave the tile go on together,
//! a tile at a time, as a mask of lines. A diagonal that leaves its tile is queued, and so is a ray
//! that has gone far, so that a near goal on a vast plain is found without sweeping the plain.

mod tiles;

use self::tiles::{LAST, Tiles, locate, mirror};
use super::heading::Heading;
use super::heuristic::{FEW_GOALS, Octile};
use super::queue::RadixHeap;
use super::route::Route;
use super::rules::{Moves, Rules};
use super::terrain::Terrain;
use crate::error::Error;
use crate::grid::layout::WORD;
use crate::grid::{Direction, Map, Pos, Size};
use crate::memory::TryPush;

/// The tiles that a ray crosses before it is queued.
const REACH: usize = 8;

/// A cell, and the expanded node from which it is reached: diagonally first, and then straight.
#[derive(Clone, Copy)]
struct Node {
    row: u32,
    col: u32,
    parent: u32,
}

impl Node {
    #[inline(always)]
    fn pos(self) -> Pos {
        Pos::new(self.row as usize, self.col as usize)
    }
}

/// A node in the queue, with what to search from it.
#[derive(Clone, Copy)]
struct Open {
    node: Node,
    /// The diagonal headings of the quadrants to sweep. With none, the ray goes on.
    quadrants: u8,
    ray: Direction,
}

/// For each direction of a ray, the quadrants on the side of the line before and the line after.
const QUADRANTS: [(u8, u8); 4] = {
    use Heading::{DownLeft, DownRight, UpLeft, UpRight};
    [
        (UpRight.bit(), DownRight.bit()),
        (DownLeft.bit(), DownRight.bit()),
        (UpLeft.bit(), DownLeft.bit()),
        (UpLeft.bit(), UpRight.bit()),
    ]
};

#[derive(Clone, Default)]
pub(super) struct JumpPointSearch {
    tiles: Tiles,
    queue: RadixHeap<Open>,
    /// The start comes first.
    expanded: Vec<Node>,
}

impl JumpPointSearch {
    /// Whether this search serves these rules and this many goals.
    pub(super) fn suits(rules: &Rules<'_>, size: Size, goals: usize) -> bool {
        let (straight, diagonal) = rules.lengths();
        // Neither the way to a cell nor the bound on the rest has more steps than there are cells.
        let highest = (size.area() as i64 * 2).checked_mul(diagonal.into());
        rules.moves == Moves::Eight
            && rules.turn_cost == 0
            && matches!(rules.terrain, Terrain::Uniform)
            && (u64::from(straight)..=2 * u64::from(straight)).contains(&diagonal.into())
            && goals <= FEW_GOALS
            && highest.is_some()
    }

    /// A cheapest route from `start`, which is floor, to any of `goals`.
    pub(super) fn route(
        &mut self,
        map: &Map,
        rules: &Rules<'_>,
        start: Pos,
        goals: &[Pos],
    ) -> Result<Option<Route>, Error> {
        self.tiles.reset(map, goals)?;
        self.queue.reset()?;
        self.expanded.clear();
        let Self { tiles, queue, expanded } = self;
        let frontier =
            Frontier { queue, octile: Octile::new(rules), goals, from: start, cost: 0, parent: 0 };
        let mut search = Search { map, tiles, frontier, hits: [0; 2 * WORD] };
        let Some((goal, cost)) = search.run(expanded, rules.limit())? else { return Ok(None) };

        let nodes = std::iter::successors(Some(goal), |node| {
            (node.pos() != start).then(|| expanded[node.parent as usize])
        });
        let runs =
            nodes.flat_map(|node| last_runs(expanded[node.parent as usize].pos(), node.pos()));
        Ok(Some(Route::from_last_run((start, goal.pos()), cost, runs)?))
    }
}

/// The straight run that ends the way between two nodes, and the diagonal one before it.
#[inline]
fn last_runs(from: Pos, to: Pos) -> [(Heading, usize); 2] {
    use Heading::{Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};
    let (rows, cols) = (from.row.abs_diff(to.row), from.col.abs_diff(to.col));
    let (down, right) = (usize::from(to.row > from.row), usize::from(to.col > from.col));
    let straight = if rows > cols { [Up, Down][down] } else { [Left, Right][right] };
    let diagonal = [[UpLeft, UpRight], [DownLeft, DownRight]][down][right];
    [(straight, rows.abs_diff(cols)), (diagonal, rows.min(cols))]
}

/// The queue, and the node that is being expanded.
struct Frontier<'a> {
    queue: &'a mut RadixHeap<Open>,
    octile: Octile,
    goals: &'a [Pos],
    from: Pos,
    cost: u64,
    parent: u32,
}

impl Frontier<'_> {
    #[inline(always)]
    fn push(&mut self, pos: Pos, quadrants: u8, ray: Direction) -> Result<(), Error> {
        let cost = self.cost + self.octile.between(self.from, pos);
        let node = Node { row: pos.row as u32, col: pos.col as u32, parent: self.parent };
        self.queue.push(cost + self.octile.nearest(pos, self.goals), Open { node, quadrants, ray })
    }

    /// Queues the cell at which a ray stops, unless it has been expanded. `inside` is in its tile.
    #[inline(always)]
    fn push_stop(
        &mut self,
        (tile, inside): (&tiles::Tile, Pos),
        ray: Direction,
        (index, along): (usize, usize),
    ) -> Result<(), Error> {
        let (is_vertical, offset) = (ray as usize % 2 == 1, along ^ mirror(ray));
        let (row, col) =
            std::hint::select_unpredictable(is_vertical, (offset, index), (index, offset));
        if tile.closed[row % WORD] >> col & 1 != 0 {
            return Ok(());
        }
        let line = tile.directions[ray as usize].lines[index % WORD];
        let (before, after) = QUADRANTS[ray as usize];
        let quadrants =
            ((line.before >> along & 1) as u8 * before) | ((line.after >> along & 1) as u8 * after);
        self.push(Pos::new(inside.row & !LAST | row, inside.col & !LAST | col), quadrants, ray)
    }
}

struct Search<'a> {
    map: &'a Map,
    tiles: &'a mut Tiles,
    frontier: Frontier<'a>,
    /// The jump points of one sweep: a byte each for the ray, its line, and the bit in that.
    hits: [u32; 2 * WORD],
}

impl Search<'_> {
    /// Expands nodes in the order of their keys, and returns the first goal with its cost.
    fn run(&mut self, expanded: &mut Vec<Node>, limit: i64) -> Result<Option<(Node, i64)>, Error> {
        const ALL_QUADRANTS: u8 = 0b1010_1010;
        self.frontier.push(self.frontier.from, ALL_QUADRANTS, Direction::Right)?;
        while let Some((key, Open { node, mut quadrants, ray })) = self.frontier.queue.pop() {
            let pos = node.pos();
            let place = self.tiles.place(pos, self.map)?;
            let (closed, bit) =
                (&mut self.tiles.tiles[place].closed[pos.row % WORD], 1 << (pos.col % WORD));
            if *closed & bit != 0 {
                continue;
            }
            *closed |= bit;
            if key as i64 > limit {
                break;
            }
            let rest = self.frontier.octile.nearest(pos, self.frontier.goals);
            (self.frontier.from, self.frontier.cost) = (pos, key - rest);
            self.frontier.parent = expanded.len() as u32;
            expanded.try_push(node)?;
            if rest == 0 {
                return Ok(Some((node, key as i64)));
            }
            if quadrants == 0 {
                self.cast_beyond(pos, ray, 1 << locate(pos, ray).0)?;
            }
            while quadrants != 0 {
                self.sweep(place, pos, Heading::nth(quadrants.trailing_zeros() as usize))?;
                quadrants &= quadrants - 1;
            }
        }
        Ok(None)
    }

    /// Walks the diagonal from `pos` within its tile, and casts two rays from each cell.
    #[inline(always)]
    fn sweep(&mut self, place: usize, pos: Pos, diagonal: Heading) -> Result<(), Error> {
        let (rows, cols) = diagonal.offset();
        let across = Direction::ALL[(1 - cols) as usize % 4];
        let down = Direction::ALL[(2 - rows) as usize % 4];
        let tile = &self.tiles.tiles[place];
        let row_lines = &tile.directions[across as usize].lines;
        let col_lines = &tile.directions[down as usize].lines;
        let (mut row, mut col) = (pos.row % WORD, pos.col % WORD);
        // The bits of the diagonal's cell in its row and in its column.
        let (mut in_row, mut in_col) =
            (1u64 << (col ^ mirror(across)), 1u64 << (row ^ mirror(down)));
        let (mut far_rows, mut far_cols, mut count) = (0u64, 0u64, 0);
        let (mut row_line, mut col_line) = (row_lines[row], col_lines[col]);
        let is_open = loop {
            (in_row, in_col) = (in_row << 1, in_col << 1);
            for (line, next, index, ray, far) in [
                (row_line, in_row, row, across, &mut far_rows),
                (col_line, in_col, col, down, &mut far_cols),
            ] {
                let stops = line.stops & next.wrapping_neg();
                self.hits[count % (2 * WORD)] =
                    (ray as u32) << 16 | (index as u32) << 8 | stops.trailing_zeros();
                count += usize::from(stops & stops.wrapping_neg() & line.jump_points() != 0);
                *far |= u64::from(stops == 0) << index;
            }
            let walls = row_line.walls() & in_row | col_line.walls() & in_col;
            (row, col) = (row.wrapping_add_signed(rows), col.wrapping_add_signed(cols));
            (row_line, col_line) = (row_lines[row % WORD], col_lines[col % WORD]);
            let wall_or_goal = row_line.stops & !(row_line.before ^ row_line.after) & in_row;
            let outside = ((row | col) & !LAST) as u64;
            if walls | wall_or_goal | outside != 0 {
                break (walls == 0) & (outside | row_line.before & in_row != 0);
            }
        };
        for &hit in &self.hits[..count] {
            let ray = Direction::ALL[(hit >> 16) as usize % 4];
            self.frontier.push_stop(
                (tile, pos),
                ray,
                ((hit >> 8) as usize % WORD, hit as usize % WORD),
            )?;
        }
        if is_open {
            let end =
                Pos::new((pos.row & !LAST).wrapping_add(row), (pos.col & !LAST).wrapping_add(col));
            let passed = [end, end.step(across.opposite()), end.step(down.opposite())];
            if passed.into_iter().all(|pos| self.map.is_floor(pos)) {
                self.frontier.push(end, diagonal.bit(), across)?;
            }
        }
        if far_rows != 0 {
            self.cast_beyond(pos, across, far_rows)?;
        }
        if far_cols != 0 {
            self.cast_beyond(pos, down, far_cols)?;
        }
        Ok(())
    }

    /// Follows the rays that leave the tile of `pos`, which has a bit in `lines` for each.
    #[inline(always)]
    fn cast_beyond(&mut self, pos: Pos, ray: Direction, mut lines: u64) -> Result<(), Error> {
        let (rows, cols) = Heading::from(ray).offset();
        let mut corner = Pos::new(pos.row & !LAST, pos.col & !LAST);
        for crossed in 1.. {
            corner.row = corner.row.wrapping_add_signed(rows * WORD as isize);
            corner.col = corner.col.wrapping_add_signed(cols * WORD as isize);
            if !self.map.size().contains(corner) {
                break;
            }
            let place = self.tiles.place(corner, self.map)?;
            let tile = &self.tiles.tiles[place];
            let ahead = &tile.directions[ray as usize];
            let mut ending =
                lines & if crossed == REACH { ahead.hit | ahead.clear } else { ahead.hit };
            while ending != 0 {
                let index = ending.trailing_zeros() as usize;
                ending &= ending - 1;
                let along = (ahead.lines[index].stops | 1 << LAST).trailing_zeros() as usize;
                self.frontier.push_stop((tile, corner), ray, (index, along))?;
            }
            lines &= ahead.clear;
            if lines == 0 || crossed == REACH {
                break;
            }
        }
        Ok(())
    }
}
