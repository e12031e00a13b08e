//! The containers and their limits.

use mazewright::{
    Cell, Components, DistanceField, Error, Grid, Map, Maze, Path, Pos, Region, Size, Solver,
    course,
};

#[test]
fn a_grid_is_indexed_by_row_then_column() {
    let grid = Grid::from_fn(Size::new(2, 3), |pos| 10 * pos.row + pos.col).unwrap();
    assert_eq!(grid.rows().collect::<Vec<_>>(), [[0, 1, 2], [10, 11, 12]]);
    assert_eq!((grid[Pos::new(1, 2)], grid.get(Pos::new(0, 3)), grid.row(2)), (12, None, None));
    assert_eq!(Grid::from_vec(grid.size(), grid.clone().into_vec()), Ok(grid));
}

#[test]
fn neighbours_go_clockwise_and_stay_inside() {
    let grid = Grid::from_vec(Size::new(3, 3), "abcdefghi".chars().collect()).unwrap();
    let four = |row, col| {
        grid.neighbours4(Pos::new(row, col)).map(|(_, &letter)| letter).collect::<String>()
    };
    let eight = |row, col| {
        grid.neighbours8(Pos::new(row, col)).map(|(_, &letter)| letter).collect::<String>()
    };
    assert_eq!([four(1, 1), four(0, 0), four(2, 2), four(3, 0)], ["fhdb", "bd", "hf", ""]);
    assert_eq!([eight(1, 1), eight(0, 0), eight(usize::MAX, 0)], ["fihgdabc", "bed", ""]);
}

#[test]
fn impossible_sizes_are_refused() {
    for size in [Size::new(0, 5), Size::new(usize::MAX, 0)] {
        assert_eq!(Map::filled(size, Cell::Floor), Err(Error::Empty { size }));
    }
    // A single column counts as 64.
    for size in [
        Size::new(usize::MAX, usize::MAX),
        Size::new(Size::MAX_CELLS / 64 + 1, 1),
        Size::new(1, Size::MAX_CELLS + 1),
    ] {
        assert_eq!(Map::filled(size, Cell::Floor), Err(Error::TooLarge { size }));
        assert_eq!(Grid::filled(size, 0), Err(Error::TooLarge { size }));
    }
    let size = Size::new(46_340, 46_340);
    assert_eq!(course::solve(&mut [b' '; 4], size), Err(Error::WrongLength { size, len: 4 }));
}

#[test]
fn equal_maps_are_equal_however_they_were_made() {
    for size in [Size::new(3, 63), Size::new(2, 64), Size::new(1, 65)] {
        let filled = Map::filled(size, Cell::Floor).unwrap();
        assert_eq!(Map::from_fn(size, |_| false).unwrap(), filled);
        assert_eq!(course::read(&vec![b'.'; size.area()], size).unwrap().map(), &filled);
    }
}

#[test]
fn a_failed_edit_changes_nothing() {
    let mut maze = Maze::corner_to_corner(Map::filled(Size::new(2, 3), Cell::Floor).unwrap());
    let (before, outside) = (maze.clone(), Pos::new(0, 3));
    assert!(
        maze.set(outside, Cell::Wall).is_err()
            && maze.set_start(outside).is_err()
            && maze.set_goal(outside).is_err()
    );
    assert_eq!(maze, before);
}

const _: () = {
    const fn is_a_plain_value<T: Send + Sync + Clone + PartialEq + std::fmt::Debug>() {}
    is_a_plain_value::<(
        Grid<u8>,
        Map,
        Maze,
        Path,
        Solver,
        DistanceField,
        Region,
        Components<'_>,
        Error,
    )>();
};
