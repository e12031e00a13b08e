//! The `solve` and `scenarios` examples, run as a user would.

use mazewright::text::{self, ReadOptions};

use crate::support::example::run;
use crate::support::naive;

#[test]
fn solve_marks_each_sample_and_reads_its_own_output() {
    let ends = ["--from", "1,1", "--to", "6,12"];
    for (file, options, steps) in [
        ("course.txt", &[][..], 54),
        ("harness.txt", &[], 28),
        ("dots.txt", &[], 38),
        ("spaces.txt", &[], 40),
        ("dante.txt", &[], 44),
        ("matrix.txt", &["--wall", "1"], 12),
        ("yard.map", &ends, 16),
    ] {
        let file = format!("examples/data/{file}");
        let first = run("solve", &[options, &[&file]].concat(), "");
        let (marked, last) = first.stdout.trim_end().rsplit_once('\n').unwrap();
        assert_eq!((first.status, last), (0, &*format!("steps: {steps}")), "{file}");

        let given = std::fs::read_to_string(&file).unwrap();
        assert_eq!(marked.lines().count(), given.lines().count());
        let cells = marked.chars().filter(|&c| c != '\n').zip(given.chars().filter(|&c| c != '\n'));
        let letters = if given.contains(['A', 'C']) { 2 } else { 0 };
        assert_eq!(cells.filter(|(after, before)| after != before).count() + letters, steps + 1);
        assert_eq!(run("solve", options, &first.stdout).stdout, first.stdout);
    }
}

#[test]
fn solve_says_when_there_is_no_path() {
    let run = run("solve", &[], "S#\n#C\n");
    assert_eq!((run.status, &*run.stdout, &*run.stderr), (1, "S#\n#C\nno path\n", ""));
}

#[test]
fn an_end_on_a_wall_is_pointed_out() {
    for example in ["solve", "explore"] {
        let run = run(example, &["--wall", "1", "--to", "1,1"], "10\n00\n");
        assert_eq!((run.status, &*run.stdout), (1, "10\n00\nno path\n"));
        assert_eq!(run.stderr, "note: the start, (row 0, column 0), is a wall; --from moves it\n");
    }
}

#[test]
fn solve_takes_ends_a_form_and_a_legend() {
    let out = |args: &[&str], input| run("solve", args, input).stdout;
    assert_eq!(out(&["--from", "1,1"], "S..\n#.E\n"), "...\n#SE\nsteps: 1\n");
    assert_eq!(out(&["--to", "0,1"], "  \nx \n"), "**\nx \nsteps: 1\n");
    assert!(out(&["--to", "0,0"], "S.E\n").ends_with("steps: 0\n"));
    assert_eq!(out(&["--form", "harness"], "  x\n\n"), "* x \n* * \nsteps: 2\n");
    assert_eq!(out(&["--wall", "0"], "11\n01\n"), "**\n0*\nsteps: 2\n");
    assert_eq!(out(&["--wall=~", "--floor=_", "--ends=@$"], "$_\n~@\n"), "$*\n~@\nsteps: 2\n");
}

#[test]
fn solve_draws_a_picture() {
    let file = format!("{}/solve.svg", env!("CARGO_TARGET_TMPDIR"));
    assert_eq!(run("solve", &["--svg", &file], "S.\n#C\n").stdout, "S*\n#C\nsteps: 2\n");
    assert!(std::fs::read_to_string(file).unwrap().contains("<svg"));
}

#[test]
fn bad_input_gets_one_line_and_status_2() {
    let map = "examples/data/yard.map";
    for (example, args, input, message) in [
        ("solve", &[][..], "S.\n?C\n", "solve: standard input: line 2, column 1: unexpected"),
        ("solve", &[], "01\n00\n", "--wall 1"),
        ("solve", &[map], "", "--from and --to"),
        ("solve", &["missing.txt"], "", "missing.txt: "),
        ("solve", &["--from", "9,9"], "S.C\n", "lies outside"),
        ("solve", &["--from", "9"], "S.C\n", "expected ROW,COLUMN"),
        ("solve", &["--wall", "#", "--floor", "#"], "S.C\n", "two meanings"),
        ("solve", &["--form", "dots", "--wall", "1"], "", "not both"),
        ("scenarios", &[], "", "expected MAP and SCEN"),
        ("scenarios", &[map], "version 1\n0 a.map 8 14 1 1 2 1 1\n", "line 2: the query is for"),
    ] {
        let run = run(example, args, input);
        assert_eq!((run.status, &*run.stdout, run.stderr.lines().count()), (2, "", 1), "{run:?}");
        assert!(run.stderr.contains(message), "{run:?}");
    }
}

#[test]
fn both_have_help() {
    for example in ["solve", "scenarios"] {
        assert!(run(example, &["--help"], "").stdout.starts_with(&format!("Usage: {example}")));
    }
}

#[test]
fn scenarios_agrees_with_the_naive_search() {
    let files = ["examples/data/yard.map", "examples/data/yard.map.scen"];
    let [map, queries] = files.map(|file| std::fs::read(file).unwrap());
    let (map, _) = text::read_map(map, &ReadOptions::default()).unwrap();
    let expected = text::read_scenarios(queries).unwrap().into_iter().map(|query| {
        let steps = naive::distance(&map, query.start(), query.goal());
        steps.map_or("no path\n".to_owned(), |steps| format!("{steps}\n"))
    });
    let run = run("scenarios", &files, "");
    assert_eq!((run.status, run.stdout), (0, expected.collect()));
}
