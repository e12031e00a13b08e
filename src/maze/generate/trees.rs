//! Random spanning trees of a rectangle of nodes.

use crate::error::Error;
use crate::grid::{Direction, Grid, Pos, Size};
use crate::memory::TryPush;
use crate::random::Random;

/// For each node but the root, the way to its parent.
pub(super) type Tree = Grid<Option<Direction>>;

/// Walks on to a random unvisited node, and goes back when there is none.
pub(super) fn depth_first(nodes: Size, random: &mut Random) -> Result<Tree, Error> {
    let mut tree = Tree::filled(nodes, None)?;
    let root = nodes.pos(random.below(nodes.area()));
    let mut node = root;
    loop {
        let unvisited = |next| next != root && tree.get(next) == Some(&None);
        let ways = Direction::ALL.map(|way| Some(way).filter(|&way| unvisited(node.step(way))));
        let mut ways = ways.iter().flatten();
        if let Some(&way) = ways.nth(random.below(ways.clone().count())) {
            node = node.step(way);
            tree[node] = Some(way.opposite());
        } else if let Some(back) = tree[node] {
            node = node.step(back);
        } else {
            return Ok(tree);
        }
    }
}

/// Opens a random one of all the doors that lead out of the tree so far.
pub(super) fn prim(nodes: Size, random: &mut Random) -> Result<Tree, Error> {
    let mut tree = Tree::filled(nodes, None)?;
    let root = nodes.pos(random.below(nodes.area()));
    let mut doors = Vec::new();
    Direction::ALL.into_iter().try_for_each(|way| doors.try_push((root, way)))?;
    while !doors.is_empty() {
        let (from, way) = doors.swap_remove(random.below(doors.len()));
        let node = from.step(way);
        if node != root && tree.get(node) == Some(&None) {
            tree[node] = Some(way.opposite());
            Direction::ALL.into_iter().try_for_each(|way| doors.try_push((node, way)))?;
        }
    }
    Ok(tree)
}

/// Joins each node to the tree by a loop-erased random walk, which makes all trees equally likely.
pub(super) fn wilson(nodes: Size, random: &mut Random) -> Result<Tree, Error> {
    if nodes.rows == 1 || nodes.cols == 1 {
        // A line has one tree, and random walks would take quadratic time to find it.
        return depth_first(nodes, random);
    }
    let mut tree = Tree::filled(nodes, None)?;
    let mut joined = Grid::filled(nodes, false)?;
    joined[Pos::new(nodes.rows / 2, nodes.cols / 2)] = true;
    for first in nodes.positions() {
        // A node remembers only the last way out of it, which erases the loops.
        let mut node = first;
        while !joined[node] {
            let way = Direction::ALL[random.below(4)];
            tree[node] = Some(way);
            node = nodes.neighbour(node, way).unwrap_or(node);
        }
        node = first;
        while let (false, Some(way)) = (joined[node], tree[node]) {
            joined[node] = true;
            node = node.step(way);
        }
    }
    Ok(tree)
}
