//! Paths between any two cells, by the whole search and by its stages alone.

use super::support::{Rng, naive, shapes};
use crate::cpu::Backend;
use crate::error::Error;
use crate::grid::{Map, Pos, Size};
use crate::search::route::{self, Query, Scratch, Stack};
use crate::search::{canonical_path, walked};

fn query(map: &Map, start: Pos, goal: Pos, max_steps: usize) -> Query<'_> {
    Query { size: map.size(), floor: map.plane(), source: goal, target: start, max_steps }
}

/// Compares the path with the naive one, also with a limit that just admits it and one that does not.
pub(super) fn check_path<B: Backend>(
    backend: B,
    scratch: &mut Scratch<route::Heap>,
    map: &Map,
    start: Pos,
    goal: Pos,
) {
    let mut cells = |max_steps| {
        let path = canonical_path(backend, &query(map, start, goal, max_steps), scratch).unwrap();
        path.map(|path| path.cells().collect::<Vec<Pos>>())
    };
    let expected = naive::path(map, start, &[goal]);
    assert!(cells(usize::MAX) == expected, "from {start} to {goal} in\n{map}");
    if let Some(steps @ 1..) = expected.as_ref().map(|path| path.len() - 1) {
        assert!(
            cells(steps) == expected && cells(steps - 1).is_none(),
            "from {start} to {goal} in\n{map}"
        );
    }
    // Small maps show the flood's corner cases best, but the whole search keeps them from it.
    let query = query(map, start, goal, usize::MAX);
    let route = route::by_flood(backend, &query, scratch).unwrap();
    let cells = route.map(|route| walked(backend, &query, route).unwrap().cells().collect());
    assert!(cells == expected, "flood from {start} to {goal} in\n{map}");
}

fn check_random_paths<B: Backend>(
    backend: B,
    seed: u64,
    maps: usize,
    size: impl Fn(&mut Rng) -> Size,
) {
    // One scratch throughout, so that any mark left behind spoils a later search.
    let (mut rng, mut scratch) = (Rng::new(seed), Scratch::default());
    for _ in 0..maps {
        let size = size(&mut rng);
        let map = shapes::any(&mut rng, size);
        for _ in 0..5 {
            let (start, goal) =
                (shapes::floor_cell(&mut rng, &map), shapes::floor_cell(&mut rng, &map));
            check_path(backend, &mut scratch, &map, start, goal);
        }
    }
}

pub(super) fn finds_paths_between_any_cells<B: Backend>(backend: B) {
    check_random_paths(backend, 4, 2000, |rng| {
        let mut side = || {
            [1, rng.between(2, 40), rng.between(2, 40), rng.between(62, 67), rng.between(126, 131)]
                [rng.below(5)]
        };
        Size::new(side(), side())
    });
}

pub(super) fn finds_paths_on_large_maps<B: Backend>(backend: B) {
    check_random_paths(backend, 5, 40, |rng| {
        Size::new(rng.between(150, 300), rng.between(200, 400))
    });
}

/// Rooms of about the size at which a walled-in end is noticed, at any offset, some with a door.
pub(super) fn tells_locked_rooms_from_open_ones<B: Backend>(backend: B) {
    let (mut rng, mut scratch) = (Rng::new(8), Scratch::default());
    for _ in 0..150 {
        let size = Size::new(rng.between(1, 90), rng.between(330, 400));
        let inside = Pos::new(rng.below(size.rows), rng.below(70));
        let [up, down, left, right] = [(); 4].map(|()| [1, 9, 30, 31, 32, 33, 34][rng.below(7)]);
        let is_within = |Pos { row, col }, margin: usize| {
            (inside.row + margin..=inside.row + up + down - margin).contains(&(row + up))
                && (inside.col + margin..=inside.col + left + right - margin)
                    .contains(&(col + left))
        };
        let is_wall = |pos| is_within(pos, 0) && !is_within(pos, 1);
        let walls: Vec<Pos> = size.positions().filter(|&pos| is_wall(pos)).collect();
        let door = rng.percent(60).then(|| walls[rng.below(walls.len())]);
        let is_mirrored = rng.percent(50);
        let flip =
            |pos: Pos| if is_mirrored { Pos::new(pos.row, size.cols - 1 - pos.col) } else { pos };
        let map = Map::from_fn(size, |pos| is_wall(flip(pos)) && Some(flip(pos)) != door).unwrap();
        check_path(backend, &mut scratch, &map, flip(inside), flip(size.last()));
        check_path(backend, &mut scratch, &map, flip(size.last()), flip(inside));
    }
}

