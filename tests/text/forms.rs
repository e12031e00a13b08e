//! Each form, its headers and titles, and what callers can say about a text.

use mazewright::text::{self, Form, Legend, LegendError, ReadOptions};
use mazewright::{Map, Maze, Pos};

use crate::{assert_reads, assert_reads_with, assert_refused, support};

#[test]
fn three_lines_do_the_common_job() {
    let maze: Maze = "S.\n#C\n".parse().unwrap();
    assert_eq!(maze.shortest_path().unwrap().steps(), 2);
}

#[test]
fn every_pair_of_letters_marks_the_ends() {
    for pair in ["SC", "SE", "SG", "AB", "sc", "se", "sg", "ab"] {
        let (start, goal) = pair.split_at(1);
        for floor in ['.', ' '] {
            let text = format!("#{goal}{floor}\n{floor}{floor}{start}\n");
            assert_reads(&text, &["#C.", "..S"]);
        }
    }
}

#[test]
fn corners_serve_without_letters() {
    for text in [".##\n#..\n", " ##\n#  \n", " xx\nx  \n", "*XX\nX**\n", "oXX\nXoo\n", ".xx\nx..\n"]
    {
        assert_reads(text, &[".##", "#.."]);
    }
    assert_reads("*X\n**\nX*\n", &[".#", "..", "#."]);
    assert_reads("*x\n**\nx*\n", &[".#", "..", "#."]);
}

#[test]
fn the_rat_may_stand_on_its_start() {
    assert_reads("*x \n   \nx  \n", &[".#.", "...", "#.."]);
    assert_reads("*x\nxx\nxx\n", &[".#.", "##.", "##."]);
}

#[test]
fn a_header_of_two_or_four_numbers_gives_the_size() {
    for header in ["2 3", "2,3", " 2\t3 ", "2 3 5 1", "Task 7\n2 3\n", "2;3;;"] {
        assert_reads(&format!("{header}\nS.#\n#.C\n"), &["S.#", "#.C"]);
    }
}

#[test]
fn titles_are_skipped() {
    let titles = [
        "Maze",
        "Case 1",
        "maze.txt",
        "# Maze",
        "### Level 1 ###",
        "5 x 5",
        "16x16",
        "Été",
        "My maze\n=======",
        "// two\n// lines\n",
        "Maze,,,",
        "type: easy",
        "height 3",
    ];
    for title in titles {
        assert_reads(&format!("{title}\nS.#.\n#..C\n"), &["S.#.", "#..C"]);
        assert_reads(&format!("{title}\n x \n   \nx  \n"), &[".#.", "...", "#.."]);
    }
    let latin1 = text::read_maze(b"Labyrinthe \xe9t\xe9\nS.\n#C\n", &ReadOptions::default());
    assert_eq!(latin1.unwrap().0, crate::drawn(&["S.", "#C"]));
}

#[test]
fn closing_lines_are_ignored() {
    for closing in ["steps: 2", "no path", "\nSTEPS: 2\n\n", "no path\nno path"] {
        assert_reads(&format!("S*\n#C\n{closing}\n"), &["S.", "#C"]);
    }
}

#[test]
fn saving_quirks_do_no_harm() {
    for text in [
        "S.\r\r\n#C\r\r\n",
        "S.\r\n#C\r\n\x1a",
        "\"S\",\".\"\n\"#\",\"C\"\n",
        "S, .,\n#, C,\n,,\n",
        "S\u{a0}.\n#\u{a0}C\n",
        "S   .\n#   C\n",
    ] {
        assert_reads(text, &["S.", "#C"]);
    }
}

#[test]
fn a_moving_ai_map_has_its_own_legend_and_no_ends() {
    let text = "type octile\nheight 2\nwidth 4\nmap\n.GS@\nTWO*\n";
    let map = support::drawn(&["...#", "###."]);
    assert_eq!(text.parse::<Map>().unwrap(), map);
    assert_eq!(text.to_lowercase().parse::<Map>().unwrap(), map);
    assert_eq!("width 4\nheight 2\nmap\n.GS@\nTWO*\n".parse::<Map>().unwrap(), map);
    assert_refused(text, "a Moving AI map has no start or goal");

    let from = ReadOptions::default().start(Pos::new(0, 2));
    assert!(text::read_maze(text, &from).is_err());
    assert_reads_with(text, &from.goal(Pos::new(0, 0)), &["C.S#", "###."]);

    let swimmer = ReadOptions::default().legend(Legend::new("@TO", ".GSW").unwrap());
    assert_eq!(text::read_map(text, &swimmer).unwrap().0, support::drawn(&["...#", "#.#."]));
}

