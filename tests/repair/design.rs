//! The `design` example, run as a designer would.

use crate::support::example::{Run, run};

const ROOM: &str = "#######\n#.....#\n#S...C#\n#.....#\n#######\n";
const THIN: &str = "+--+--+--+\n|S      G|\n+  +--+  +\n|        |\n+--+--+--+\n";

fn design(args: &str, input: &str) -> Run {
    run("design", &args.split_whitespace().collect::<Vec<_>>(), input)
}

fn solved(args: &[&str], maze: &str) -> String {
    run("solve", args, maze).stdout.lines().last().unwrap().to_owned()
}

#[test]
fn a_dungeon_with_locked_rooms_gets_a_repair_and_a_picture() {
    let picture = format!("{}/design-dungeon.svg", env!("CARGO_TARGET_TMPDIR"));
    let legend = ["--wall", "#@", "--floor", ".:"];
    let task = ["--steps", "118..122", "--lock-chars", "@:", "--keep", "33,2"];
    let files = ["--svg", &picture, "examples/data/dungeon.txt"];
    let designed = run("design", &[&legend[..], &task, &files].concat(), "");
    assert_eq!(designed.status, 0, "{designed:?}");
    let steps: usize = solved(&legend, &designed.stdout)["steps: ".len()..].parse().unwrap();
    assert!((118..=122).contains(&steps));
    assert!(designed.stderr.ends_with(&format!("62 -> {steps}; edits: 4, proven fewest\n")));
    assert!(std::fs::read_to_string(picture).unwrap().contains("locked wall"));
}

#[test]
fn a_locked_area_stays_as_it_is() {
    let designed = design("--steps 5..6 --lock 3,3:1,1", ROOM);
    assert_eq!(designed.stdout, ROOM.replace("S...C", "S..#C"));
    assert_eq!(designed.stderr, "close 2,4\nsteps: 4 -> 6; edits: 1, proven fewest\n");
}

#[test]
fn no_repair_comes_with_its_reason_and_status() {
    for (args, status, words) in [
        ("--steps 7", 1, "impossible: every path between these ends has an even number"),
        ("--steps ..3", 1, "impossible: the ends are 4 steps apart"),
        ("--steps 99..", 1, "impossible: no shortest path between these ends has room"),
        ("--steps 6 --only open", 1, "impossible: no edits that the options allow"),
        ("--steps 6 --lock 0,0:4,6", 1, "impossible: no edits that the options allow"),
        ("--steps 6 --keep 0,0", 1, "impossible: cell (row 0, column 0) must be reachable"),
        ("", 2, "design: give either --steps or --effects"),
        ("--steps 9..5", 2, "the range is empty"),
        ("--steps 5-9", 2, "expected steps such as"),
        ("--steps 6 --lock 1,1:9,9", 2, "(row 9, column 9) lies outside"),
        ("--steps 6 --lock 1,1,2,2", 2, "expected ROW,COLUMN or"),
    ] {
        let designed = design(args, ROOM);
        assert_eq!((designed.status, designed.stdout.as_str()), (status, ""), "{args}");
        assert!(designed.stderr.contains(words), "{args}: {designed:?}");
        assert_eq!(designed.stderr.lines().count(), 1);
    }
    let spaced = design("--steps 2 --lock-chars #", "S . C\n# # #\n");
    assert!(spaced.status == 2 && spaced.stderr.contains("one character for each cell"));
}

#[test]
fn thin_walls_count_rooms_and_change_only_walls() {
    let designed = design("--steps 4 --lock 0,0", THIN);
    assert_eq!(designed.stderr, "close 0,1.5\nsteps: 2 -> 4; edits: 1, proven fewest\n");
    assert_eq!(solved(&[], &designed.stdout), "steps: 4");
    assert!(design("--steps 3", THIN).stderr.contains("try 2 or 4"));
    assert_eq!(design("--effects", THIN).stdout.lines().nth(1), Some("close,0,0.5,4"));
}

#[test]
fn effects_are_listed_as_csv() {
    let listed = design("--effects", "S#C\n...\n");
    let rows = "open,0,1,2\nclose,1,0,no path\nclose,1,1,no path\nclose,1,2,no path\n";
    assert_eq!(listed.stdout, format!("edit,row,column,steps\n{rows}"));
    assert_eq!((listed.status, listed.stderr.as_str()), (0, "steps: 4\n"));
}
