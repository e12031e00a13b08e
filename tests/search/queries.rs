//! Each query against a reading of its definition, on random maps and one shared solver.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use mazewright::{Map, Path, PathCount, Pos, Size, Solver};

use crate::support::{Rng, naive, shapes};

/// Runs `check` on many maps, with a limit on steps that is `usize::MAX` half of the time.
fn on_random_maps(seed: u64, mut check: impl FnMut(&mut Solver, &Map, &mut Rng, usize)) {
    let (mut rng, mut solver) = (Rng::new(seed), Solver::new());
    for round in 0..700 {
        let cols = [rng.between(1, 20), rng.between(60, 70), rng.between(125, 135)][rng.below(3)];
        let size = Size::new(rng.between(1, if round % 10 == 0 { 150 } else { 24 }), cols);
        let map = shapes::any(&mut rng, size);
        let limit = rng.percent(50).then(|| rng.below(80));
        solver.set_max_steps(limit);
        check(&mut solver, &map, &mut rng, limit.unwrap_or(usize::MAX));
    }
}

fn some_cells(rng: &mut Rng, map: &Map) -> Vec<Pos> {
    (0..[rng.below(5), rng.below(5), rng.below(12)][rng.below(3)])
        .map(|_| rng.pos(map.size()))
        .collect()
}

fn cells(path: Option<Path>) -> Option<Vec<Pos>> {
    path.map(|path| path.cells().collect())
}

/// The cells within `limit` of `sources` with their steps, row after row.
fn in_reach(map: &Map, sources: &[Pos], limit: usize) -> Vec<(Pos, usize)> {
    let steps = naive::distances(map, sources);
    steps
        .iter()
        .filter_map(|(pos, steps)| Some((pos, steps.filter(|&steps| steps <= limit)?)))
        .collect()
}

#[test]
fn distances_and_paths() {
    on_random_maps(1, |solver, map, rng, limit| {
        let (start, goal) = (shapes::floor_cell(rng, map), shapes::floor_cell(rng, map));
        let expected = naive::path(map, start, &[goal]).filter(|path| path.len() - 1 <= limit);
        let steps = expected.as_ref().map(|path| path.len() - 1);
        assert_eq!(solver.distance(map, start, goal), Ok(steps));
        assert_eq!(solver.distance(map, goal, start), Ok(steps));
        let path = solver.shortest_path(map, start, goal).unwrap();
        assert!(path.iter().all(|path| (path.start(), path.end()) == (start, goal)));
        assert_eq!(cells(path), expected);
    });
}

#[test]
fn nearest_of_several() {
    on_random_maps(2, |solver, map, rng, limit| {
        let (starts, goals) = (some_cells(rng, map), some_cells(rng, map));
        let paths = starts.iter().filter_map(|&start| naive::path(map, start, &goals));
        let expected = paths.min_by_key(Vec::len).filter(|path| path.len() - 1 <= limit);
        assert_eq!(cells(solver.path_to_nearest(map, &starts, &goals).unwrap()), expected);
    });
}

#[test]
fn closest_cell_in_reach() {
    on_random_maps(3, |solver, map, rng, limit| {
        let (start, goal) = (shapes::floor_cell(rng, map), rng.pos(map.size()));
        let reach = in_reach(map, &[start], limit);
        let closest = reach.iter().min_by_key(|&&(pos, steps)| (pos.manhattan(goal), steps));
        let expected = closest.and_then(|&(pos, _)| naive::path(map, start, &[pos]));
        assert_eq!(cells(solver.path_towards(map, start, goal).unwrap()), expected);
    });
}

#[test]
fn fields_and_regions() {
    on_random_maps(4, |solver, map, rng, limit| {
        let sources = some_cells(rng, map);
        let expected = in_reach(map, &sources, limit);
        let field = solver.distance_field(map, &sources).unwrap();
        let region = solver.reachable(map, &sources).unwrap();
        assert_eq!(field.iter().collect::<Vec<_>>(), expected);
        assert!(region.iter().eq(expected.iter().map(|&(pos, _)| pos)));
        assert_eq!((region.len(), region.is_empty()), (expected.len(), expected.is_empty()));
        for pos in Size::new(map.size().rows + 1, map.size().cols + 1).positions() {
            let steps =
                expected.binary_search_by_key(&pos, |&(pos, _)| pos).ok().map(|at| expected[at].1);
            assert_eq!((field.get(pos), region.contains(pos)), (steps, steps.is_some()));

            let beside =
                || map.size().neighbours4(pos).filter_map(|next| Some((next, field.get(next)?)));
            let least = beside().map(|(_, steps)| steps).min().filter(|_| steps != Some(0));
            let best = beside().filter(|&(_, steps)| Some(steps) == least);
            assert!(field.next_cells(pos).eq(best.map(|(next, _)| next)));
        }
        for &(pos, _) in expected.last().into_iter().chain(expected.first()) {
            let cells = std::iter::successors(Some(pos), |&pos| field.next_cell(pos));
            assert_eq!(Some(cells.collect()), naive::path(map, pos, &sources));
        }
    });
}

