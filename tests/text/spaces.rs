//! The rules for forms in which space is floor.

use mazewright::text::{Form, ReadOptions};

use crate::{assert_reads, assert_reads_with, assert_refused};

const RAT: [&str; 5] = [" xxx ", "    x", "  xx ", " x   ", "   x "];

#[test]
fn a_square_comes_first() {
    assert_reads(&RAT.join("\n"), &RAT);
    assert_reads("x x\n   \nx  \n", &["#.#", "...", "#.."]);
    assert_reads("  \n  \n", &["..", ".."]);
    assert_reads(" \n", &["."]);
    assert_reads(" \t \n \t \n", &["..", ".."]);
    assert_reads("\n\n   \n x \n   \n\n", &["...", ".#.", "..."]);
}

#[test]
fn then_a_square_with_a_space_after_each_cell() {
    for text in ["  x \n    \n", "  x\n   \n", "* x \n* * \n", "* x\n* *\n", "  x    \n       \n"] {
        assert_reads(text, &[".#", ".."]);
    }
}

#[test]
fn then_trimmed_rows_are_padded() {
    assert_reads(&RAT.map(str::trim_end).join("\n"), &RAT);
    assert_reads(" x\n\nx\n", &[".#.", "...", "#.."]);
    assert_reads(" x x\nx\n", &[".#.#", "#..."]);
    assert_reads("S# #\n\n #E\n", &["S#.#", "....", ".#C."]);
    assert_reads("S#\n\n\n#E\n", &["S#", "..", "..", "#C"]);
}

#[test]
fn rows_that_keep_their_spaces_are_not_padded() {
    assert_reads(" x\n  \nx \n", &[".#", "..", "#."]);
    assert_reads("S  \n## \nE  \n", &["S..", "##.", "C.."]);
}

#[test]
fn a_trimmed_text_that_may_be_spaced_is_refused() {
    let text = "  x\n    x\nx\n";
    assert_refused(
        text,
        "the text reads as 3 rows by 5 columns if every space is floor, \
         and as 3 rows by 3 columns if a space follows each cell",
    );
    let named = |form| ReadOptions::default().form(form);
    assert_reads_with(text, &named(Form::Course), &["..#..", "....#", "#...."]);
    assert_reads_with(text, &named(Form::Harness), &[".#.", "..#", "#.."]);
    assert_reads(&format!("3 3\n{text}"), &[".#.", "..#", "#.."]);
    assert_refused("S #\n  E\n", "the text reads as 2 rows by 3 columns");
    assert_reads("S   E\n", &["S...C"]);
}

#[test]
fn blank_lines_that_may_be_rows_are_refused() {
    let text = " xx\nx\n\n";
    assert_refused(
        text,
        "line 3: the text reads as 3 rows by 3 columns if blank lines are rows of floor, \
         and as 2 rows by 3 columns if they are not",
    );
    assert_reads(&format!("3 3\n{text}"), &[".##", "#..", "..."]);
    assert_reads(&format!("2 3\n{text}"), &[".##", "#.."]);
    assert_reads_with(text, &ReadOptions::default().form(Form::Course), &[".##", "#..", "..."]);
    assert_refused("\n x\nxx\n", "line 1: the text reads as 3 rows by 3 columns");
    assert_refused("\n xxx\n x x\n xxx\n\n", "line 1: the text reads as 5 rows by 5 columns");
    assert_refused("\nS#E\n", "line 1: the text reads as 2 rows by 3 columns");
    assert_refused("2 2\n\n x\n\n", "line 2: expected no blank lines but the rows");
}

#[test]
fn blank_lines_that_cannot_matter_are_dropped() {
    assert_reads("\n*x\n**\n\n", &[".#", ".."]);
    assert_reads("\n##B#\n   #\nA###\n\n", &["##C#", "...#", "S###"]);
}

#[test]
fn trailing_spaces_that_may_be_floor_are_refused() {
    assert_refused("S  \n##\nE\n", "the text reads as 3 rows by 3 columns if trailing spaces");
    assert_refused(" #  \n    \n", "the text reads as 2 rows by 4 columns if trailing spaces");
    assert_reads("S#  \n # \nE#\n", &["S#", ".#", "C#"]);
    assert_reads(&RAT.join("  \n"), &RAT);
}

#[test]
fn leading_spaces_are_floor_without_a_border() {
    assert_reads("  S#\n  #E\n", &["..S#", "..#C"]);
    assert_reads(" ### \n#S E#\n ### \n", &[".###.", "#S.C#", ".###."]);
    assert_reads("\t x\n\t  \n", &[".#", ".."]);
}

#[test]
fn a_border_shows_where_the_grid_is() {
    let rows = ["#####", "#S.C#", "#####"];
    assert_reads("\n  #####\n  #S E#  \n  #####\n\n", &rows);
    assert_reads("#####\n    #S E#\n    #####", &rows);
    assert_reads(" # # # # #\n # S   E #\n # # # # #\n", &rows);
    assert_reads("  # ###\n  #S E#\n  ### #\n", &["#.###", "#S.C#", "###.#"]);
    assert_reads("#####\n  SE#\n##\n#####\n", &["#####", "..SC#", "##...", "#####"]);
}

#[test]
fn a_short_row_within_a_border_is_never_padded() {
    assert_refused("#####\n#S E\n#####\n", "line 2, column 5: the row has 4 cells");
    assert_refused("#####\n#S#\n# E #\n#####\n", "line 2, column 4: the row has 3 cells");
    assert_refused("#####\n#S E#\n####\n", "line 3, column 5: the row has 4 cells");
    assert_refused("####\n#S E#\n#####\n", "line 1, column 5: the row has 4 cells");
    assert_refused("3 6\n#####\n#S E#\n#####\n", "line 2, column 6: the row has 5 cells");
    assert_refused("#####\n#S E#\n\n#   #\n#####\n", "line 3: expected a row, not a blank line");
}
