//! No text panics the reader, and whatever it reads is written so that it reads back the same.

#![no_main]

use mazewright::text::{self, Form, Legend, ReadOptions};
use mazewright::{Maze, Pos};

const FORMS: [Form; 6] =
    [Form::Dots, Form::Spaces, Form::Course, Form::Harness, Form::Dante, Form::MovingAi];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = text::read_scenarios(bytes);
    let unaided = ReadOptions::default;
    check(bytes, &unaided(), &unaided());

    // The length picks one more way to read, so that sample files serve as seeds unchanged.
    let with = |legend| (unaided().legend(legend), unaided().legend(legend));
    let (first, again) = match bytes.len() % 9 {
        6 => with(Legend::new("1", "0").unwrap().ends('2', '3').unwrap()),
        7 => with(Legend::new("#█", " .").unwrap().ends('S', 'E').unwrap()),
        8 => (unaided().start(Pos::new(1, 1)).goal(Pos::new(0, 2)), unaided()),
        form => (unaided().form(FORMS[form]), unaided()),
    };
    check(bytes, &first, &again);
});

fn check(bytes: &[u8], first: &ReadOptions, again: &ReadOptions) {
    let (map, format) = match text::read_map(bytes, first) {
        Ok(read) => read,
        Err(error) => return assert_eq!(error.to_string().lines().count(), 1),
    };
    let written = format.write_map(&map, None).unwrap().to_string();
    assert_eq!(text::read_map(&written, again).unwrap().0, map, "{written:?}");

    let Ok((maze, format)) = text::read_maze(bytes, first) else { return };
    assert_eq!(maze.to_string().parse::<Maze>().unwrap(), maze);
    let written = format.write_maze(&maze, maze.shortest_path().as_ref()).unwrap().to_string();
    assert_eq!(text::read_maze(&written, again).unwrap().0, maze, "{written:?}");
}
