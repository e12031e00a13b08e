//! Turns a spanning tree of a [`Lattice`] into corridors.
//!
//! A door stands between each two nodes. In a gap of two cells, one is the door and the other is
//! always floor, which hides the seam:
//!
//! ```text
//! N d N . d N        N  node
//! d # d # # d        d  door, open or shut
//! N d N d . N        .  floor
//! ```

use super::lattice::Lattice;
use super::trees::Tree;
use crate::error::Error;
use crate::grid::{Cell, Direction, Map, Pos, Size};
use crate::random::Random;

/// Digs out the tree that `grow` makes, and opens `loops` percent of the other doors.
pub(super) fn dig(
    size: Size,
    grow: fn(Size, &mut Random) -> Result<Tree, Error>,
    loops: u32,
    random: &mut Random,
) -> Result<Map, Error> {
    let lattice = Lattice::new(size, random);
    let tree = grow(lattice.nodes(), random)?;
    let mut map = Map::filled(size, Cell::Wall)?;
    for (node, &parent) in tree.iter() {
        map.set(lattice.cell(node), Cell::Floor)?;
        for way in [Direction::Right, Direction::Down] {
            let near = lattice.cell(node).step(way);
            let Some(next) = tree.size().neighbour(node, way) else {
                // Only a side of 2 has a cell past its last node. It becomes an alcove.
                if size.contains(near) && size != Size::new(2, 2) {
                    map.set(near, Cell::Floor)?;
                }
                continue;
            };
            let far = lattice.cell(next).step(way.opposite());
            let (door, spare) = if random.percent(50) { (near, far) } else { (far, near) };
            let open = random.percent(loops) || parent == Some(way);
            let open = open || tree[next] == Some(way.opposite());
            map.set(spare, Cell::Floor)?;
            map.set(door, if open { Cell::Floor } else { Cell::Wall })?;
        }
    }
    if size == Size::new(2, 2) {
        // The goal is neither a node nor beside one.
        map.set(if random.percent(50) { Pos::new(0, 1) } else { Pos::new(1, 0) }, Cell::Floor)?;
        map.set(size.last(), Cell::Floor)?;
    }
    Ok(map)
}
