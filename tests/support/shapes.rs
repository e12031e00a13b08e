//! Maps of many kinds, so that every stage of the search gets its turn.

use mazewright::{Cell, Map, Pos, Size};

use super::Rng;

/// A depth-first maze of corridors `width` cells across, with `doors` more cells opened at random.
pub fn corridors(rng: &mut Rng, size: Size, width: usize, doors: usize) -> Map {
    let pitch = width + 1;
    let rooms = Size::new(size.rows.div_ceil(pitch), size.cols.div_ceil(pitch));
    let mut map = Map::filled(size, Cell::Wall).unwrap();
    let mut join = |one: Pos, other: Pos| {
        let (first, last) = (one.min(other), one.max(other));
        for row in first.row * pitch..size.rows.min(last.row * pitch + width) {
            for col in first.col * pitch..size.cols.min(last.col * pitch + width) {
                map.set(Pos::new(row, col), Cell::Floor).unwrap();
            }
        }
    };
    let mut seen = mazewright::Grid::filled(rooms, false).unwrap();
    let mut stack = vec![rng.pos(rooms)];
    while let Some(&room) = stack.last() {
        seen[room] = true;
        let fresh: Vec<Pos> = rooms.neighbours4(room).filter(|&next| !seen[next]).collect();
        if fresh.is_empty() {
            join(room, room);
            stack.pop();
        } else {
            stack.push(fresh[rng.below(fresh.len())]);
            join(room, stack[stack.len() - 1]);
        }
    }
    (0..doors).for_each(|_| map.set(rng.pos(size), Cell::Floor).unwrap());
    map
}

/// Which way the walls of a [`snake`] run.
#[derive(Clone, Copy)]
pub enum Slant {
    Level,
    Upright,
    Diagonal,
}

/// One corridor, `width` cells across, that winds to and fro over the whole map.
pub fn snake(size: Size, width: usize, slant: Slant) -> Map {
    Map::from_fn(size, |Pos { row, col }| {
        let (top, bottom) = (row == 0, row == size.rows - 1);
        let (left, right) = (col == 0, col == size.cols - 1);
        let (line, lines, pitch, gaps) = match slant {
            Slant::Level => (row, size.rows, width + 1, [right, left]),
            Slant::Upright => (col, size.cols, width + 1, [bottom, top]),
            Slant::Diagonal => {
                (row + col, size.rows + size.cols - 1, width + 2, [right || top, left || bottom])
            }
        };
        line % pitch == pitch - 1 && line + 1 < lines && !gaps[line / pitch % 2]
    })
    .unwrap()
}

/// Straight corridors, level and upright, that cross and end at random.
pub fn streets(rng: &mut Rng, size: Size) -> Map {
    let mut map = Map::filled(size, Cell::Wall).unwrap();
    let mut from = rng.pos(size);
    for turn in 0..rng.between(2, 14) {
        let to = rng.pos(size);
        let to =
            if turn % 2 == 0 { Pos::new(from.row, to.col) } else { Pos::new(to.row, from.col) };
        let (first, last) = (from.min(to), from.max(to));
        for row in first.row..=last.row {
            (first.col..=last.col)
                .for_each(|col| map.set(Pos::new(row, col), Cell::Floor).unwrap());
        }
        from = to;
    }
    map
}

/// A ragged cave without loops, grown by opening only cells that touch one stretch of floor.
fn cave(rng: &mut Rng, size: Size) -> Map {
    let mut map = Map::filled(size, Cell::Wall).unwrap();
    let mut cells = vec![rng.pos(size)];
    map.set(cells[0], Cell::Floor).unwrap();
    for _ in 0..6 * size.area() {
        let from = cells[cells.len() - 1 - rng.below(cells.len()) * rng.below(2)];
        let Some(pos) = size.neighbours4(from).nth(rng.below(4)) else { continue };
        let ring = [(0, 0), (0, 1), (0, 2), (1, 2), (2, 2), (2, 1), (2, 0), (1, 0), (0, 0)].map(
            |(row, col)| {
                map.is_floor(Pos::new(
                    (pos.row + row).wrapping_sub(1),
                    (pos.col + col).wrapping_sub(1),
                ))
            },
        );
        if !map.is_floor(pos) && ring.windows(2).filter(|pair| pair[0] != pair[1]).count() == 2 {
            map.set(pos, Cell::Floor).unwrap();
            cells.push(pos);
        }
    }
    map
}

/// A map of a random kind, mirrored half of the time.
pub fn any(rng: &mut Rng, size: Size) -> Map {
    let width = [1, 1, 1, 2, 3, 8, 70][rng.below(7)];
    let map = match rng.below(12) {
        0..3 => {
            let percent = rng.below(45);
            rng.map(size, percent)
        }
        3..6 => {
            let doors = [0, 0, 3, size.area() / 20][rng.below(4)];
            corridors(rng, size, width, doors)
        }
        6 => snake(size, width, Slant::Level),
        7 => snake(size, width, Slant::Upright),
        8 => snake(size, width, Slant::Diagonal),
        9 => streets(rng, size),
        10 => {
            let slant = [Slant::Level, Slant::Upright, Slant::Diagonal][rng.below(3)];
            let mut map = snake(size, width, slant);
            (0..rng.between(1, 9)).for_each(|_| map.set(rng.pos(size), Cell::Floor).unwrap());
            map
        }
        _ => cave(rng, size),
    };
    if rng.percent(50) {
        return map;
    }
    Map::from_fn(size, |pos| !map.is_floor(Pos::new(pos.row, size.cols - 1 - pos.col))).unwrap()
}

/// A cell of `map`, which is floor unless floor is scarce.
pub fn floor_cell(rng: &mut Rng, map: &Map) -> Pos {
    let fallback = rng.pos(map.size());
    (0..60).map(|_| rng.pos(map.size())).find(|&pos| map.is_floor(pos)).unwrap_or(fallback)
}
