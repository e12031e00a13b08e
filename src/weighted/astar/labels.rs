//! What A* knows about each cell.

use crate::cpu::matrix::{Matrix, ORDER};
use crate::error::Error;
use crate::grid::{Map, Pos};
use crate::weighted::heading::Heading;
use crate::weighted::terrain::Terrain;
use crate::weighted::tiling::{SIDE, Tiling, corner_of, floor_bits, within_tile};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Wall,
    Floor,
    Goal,
}

#[derive(Clone, Copy)]
pub(super) struct Label {
    /// The least total with which the cell has been queued.
    pub(super) best: u64,
    /// What entering it costs.
    pub(super) cost: u32,
    /// The headings in which it has been settled.
    pub(super) settled: u8,
    /// Those of `settled` that came from the cheapest arrival in the cell before.
    pub(super) turned: u8,
    /// The heading of its cheapest arrival, unless starting here is as cheap.
    pub(super) arrival: Option<Heading>,
    pub(super) kind: Kind,
}

const WALL: Label =
    Label { best: u64::MAX, cost: 0, settled: 0, turned: 0, arrival: None, kind: Kind::Wall };

pub(super) type Tile = [Label; SIDE * SIDE];

/// What the labels say about the 4 or 8 neighbours of a cell, clockwise from the right.
pub(super) struct Around<const N: usize> {
    pub(super) best: [u64; N],
    pub(super) costs: [u32; N],
    /// The headings that lead to floor.
    pub(super) floor: u8,
}

impl<const N: usize> Around<N> {
    #[inline(always)]
    pub(super) fn heading(neighbour: usize) -> Heading {
        Heading::nth(neighbour * 8 / N)
    }

    #[inline(always)]
    fn set(&mut self, neighbour: usize, label: &Label) {
        (self.best[neighbour], self.costs[neighbour]) = (label.best, label.cost);
        self.floor |= u8::from(label.kind != Kind::Wall) << Self::heading(neighbour) as u8;
    }
}

/// The labels of a map. A tile is set up when one of its labels is first asked for.
pub(super) struct Labels<'a> {
    pub(super) tiling: &'a mut Tiling<Tile>,
    pub(super) map: &'a Map,
    pub(super) terrain: Terrain<'a>,
}

impl Labels<'_> {
    /// The place of the tile that holds `pos`, which lies on the map.
    #[inline(always)]
    pub(super) fn place(&mut self, pos: Pos) -> Result<usize, Error> {
        match self.tiling.place(pos) {
            Some(place) => Ok(place),
            None => self.set_up(corner_of(pos)),
        }
    }

    #[inline(always)]
    pub(super) fn get(&mut self, pos: Pos) -> Result<&mut Label, Error> {
        let place = self.place(pos)?;
        Ok(&mut self.tiling.tiles[place][within_tile(pos)])
    }

    /// The `N` neighbours of `pos`, which lies in the tile at `place`.
    #[inline(always)]
    pub(super) fn around<const N: usize>(
        &mut self,
        pos: Pos,
        place: usize,
    ) -> Result<Around<N>, Error> {
        let mut around = Around { best: [0; N], costs: [0; N], floor: 0 };
        let is_inner = |line: usize| (line + 1) % SIDE >= 2;
        if is_inner(pos.row) & is_inner(pos.col) {
            let (tile, centre) = (&self.tiling.tiles[place], within_tile(pos));
            for i in 0..N {
                let (rows, cols) = Around::<N>::heading(i).offset();
                around.set(i, &tile[centre.wrapping_add_signed(rows * SIDE as isize + cols)]);
            }
        } else {
            for i in 0..N {
                let next = Around::<N>::heading(i).step(pos);
                if self.map.size().contains(next) {
                    around.set(i, self.get(next)?);
                }
            }
        }
        Ok(around)
    }

    #[cold]
    fn set_up(&mut self, corner: Pos) -> Result<usize, Error> {
        let (floor, mut costs) = (floor_bits(self.map, corner), Matrix::MAX);
        self.terrain.read(corner, &mut costs);
        let mut tile: Tile = std::array::from_fn(|i| {
            let (row, col) = (i / SIDE, i % SIDE);
            let is_floor = floor[row] >> (ORDER - 1 - col) & 1 == 1;
            Label {
                cost: costs.0[row][col],
                kind: if is_floor { Kind::Floor } else { Kind::Wall },
                ..WALL
            }
        });
        for &goal in self.tiling.goals_in(corner).iter().filter(|&&goal| self.map.is_floor(goal)) {
            tile[within_tile(goal)].kind = Kind::Goal;
        }
        self.tiling.add(corner, tile)
    }
}
