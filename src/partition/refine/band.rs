//! The cells near a separator, and the cheapest path through them.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::iter;

use super::Crossing;
use crate::error::Error;
use crate::grid::{Pos, Size};
use crate::memory::{self, TryPush};
use crate::partition::Partition;

/// No cell or tile has this number: a grid has fewer cells.
const NONE: u32 = u32::MAX;

#[derive(Debug, Clone, Copy)]
struct Member {
    row: u32,
    col: u32,
    /// Steps from the separator, across edges or corners.
    depth: u32,
}

impl Member {
    fn pos(self) -> Pos {
        Pos::new(self.row as usize, self.col as usize)
    }
}

/// The cells within some width of a separator, numbered from the separator outwards.
#[derive(Debug)]
pub(super) struct Band {
    size: Size,
    members: Vec<Member>,
    numbers: Numbers,
}

impl Band {
    pub(super) fn around(partition: &Partition, width: usize) -> Result<Self, Error> {
        let size = partition.size();
        let mut band = Self { size, members: Vec::new(), numbers: Numbers::new(size)? };
        partition.separator().try_for_each(|pos| band.admit(pos, 0))?;
        let mut next = 0;
        while let Some(&member) = band.members.get(next)
            && (member.depth as usize) < width
        {
            size.neighbours8(member.pos()).try_for_each(|pos| band.admit(pos, member.depth + 1))?;
            next += 1;
        }
        Ok(band)
    }

    fn admit(&mut self, pos: Pos, depth: u32) -> Result<(), Error> {
        let number = self.numbers.entry(pos)?;
        if *number == NONE {
            *number = self.members.len() as u32;
            self.members.try_push(Member { row: pos.row as u32, col: pos.col as u32, depth })?;
        }
        Ok(())
    }

    /// Halves the width, counted to the furthest cell, unless it is 0 already.
    pub(super) fn halve(&mut self) -> bool {
        let width = self.members.last().map_or(0, |member| member.depth);
        self.members.truncate(self.members.partition_point(|member| member.depth <= width / 2));
        width > 0
    }

    /// The cheapest path that makes `crossing`, and its cost, if that is below `bound`. Ties go to
    /// the least total depth.
    ///
    /// This is Dijkstra's search. A cell costs the same from every neighbour, so the first to reach
    /// it is the best, and it is queued only once.
    pub(super) fn cheapest_path(
        &self,
        crossing: Crossing,
        weight: impl Fn(Pos) -> u64,
        bound: u64,
    ) -> Result<Option<(Vec<Pos>, u64)>, Error> {
        let mut search =
            Search { parents: memory::filled(self.members.len(), NONE)?, queue: BinaryHeap::new() };
        let reach = |search: &mut Search, number: u32, from: Route| {
            let member = self.members[number as usize];
            if search.parents[number as usize] == NONE && crossing.may_use(member.pos()) {
                search.parents[number as usize] = from.last;
                search.queue.try_reserve(1)?;
                search.queue.push(Reverse(Route {
                    cost: from.cost + weight(member.pos()),
                    depth: from.depth + u64::from(member.depth),
                    last: number,
                }));
            }
            Ok::<(), Error>(())
        };
        for (number, member) in (0..).zip(&self.members) {
            if crossing.starts_at(member.pos()) {
                reach(&mut search, number, Route { cost: 0, depth: 0, last: number })?;
            }
        }
        while let Some(Reverse(route)) = search.queue.pop()
            && route.cost < bound
        {
            let pos = self.members[route.last as usize].pos();
            if crossing.ends_at(pos) {
                return Ok(Some((self.path_to(route.last, &search.parents)?, route.cost)));
            }
            for number in self.size.neighbours4(pos).map(|next| self.numbers.get(next)) {
                if (number as usize) < self.members.len() {
                    reach(&mut search, number, route)?;
                }
            }
        }
        Ok(None)
    }

    fn path_to(&self, last: u32, parents: &[u32]) -> Result<Vec<Pos>, Error> {
        let parent = |&number: &u32| Some(parents[number as usize]).filter(|&up| up != number);
        let numbers = iter::successors(Some(last), parent);
        let mut path = memory::collected(numbers.map(|n| self.members[n as usize].pos()))?;
        path.reverse();
        Ok(path)
    }
}

struct Search {
    /// The cell that each was reached from. A path's first cell is its own parent.
    parents: Vec<u32>,
    queue: BinaryHeap<Reverse<Route>>,
}

/// A path from the starting border. The better one is the lesser.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Route {
    cost: u64,
    depth: u64,
    last: u32,
}

/// A number for each cell, kept in square tiles that exist only where the band is.
#[derive(Debug)]
struct Numbers {
    tiles_per_row: usize,
    /// Each tile's place in `tiles`.
    places: Vec<u32>,
    tiles: Vec<[[u32; Self::SIDE]; Self::SIDE]>,
}

impl Numbers {
    const SIDE: usize = 16;

    fn new(size: Size) -> Result<Self, Error> {
        let tiles_per_row = size.cols.div_ceil(Self::SIDE);
        let places = memory::filled(size.rows.div_ceil(Self::SIDE) * tiles_per_row, NONE)?;
        Ok(Self { tiles_per_row, places, tiles: Vec::new() })
    }

    fn tile_of(&self, pos: Pos) -> usize {
        pos.row / Self::SIDE * self.tiles_per_row + pos.col / Self::SIDE
    }

    fn get(&self, pos: Pos) -> u32 {
        let tile = self.tiles.get(self.places[self.tile_of(pos)] as usize);
        tile.map_or(NONE, |tile| tile[pos.row % Self::SIDE][pos.col % Self::SIDE])
    }

    fn entry(&mut self, pos: Pos) -> Result<&mut u32, Error> {
        let tile = self.tile_of(pos);
        if self.places[tile] == NONE {
            self.tiles.try_push([[NONE; Self::SIDE]; Self::SIDE])?;
            self.places[tile] = self.tiles.len() as u32 - 1;
        }
        Ok(&mut self.tiles[self.places[tile] as usize][pos.row % Self::SIDE][pos.col % Self::SIDE])
    }
}
