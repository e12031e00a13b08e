//! Winding separators, which take refinement many rounds. The benchmark uses them too.

use mazewright::partition::Label::{Black, Separator, White};
use mazewright::{Grid, Partition, Pos, Size};

/// The partition whose separator joins `corners` by straight lines, from the top to the bottom.
fn through(size: Size, corners: &[(usize, usize)]) -> Partition {
    let mut labels = Grid::filled(size, Black).unwrap();
    for pair in corners.windows(2) {
        let [(row, col), (to_row, to_col)] = [pair[0], pair[1]];
        for row in row.min(to_row)..=row.max(to_row) {
            (col.min(to_col)..=col.max(to_col))
                .for_each(|col| labels[Pos { row, col }] = Separator);
        }
    }
    let mut pending = vec![Pos::new(0, 0)];
    while let Some(pos) = pending.pop() {
        if labels[pos] == Black {
            labels[pos] = White;
            pending.extend(size.neighbours8(pos));
        }
    }
    Partition::from_grid(&labels).unwrap()
}

/// Hairpins from side to side, `gap` rows apart. Every `gap` columns a leg sags by `sag()` rows,
/// which must be at most `gap - 2`.
pub fn snake(size: Size, gap: usize, mut sag: impl FnMut() -> usize) -> Partition {
    let mut cols: Vec<usize> = (1..size.cols - 1).step_by(gap).collect();
    let mut corners = vec![(0, 1)];
    for top in (1..size.rows - gap).step_by(gap) {
        for pair in cols.windows(2) {
            let row = top + sag();
            corners.extend([(row, pair[0]), (row, pair[1])]);
        }
        cols.reverse();
    }
    corners.push((size.rows - 1, cols[0]));
    through(size, &corners)
}

/// A spiral that winds in to the middle and out again, with `gap` cells between its arms.
pub fn spiral(side: usize, gap: usize) -> Partition {
    let (mut near, mut far) = (gap, side - 1 - gap);
    let (mut inwards, mut outwards) = (vec![(0, near)], vec![(side - 1, far)]);
    while near + 3 * gap <= far {
        // Each arm is the other one, turned half way round.
        let (inner, outer) = (near + gap, far - gap);
        inwards.extend([(far, near), (far, outer)]);
        outwards.extend([(near, far), (near, inner)]);
        (near, far) = (inner, outer);
        std::mem::swap(&mut inwards, &mut outwards);
    }
    let middle = (near + far) / 2;
    inwards.extend([(middle, near), (middle, far)]);
    inwards.extend(outwards.into_iter().rev());
    through(Size::new(side, side), &inwards)
}
