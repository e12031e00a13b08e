//! The rules, on a label per cell and with no cleverness.

use mazewright::partition::Label::{self, Black, Separator, White};
use mazewright::partition::{Edit, Improvement};
use mazewright::{Grid, Partition, Pos, Size};

use crate::support::Rng;

pub type Labels = Grid<Label>;

pub fn cells(labels: &Labels, label: Label) -> Vec<Pos> {
    labels.size().positions().filter(|&pos| labels[pos] == label).collect()
}

/// The rows or the columns between two cells, whichever are more.
pub fn apart(one: Pos, other: Pos) -> usize {
    one.row.abs_diff(other.row).max(one.col.abs_diff(other.col))
}

/// The cells that `from` reaches by edges and corners without entering the separator.
pub fn piece(labels: &Labels, from: Pos) -> Vec<Pos> {
    let mut seen = Grid::filled(labels.size(), false).unwrap();
    let (mut stack, mut all) = (vec![from], Vec::new());
    while let Some(pos) = stack.pop() {
        if labels[pos] != Separator && !std::mem::replace(&mut seen[pos], true) {
            all.push(pos);
            stack.extend(labels.size().neighbours8(pos));
        }
    }
    all.sort();
    all
}

/// Whether taking away the separator leaves exactly the two pieces `W` and `B`.
pub fn is_valid(labels: &Labels) -> bool {
    [White, Black].into_iter().all(|side| {
        let own = cells(labels, side);
        own.first().is_some_and(|&first| piece(labels, first) == own)
    })
}

/// Whether no proper subset of the separator keeps `W` from `B`. A subset of one that fails to do so
/// fails too, so it is enough to leave out one cell at a time.
pub fn is_minimal(labels: &Labels) -> bool {
    let (white, black) = (cells(labels, White)[0], cells(labels, Black)[0]);
    cells(labels, Separator).into_iter().all(|spared| {
        let mut opened = labels.clone();
        opened[spared] = White;
        piece(&opened, white).contains(&black)
    })
}

/// Checks that `improvement` is valid and lists just the cells that changed.
pub fn assert_consistent(before: &Partition, improvement: &Improvement) {
    let (old, new) = (before.to_grid().unwrap(), improvement.partition().to_grid().unwrap());
    assert!(is_valid(&new), "{before}");
    assert_eq!(Partition::from_grid(&new).as_ref(), Ok(improvement.partition()));
    let changed = old.size().positions().filter(|&pos| old[pos] != new[pos]);
    let edits: Vec<Edit> = changed.map(|pos| Edit { pos, from: old[pos], to: new[pos] }).collect();
    assert_eq!(improvement.edits().collect::<Vec<_>>(), edits);
    assert_eq!(improvement.rounds() == 0, edits.is_empty());
}

/// Any valid labels whose rows read `W+S+B+`.
pub fn contest_rows(rng: &mut Rng, size: Size, most_extra: usize) -> Labels {
    let joints: Vec<usize> = (0..=size.rows).map(|_| rng.between(1, size.cols - 2)).collect();
    let mut labels = Grid::filled(size, White).unwrap();
    for (row, pair) in joints.windows(2).enumerate() {
        let start = pair[0].min(pair[1]).saturating_sub(rng.between(0, most_extra)).max(1);
        let last = (pair[0].max(pair[1]) + rng.between(0, most_extra)).min(size.cols - 2);
        for col in start..size.cols {
            labels[Pos::new(row, col)] = if col <= last { Separator } else { Black };
        }
    }
    labels
}

/// Valid labels of any shape: two sides that grow from a cell each. `size` needs room for them.
pub fn grown(rng: &mut Rng, size: Size) -> Labels {
    loop {
        let mut labels = Grid::filled(size, Separator).unwrap();
        labels[rng.pos(size)] = White;
        labels[rng.pos(size)] = Black;
        if !is_valid(&labels) {
            continue;
        }
        for _ in 0..size.area() * rng.between(1, 12) {
            let pos = rng.pos(size);
            let touches = |side| labels.neighbours8(pos).any(|(_, &label)| label == side);
            match (touches(White), touches(Black)) {
                (true, false) => labels[pos] = White,
                (false, true) => labels[pos] = Black,
                _ => {}
            }
        }
        return labels;
    }
}
