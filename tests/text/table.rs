//! A small file of each kind that people have, with the right result in `files/answers.tsv`.

use mazewright::Pos;
use mazewright::text::{self, ReadOptions};

use crate::support::example::run;

/// A line of the table. Without `steps`, or if it `may_refuse`, a refusal is right.
struct Case {
    file: String,
    flags: Vec<String>,
    steps: Option<usize>,
    may_refuse: bool,
}

fn cases() -> impl Iterator<Item = Case> {
    include_str!("files/answers.tsv").lines().skip(1).map(|line| {
        let [file, flags, result] = Vec::from_iter(line.split('\t'))[..] else { panic!("{line}") };
        Case {
            file: format!("{}/tests/text/files/{file}", env!("CARGO_MANIFEST_DIR")),
            flags: shell_words(flags),
            steps: result.split(' ').next().unwrap().parse().ok(),
            may_refuse: result.ends_with("refusal"),
        }
    })
}

/// The words of a command in which single quotes are the only syntax.
fn shell_words(command: &str) -> Vec<String> {
    let pieces = command.split('\'').enumerate().flat_map(|(index, piece)| match index % 2 {
        0 => Vec::from_iter(piece.split_whitespace()),
        _ => vec![piece],
    });
    pieces.map(String::from).collect()
}

fn solve(flags: &[String], file: &str, input: &str) -> crate::support::example::Run {
    run("solve", &Vec::from_iter(flags.iter().map(|flag| &**flag).chain([file])), input)
}

fn options(flags: &[String]) -> ReadOptions {
    let (mut options, mut flags) = (ReadOptions::default(), flags.iter());
    while let Some(flag) = flags.next() {
        if flag == "--nearest" {
            options = options.nearest(true);
            continue;
        }
        let value = flags.next().unwrap();
        let glyph = |index| value.chars().nth(index).unwrap();
        let pos = || Pos::new(value[..1].parse().unwrap(), value[2..].parse().unwrap());
        options = match &**flag {
            "--from" => options.start(pos()),
            "--to" => options.goal(pos()),
            "--skip" => options.skip(value.parse().unwrap()),
            "--wall" => options.walls(value).unwrap(),
            "--floor" => options.floors(value).unwrap(),
            "--ends" => options.ends(glyph(0), glyph(1)).unwrap(),
            "--wall-values" => options.wall_values([value.parse().unwrap()]).unwrap(),
            _ => panic!("{flag}"),
        };
    }
    options
}

#[test]
fn the_table_holds_in_the_library() {
    for case in cases().filter(|case| !case.file.contains("files/image.")) {
        match text::read_maze(std::fs::read(&case.file).unwrap(), &options(&case.flags)) {
            Ok((maze, format)) => {
                let steps = format.steps(&maze.shortest_path().unwrap());
                assert_eq!(Some(steps), case.steps, "{}", case.file);
            }
            Err(error) => assert!(case.may_refuse, "{}: {error}", case.file),
        }
    }
}

#[test]
fn the_table_holds_in_solve_which_reads_its_own_output() {
    for Case { file, flags, steps, may_refuse } in cases() {
        let first = solve(&flags, &file, "");
        if first.status == 2 && may_refuse {
            assert_eq!((&*first.stdout, first.stderr.lines().count()), ("", 1), "{file}");
            continue;
        }
        assert!(first.stdout.ends_with(&format!("\nsteps: {}\n", steps.unwrap())), "{first:?}");
        let flags =
            if flags.first().is_some_and(|flag| flag == "--skip") { &flags[2..] } else { &flags };
        assert_eq!(solve(flags, "-", &first.stdout).stdout, first.stdout, "{file}");
    }
}

#[test]
fn every_remedy_that_solve_suggests_works() {
    let mut tried = 0;
    for Case { file, .. } in cases() {
        let refusal = solve(&[], &file, "").stderr;
        let Some((_, advice)) = refusal.trim_end().split_once(" (try ") else { continue };
        for remedy in advice.strip_suffix(')').unwrap().split(", or ") {
            let remedy =
                remedy.replace("LIST", "42").replace("--from and --to", "--from 1,1 --to 1,3");
            assert_ne!(solve(&shell_words(&remedy), &file, "").status, 2, "{file} {remedy}");
            tried += 1;
        }
    }
    assert!(tried >= 18, "{tried}");
}

#[test]
fn what_cannot_be_read_is_named() {
    for (file, name) in [
        ("layers.txt", "several levels"),
        ("several-cases.txt", "several mazes"),
        ("wall-bits.txt", "wall bits"),
        ("false-matrix.txt", "--wall '*'"),
        ("coordinate-lines.txt", "--skip 3 --from and --to"),
        ("name-the-form.txt", "; give the numbers of rows and columns on a line above\n"),
    ] {
        let refusal = run("solve", &[&format!("tests/text/files/{file}")], "").stderr;
        assert!(refusal.contains(name), "{refusal}");
    }
    let with_header = format!("4 5\n{}", include_str!("files/name-the-form.txt"));
    assert!(run("solve", &[], with_header).stdout.ends_with("steps: 8\n"));
}

#[test]
fn solve_says_what_it_skipped_and_assumed() {
    let notes = |flags: &[&str], input| run("solve", flags, input).stderr;
    assert_eq!(
        notes(&["--skip", "1"], "?\nMy maze\n=======\n#.#\n#..\n###\n"),
        "note: skipped line 1\nnote: skipped lines 2 to 3\n\
         note: assumed that the start is the door at (row 0, column 1)\n\
         note: assumed that the goal is the door at (row 1, column 2)\n"
    );
    assert_eq!(
        notes(&["--floor", "_", "--to", "0,1"], "__\n%_\n"),
        "note: assumed that '%' is wall\nnote: assumed that the start is the corner (row 0, column 0)\n"
    );
    let three_doors = "###.#########\n#............\n#####.#######\n";
    assert!(notes(&[], three_doors).ends_with("has 3 doors, not two (try --from and --to)\n"));
}
