//! What a level designer asks: good repairs on real levels, and the effect of every single edit.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use mazewright::generate::{self, Algorithm};
use mazewright::repair::{Options, Outcome};
use mazewright::{Map, Maze, Pos, Size};

use crate::heap;
use crate::levels::{self, Kind};
use crate::rng::Rng;
use crate::support::{race, seconds};

/// Tasks with a good repair known from elsewhere.
pub fn known(rng: &mut Rng) {
    for (name, level, limit) in [
        ("dungeon 41x41", levels::dungeon(), 2),
        ("open 25x25", levels::hall(25, 312), 5),
        ("open 101x101", levels::hall(101, 2136), 5),
        ("open 101x101, a fifth locked", levels::locked_hall(rng, 101, 7), 5),
    ] {
        let options = level.options().time_limit(Duration::from_secs(limit));
        let (began, mut matched) = (Instant::now(), None);
        let outcome = level.maze.repair_watched(level.target.clone(), &options, |progress| {
            let is_matched = progress.best.is_some_and(|edits| edits <= level.known);
            matched = matched.or(is_matched.then(|| began.elapsed()));
            ControlFlow::Continue(())
        });
        let (known, outcome) = (level.known, outcome.unwrap().to_string());
        let line = outcome.lines().next().unwrap();
        println!("{name}: {known} known, matched after {matched:.2?}; in {limit} s {line}");
    }
}

/// Seeded levels with a planted repair. Each search has the default limit, but is broken off once it
/// has matched that repair and done a fiftieth of the default work.
pub fn planted(rng: &mut Rng) {
    for kind in [Kind::Dungeon, Kind::Cave, Kind::Open] {
        let (mut count, mut repaired, mut matched, mut proven) = (0, 0, 0, 0);
        let (mut ratios, mut slowest) = (Vec::new(), Duration::ZERO);
        for (side, turn) in
            [25, 50, 100, 200].into_iter().flat_map(|side| (0..10).map(move |turn| (side, turn)))
        {
            let level = levels::planted(rng, kind, side, turn % 2 == 1);
            let (began, mut took) = (Instant::now(), None);
            let outcome =
                level.maze.repair_watched(level.target.clone(), &level.options(), |progress| {
                    let is_matched = progress.best.is_some_and(|edits| edits <= level.known);
                    took = took.or(is_matched.then(|| began.elapsed()));
                    match is_matched && progress.work > Options::DEFAULT_WORK / 50 {
                        true => ControlFlow::Break(()),
                        false => ControlFlow::Continue(()),
                    }
                });
            slowest = slowest.max(took.unwrap_or(began.elapsed()));
            let outcome = outcome.unwrap();
            count += 1;
            proven += usize::from(matches!(outcome, Outcome::Optimal(_)));
            if let Some(edits) = outcome.repair().map(|repair| repair.edits().len()) {
                repaired += 1;
                matched += usize::from(edits <= level.known);
                ratios.push(edits as f64 / level.known as f64);
            }
        }
        ratios.sort_by(f64::total_cmp);
        println!(
            "{kind:?}: of {count}, {repaired} repaired, {matched} with no more edits than planted \
             (the slowest after {slowest:.2?}), {proven} proven; median {:.2} of the planted edits",
            ratios[ratios.len() / 2],
        );
    }
}

/// Mazes of very different shapes, from corner to corner.
fn shapes(rng: &mut Rng, side: usize) -> Vec<(&'static str, Maze)> {
    let (size, thin) = (Size::new(side, side), Size::new(side * side / 3, 3));
    let options = generate::Options::default();
    let mut generated =
        |size, options| generate::maze(size, rng.below(1 << 32) as u64, &options).unwrap();
    let drawn = |size, is_wall: &dyn Fn(Pos) -> bool| {
        Maze::corner_to_corner(Map::from_fn(size, is_wall).unwrap())
    };
    let gap = |row: usize| if row % 4 == 1 { side - 1 } else { 0 };
    vec![
        ("open", drawn(size, &|_| false)),
        ("scatter", generated(size, options.algorithm(Algorithm::Scatter).walls(25))),
        ("caves", generated(size, options.algorithm(Algorithm::Caves))),
        ("dungeon", generated(size, options.algorithm(Algorithm::Dungeon).loops(20))),
        ("perfect maze", generated(size, options)),
        ("10% loops", generated(size, options.loops(10))),
        ("snake", drawn(size, &|pos| pos.row % 2 == 1 && pos.col != gap(pos.row))),
        ("3 columns", drawn(thin, &|_| false)),
        ("3 rows", drawn(Size::new(3, thin.rows), &|_| false)),
    ]
}

/// The query for all single edits, in plain searches of the same maze.
pub fn effects(rng: &mut Rng) {
    for (name, maze) in shapes(rng, 511) {
        let Size { rows, cols } = maze.size();
        let framed = Size::new(rows + 2, cols + 2).positions();
        let inner = |pos: Pos| Pos::new(pos.row.wrapping_sub(1), pos.col.wrapping_sub(1));
        let floor: Vec<bool> = framed.map(|pos| maze.map().is_floor(inner(pos))).collect();
        let (mut steps, mut queue) = (vec![0; floor.len()], vec![0; floor.len()]);
        let [ours, plain] = race(
            9,
            [&mut || seconds(|| maze.map().edit_effects(maze.start(), maze.goal())), &mut || {
                seconds(|| plain_search(&floor, cols + 2, &mut steps, &mut queue))
            }],
        );
        println!(
            "every edit of 511x511, {name}: {:.1} ms, {:.1} plain searches",
            ours * 1e3,
            ours / plain
        );
    }
}

/// A breadth-first search with a flat queue, from the first cell inside the frame to the last.
fn plain_search(floor: &[bool], stride: usize, steps: &mut [u32], queue: &mut [u32]) -> u32 {
    let (start, goal) = (stride + 1, floor.len() - stride - 2);
    steps.fill(u32::MAX);
    (steps[start], queue[0]) = (0, start as u32);
    let (mut head, mut tail) = (0, 1);
    while head < tail && steps[goal] == u32::MAX {
        let cell = queue[head] as usize;
        head += 1;
        for next in [cell + 1, cell + stride, cell - 1, cell - stride] {
            if floor[next] && steps[next] == u32::MAX {
                (steps[next], queue[tail]) = (steps[cell] + 1, next as u32);
                tail += 1;
            }
        }
    }
    steps[goal]
}

/// The most heap that a repair holds, for a target a fifth shorter and a fifth longer.
pub fn memory(rng: &mut Rng) {
    for (name, maze) in shapes(rng, 701) {
        let (steps, cells) = (maze.shortest_path().unwrap().steps(), maze.size().area());
        let options = Options::default().edit_border(true).work_limit(300 * cells as u64);
        let peaks = [0..=steps / 5 * 4, steps / 5 * 6..=usize::MAX]
            .map(|target| heap::usage(|| maze.repair(target, &options)).peak as usize / cells);
        let query = heap::usage(|| maze.map().edit_effects(maze.start(), maze.goal())).peak
            as usize
            / cells;
        println!("bytes a cell, {name}: repair {peaks:?}, every edit {query}");
    }
}
