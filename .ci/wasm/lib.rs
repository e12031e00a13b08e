//! A browser game's use of the library. Each export returns a number, which run.mjs checks.

use std::time::Duration;

use mazewright::generate::{self, Algorithm};
use mazewright::repair::Options;
use mazewright::weighted::{Router, Rules};
use mazewright::{Cell, Grid, Map, Maze, Pos, Size, course};

const WALLED: &str = "###\nS#C\n###\n";

#[unsafe(no_mangle)]
pub extern "C" fn steps_of_a_text() -> usize {
    let maze: Maze = "S..\n##.\nG..\n".parse().unwrap();
    maze.shortest_path().unwrap().steps()
}

#[unsafe(no_mangle)]
pub extern "C" fn steps_of_a_generated_maze(side: usize, steps: usize) -> usize {
    let options = generate::Options::default().steps(steps);
    let maze = generate::maze(Size::new(side, side), 1, &options).unwrap();
    maze.shortest_path().unwrap().steps()
}

#[unsafe(no_mangle)]
pub extern "C" fn marks_in_an_open_buffer(side: usize) -> usize {
    let mut cells = vec![b' '; side * side];
    course::solve(&mut cells, Size::new(side, side)).unwrap();
    cells.iter().filter(|&&cell| cell == b'*').count()
}

/// Pointers have 32 bits here, which must not change a seed's maze.
#[unsafe(no_mangle)]
pub extern "C" fn a_seed_gives_its_maze() -> bool {
    let size = Size::new(5, 5);
    let options = generate::Options::default().algorithm(Algorithm::Prim);
    let known = course::read(b"     xx xx      x x  x x ", size).unwrap();
    generate::maze(size, 7, &options).unwrap().map() == known.map()
}

#[unsafe(no_mangle)]
pub extern "C" fn steps_round_a_swamp() -> usize {
    let map = Map::filled(Size::new(2, 3), Cell::Floor).unwrap();
    let swamp = Grid::from_vec(map.size(), vec![1u8, 9, 1, 1, 1, 1]).unwrap();
    let rules = Rules::default().costs(&swamp);
    Router::new().cheapest(&map, &rules, Pos::new(0, 0), Pos::new(0, 2)).unwrap().unwrap().steps()
}

#[unsafe(no_mangle)]
pub extern "C" fn edits_of_a_repair() -> usize {
    let maze: Maze = WALLED.parse().unwrap();
    maze.repair(2, &Options::default()).unwrap().repair().unwrap().edits().len()
}

#[unsafe(no_mangle)]
pub extern "C" fn a_time_limit_is_refused() -> bool {
    let maze: Maze = WALLED.parse().unwrap();
    let repaired = maze.repair(2, &Options::default().time_limit(Duration::from_secs(1)));
    repaired.is_err_and(|error| error.to_string().contains("no clock"))
}
