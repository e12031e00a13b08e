//! Band refinement.

use mazewright::partition::Label::{self, Black, Separator, White};
use mazewright::partition::{PartitionError, RefineOptions};
use mazewright::{Grid, Partition, Pos, Size};

use crate::oracle::{self, Labels};
use crate::support::Rng;

fn transposed<T: Copy>(grid: &Grid<T>) -> Grid<T> {
    let Size { rows, cols } = grid.size();
    Grid::from_fn(Size::new(cols, rows), |pos| grid[Pos::new(pos.col, pos.row)]).unwrap()
}

fn cost(labels: &Labels, weights: &Grid<u32>) -> u64 {
    oracle::cells(labels, Separator).into_iter().map(|pos| u64::from(weights[pos])).sum()
}

/// The orders, left side first, in which a separator can be said to run from top to bottom.
fn orders(labels: &Labels) -> Vec<[Label; 2]> {
    let lacks = |col: usize, side| labels.rows().all(|row| row[col] != side);
    let fits = |&[left, right]: &[Label; 2]| lacks(0, right) && lacks(labels.size().cols - 1, left);
    [[White, Black], [Black, White]].into_iter().filter(fits).collect()
}

/// Calls `visit` with `path` and every longer one through `allowed` that ends in the last row.
fn walk(allowed: &Grid<bool>, path: &mut Vec<Pos>, next: Pos, visit: &mut impl FnMut(&[Pos])) {
    if allowed[next] && !path.contains(&next) {
        path.push(next);
        if next.row == allowed.size().rows - 1 {
            visit(path);
        }
        allowed.size().neighbours4(next).for_each(|after| walk(allowed, path, after, visit));
        path.pop();
    }
}

/// A path's cost, and its cells' total distance from the old separator.
type Score = (u64, usize);

/// The labels that each best path from top to bottom gives, found by trying all paths in the band.
fn best_downwards(old: &Labels, weights: &Grid<u32>, width: usize) -> Vec<(Score, Labels)> {
    let (size, separator, orders) = (old.size(), oracle::cells(old, Separator), orders(old));
    if orders.is_empty() {
        return Vec::new();
    }
    let distance = |pos| separator.iter().map(|&cell| oracle::apart(cell, pos)).min().unwrap();
    let depths = Grid::from_fn(size, distance).unwrap();
    let in_band = |pos: Pos| depths[pos] <= width && pos.col != 0 && pos.col != size.cols - 1;
    let allowed = Grid::from_fn(size, in_band).unwrap();
    let (mut best, mut paths) = ((u64::MAX, 0), Vec::new());
    for col in 0..size.cols {
        walk(&allowed, &mut Vec::new(), Pos::new(0, col), &mut |path| {
            let cost = path.iter().map(|&pos| u64::from(weights[pos])).sum();
            let score = (cost, path.iter().map(|&pos| depths[pos]).sum());
            if score < best {
                (best, paths) = (score, Vec::new());
            }
            if score == best {
                paths.push(path.to_vec());
            }
        });
    }
    let label = |path: &[Pos], [left, right]: [Label; 2]| {
        let mut labels = Grid::filled(size, right).unwrap();
        path.iter().for_each(|&pos| labels[pos] = Separator);
        oracle::piece(&labels, Pos::new(0, 0)).into_iter().for_each(|pos| labels[pos] = left);
        (best, labels)
    };
    paths.iter().flat_map(|path| orders.iter().map(|&order| label(path, order))).collect()
}

/// Every result that one round may give, where the sides' sizes do not matter.
fn outcomes(old: &Labels, weights: &Grid<u32>, width: usize) -> Vec<Labels> {
    let mut all = best_downwards(old, weights, width);
    let across = best_downwards(&transposed(old), &transposed(weights), width);
    all.extend(across.iter().map(|(score, labels)| (*score, transposed(labels))));
    match all.iter().map(|((cost, _), _)| *cost).min() {
        Some(least) if least < cost(old, weights) => {
            all.into_iter().filter(|((cost, _), _)| *cost == least).map(|(_, new)| new).collect()
        }
        _ => vec![old.clone()],
    }
}

fn crosses(labels: &Labels) -> bool {
    !orders(labels).is_empty() || !orders(&transposed(labels)).is_empty()
}

fn random_weights(rng: &mut Rng, size: Size) -> Grid<u32> {
    let kind = rng.below(4);
    let weight = |_| match kind {
        0 => 1,
        1 => rng.between(1, 9) as u32,
        2 => [1, 1, 1000][rng.below(3)],
        _ => u32::MAX - rng.below(3) as u32,
    };
    Grid::from_fn(size, weight).unwrap()
}