#[test]
fn a_field_of_far_apart_sources_equals_any_other_with_its_answers() {
    let (mut rng, mut solver) = (Rng::new(7), Solver::new());
    let map = rng.map(Size::new(500, 400), 25);
    let hash = |field| BuildHasherDefault::<DefaultHasher>::default().hash_one(field);
    for limit in (0..6).cycle().take(30) {
        let sources = [0, 1, 2].map(|_| rng.pos(map.size()));
        solver.set_max_steps(Some(limit));
        let (field, expected) =
            (solver.distance_field(&map, &sources).unwrap(), in_reach(&map, &sources, limit));
        assert_eq!(field.iter().collect::<Vec<_>>(), expected);
        assert!(expected.iter().all(|&(pos, steps)| field.get(pos) == Some(steps)));
        assert_eq!(
            Size::new(501, 401).positions().filter_map(|pos| field.get(pos)).count(),
            expected.len()
        );
        let reordered = solver.distance_field(&map, &[sources[2], sources[0], sources[1]]).unwrap();
        assert!(field == reordered && hash(field) == hash(reordered));
    }
}

#[test]
fn all_shortest_paths() {
    on_random_maps(5, |solver, map, rng, limit| {
        let (start, goal) = (shapes::floor_cell(rng, map), shapes::floor_cell(rng, map));
        let (from_start, to_goal) =
            (naive::distances(map, &[start]), naive::distances(map, &[goal]));
        let steps = to_goal[start].filter(|&steps| steps <= limit);
        let through = |pos| Some(from_start[pos]? + to_goal[pos]?);
        let mut used: Vec<Pos> = map
            .size()
            .positions()
            .filter(|&pos| steps.is_some() && through(pos) == steps)
            .collect();
        assert!(
            solver
                .cells_on_shortest_paths(map, start, goal)
                .unwrap()
                .iter()
                .eq(used.iter().copied())
        );

        let mut ways = mazewright::Grid::filled(map.size(), Some(0_u128)).unwrap();
        used.sort_by_key(|&pos| from_start[pos]);
        for pos in used {
            let mut nearer =
                naive::beside(map, pos).filter(|&next| from_start[next] < from_start[pos]);
            ways[pos] =
                nearer.try_fold(u128::from(pos == start), |sum, next| sum.checked_add(ways[next]?));
        }
        let expected = ways[goal].map_or(PathCount::Overflow, PathCount::Exact);
        assert_eq!(solver.count_shortest_paths(map, start, goal), Ok(expected));
    });
}

#[test]
fn the_count_overflows_only_past_u128() {
    let room = Map::from_fn(Size::new(67, 67), |_| false).unwrap();
    let count = |corner| {
        Solver::new().count_shortest_paths(&room, Pos::new(0, 0), Pos::new(corner, corner))
    };
    // 130 choose 65.
    assert_eq!(count(65), Ok(PathCount::Exact(95_067_625_827_960_698_145_584_333_020_095_113_100)));
    assert_eq!(count(66), Ok(PathCount::Overflow));
}

#[test]
fn components() {
    on_random_maps(6, |_, map, rng, _| {
        let components = map.components().unwrap();
        let mut firsts = vec![None; components.count()];
        for pos in map.size().positions() {
            assert_eq!(components.get(pos).is_some(), map.is_floor(pos));
            if let Some(component) = components.get(pos) {
                firsts[component].get_or_insert(pos);
                assert!(naive::beside(map, pos).all(|next| components.connected(pos, next)));
            }
        }
        assert!(firsts.iter().all(Option::is_some));
        let start = shapes::floor_cell(rng, map);
        for (pos, steps) in naive::distances(map, &[start]).iter() {
            assert_eq!(components.connected(start, pos), steps.is_some());
        }
        let mut cells = vec![0; components.count() + 1];
        map.size().positions().filter_map(|pos| components.get(pos)).for_each(|at| cells[at] += 1);
        assert!((0..cells.len()).map(|component| components.cell_count(component)).eq(cells));
    });
}
