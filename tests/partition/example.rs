//! The `separator` example.

use crate::support::example::run;

const NOT_MINIMAL: &str = "3 5 WSBBB WSSSB WSBBB ";
const WINDING: &str = "examples/data/separator-winding.txt";

#[test]
fn it_answers_each_case() {
    let published = run("separator", &["--strict", "examples/data/separator.txt"], "");
    assert_eq!((published.status, &*published.stdout, &*published.stderr), (0, "7\n", ""));
    assert_eq!(run("separator", &[], NOT_MINIMAL.repeat(2)).stdout, "4\n4\n");
    assert_eq!(run("separator", &["--show"], NOT_MINIMAL).stdout, "3 5\nWWSBB\nWWSSB\nWWSBB\n");
    assert_eq!(run("separator", &["--refine", "3", WINDING], "").stdout, "5\n");
    assert!(run("separator", &["--help"], "").stdout.starts_with("Usage: separator"));
}

#[test]
fn answers_before_a_bad_case_are_printed() {
    for (args, bad, complaint) in [
        (&[][..], "1 3 WSX", "case 2: line 2, column 7: cell (row 0, column 2) holds 'X'"),
        (&[], "1 3 BSW", "refinement"),
        (&["--strict"], NOT_MINIMAL, "not minimal"),
    ] {
        let outcome = run("separator", args, format!("3 3 WSB WSB WSB\n{bad}"));
        assert_eq!((outcome.status, &*outcome.stdout), (2, "3\n"));
        assert!(
            outcome.stderr.contains(complaint) && outcome.stderr.lines().count() == 1,
            "{outcome:?}"
        );
    }
}

#[test]
fn it_draws_the_first_case() {
    let file = concat!(env!("CARGO_TARGET_TMPDIR"), "/separator.svg");
    assert_eq!(
        run("separator", &["--svg", file], format!("{NOT_MINIMAL} 1 3 WSB")).stdout,
        "4\n1\n"
    );
    let before: mazewright::Partition = NOT_MINIMAL.parse().unwrap();
    let after = before.improve().unwrap().into_partition();
    let picture = mazewright::svg::partition(&before, &after).to_string();
    assert_eq!(std::fs::read_to_string(file).unwrap(), picture);
    assert_eq!(run("separator", &["--svg", file], "0 0").status, 2);
}

#[test]
fn a_refinement_out_of_time_says_so_and_gives_the_best_so_far() {
    let case = mazewright::partition::generate(mazewright::Size::new(900, 900), 1).unwrap();
    let stopped = run("separator", &["--refine", "3", "--seconds", "0"], case.to_string());
    assert!(stopped.status == 0 && stopped.stderr.contains("case 1: out of time"), "{stopped:?}");
    assert!((900..=case.separator().count()).contains(&stopped.stdout.trim().parse().unwrap()));
    assert_eq!(run("separator", &["--seconds", "1", WINDING], "").status, 2);
}
