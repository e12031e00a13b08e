//! The mistakes that path-finding libraries are known for.

use mazewright::{Cell, Error, Map, Maze, PathCount, Pos, Size, Solver};

use crate::support::drawn;

const CORNER: Pos = Pos::new(0, 0);

fn moves(map: &Map, start: Pos, goal: Pos) -> Option<String> {
    Solver::new().shortest_path(map, start, goal).unwrap().map(|path| path.to_string())
}

#[test]
fn a_second_search_sees_the_map_as_it_is_now() {
    let (mut map, goal, mut solver) =
        (drawn(&["...", "...", "..."]), Pos::new(0, 2), Solver::new());
    let mut after = |pos, cell| {
        map.set(pos, cell).unwrap();
        solver.distance(&map, CORNER, goal).unwrap()
    };
    assert_eq!([after(CORNER, Cell::Floor), after(CORNER, Cell::Floor)], [Some(2); 2]);
    let walls = [0, 1, 2].map(|row| after(Pos::new(row, 1), Cell::Wall));
    assert_eq!(walls, [Some(4), Some(6), None]);
    assert_eq!(after(Pos::new(0, 1), Cell::Floor), Some(2));
}

#[test]
fn a_start_on_the_goal_is_a_path_of_no_steps() {
    let (map, mut solver) = (drawn(&["."]), Solver::new());
    let path = solver.shortest_path(&map, CORNER, CORNER).unwrap().unwrap();
    assert_eq!((path.steps(), path.cells().collect()), (0, vec![CORNER]));
    assert_eq!(solver.path_to_nearest(&map, &[CORNER], &[CORNER]), Ok(Some(path)));
    assert_eq!(solver.count_shortest_paths(&map, CORNER, CORNER), Ok(PathCount::Exact(1)));
}

#[test]
fn adjacent_ends_are_one_step_apart() {
    let (map, centre) = (drawn(&["...", "...", "..."]), Pos::new(1, 1));
    let steps: Vec<_> =
        map.size().neighbours4(centre).filter_map(|next| moves(&map, centre, next)).collect();
    assert_eq!(steps, ["R", "D", "L", "U"]);
}

#[test]
fn an_end_on_a_wall_has_no_path() {
    let (map, wall) = (drawn(&[".#"]), Pos::new(0, 1));
    assert_eq!(
        [moves(&map, CORNER, wall), moves(&map, wall, CORNER), moves(&map, wall, wall)],
        [None, None, None]
    );
}

#[test]
fn an_end_outside_is_an_error_for_every_query() {
    let (map, mut solver) = (drawn(&["...", "..."]), Solver::new());
    for pos in [Pos::new(2, 1), Pos::new(0, 3), Pos::new(usize::MAX, usize::MAX)] {
        let error = Some(Error::OutOfBounds { pos, size: map.size() });
        for (start, goal) in [(pos, CORNER), (CORNER, pos)] {
            assert_eq!(solver.shortest_path(&map, start, goal).err(), error);
            assert_eq!(solver.distance(&map, start, goal).err(), error);
            assert_eq!(solver.path_to_nearest(&map, &[start], &[goal]).err(), error);
            assert_eq!(solver.path_towards(&map, start, goal).err(), error);
            assert_eq!(solver.count_shortest_paths(&map, start, goal).err(), error);
            assert_eq!(solver.cells_on_shortest_paths(&map, start, goal).err(), error);
            assert_eq!(solver.distance_field(&map, &[start, goal]).err(), error);
            assert_eq!(solver.reachable(&map, &[start, goal]).err(), error);
            assert_eq!(Maze::new(map.clone(), start, goal).err(), error);
        }
        assert!(!map.components().unwrap().connected(pos, pos));
    }
}

#[test]
fn rows_come_before_columns() {
    let map = drawn(&[".....", "####."]);
    assert_eq!(moves(&map, CORNER, Pos::new(1, 4)).unwrap(), "RRRRD");
    let swapped = Solver::new().distance(&map, CORNER, Pos::new(4, 1)).unwrap_err();
    assert_eq!(
        swapped.to_string(),
        "cell (row 4, column 1) lies outside the grid of 2 rows by 5 columns"
    );
}

#[test]
fn a_diagonal_gap_is_closed() {
    let map = drawn(&[".#", "#."]);
    assert_eq!(moves(&map, CORNER, Pos::new(1, 1)), None);
    assert_eq!(map.components().unwrap().count(), 2);
}

#[test]
fn the_nearer_goal_is_the_one_with_the_shorter_path() {
    let map = drawn(&[".#.....", ".#.####", "...####"]);
    for goals in [[CORNER, Pos::new(0, 6)], [Pos::new(0, 6), CORNER]] {
        let path = Solver::new().path_to_nearest(&map, &[Pos::new(0, 2)], &goals).unwrap();
        assert_eq!(path.unwrap().to_string(), "RRRR");
    }
}

#[test]
fn open_rooms_give_the_canonical_path_in_all_four_directions() {
    let (room, centre) = (Map::filled(Size::new(5, 200), Cell::Floor).unwrap(), Pos::new(2, 64));
    let ways = [(4, 66), (4, 62), (0, 62), (0, 66)]
        .map(|(row, col)| moves(&room, centre, Pos::new(row, col)).unwrap());
    assert_eq!(ways, ["RRDD", "DDLL", "LLUU", "RRUU"]);
}

#[test]
fn there_is_as_far_as_back() {
    let (map, far) = (drawn(&[".#...", ".#.#.", "...#."]), Pos::new(2, 4));
    assert_eq!(moves(&map, CORNER, far).unwrap(), "DDRRUURRDD");
    assert_eq!(moves(&map, far, CORNER).unwrap(), "UULLDDLLUU");
}
