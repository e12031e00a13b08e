//! The self-playing pictures, played frame by frame.

use std::collections::BTreeSet;

use mazewright::explore::{Explorer, Step};
use mazewright::{Maze, Pos, Size, generate, svg};
use roxmltree::{Document, Node};

use crate::support::example::run;
use crate::support::{Rng, naive};

/// The groups that an `<animate>` shows for a while: each with its first time, and its last or 1.
fn showings<'a>(picture: &'a Document<'_>) -> Vec<(Node<'a, 'a>, f64, f64)> {
    let animations = picture.descendants().filter(|node| node.has_tag_name("animate"));
    let showing = |animation: Node<'a, 'a>| {
        let times = animation.attribute("keyTimes").unwrap().split(';');
        let times: Vec<f64> = times.map(|time| time.parse().unwrap()).collect();
        assert_eq!(times.len(), animation.attribute("values").unwrap().split(';').count());
        assert!(times.is_sorted() && times[0] == 0.0 && times[times.len() - 1] < 1.0);
        (animation.parent().unwrap(), times[1], *times.get(2).unwrap_or(&1.0))
    };
    animations.map(showing).collect()
}

fn mazes() -> impl Iterator<Item = Maze> {
    let mut rng = Rng::new(3);
    (0..60).map(move |_| {
        let size = Size::new(rng.between(1, 9), rng.between(1, 9));
        Maze::corner_to_corner(rng.map(size, 25))
    })
}

#[test]
fn the_rat_goes_where_the_explorer_does() {
    for maze in mazes() {
        let text = svg::animated_walk(&maze).unwrap().title("<&>").to_string();
        let picture = Document::parse(&text).unwrap();
        let rat = picture.descendants().find(|node| node.has_tag_name("animateTransform")).unwrap();
        let mut places: Vec<&str> = rat.attribute("values").unwrap().split(';').collect();
        places.dedup();
        let moves = Explorer::new(&maze).unwrap().filter_map(|step| match step {
            Step::Advance(pos) | Step::GoBack(pos) => Some(pos),
            _ => None,
        });
        let expected = [maze.start()].into_iter().chain(moves);
        assert_eq!(places, Vec::from_iter(expected.map(|pos| format!("{} {}", pos.col, pos.row))));
        // What a still viewer shows is what stays to the end.
        for (group, _, until) in showings(&picture) {
            assert_eq!(group.has_attribute("visibility"), until < 1.0);
        }
    }
}

#[test]
fn each_front_of_the_wave_is_one_step_farther() {
    for maze in mazes() {
        let text = svg::animated_wave(&maze).unwrap().to_string();
        let picture = Document::parse(&text).unwrap();
        let fronts = showings(&picture).into_iter().filter(|&(_, _, until)| until < 1.0);
        let fronts = fronts.map(|(group, ..)| {
            let marks = group.last_element_child().unwrap().attribute("d").unwrap().split('M');
            BTreeSet::from_iter(marks.skip(1).map(|mark| {
                let (col, rest) = mark.split_once(".5 ").unwrap();
                Pos::new(rest.split_once('.').unwrap().0.parse().unwrap(), col.parse().unwrap())
            }))
        });
        let distances = naive::distances(maze.map(), &[maze.start()]);
        let expected = (0..=distances[maze.goal()].unwrap_or(99)).map(|steps| {
            BTreeSet::from_iter(
                maze.size().positions().filter(|&pos| distances[pos] == Some(steps)),
            )
        });
        assert_eq!(
            Vec::from_iter(fronts),
            Vec::from_iter(expected.filter(|front| !front.is_empty()))
        );
    }
}

#[test]
fn a_large_maze_has_few_animated_elements_and_plays_within_40_seconds() {
    let maze = generate::maze(Size::new(201, 201), 1, &generate::Options::default().loops(5));
    for search in ["walk", "wave"] {
        let text = run("animate", &[search, "-"], maze.as_ref().unwrap().to_string()).stdout;
        let picture = Document::parse(&text).unwrap();
        assert!((400..4000).contains(&showings(&picture).len()));
        let times =
            BTreeSet::from_iter(picture.descendants().filter_map(|node| node.attribute("dur")));
        let seconds: f64 = times.first().unwrap().trim_end_matches('s').parse().unwrap();
        assert!(times.len() == 1 && seconds <= 40.0);
    }
}
