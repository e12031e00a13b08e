//! Many queries on one map, each giving its path, with every set-up done ahead.

use std::fs;
use std::path::Path;

use mazewright::{Cell, Map, Pos, Size, Solver, text};

use crate::fixtures::Rng;
use crate::flat_bfs::FlatBfs;
use crate::peers::{JumpPoints, Pathfinding};
use crate::support::{race, seconds};

/// The most queries of a map that are timed, evenly spread. All are checked against the flat BFS.
const TIMED_QUERIES: usize = 200;

/// The seconds a query that `search` takes, with the number of its wrong lengths in `wrong`.
fn time(
    queries: &[(Pos, Pos, Option<usize>)],
    wrong: &mut usize,
    mut search: impl FnMut(Pos, Pos) -> Option<usize>,
) -> f64 {
    let all = || {
        *wrong =
            queries.iter().filter(|&&(start, goal, steps)| search(start, goal) != steps).count()
    };
    seconds(all) / queries.len() as f64
}

fn steps(solver: &mut Solver, map: &Map, start: Pos, goal: Pos) -> Option<usize> {
    solver.shortest_path(map, start, goal).unwrap().map(|path| path.steps())
}

pub fn maps(folder: &Path) {
    println!("\ntimes faster than each peer, over each map's queries");
    println!(
        "{:20}{:>8}{:>10}{:>10}{:>16}{:>18}",
        "", "checked", "ours, us", "flat BFS", "pathfinding A*", "grid_pathfinding"
    );
    let mut files: Vec<_> =
        fs::read_dir(folder).expect("FOLDER").map(|entry| entry.unwrap().path()).collect();
    files.sort();
    for file in files.iter().filter(|file| file.extension().is_some_and(|ending| ending == "map")) {
        let (map, _) = text::read_map(fs::read(file).unwrap(), &Default::default()).unwrap();
        let scenarios =
            text::read_scenarios(fs::read(file.with_extension("map.scen")).unwrap()).unwrap();
        let size = map.size();
        let bytes: Vec<u8> =
            size.positions().map(|pos| if map.is_floor(pos) { b' ' } else { b'x' }).collect();
        let (mut solver, mut flat_bfs) = (Solver::new(), FlatBfs::new(&bytes, size));
        let mut cells = Vec::new();
        let mut queries = Vec::new();
        for (start, goal) in scenarios.iter().map(|scenario| (scenario.start(), scenario.goal())) {
            cells.clear();
            queries.push((start, goal, flat_bfs.walk(start, goal, |pos| cells.push(pos))));
            let path = solver.shortest_path(&map, start, goal).unwrap();
            assert!(
                path.iter().flat_map(|path| path.cells()).eq(cells.iter().copied()),
                "from {start} to {goal}"
            );
        }
        let timed: Vec<_> =
            queries.iter().copied().step_by(queries.len().div_ceil(TIMED_QUERIES)).collect();
        let pathfinding = Pathfinding::new(&bytes, size);
        let [plain, pruned] = [false, true].map(|pruning| JumpPoints::new(&bytes, size, pruning));
        let mut wrong = [0; 5];
        let [a, b, c, d, e] = &mut wrong;
        let [ours, flat, astar, plain, pruned] = race(
            3,
            [
                &mut || time(&timed, a, |start, goal| steps(&mut solver, &map, start, goal)),
                &mut || {
                    time(&timed, b, |start, goal| {
                        cells.clear();
                        flat_bfs.walk(start, goal, |pos| cells.push(pos))
                    })
                },
                &mut || time(&timed, c, |start, goal| pathfinding.astar(start, goal)),
                &mut || time(&timed, d, |start, goal| plain.search(start, goal)),
                &mut || time(&timed, e, |start, goal| pruned.search(start, goal)),
            ],
        );
        let name = file.file_stem().unwrap_or_default().to_string_lossy();
        let [flat, astar, jumps] = [flat, astar, plain.min(pruned)].map(|peer| peer / ours);
        print!(
            "{name:20}{:>8}{:>10.1}{flat:>10.1}{astar:>16.1}{jumps:>18.1}",
            queries.len(),
            ours * 1e6
        );
        println!(
            "{}",
            if wrong == [0; 5] { String::new() } else { format!("  wrong lengths: {wrong:?}") }
        );
    }
}

/// The same ten-step queries on a small map, and on a large one that repeats it.
pub fn short() {
    println!("\nten-step queries: time on 4096 x 4096 against 64 x 64");
    println!("{:14}{:>12}{:>16}{:>8}", "walls", "64 x 64, ns", "4096 x 4096, ns", "ratio");
    for percent in [0, 10, 35] {
        let mut rng = Rng::new(1);
        let tile = rng.map(Size::new(64, 64), percent);
        let is_wall = |pos: Pos| tile.get(Pos::new(pos.row % 64, pos.col % 64)) == Some(Cell::Wall);
        let large = Map::from_fn(Size::new(4096, 4096), is_wall).unwrap();
        let [mut one, mut other] = [Solver::new(), Solver::new()];
        let mut queries = [Vec::new(), Vec::new()];
        while queries[0].len() < 2000 {
            let ends = [rng.pos(tile.size()), rng.pos(tile.size())];
            // Spread over the whole of the large map, so that its size shows in the cache as well.
            let shift = rng.pos(tile.size());
            let far = ends.map(|pos| Pos::new(pos.row + 64 * shift.row, pos.col + 64 * shift.col));
            if ends[0].manhattan(ends[1]) <= 10
                && [
                    steps(&mut one, &tile, ends[0], ends[1]),
                    steps(&mut other, &large, far[0], far[1]),
                ] == [Some(10); 2]
            {
                queries[0].push((ends[0], ends[1], Some(10)));
                queries[1].push((far[0], far[1], Some(10)));
            }
        }
        let [small, large] = race(
            20,
            [
                &mut || {
                    time(&queries[0], &mut 0, |start, goal| steps(&mut one, &tile, start, goal))
                },
                &mut || {
                    time(&queries[1], &mut 0, |start, goal| steps(&mut other, &large, start, goal))
                },
            ],
        );
        println!(
            "{:14}{:>12.0}{:>16.0}{:>8.2}",
            format!("{percent}%"),
            small * 1e9,
            large * 1e9,
            large / small
        );
    }
}
