//! Bad texts are refused, with the cause and the place.

use mazewright::text::{self, Cause, ReadOptions};
use mazewright::{Map, Maze};

use crate::assert_refused;
use crate::support::Rng;

#[test]
fn a_stray_character_is_placed() {
    assert_refused("S..\n.?.\n..C\n", "line 2, column 2: unexpected character '?'");
    assert_refused("Title\n\n  S , . \n  ? , C\n", "line 4, column 3: unexpected character '?'");
    assert_refused("S...\n. #.\n...C\n", "line 2, column 2: unexpected character ' '");
    assert_refused("S.#\n.x#\n..C\n", "line 2, column 2: unexpected character 'x'");
    assert_refused(" x x\n .  \nx  x\n    \n", "line 2, column 2: unexpected character '.'");
    assert_refused(" x x\n o  \nx  x\n    \n", "line 2, column 2: unexpected character 'o'");
    assert_refused("S.\n#C\nThe end\n", "line 3, column 1: unexpected character 'T'");
    assert_refused("%%%%\n%  %\n%%%%\n", "line 1, column 1: unexpected character '%'");
    assert_refused("S,.,.\n.,,.\n.,.,C\n", "line 2, column 3: expected a cell between");
    assert_refused("S,.,.\n.,##,.\n.,.,C\n", "line 2, column 3: expected one character a cell");
}

#[test]
fn stars_that_may_be_walls_are_not_walked_through() {
    for text in ["*******\n*S*..E*\n*******\n", "*****\n* * *\n*****\n", "S*.\n.*.\n..E\n"] {
        assert_refused(text, "there are no walls, and the stars are no shortest path");
    }
    for (text, steps) in [("S**\n..*\n..E\n", 4), ("*  \n   \n   \n", 4), ("S**\n**E\n", 3)] {
        assert_eq!(text.parse::<Maze>().unwrap().shortest_path().unwrap().steps(), steps);
    }
    let named = ReadOptions::default().form(text::Form::Dots);
    assert!(text::read_map("S*.\n.*.\n..E\n", &named).is_ok());
}

#[test]
fn a_typo_does_not_turn_the_first_row_into_a_title() {
    assert_refused("##?##\n#S.C#\n#####\n", "line 1, column 3: unexpected character '?'");
    assert_refused("##?###\n#S.C#\n#####\n", "line 1, column 3: unexpected character '?'");
    assert_refused("#?\n..\n", "line 1, column 2: unexpected character '?'");
    assert_refused("  z\nx  x\n   x\nx\n", "line 1, column 3: unexpected character 'z'");
    assert_refused(".,Infinity,#\n.,.,.\n", "line 1, column 3: unexpected character 'I'");
    assert_refused("~~.~~\n.....\n", "line 1, column 1: unexpected character '~'");
    assert_refused("..oops....\n..........\n", "line 1, column 3: unexpected character 'o'");
}

#[test]
fn a_ragged_row_is_placed() {
    assert_refused("S..\n..\n..C\n", "line 2, column 3: the row has 2 cells, but the grid is 3");
    assert_refused("S...\n...\n..C\n", "line 1, column 4: the row has 4 cells, but the grid is 3");
    assert_refused("S..\n\n..C\n", "line 2: expected a row, not a blank line");
    assert_refused("**X\nX*\n***\n", "line 2, column 3: the row has 2 cells");
}

#[test]
fn ends_come_in_one_pair() {
    assert_refused("S.S\n..C\n", "line 1, column 3: a second start");
    assert_refused("S.A\n..C\n", "line 1, column 3: a second start");
    assert_refused("S.E\n..G\n", "line 2, column 3: a second goal");
    assert_refused("S..\n...\n", "line 1, column 1: this end has no matching goal");
    assert_refused("...\n.E.\n", "line 2, column 2: this end has no matching start");
    assert_refused("S..\n..B\n", "line 1, column 1: this end has no matching goal");
    assert_refused("S.C\nstart: 0,1\ngoal: 0,2\n", "line 1, column 1: a second start");
    assert_refused("...\ngoal: 0,1\ngoal: 0,2\n", "line 2: expected one line for each end");
    assert_refused("...\nstart: 0,1\n", "line 2: this end has no matching goal");
}

#[test]
fn a_header_must_agree_with_the_rows() {
    assert_refused("3 2\nS.\n#C\n", "line 1: the header announces 3 rows, but the grid has 2");
    assert_refused("1 2\nS.\n#C\n", "line 1: the header announces 1 rows, but the grid has 2");
    assert_refused("3 2\nS..\n#.C\n", "line 2, column 3: the row has 3 cells, but the grid is 2");
    assert_refused("0 2\nS.\n#C\n", "line 1: a grid of 0 rows by 2 columns has no cells");
    assert_refused("type octile\nheight 2\nmap\n..\n", "line 3: expected a Moving AI header");
}

#[test]
fn a_header_is_not_trusted_for_an_allocation() {
    assert_refused("50000 50000\nS.\n#C\n", "line 2, column 3: the row has 2 cells");
    assert_refused("50000 50000\n x\n", "line 1: the header announces 50000 rows");
    assert_refused("99999999999999999999999 9\nS.\n#C\n", "line 1: a grid of");
    assert_refused("1 2000000000\n x\n", "padding the rows gives 1 row by 2000000000 columns");
}

#[test]
fn padding_has_a_limit() {
    let trimmed = |lines: usize| format!("x{}x\n", "\n".repeat(lines - 1));
    assert_eq!(trimmed(1000).parse::<Map>().unwrap().size().area(), 1_000_000);
    let error = trimmed(40_000).parse::<Map>().unwrap_err();
    assert!(matches!(error.cause(), Cause::Padding { .. }), "{error}");
}

#[test]
fn nothing_is_not_a_maze() {
    for text in ["", "\n\n", "\u{feff}", "   \n", "steps: 3\n"] {
        assert_refused(text, "expected a maze");
    }
}

#[test]
fn noise_is_refused_or_reads_back() {
    let mut rng = Rng::new(1);
    let alphabets =
        ["x  \n", "xX* \n", "# SE*\n", "#. ,\t\n", "X*o \n", "x ;\n\r", "#x.* SCab2\n\n\"é"];
    let mut accepted = 0;
    for _ in 0..30_000 {
        let alphabet = Vec::from_iter(alphabets[rng.below(alphabets.len())].chars());
        let noise: String =
            (0..rng.below(24)).map(|_| alphabet[rng.below(alphabet.len())]).collect();
        if let Ok((maze, format)) = text::read_maze(&noise, &ReadOptions::default()) {
            let written = format.write_maze(&maze, maze.shortest_path().as_ref());
            let written = written.unwrap_or_else(|error| panic!("{noise:?}: {error}")).to_string();
            assert_eq!(written.parse::<Maze>(), Ok(maze), "{noise:?} became {written:?}");
            accepted += 1;
        }
    }
    assert!(accepted > 2_500, "{accepted}");
}
