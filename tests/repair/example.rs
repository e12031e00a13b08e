//! The `repair` example, run as a user would.

use mazewright::text::RepairTask;
use mazewright::{Size, generate};

use crate::support::example::{Run, run};

const PUBLISHED: &str = "examples/data/repair.txt";
const PUBLISHED_ANSWERS: &str = "examples/data/repair-answers.txt";

fn scratch(name: &str) -> String {
    format!("{}/repair-{name}", env!("CARGO_TARGET_TMPDIR"))
}

fn check(name: &str, answers: &str) -> Run {
    std::fs::write(scratch(name), answers).unwrap();
    run("repair", &["--check", &scratch(name), PUBLISHED], "")
}

#[test]
fn the_published_examples_get_right_answers() {
    let solved = run("repair", &["--strict", PUBLISHED], "");
    assert_eq!((solved.status, solved.stderr.as_str()), (0, ""));
    let headings: Vec<_> = solved.stdout.lines().filter(|line| !line.starts_with('#')).collect();
    assert_eq!(headings, ["Zmien: 1", "Zmien: 3", "NEDA SA", "NEDA SA"]);
    assert!(solved.stdout.starts_with("Zmien: 1\n#####\n#S..#\n#.#.#\n#C..#\n#####\nZmien: 3\n"));

    let published = run("repair", &["--check", PUBLISHED_ANSWERS, PUBLISHED], "");
    for judged in [check("ours", &solved.stdout), published] {
        assert_eq!((judged.status, judged.stdout), (0, "accepted\n".repeat(4)));
    }
}

#[test]
fn a_wrong_answer_has_status_1_and_a_reason() {
    let right = include_str!("../../examples/data/repair-answers.txt");
    for (answers, reason) in [
        ("NEDA SA\n".repeat(4), "wrong: a repair exists, with 1 of the cells changed\n"),
        (right.replacen("NEDA SA\n", "", 1), "wrong: the answer is missing\n"),
        (right.to_owned() + "NEDA SA\n", "wrong: text follows the last answer\n"),
        (
            right.replacen("#S..#", "#S.#", 1),
            "line 3: the row has 4 cells, but the grid is 5 wide\nnot judged: the answers break off",
        ),
    ] {
        let judged = check("wrong", &answers);
        assert_eq!(judged.status, 1);
        assert!(judged.stdout.contains(reason), "{judged:?}");
    }
}

#[test]
fn a_task_out_of_time_says_so_and_the_next_is_still_answered() {
    let options = generate::Options::default().border(true).loops(50);
    let hard = RepairTask::new(generate::maze(Size::new(41, 41), 1, &options).unwrap(), 400, 999);
    let input = format!("{}3 4 1 1 #### #SC# ####", hard.unwrap());
    let solved = run("repair", &["--seconds", "0"], &input);
    assert_eq!(solved.status, 0);
    assert!(solved.stdout.starts_with("Stopped: out of time; lower bound "), "{solved:?}");
    assert!(solved.stdout.ends_with("Zmien: 0\n####\n#SC#\n####\n"));

    std::fs::write(scratch("unconfirmed"), "NEDA SA\nZmien: 0\n####\n#SC#\n####\n").unwrap();
    let judged = run("repair", &["--seconds", "0", "--check", &scratch("unconfirmed")], input);
    assert_eq!(judged.status, 3);
    assert!(judged.stdout.starts_with("undecided: ") && judged.stdout.ends_with("\naccepted\n"));
}

#[test]
fn bad_input_has_status_2_and_one_line() {
    for (arguments, input, error) in [
        (&[][..], "", "standard input: there is no task"),
        (&[], "3 4 1 1\n####\n#SC.\n####", "standard input: line 3, column 4: a gap in the border"),
        (&["--strict"], "3 4 1 1 #### #SC# ####", "line 1: the contest allows 4 to 12 rows, not 3"),
        (&["--seconds", "-1"], "", "expected a number of seconds"),
        (&["--check", "no-such-file", PUBLISHED], "", "no-such-file: "),
    ] {
        let failed = run("repair", arguments, input);
        assert_eq!(
            (failed.status, failed.stdout.as_str(), failed.stderr.lines().count()),
            (2, "", 1)
        );
        assert!(failed.stderr.contains(error), "{failed:?}");
    }
}

#[test]
fn the_first_task_is_drawn_whether_or_not_it_has_a_repair() {
    for (steps, is_drawn_as_failure) in [(2, false), (3, true)] {
        let input = format!("5 5 {steps} 2 ##### #S..# ###.# #C..# #####");
        assert_eq!(run("repair", &["--svg", &scratch("picture.svg")], input).status, 0);
        let picture = std::fs::read_to_string(scratch("picture.svg")).unwrap();
        assert!(picture.trim_end().ends_with("</svg>"));
        assert_eq!(picture.contains("No repair found"), is_drawn_as_failure);
    }
}
