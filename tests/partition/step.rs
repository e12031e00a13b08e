//! The contest's improvement step.

use mazewright::partition::Label::{Black, Separator, White};
use mazewright::partition::{PartitionError, generate};
use mazewright::{Partition, Pos, Size};

use crate::oracle::{self, Labels};
use crate::support::Rng;

/// The cells that the rule lets move: `B` whose left neighbour is in `S`, and all of `S`.
fn movable(labels: &Labels) -> Vec<Pos> {
    let follows_s = |pos: &Pos| labels[Pos::new(pos.row, pos.col - 1)] == Separator;
    let mut cells = oracle::cells(labels, Separator);
    cells.extend(oracle::cells(labels, Black).into_iter().filter(follows_s));
    cells
}

/// The least separator size and then the fewest moves, over every subset of the movable cells.
fn best_by_subsets(labels: &Labels) -> (usize, usize) {
    let (movable, old_cells) = (movable(labels), oracle::cells(labels, Separator).len());
    let mut best = (old_cells, 0);
    for subset in 0..1_usize << movable.len() {
        let leaving = (subset % (1 << old_cells)).count_ones() as usize;
        let joining = (subset >> old_cells).count_ones() as usize;
        let score = (old_cells + joining - leaving, joining + leaving);
        if score < best {
            let mut moved = labels.clone();
            for (_, &pos) in movable.iter().enumerate().filter(|(bit, _)| subset >> bit & 1 == 1) {
                moved[pos] = if labels[pos] == Black { Separator } else { White };
            }
            best = if oracle::is_valid(&moved) { score } else { best };
        }
    }
    best
}

/// The same for taller grids: every subset of `B` joins, then all `S` that may leave does.
fn best_by_joining(labels: &Labels) -> (usize, usize) {
    let (old, rows) = (oracle::cells(labels, Separator), labels.size().rows);
    let black = movable(labels).split_off(old.len());
    let scores = (0..1_usize << rows).filter_map(|subset| {
        let mut moved = labels.clone();
        (0..rows)
            .filter(|row| subset >> row & 1 == 1)
            .for_each(|row| moved[black[row]] = Separator);
        for &pos in &old {
            if moved.neighbours8(pos).all(|(_, &label)| label != Black) {
                moved[pos] = White;
            }
        }
        let moves = moved.iter().filter(|&(pos, &label)| labels[pos] != label).count();
        oracle::is_valid(&moved).then(|| (oracle::cells(&moved, Separator).len(), moves))
    });
    scores.min().unwrap()
}

fn assert_step_gives(labels: &Labels, best: (usize, usize)) {
    let partition = Partition::from_grid(labels).unwrap();
    let step = partition.improve().unwrap();
    oracle::assert_consistent(&partition, &step);
    for edit in step.edits() {
        assert!(movable(labels).contains(&edit.pos), "{partition}");
        assert!(matches!((edit.from, edit.to), (Black, Separator) | (Separator, White)));
    }
    assert_eq!((step.partition().cell_count(Separator), step.edits().count()), best, "{partition}");
}

#[test]
fn the_published_example_gives_seven() {
    let before: Partition = include_str!("../../examples/data/separator.txt").parse().unwrap();
    let after: Partition = "WWSBBB WWSBBB WWSBBB WWSBBB WWSSBB WWWSBB".parse().unwrap();
    assert_eq!((before.cell_count(Separator), after.cell_count(Separator)), (9, 7));
    assert_eq!(before.improve().unwrap().into_partition(), after);
}

#[test]
fn no_cell_falls_to_black() {
    let partition: Partition = "WSBBB WSSSB WSBBB".parse().unwrap();
    assert_eq!(partition.improve().unwrap().partition().cell_count(Separator), 4);
}

#[test]
fn the_step_equals_the_rule_read_subset_by_subset() {
    let mut rng = Rng::new(2);
    let mut tried = [0, 0];
    while tried.iter().any(|&count| count < 250) {
        let size = Size::new(rng.between(1, 6), rng.between(3, 7));
        let labels = match rng.below(3) {
            0 => generate(size, rng.below(1 << 30) as u64).unwrap().to_grid().unwrap(),
            extra => oracle::contest_rows(&mut rng, size, extra - 1),
        };
        if movable(&labels).len() <= 15 {
            assert_step_gives(&labels, best_by_subsets(&labels));
            tried[usize::from(oracle::is_minimal(&labels))] += 1;
        }
    }
}

#[test]
fn valleys_that_share_a_neighbour_are_weighed_together() {
    let mut rng = Rng::new(3);
    for turn in 0..400 {
        let size = Size::new(rng.between(6, 9), rng.between(4, 7));
        let labels = oracle::contest_rows(&mut rng, size, turn % 2);
        assert_step_gives(&labels, best_by_joining(&labels));
    }
}

#[test]
fn other_rows_are_sent_to_refinement() {
    for (rows, row, col) in [
        ("BSW BSW", 0, 0),
        ("WSB WSS", 1, 2),
        ("WWW SSS BBB", 0, 2),
        ("WSBB WSBS", 1, 3),
        ("WSSSB WSWSB WWSSB", 1, 2),
    ] {
        let error = rows.parse::<Partition>().unwrap().improve().unwrap_err();
        assert_eq!(error, PartitionError::NotContestRow { pos: Pos::new(row, col) }, "{rows}");
        assert!(error.to_string().contains("refinement"));
    }
}
