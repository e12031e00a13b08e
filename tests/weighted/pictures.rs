//! Pictures of routes, costs and fields.

use mazewright::weighted::{Moves, Router, Rules};
use mazewright::{Grid, Pos, Size, svg};

use crate::support::drawn;

/// The words of a picture, which must be well-formed XML.
fn words(picture: &str) -> Vec<String> {
    let document = roxmltree::Document::parse(picture).unwrap();
    let texts = document.descendants().filter(|node| node.has_tag_name("text"));
    texts.map(|node| node.text().unwrap().into()).collect()
}

#[test]
fn a_route_is_drawn_through_its_turns_over_the_costs() {
    let map = drawn(&["....", "#...", "...."]);
    let costs = Grid::from_vec(map.size(), vec![1u8, 1, 9, 0, 77, 9, 1, 9, 9, 9, 9, 1]).unwrap();
    let rules = Rules::default().moves(Moves::Eight).costs(&costs);
    let route = Router::new().cheapest(&map, &rules, Pos::new(0, 0), Pos::new(2, 3)).unwrap();
    let picture = svg::terrain(&map, &rules).route(route.as_ref()).title("<a> & b").to_string();
    let legend = ["start", "goal", "route: 3 steps, cost 3.83", "cells cost 1 to 9", "no entry"];
    assert_eq!(words(&picture), [&["<a> & b"], &legend[..]].concat());
    assert!(picture.contains(r#"<path d="M0 0 1 0 3 2"/>"#));
}

#[test]
fn a_field_is_shaded_over_any_range() {
    let (map, rules) = (drawn(&[".#."]), Rules::default());
    let sources = [(Pos::new(0, 0), i64::MIN), (Pos::new(0, 2), i64::MAX - 1)];
    let field = Router::new().field_to(&map, &rules, sources).unwrap();
    let picture = svg::terrain(&map, &rules).field(&field).to_string();
    assert_eq!(words(&picture), [format!("field {} to {}", i64::MIN, i64::MAX - 1)]);
    assert!(picture.contains(r##"d="M0 0h1" stroke="#fff8d6""##));
    assert!(picture.contains(r##"d="M2 0h1" stroke="#6d76c1""##));
}

#[test]
fn costs_of_another_size_are_drawn_as_far_as_they_go() {
    let (map, costs) = (drawn(&["...", "..."]), Grid::filled(Size::new(3, 1), 4u8).unwrap());
    let picture = svg::terrain(&map, &Rules::default().costs(&costs)).route(None).to_string();
    assert_eq!(words(&picture), ["cells cost 4 to 4"]);
}
