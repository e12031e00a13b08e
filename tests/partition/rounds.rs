//! Many rounds of refinement: what they reuse, how they break ties, and what stops them.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::ControlFlow::{Break, Continue};
use std::time::Duration;

use mazewright::partition::{self, Label, Progress, RefineOptions, Stop};
use mazewright::{Grid, Partition, Pos, Size};

use crate::support::Rng;
use crate::{oracle, shapes};

/// The cells of the path that one round takes from top to bottom, by a search that remembers
/// nothing. Ties go to the cell that a breadth-first search from the separator finds first.
fn plain_round(old: &[Pos], weights: &Grid<u32>, width: usize) -> Option<Vec<Pos>> {
    let size = weights.size();
    let mut band: Vec<(Pos, usize)> = old.iter().map(|&pos| (pos, 0)).collect();
    let mut numbers = Grid::filled(size, None).unwrap();
    old.iter().enumerate().for_each(|(number, &pos)| numbers[pos] = Some(number));
    let mut next = 0;
    while let Some(&(pos, depth)) = band.get(next).filter(|&&(_, depth)| depth < width) {
        for near in size.neighbours8(pos) {
            numbers[near].get_or_insert_with(|| {
                band.push((near, depth + 1));
                band.len() - 1
            });
        }
        next += 1;
    }

    let mut parents = Grid::filled(size, None).unwrap();
    let mut queue = BinaryHeap::new();
    let mut offers: Vec<_> = (0..size.cols).map(|col| (Pos::new(0, col), None, 0, 0)).collect();
    let last = loop {
        for (pos, parent, cost, depth) in offers.drain(..) {
            if let Some(number) = numbers[pos]
                && (1..size.cols - 1).contains(&pos.col)
                && parents[pos].is_none()
            {
                parents[pos] = Some(parent);
                queue.push(Reverse((
                    cost + u64::from(weights[pos]),
                    depth + band[number].1,
                    number,
                )));
            }
        }
        let Reverse((cost, depth, number)) = queue.pop()?;
        let pos = band[number].0;
        if pos.row == size.rows - 1 {
            break pos;
        }
        offers.extend(size.neighbours4(pos).map(|next| (next, Some(pos), cost, depth)));
    };
    let mut path: Vec<Pos> = std::iter::successors(Some(last), |&pos| parents[pos]?).collect();
    path.sort();
    let cost = |cells: &[Pos]| cells.iter().map(|&pos| u64::from(weights[pos])).sum::<u64>();
    (cost(&path) < cost(old)).then_some(path)
}

/// A separator from top to bottom that takes many rounds.
fn winding(rng: &mut Rng) -> Partition {
    let (size, gap) = (Size::new(rng.between(40, 90), rng.between(40, 200)), rng.between(3, 14));
    match rng.below(6) {
        0 | 1 => shapes::snake(size, gap, || 0),
        2 => shapes::snake(size, gap, || rng.below(gap - 1)),
        3 => shapes::spiral(size.rows.max(6 * gap), gap),
        4 => partition::generate(Size::new(size.cols, size.rows), gap as u64).unwrap(),
        _ => Partition::from_grid(&oracle::contest_rows(rng, Size::new(20, 40), 2)).unwrap(),
    }
}

#[test]
fn all_rounds_equal_those_of_a_search_that_remembers_nothing() {
    let mut rng = Rng::new(6);
    let mut all_rounds = 0;
    for case in 0..250 {
        let before = winding(&mut rng);
        let width = [0, 1, 2, 2, 3, 3, 3, 5, 15, 16, 40][rng.below(11)];
        let (kind, patch) = (rng.below(8), rng.between(1, 20));
        let weight = |pos: Pos| match kind {
            0 => rng.between(1, 9) as u32,
            1 => 1 + u32::from(rng.percent(2)),
            2 => [1, 1, 1, 1000][rng.below(4)],
            3 => 1 + (pos.row / patch + pos.col / patch) as u32 % 3,
            _ => 1,
        };
        let weights = Grid::from_fn(before.size(), weight).unwrap();
        let (mut cells, mut rounds): (Vec<Pos>, _) = (before.separator().collect(), 0);
        while let Some(path) = plain_round(&cells, &weights, width) {
            (cells, rounds) = (path, rounds + 1);
        }
        let after = before.refine(&RefineOptions::default().band(width).weights(&weights)).unwrap();
        assert_eq!((after.rounds(), after.stopped()), (rounds, None), "case {case}");
        assert!(after.partition().separator().eq(cells), "case {case}");
        all_rounds += rounds;
    }
    assert!(all_rounds > 1500, "{all_rounds}");
}

/// All that the watcher is told.
fn reports(partition: &Partition, options: &RefineOptions<'_>) -> Vec<Progress> {
    let mut reports = Vec::new();
    let watcher = |progress| {
        reports.push(progress);
        Continue(())
    };
    assert_eq!(partition.refine_watched(options, watcher).unwrap().stopped(), None);
    reports
}

#[test]
fn a_round_that_moves_little_takes_little_work() {
    let snake = shapes::snake(Size::new(200, 2000), 10, || 0);
    let work =
        |rounds| reports(&snake, &RefineOptions::default().max_rounds(rounds)).last().unwrap().work;
    assert!(work(51) - work(1) < 50 * work(1) / 8, "{} after {}", work(51), work(1));
}

#[test]
fn a_stopped_refinement_keeps_the_rounds_that_it_completed() {
    let snake = shapes::snake(Size::new(100, 300), 10, || 0);
    let plain = RefineOptions::default();
    let reports = reports(&snake, &plain);
    assert!(reports.len() > 5 && reports.is_sorted_by(|a, b| a.work < b.work && a.cost >= b.cost));
    for report in reports {
        let so_far = snake.refine(&plain.max_rounds(report.rounds)).unwrap().into_partition();
        assert_eq!(so_far.cell_count(Label::Separator) as u64, report.cost);
        let cancel = |now| if now == report { Break(()) } else { Continue(()) };
        let cancelled = snake.refine_watched(&plain, cancel).unwrap();
        let limited = snake.refine(&plain.work_limit(report.work - 1)).unwrap();
        for (result, reason) in [(cancelled, Stop::Cancelled), (limited, Stop::WorkLimit)] {
            assert_eq!((result.stopped(), result.rounds()), (Some(reason), report.rounds));
            assert_eq!(result.partition(), &so_far);
        }
    }
    let stop = |options| snake.refine(&options).unwrap().stopped();
    assert_eq!(stop(plain.time_limit(Duration::ZERO)), Some(Stop::TimeLimit));
    assert_eq!(stop(plain.time_limit(Duration::MAX)), None);
    assert_eq!(snake.refine(&plain.work_limit(0)).unwrap().into_partition(), snake);
}

#[test]
fn a_limit_holds_inside_the_first_round_of_a_huge_grid() {
    let huge = partition::generate(Size::new(2000, 100_000), 1).unwrap();
    let options = RefineOptions::default().band(usize::MAX).work_limit(1_000_000);
    let stopped = huge.refine(&options).unwrap();
    assert_eq!((stopped.stopped(), stopped.rounds()), (Some(Stop::WorkLimit), 0));
}
