//! What the rules mean, on maps small enough to work out by hand, and what they refuse.

use mazewright::weighted::{Heading, Moves, RouteError, Router, Rules};
use mazewright::{Cell, Direction, Error, Grid, Map, Pos, Size};

use crate::oracle::ALL_MOVES;
use crate::support::{Rng, drawn};

const ORIGIN: Pos = Pos::new(0, 0);

fn cost(map: &Map, rules: Rules<'_>, row: usize, col: usize) -> Result<Option<i64>, RouteError> {
    let route = Router::new().cheapest(map, &rules, ORIGIN, Pos::new(row, col))?;
    Ok(route.map(|route| route.cost()))
}

#[test]
fn the_moves_differ_at_corners() {
    for (rows, costs) in [
        (["..", ".."], [Some(4), Some(3), Some(3), Some(3)]),
        ([".#", ".."], [Some(4), Some(4), Some(3), Some(3)]),
        ([".#", "#."], [None, None, None, Some(3)]),
    ] {
        let rules = ALL_MOVES.map(|moves| Rules::default().moves(moves).step_costs(2, 3));
        assert_eq!(rules.map(|rules| cost(&drawn(&rows), rules, 1, 1).unwrap()), costs);
    }
}

#[test]
fn a_cell_that_costs_nothing_can_be_left_but_not_entered() {
    let map = drawn(&["...."]);
    let costs = Grid::from_vec(map.size(), vec![0u8, 5, 0, 1]).unwrap();
    let rules = Rules::default().costs(&costs);
    assert_eq!(
        [0, 1, 2, 3].map(|col| cost(&map, rules, 0, col).unwrap()),
        [Some(0), Some(5), None, None]
    );
}

#[test]
fn tiles_of_any_type_give_costs() {
    #[derive(Clone, Copy)]
    enum Tile {
        Road = 1,
        Swamp = 7,
    }
    impl From<Tile> for u32 {
        fn from(tile: Tile) -> u32 {
            tile as u32
        }
    }
    let map = drawn(&["..."]);
    let tiles = Grid::from_vec(map.size(), vec![Tile::Swamp, Tile::Swamp, Tile::Road]).unwrap();
    assert_eq!(cost(&map, Rules::default().costs(&tiles), 0, 2), Ok(Some(8)));
}

#[test]
fn any_change_of_heading_is_one_turn() {
    let (map, rules) = (drawn(&["...", "..."]), Rules::default().turn_cost(10));
    let facing = |way: Direction| cost(&map, rules.heading(Heading::from(way)), 0, 2).unwrap();
    assert_eq!(Direction::ALL.map(facing), [2, 12, 12, 12].map(Some));
    assert_eq!(cost(&map, rules, 1, 2), Ok(Some(13)));
}

#[test]
fn the_limit_is_the_last_cost_that_counts() {
    let map = drawn(&["...."]);
    for rules in
        [Rules::default(), Rules::default().moves(Moves::Eight), Rules::default().turn_cost(1)]
    {
        let rules = rules.step_costs(2, 3);
        let within = |limit: i64| cost(&map, rules.max_cost(limit), 0, 3).unwrap();
        assert_eq!(
            [i64::MIN, -1, 5, 6, i64::MAX].map(within),
            [None, None, None, Some(6), Some(6)]
        );
    }
}

#[test]
fn only_an_overflow_in_the_answer_is_an_error() {
    let map = drawn(&["..#.", "..#."]);
    let rules = Rules::default().turn_cost(i64::MAX as u64 - 2);
    assert_eq!(cost(&map, rules, 0, 1), Ok(Some(1)));
    assert_eq!(cost(&map, rules, 1, 1), Err(RouteError::Overflow));
    assert_eq!(cost(&map, rules, 1, 3), Ok(None));
    assert_eq!(cost(&map, rules.max_cost(100), 1, 1), Ok(None));
    assert_eq!(cost(&map, rules.turn_cost(i64::MAX as u64 - 3), 1, 1), Ok(Some(i64::MAX - 1)));
}

#[test]
fn bad_queries_name_their_fault() {
    let (map, outside) = (drawn(&["#.."]), Pos::new(1, 0));
    let (size, rules, mut router) = (map.size(), Rules::default(), Router::new());
    let out_of_bounds = Some(RouteError::Grid(Error::OutOfBounds { pos: outside, size }));
    assert_eq!(router.cheapest(&map, &rules, outside, ORIGIN).err(), out_of_bounds);
    assert_eq!(
        router.cheapest_to_nearest(&map, &rules, ORIGIN, &[ORIGIN, outside]).err(),
        out_of_bounds
    );
    assert_eq!(router.field_to(&map, &rules, [(outside, 0)]).err(), out_of_bounds);

    let costs = Grid::filled(Size::new(3, 1), 1u16).unwrap();
    let message = router.field_from(&map, &rules.costs(&costs), []).unwrap_err().to_string();
    assert_eq!(message, "costs of 3 rows by 1 column do not fit a map of 1 row by 3 columns");
    assert_eq!(cost(&map, rules.step_costs(0, 1), 0, 1), Err(RouteError::FreeStep));
    assert_eq!(
        cost(&map, rules.step_costs(1, 0).moves(Moves::Eight), 0, 1),
        Err(RouteError::FreeStep)
    );

    let field = router.field_from(&map, &rules.step_costs(1, 0), [(Pos::new(0, 1), 0)]).unwrap();
    for pos in [ORIGIN, outside, Pos::new(0, 3), Pos::new(usize::MAX, usize::MAX)] {
        assert_eq!((field.get(pos), field.next_cell(pos)), (None, None));
    }
}

#[test]
fn a_used_router_picks_the_same_route_as_a_new_one() {
    let (rng, mut used) = (&mut Rng::new(5), Router::new());
    for round in 0..120 {
        let map = rng.map(Size::new(90, 90), 5);
        let rules = Rules::default().moves(ALL_MOVES[round % 4]);
        let (start, goal) = (rng.pos(map.size()), rng.pos(map.size()));
        assert_eq!(
            used.cheapest(&map, &rules, start, goal),
            Router::new().cheapest(&map, &rules, start, goal)
        );
    }
}

#[test]
fn a_step_function_is_asked_only_near_the_way() {
    use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

    let (map, calls) =
        (Map::filled(Size::new(2000, 2000), Cell::Floor).unwrap(), AtomicUsize::new(0));
    let count = |_, _| {
        calls.fetch_add(1, Relaxed);
        1
    };
    assert_eq!(cost(&map, Rules::default().step_fn(&count), 300, 200), Ok(Some(500)));
    assert!(calls.into_inner() <= 4 * 500);
}