fn refined(rows: &str, options: RefineOptions<'_>) -> String {
    let partition: Partition = rows.parse().unwrap();
    let refinement = partition.refine(&options).unwrap();
    oracle::assert_consistent(&partition, &refinement);
    refinement.partition().to_string().lines().skip(1).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_round_equals_an_enumeration_of_all_paths_in_the_band() {
    let mut rng = Rng::new(4);
    let (mut taken, mut refused) = (0, 0);
    while taken < 1500 {
        let (long, short) = (rng.between(3, 6), rng.between(1, 5));
        let size = if rng.percent(50) { Size::new(long, short) } else { Size::new(short, long) };
        let (old, weights) = (oracle::grown(&mut rng, size), random_weights(&mut rng, size));
        let (partition, width) = (Partition::from_grid(&old).unwrap(), rng.below(4));
        let result =
            partition.refine(&RefineOptions::default().band(width).weights(&weights).max_rounds(1));
        if !crosses(&old) {
            assert_eq!(result, Err(PartitionError::NotAcross), "{partition}");
            refused += 1;
            continue;
        }
        let round = result.unwrap();
        oracle::assert_consistent(&partition, &round);
        let new = round.partition().to_grid().unwrap();
        assert!(outcomes(&old, &weights, width).contains(&new), "{partition}{width} {weights:?}");
        assert!(round.rounds() == 0 || oracle::is_minimal(&new));
        taken += round.rounds();
    }
    assert!(refused > 100);
}

#[test]
fn rounds_go_on_until_none_improves_and_keep_the_sides_large() {
    let mut rng = Rng::new(5);
    let mut most_rounds = 0;
    for _ in 0..400 {
        let size = Size::new(rng.between(3, 36), rng.between(3, 36));
        let old = oracle::contest_rows(&mut rng, size, 1);
        let old = if rng.percent(50) { transposed(&old) } else { old };
        let (weights, partition) =
            (random_weights(&mut rng, old.size()), Partition::from_grid(&old).unwrap());
        let least = rng.below(size.area() / 2);
        let options = RefineOptions::default().band(rng.below(5)).weights(&weights).min_side(least);

        let (mut current, mut rounds) = (partition.clone(), 0);
        loop {
            let next = current.refine(&options.max_rounds(1)).unwrap().into_partition();
            if next == current {
                break;
            }
            let costs = [&next, &current].map(|each| cost(&each.to_grid().unwrap(), &weights));
            assert!(costs[0] < costs[1] && next.is_minimal());
            assert!(next.cell_count(White) >= least && next.cell_count(Black) >= least);
            (current, rounds) = (next, rounds + 1);
        }
        let whole = partition.refine(&options).unwrap();
        oracle::assert_consistent(&partition, &whole);
        assert_eq!((whole.partition(), whole.rounds()), (&current, rounds));
        most_rounds = most_rounds.max(rounds);
    }
    assert!(most_rounds > 2);
}

#[test]
fn a_separator_may_double_back_before_and_after() {
    let winding = "WSBBBBB WSBSSSB WSBSWSB WSSSWSB WWWWWSB";
    let touching = "WWWSBBB WSSSBBB WSBBBBB WSBSSSB WSSSWSB WWWWSSB WWWWSBB";
    assert_eq!(refined(winding, RefineOptions::default().band(0)), winding);
    assert_eq!(refined(winding, RefineOptions::default()).matches('S').count(), 5);
    for wanted in [winding, touching] {
        let labels = wanted.parse::<Partition>().unwrap().to_grid().unwrap();
        let size = labels.size();
        let weights =
            Grid::from_fn(size, |pos| if labels[pos] == Separator { 1 } else { 99 }).unwrap();
        let straight = vec!["WWWSBBB"; size.rows].join(" ");
        assert_eq!(refined(&straight, RefineOptions::default().weights(&weights)), wanted);
        let across = Partition::from_grid(&transposed(
            &straight.parse::<Partition>().unwrap().to_grid().unwrap(),
        ));
        let result =
            across.unwrap().refine(&RefineOptions::default().weights(&transposed(&weights)));
        assert_eq!(result.unwrap().partition().to_grid(), Ok(transposed(&labels)));
    }
}

#[test]
fn a_round_that_starves_a_side_is_narrowed_or_not_taken() {
    let weights = Grid::from_fn(Size::new(1, 9), |pos| pos.col as u32 + 1).unwrap();
    let once = RefineOptions::default().band(4).weights(&weights).max_rounds(1);
    for (least, wanted) in [(1, "WSBBBBBBB"), (2, "WWWSBBBBB"), (4, "WWWWSBBBB"), (5, "WWWWWSBBB")]
    {
        assert_eq!(refined("WWWWWSBBB", once.min_side(least)), wanted);
    }
    assert_eq!(refined("WWWWWSBBB", once.min_side(2).max_rounds(9)), "WWSBBBBBB");
    assert_eq!(refined("WWWWWSBBB", once.band(usize::MAX).min_side(usize::MAX)), "WWWWWSBBB");
    assert_eq!(refined("WWWWWSBBB", once.max_rounds(0)), "WWWWWSBBB");
}

#[test]
fn a_separator_may_lie_on_the_flanking_borders() {
    assert_eq!(refined("SBSWS SBSWS", RefineOptions::default()), "BBSWW BBSWW");
    assert_eq!(refined("SSBB WSBB WSSS", RefineOptions::default()), "WSBB WSBB WSBB");
}

#[test]
fn bad_requests_are_refused() {
    for rows in ["WSB SSB BBB", "BBBBB BSSSB BSWSB BSSSB BBBBB"] {
        let result = rows.parse::<Partition>().unwrap().refine(&RefineOptions::default());
        assert_eq!(result, Err(PartitionError::NotAcross));
    }
    let partition: Partition = "WSB WSB".parse().unwrap();
    let error =
        |weights| partition.refine(&RefineOptions::default().weights(&weights)).unwrap_err();
    let (size, weights, pos) = (partition.size(), Size::new(3, 2), Pos::new(1, 2));
    assert_eq!(
        error(Grid::filled(weights, 1).unwrap()),
        PartitionError::WrongWeights { expected: size, found: weights }
    );
    let with_zero = Grid::from_fn(size, |cell| u32::from(cell != pos)).unwrap();
    assert_eq!(error(with_zero), PartitionError::ZeroWeight { pos });
}