/// A few broad bars of floor, level, upright and diagonal, which often close a single long loop.
fn bars(rng: &mut Rng, size: Size) -> Map {
    let mut map = Map::filled(size, crate::Cell::Wall).unwrap();
    let (mut pos, width) = (rng.pos(size), rng.between(1, 6));
    for _ in 0..rng.between(4, 9) {
        let (down, right) = (rng.below(3) as isize - 1, rng.below(3) as isize - 1);
        for _ in 0..rng.below(size.rows) {
            let next =
                Pos::new(pos.row.wrapping_add_signed(down), pos.col.wrapping_add_signed(right));
            pos = if size.contains(next) { next } else { pos };
            for col in pos.col..size.cols.min(pos.col + width) {
                map.set(Pos::new(pos.row, col), crate::Cell::Floor).unwrap();
            }
        }
    }
    map
}

/// A ring of corridors whose upright sides may straddle two strips, with a spur off each top corner.
fn ring(rng: &mut Rng, size: Size) -> Map {
    let (left, right, width) = (rng.between(56, 66), rng.between(72, 80), rng.between(1, 4));
    let (top, bottom) = (rng.between(2, 10), rng.between(12, size.rows - 1));
    Map::from_fn(size, |Pos { row, col }| {
        let is_side = (left..left + width).contains(&col) || (right..right + width).contains(&col);
        let is_end = (row == top || row == bottom) && (left..right).contains(&col);
        !(is_side && (top..=bottom).contains(&row)
            || is_end
            || row < top && (col == left || col == right))
    })
    .unwrap()
}

/// The tree search is only started on a guess, so it must notice every loop that matters.
pub(super) fn tree_search_is_right_or_gives_up<B: Backend>(backend: B) {
    let (mut rng, mut scratch, mut settled) = (Rng::new(7), Scratch::default(), 0);
    for _ in 0..400 {
        let size = Size::new(rng.between(20, 160), 90);
        let map = if rng.percent(50) { bars(&mut rng, size) } else { ring(&mut rng, size) };
        let floor: Vec<Pos> = size.positions().filter(|&pos| map.is_floor(pos)).collect();
        for _ in 0..floor.len().min(30) {
            let [start, goal] = [(); 2].map(|()| floor[rng.below(floor.len())]);
            let query = query(&map, start, goal, usize::MAX);
            let Some(route) = route::by_tree(backend, &query, &mut scratch) else { continue };
            let cells =
                route.map(|route| walked(backend, &query, route).unwrap().cells().collect());
            assert!(cells == naive::path(&map, start, &[goal]), "from {start} to {goal} in\n{map}");
            settled += 1;
        }
    }
    assert!(settled > 3000, "only {settled} searches came to an end");
}

/// Both ways round reach the broad side of this ring, and the limit keeps the doors beyond it shut.
pub(super) fn tree_search_notices_a_corridor_entered_from_both_ends<B: Backend>(backend: B) {
    let is_floor =
        |Pos { row, col }| matches!((row, col), (1 | 74, 40..=63) | (1..=74, 40 | 62 | 63));
    let map = Map::from_fn(Size::new(75, 70), |pos| !is_floor(pos)).unwrap();
    let query = query(&map, Pos::new(21, 63), Pos::new(46, 40), 89);
    assert!(route::by_tree(backend, &query, &mut Scratch::default()).is_none());
}

/// Room for the marks of the map, but for hardly any list entries.
#[derive(Debug, Default)]
struct Cramped;

impl route::Storage for Cramped {
    type Slab<T: route::Item> = <Stack<200> as route::Storage>::Slab<T>;

    fn room<T: route::Item>(slab: &mut Self::Slab<T>, wanted: usize) -> Result<&mut [T], Error> {
        // Lists always ask for more than the planes of these maps do.
        Ok(&mut Stack::<200>::room(slab, wanted)?[..if wanted > 200 { 3 } else { 200 }])
    }
}

pub(super) fn survives_overflowing_lists<B: Backend>(backend: B) {
    let mut rng = Rng::new(6);
    for _ in 0..600 {
        let size = Size::new(rng.between(2, 48), rng.between(2, 256));
        let map = shapes::any(&mut rng, size);
        let (start, goal) =
            (shapes::floor_cell(&mut rng, &map), shapes::floor_cell(&mut rng, &map));
        let path = canonical_path(
            backend,
            &query(&map, start, goal, usize::MAX),
            &mut Scratch::<Cramped>::default(),
        );
        let cells = path.unwrap().map(|path| path.cells().collect::<Vec<Pos>>());
        assert!(cells == naive::path(&map, start, &[goal]), "from {start} to {goal} in\n{map}");
    }
}