#[test]
fn supplied_ends_settle_missing_and_doubled_ones() {
    let from = ReadOptions::default().start(Pos::new(1, 1));
    assert_reads_with("S.S\n#.C\n", &from, &["...", "#SC"]);
    assert_reads_with("...\n#.C\n", &from, &["...", "#SC"]);
    assert_reads_with("...\n#..\n", &from, &["...", "#SC"]);
    assert!(text::read_maze("S..\n#..\n", &from).is_err());
    let to = ReadOptions::default().goal(Pos::new(1, 1));
    assert_reads_with("..S\n#..\n", &to, &["..S", "#C."]);
    assert_reads_with("E.S\n#.G\n", &to, &["..S", "#C."]);
    let error = text::read_maze("S.C\n", &to).unwrap_err();
    assert!(error.to_string().starts_with("cell (row 1, column 1) lies outside"), "{error}");
    assert_eq!("S.S\n#..\n".parse::<Map>().unwrap(), support::drawn(&["...", "#.."]));
}

#[test]
fn a_named_form_is_not_second_guessed() {
    let named = |form| ReadOptions::default().form(form);
    assert_reads_with("*X\n**\nX*\n", &named(Form::Course), &[".#.", "...", "#.."]);
    assert_reads_with("S E\n# #\n", &named(Form::Dots), &["SC", "##"]);
    assert_reads_with("S E\n# #\n", &named(Form::Spaces), &["S.C", "#.#"]);
    assert!(text::read_maze("S.\n#C\n", &named(Form::Dante)).is_err());
    assert!(text::read_maze("..\n@.\n", &named(Form::MovingAi)).is_err());
}

#[test]
fn a_matrix_of_digits_needs_a_legend() {
    let ones_block = ReadOptions::default().legend(Legend::new("1", "0").unwrap());
    let ones_open = ReadOptions::default().legend(Legend::new("0", "1").unwrap());
    for text in ["001\n100\n", "0 0 1\n1 0 0\n", "2 3\n0 0 1\n1 0 0\n", "Grid\n0,0,1\n1,0,0"] {
        assert_refused(text, "a matrix of 0 and 1 needs a legend");
        assert_reads_with(text, &ones_block, &["..#", "#.."]);
        assert_reads_with(text, &ones_open, &["##.", ".##"]);
    }
    // Rows of two and four cells look like headers.
    for (text, rows) in [("1 1\n0 0\n", ["##", ".."]), ("1 1 0 0\n0 1 0 0\n", ["##..", ".#.."])] {
        assert_refused(text, "a matrix of 0 and 1 needs a legend");
        assert_reads_with(text, &ones_block, &rows);
    }
    let with_two = ReadOptions::default().legend(Legend::new("12", "0").unwrap());
    let error = text::read_maze("2 2\n0 1\n0 0\n", &with_two).unwrap_err();
    assert!(error.to_string().contains("if this line is a header"), "{error}");
}

#[test]
fn a_legend_may_use_any_characters() {
    let legend = Legend::new("█▓", "· ").unwrap().ends('🐀', '🧀').unwrap();
    let options = ReadOptions::default().legend(legend);
    assert_reads_with("🐀·█\n▓ 🧀\n", &options, &["S.#", "#.C"]);
    let error = text::read_maze("🐀·█\n▓#🧀\n", &options).unwrap_err();
    assert_eq!((error.line(), error.column()), (Some(2), Some(2)));

    let by_case = ReadOptions::default().legend(Legend::new("W", "wf").unwrap());
    assert_reads_with("wW\nFf\n", &by_case, &[".#", ".."]);
}

#[test]
fn a_legend_must_be_unambiguous() {
    assert_eq!(Legend::new("", "."), Err(LegendError::Incomplete));
    assert_eq!(Legend::new("#.", "."), Err(LegendError::Repeated('.')));
    assert_eq!(Legend::new(" ", "."), Err(LegendError::Reserved(' ')));
    assert_eq!(Legend::new("#", ","), Err(LegendError::Reserved(',')));
    assert_eq!(Legend::new(&String::from_iter('A'..='z'), "."), Err(LegendError::Full));
    let legend = Legend::new("#", ".").unwrap();
    assert_eq!(legend.ends('S', 'S'), Err(LegendError::Repeated('S')));
    assert_eq!(legend.mark('#'), Err(LegendError::Repeated('#')));
}
