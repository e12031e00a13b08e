//! Turns a tree of rooms into corridors.
//!
//! Rooms lie two cells apart with a door between, which fills an odd side exactly. An even side has
//! one cell to spare, so one gap, chosen at random, is two cells long. One of them is the door and
//! the other is always floor, which hides the seam:
//!
//! ```text
//! R d R . d R        R  room
//! d # d # # d        d  door, open or shut
//! R d R d . R        .  floor
//! ```

use super::trees::Tree;
use crate::error::Error;
use crate::grid::{Cell, Direction, Map, Pos, Size};
use crate::random::Random;

/// Where the rooms lie along one side.
struct Axis {
    rooms: usize,
    /// The first room after the long gap.
    shifted: usize,
}

impl Axis {
    fn new(cells: usize, random: &mut Random) -> Self {
        let rooms = cells.div_ceil(2);
        Self {
            rooms,
            shifted: if cells.is_multiple_of(2) { 1 + random.below(rooms - 1) } else { rooms },
        }
    }

    fn cell(&self, room: usize) -> usize {
        2 * room + usize::from(room >= self.shifted)
    }
}

/// Digs out the tree that `grow` makes, and opens `loops` percent of the other doors.
pub(super) fn dig(
    size: Size,
    grow: fn(Size, &mut Random) -> Result<Tree, Error>,
    loops: u32,
    random: &mut Random,
) -> Result<Map, Error> {
    let (rows, cols) = (Axis::new(size.rows, random), Axis::new(size.cols, random));
    let cell = |room: Pos| Pos::new(rows.cell(room.row), cols.cell(room.col));
    let tree = grow(Size::new(rows.rooms, cols.rooms), random)?;
    let mut map = Map::filled(size, Cell::Wall)?;
    for (room, &parent) in tree.iter() {
        map.set(cell(room), Cell::Floor)?;
        for way in [Direction::Right, Direction::Down] {
            let near = cell(room).step(way);
            let Some(next) = tree.size().neighbour(room, way) else {
                // Only a side of 2 has a cell past its last room. It becomes an alcove.
                if size.contains(near) && size != Size::new(2, 2) {
                    map.set(near, Cell::Floor)?;
                }
                continue;
            };
            let far = cell(next).step(way.opposite());
            let (door, spare) = if random.percent(50) { (near, far) } else { (far, near) };
            let open = random.percent(loops) || parent == Some(way);
            let open = open || tree[next] == Some(way.opposite());
            map.set(spare, Cell::Floor)?;
            map.set(door, if open { Cell::Floor } else { Cell::Wall })?;
        }
    }
    if size == Size::new(2, 2) {
        // The goal is neither a room nor beside one.
        map.set(if random.percent(50) { Pos::new(0, 1) } else { Pos::new(1, 0) }, Cell::Floor)?;
        map.set(size.last(), Cell::Floor)?;
    }
    Ok(map)
}
