//! Random spanning trees of a rectangle of rooms.

use crate::error::Error;
use crate::grid::{Direction, Grid, Pos, Size};
use crate::memory::TryPush;
use crate::random::Random;

/// For each room but the root, the way to its parent.
pub(super) type Tree = Grid<Option<Direction>>;

/// Walks on to a random unvisited room, and goes back when there is none.
pub(super) fn depth_first(rooms: Size, random: &mut Random) -> Result<Tree, Error> {
    let mut tree = Tree::filled(rooms, None)?;
    let root = rooms.pos(random.below(rooms.area()));
    let mut room = root;
    loop {
        let unvisited = |next| next != root && tree.get(next) == Some(&None);
        let ways = Direction::ALL.map(|way| Some(way).filter(|&way| unvisited(room.step(way))));
        let mut ways = ways.iter().flatten();
        if let Some(&way) = ways.nth(random.below(ways.clone().count())) {
            room = room.step(way);
            tree[room] = Some(way.opposite());
        } else if let Some(back) = tree[room] {
            room = room.step(back);
        } else {
            return Ok(tree);
        }
    }
}

/// Opens a random one of all the doors that lead out of the tree so far.
pub(super) fn prim(rooms: Size, random: &mut Random) -> Result<Tree, Error> {
    let mut tree = Tree::filled(rooms, None)?;
    let root = rooms.pos(random.below(rooms.area()));
    let mut doors = Vec::new();
    Direction::ALL.into_iter().try_for_each(|way| doors.try_push((root, way)))?;
    while !doors.is_empty() {
        let (from, way) = doors.swap_remove(random.below(doors.len()));
        let room = from.step(way);
        if room != root && tree.get(room) == Some(&None) {
            tree[room] = Some(way.opposite());
            Direction::ALL.into_iter().try_for_each(|way| doors.try_push((room, way)))?;
        }
    }
    Ok(tree)
}

/// Joins each room to the tree by a loop-erased random walk, which makes all trees equally likely.
pub(super) fn wilson(rooms: Size, random: &mut Random) -> Result<Tree, Error> {
    if rooms.rows == 1 || rooms.cols == 1 {
        // A line has one tree, and random walks would take quadratic time to find it.
        return depth_first(rooms, random);
    }
    let mut tree = Tree::filled(rooms, None)?;
    let mut joined = Grid::filled(rooms, false)?;
    joined[Pos::new(rooms.rows / 2, rooms.cols / 2)] = true;
    for first in rooms.positions() {
        // A room remembers only the last way out of it, which erases the loops.
        let mut room = first;
        while !joined[room] {
            let way = Direction::ALL[random.below(4)];
            tree[room] = Some(way);
            room = rooms.neighbour(room, way).unwrap_or(room);
        }
        room = first;
        while let (false, Some(way)) = (joined[room], tree[room]) {
            joined[room] = true;
            room = room.step(way);
        }
    }
    Ok(tree)
}
