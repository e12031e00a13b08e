//! What A* knows about each cell.

use crate::error::Error;
use crate::grid::{Map, Pos};
use crate::weighted::field::UNREACHED;
use crate::weighted::heading::Heading;
use crate::weighted::rules::Moves;
use crate::weighted::terrain::Terrain;
use crate::weighted::tiling::{SIDE, Tiling, corner_of, floor_bits, within_tile};

#[derive(Clone, Copy)]
pub(super) struct Label {
    /// The least key with which the cell has been queued.
    pub(super) best: i64,
    /// What entering it costs.
    pub(super) cost: u32,
    /// The headings in which it has been settled.
    pub(super) settled: u8,
    /// Those of `settled` that began with a turn in the cell before.
    pub(super) turned: u8,
    /// The heading of its cheapest arrival, unless starting here is as cheap.
    pub(super) arrival: Option<Heading>,
    pub(super) is_goal: bool,
}

const BLANK: Label =
    Label { best: UNREACHED, cost: 0, settled: 0, turned: 0, arrival: None, is_goal: false };

pub(super) struct Tile {
    /// The floor of the tile and of one cell all around it, with the rightmost cell in bit 0.
    floor: [u32; SIDE + 2],
    pub(super) labels: [Label; SIDE * SIDE],
}

/// For three rows of three bits of floor, top left highest, the headings from the centre to floor.
const HEADINGS_TO_FLOOR: [u8; 512] = {
    let (mut table, mut index) = ([0; 512], 0);
    while index < 512 * 8 {
        let (floor, heading) = (index / 8, Heading::nth(index));
        let (rows, cols) = heading.offset();
        if floor >> (4 - 3 * rows - cols) & 1 == 1 {
            table[floor] |= heading.bit();
        }
        index += 1;
    }
    table
};

impl Tile {
    /// The headings in which the walls let one leave `pos`.
    #[inline(always)]
    pub(super) fn exits(&self, pos: Pos, moves: Moves) -> u8 {
        const STRAIGHT: u8 = 0b0101_0101;
        let three = |row| self.floor[pos.row % SIDE + row] >> (SIDE - 1 - pos.col % SIDE) & 7;
        let open = HEADINGS_TO_FLOOR[(three(0) << 6 | three(1) << 3 | three(2)) as usize];
        // The two cells that a diagonal passes lie an eighth of a turn to each side of it.
        let (one_side, other_side) = (open.rotate_left(1), open.rotate_right(1));
        open & match moves {
            Moves::Four => STRAIGHT,
            Moves::Eight => STRAIGHT | one_side & other_side,
            Moves::EightPastOneWall => STRAIGHT | one_side | other_side,
            Moves::EightBetweenWalls => u8::MAX,
        }
    }
}

impl Tiling<Tile> {
    /// The label of a cell, if the search has touched its tile.
    #[inline]
    pub(super) fn label(&self, pos: Pos) -> Option<&Label> {
        Some(&self.tiles[self.place(pos)?].labels[within_tile(pos)])
    }

    /// The tile that holds `pos`.
    #[inline(always)]
    pub(super) fn tile(
        &mut self,
        pos: Pos,
        map: &Map,
        terrain: &Terrain<'_>,
    ) -> Result<&mut Tile, Error> {
        let place = match self.place(pos) {
            Some(place) => place,
            None => self.set_up(corner_of(pos), map, terrain)?,
        };
        Ok(&mut self.tiles[place])
    }

    #[cold]
    fn set_up(&mut self, corner: Pos, map: &Map, terrain: &Terrain<'_>) -> Result<usize, Error> {
        let (inside, left) = (floor_bits(map, corner), corner.col.wrapping_sub(1));
        let floor = std::array::from_fn(|i| {
            let row = (corner.row + i).wrapping_sub(1);
            let floor = |col| u32::from(map.is_floor(Pos::new(row, col)));
            let middle = match inside.get(i.wrapping_sub(1)) {
                Some(&bits) => bits.into(),
                None => (0..SIDE).fold(0, |bits, col| bits << 1 | floor(corner.col + col)),
            };
            floor(left) << (SIDE + 1) | middle << 1 | floor(corner.col + SIDE)
        });
        let mut costs = [[0; SIDE]; SIDE];
        terrain.read_tile(corner, &mut costs);
        let mut labels = std::array::from_fn(|i| Label { cost: costs.as_flattened()[i], ..BLANK });
        for &goal in self.goals_in(corner) {
            labels[within_tile(goal)].is_goal = true;
        }
        self.add(corner, Tile { floor, labels })
    }
}
