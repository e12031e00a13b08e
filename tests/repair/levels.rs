//! The guesses on a designer's levels, with a small share of the default work.

use mazewright::generate;
use mazewright::{Cell, Size};

use crate::limits::within;
use crate::oracle::Case;
use crate::planted::{self, Kind, Level};
use crate::support::Rng;

/// The edits of a checked repair of `level`, found with this much work.
fn edits(level: &Level, work: u64) -> usize {
    let plain = Case::plain(level.maze.clone(), level.target.clone());
    let case = Case { locked: level.locked.clone(), ..plain };
    let repair = within(&case, work).into_repair().expect("a repair");
    case.assert_valid(&repair);
    repair.edits().len()
}

#[test]
fn the_dungeon_needs_no_more_than_the_known_repair() {
    assert!(edits(&planted::dungeon(), 3_000_000) <= 8);
}

#[test]
fn in_the_open_a_wall_buys_two_steps() {
    for level in [planted::hall(25, 312), planted::hall(101, 2136)] {
        assert!(edits(&level, 1_000_000) * 100 <= level.known * 103);
    }
    let level = planted::locked_hall(&mut Rng::new(1), 101, 7);
    assert!(edits(&level, 2_000_000) < level.known);
}

#[test]
fn planted_repairs_are_matched() {
    for seed in 0..12 {
        let kind = [Kind::Dungeon, Kind::Cave, Kind::Open][seed as usize % 3];
        let level = planted::planted(&mut Rng::new(seed), kind, 40, seed % 2 == 1);
        assert!(edits(&level, 3_000_000) <= level.known, "seed {seed}");
    }
}

/// Such a maze is rated on its graph of junctions.
#[test]
fn a_maze_of_corridors_needs_fewer_closings_than_greed_makes() {
    let options = generate::Options::default().border(true).loops(10);
    let maze = generate::maze(Size::new(101, 101), 1, &options).unwrap();
    let mut greedy = maze.clone();
    for _ in 0..20 {
        let effects = greedy.map().edit_effects(maze.start(), maze.goal()).unwrap();
        let path = greedy.shortest_path().unwrap();
        let best = path.cells().max_by_key(|&pos| effects.steps_after(pos)).unwrap();
        greedy.set(best, Cell::Wall).unwrap();
    }
    let target = greedy.shortest_path().unwrap().steps()..=usize::MAX;
    assert!(edits(&Level { maze, target, locked: vec![], known: 20 }, 3_000_000) < 20);
}
