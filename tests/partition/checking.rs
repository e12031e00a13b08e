//! What makes a partition, and what it reports.

use mazewright::partition::Label::{Black, Separator, White};
use mazewright::partition::{PartitionError, generate};
use mazewright::{Error, Grid, Partition, Pos, Size};

use crate::oracle::{self, Labels};
use crate::support::Rng;

fn assert_judged_rightly(labels: &Labels) {
    let result = Partition::from_grid(labels);
    assert_eq!(result, Partition::from_fn(labels.size(), |pos| labels[pos]));
    assert_eq!(result.is_ok(), oracle::is_valid(labels), "{labels:?}");
    match result {
        Ok(partition) => {
            assert_eq!(&partition.to_grid().unwrap(), labels);
            assert!(labels.iter().all(|(pos, &label)| partition.get(pos) == Some(label)));
            assert_eq!(partition.get(Pos::new(0, labels.size().cols)), None);
            for label in [White, Separator, Black] {
                assert_eq!(partition.cell_count(label), oracle::cells(labels, label).len());
            }
            assert!(partition.separator().eq(oracle::cells(labels, Separator)));
            assert_eq!(partition.is_minimal(), oracle::is_minimal(labels), "{partition}");
        }
        Err(PartitionError::SidesTouch { white, black }) => {
            assert_eq!((labels[white], labels[black]), (White, Black));
            assert_eq!(oracle::apart(white, black), 1);
        }
        Err(PartitionError::EmptySide { side }) => assert_eq!(oracle::cells(labels, side), []),
        Err(PartitionError::SideInPieces { side, first, stray }) => {
            assert_eq!((labels[first], labels[stray]), (side, side));
            assert!(!oracle::piece(labels, first).contains(&stray));
        }
        Err(error) => panic!("{error}"),
    }
}

#[test]
fn every_tiny_labelling_is_judged_rightly() {
    for size in [(1, 1), (1, 6), (6, 1), (2, 5), (5, 2), (3, 3)].map(|(r, c)| Size::new(r, c)) {
        for code in 0..3_usize.pow(size.area() as u32) {
            let digit = |pos: Pos| code / 3_usize.pow((pos.row * size.cols + pos.col) as u32) % 3;
            let labels = Grid::from_fn(size, |pos| [White, Separator, Black][digit(pos)]);
            assert_judged_rightly(&labels.unwrap());
        }
    }
}

#[test]
fn partitions_with_a_changed_cell_are_judged_rightly() {
    let mut rng = Rng::new(1);
    for turn in 0..3000 {
        let size = Size::new(rng.between(1, 9), rng.between(3, 9));
        let mut labels = match turn % 2 {
            0 => oracle::grown(&mut rng, size),
            _ => oracle::contest_rows(&mut rng, size, 1),
        };
        for _ in 0..3 {
            assert_judged_rightly(&labels);
            labels[rng.pos(size)] = [White, Separator, Black][rng.below(3)];
        }
    }
}

#[test]
fn impossible_sizes_are_refused_at_once() {
    let (empty, huge) = (Size::new(0, 5), Size::new(usize::MAX, usize::MAX));
    for (size, error) in
        [(empty, Error::Empty { size: empty }), (huge, Error::TooLarge { size: huge })]
    {
        assert_eq!(Partition::from_fn(size, |_| White), Err(error.into()));
        assert_eq!(generate(size, 0), Err(error.into()));
    }
    let size = Size::new(5, 2);
    assert_eq!(generate(size, 0), Err(PartitionError::TooNarrow { size }));
}

#[test]
fn generated_partitions_are_minimal_and_of_the_contests_kind() {
    for size in Size::new(12, 10).positions().map(|pos| Size::new(pos.row + 1, pos.col + 3)) {
        for seed in 0..8 {
            let partition = generate(size, seed).unwrap();
            let labels = partition.to_grid().unwrap();
            assert!(oracle::is_valid(&labels) && oracle::is_minimal(&labels), "{partition}");
            assert_eq!(partition.check_contest().is_ok(), size.rows >= 3);
        }
    }
    assert!(
        (0..50).all(|seed| generate(Size::new(200, 200), seed).unwrap().check_contest().is_ok())
    );
}

#[test]
fn a_seed_always_gives_the_same_partition() {
    assert_eq!(
        generate(Size::new(7, 8), 3),
        Ok("WSBBBBBB WSBBBBBB WSBBBBBB WSBBBBBB WSBBBBBB WSSSBBBB WWWSBBBB".parse().unwrap())
    );
    let large = generate(Size::new(200, 300), 2).unwrap();
    assert_eq!([White, Separator, Black].map(|label| large.cell_count(label)), [45130, 868, 14002]);
}
