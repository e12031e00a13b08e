//! Random mazes in every form, saved in every way, give the clean result.

use mazewright::text::{self, Cause, Legend, ReadOptions};
use mazewright::{Cell, Map, Maze, Pos, Size};

use crate::support::Rng;

/// A form, spelt out here so that the library's writer takes no part.
#[derive(Debug, Clone, Copy)]
struct Spelling {
    wall: char,
    floor: char,
    ends: Option<[char; 2]>,
    has_border: bool,
}

const fn spelling(wall: char, floor: char, ends: Option<[char; 2]>, has_border: bool) -> Spelling {
    Spelling { wall, floor, ends, has_border }
}

/// The forms in which nothing that an editor does can change the meaning.
const CLEAR: [Spelling; 8] = [
    spelling('#', '.', Some(['S', 'C']), true),
    spelling('#', '.', Some(['S', 'G']), false),
    spelling('#', '.', None, false),
    spelling('#', ' ', Some(['S', 'E']), true),
    spelling('#', ' ', Some(['A', 'B']), true),
    spelling('X', '*', None, false),
    spelling('@', '.', None, false),
    spelling('1', '0', None, false),
];
const COURSE: Spelling = spelling('x', ' ', None, false);
const OPEN: Spelling = spelling('#', ' ', Some(['S', 'E']), false);

impl Spelling {
    fn maze(self, rng: &mut Rng, size: Size) -> Maze {
        let margin = usize::from(self.has_border);
        let inner = Size::new(size.rows - 2 * margin, size.cols - 2 * margin);
        let within = |Pos { row, col }| Pos::new(row + margin, col + margin);
        let (mut start, mut goal) = (Pos::new(0, 0), Pos::new(size.rows - 1, size.cols - 1));
        while self.ends.is_some() {
            (start, goal) = (within(rng.pos(inner)), within(rng.pos(inner)));
            if start != goal {
                break;
            }
        }
        let mut map = Map::filled(size, Cell::Wall).unwrap();
        for pos in inner.positions().map(within) {
            if pos == start || pos == goal || rng.percent(60) {
                map.set(pos, Cell::Floor).unwrap();
            }
        }
        Maze::new(map, start, goal).unwrap()
    }

    fn rows(self, maze: &Maze, separator: &str) -> Vec<String> {
        let glyph = |pos| match self.ends {
            Some([start, _]) if pos == maze.start() => start,
            Some([_, goal]) if pos == maze.goal() => goal,
            _ if maze.map().is_floor(pos) => self.floor,
            _ => self.wall,
        };
        let cells = Vec::from_iter(maze.size().positions().map(|pos| glyph(pos).to_string()));
        cells.chunks(maze.size().cols).map(|row| row.join(separator)).collect()
    }

    fn header(self, Size { rows, cols }: Size, rng: &mut Rng) -> Vec<String> {
        let header = match rng.below(4) {
            _ if self.wall == '@' => format!("type octile\nheight {rows}\nwidth {cols}\nmap"),
            0 => format!("{rows} {cols}"),
            1 => format!("{rows} {cols} 12 3"),
            _ => String::new(),
        };
        header.lines().map(String::from).collect()
    }

    fn options(self, maze: &Maze) -> ReadOptions {
        match self.wall {
            '@' => ReadOptions::default().start(maze.start()).goal(maze.goal()),
            '1' => ReadOptions::default().legend(Legend::new("1", "0").unwrap()),
            _ => ReadOptions::default(),
        }
    }
}

fn pick<'a>(rng: &mut Rng, choices: &[&'a str]) -> &'a str {
    choices[rng.below(choices.len())]
}

/// Adds a title or not, and picks the case, the line ends and the encoding.
fn save(rng: &mut Rng, mut lines: Vec<String>) -> Vec<u8> {
    if rng.percent(30) {
        lines.insert(0, pick(rng, &["My maze", "# Level 2 (hard)", "Exported 2024-05-01"]).into());
    }
    let end = pick(rng, &["\n", "\r\n", "\r"]);
    let needs_end = lines.last().is_some_and(String::is_empty) || rng.percent(70);
    let mark = pick(rng, &["", "\u{feff}"]);
    let text = format!("{mark}{}{}", lines.join(end), if needs_end { end } else { "" });
    let text = [text.to_lowercase(), text.to_uppercase(), text.clone(), text][rng.below(4)].clone();
    match rng.below(4) {
        0 => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        1 => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        _ => text.into_bytes(),
    }
}

/// Whether the text was read. It may be refused as unclear, but never misread.
#[track_caller]
fn is_read(bytes: &[u8], options: &ReadOptions, maze: &Maze) -> bool {
    let shown = String::from_utf8_lossy(bytes).replace('\0', "");
    match text::read_maze(bytes, options) {
        Ok((read, format)) => {
            assert!(read == *maze, "{shown:?} was read as\n{read}and not as\n{maze}");
            let written = format.write_maze(maze, maze.shortest_path().as_ref()).unwrap();
            assert_eq!(text::read_maze(written.to_string(), options).unwrap().0, read, "{written}");
            true
        }
        Err(error) => {
            let cause = error.cause();
            let is_unclear = matches!(
                cause,
                Cause::Ambiguous { .. } | Cause::Ragged { .. } | Cause::Expected(_)
            );
            assert!(is_unclear, "{shown:?}: {error}");
            false
        }
    }
}

#[test]
fn clear_forms_survive_any_mix_of_changes() {
    let mut rng = Rng::new(2);
    let mut excused = 0;
    for round in 0..8_000 {
        let spelling = CLEAR[round % CLEAR.len()];
        let size = Size::new(rng.between(4, 9), rng.between(4, 9));
        let maze = spelling.maze(&mut rng, size);
        let separator = pick(&mut rng, &["", "", "", " ", ",", ";", "\t", ", "]);
        let indent = pick(&mut rng, &["", "", " ", "    ", "\t"]);
        let mut lines = spelling.header(size, &mut rng);
        lines.extend(spelling.rows(&maze, separator));
        for line in &mut lines {
            *line = format!("{indent}{line}{}", pick(&mut rng, &["", "", " ", "   "]));
        }
        lines.splice(..0, vec![String::new(); rng.below(3)]);
        lines.extend(vec![pick(&mut rng, &["", "  "]).to_owned(); rng.below(3)]);
        let bytes = save(&mut rng, lines);
        let is_read = is_read(&bytes, &spelling.options(&maze), &maze);
        // Dante's rows may also spell a solved course maze, and are then refused as ambiguous.
        let is_excused = spelling.floor == '*'
            && text::read_map(&bytes, &ReadOptions::default())
                .is_err_and(|error| error.to_string().contains("it is Dante's"));
        assert!(is_read || is_excused, "{:?}", String::from_utf8_lossy(&bytes));
        excused += usize::from(!is_read);
    }
    assert!(excused < 50, "{excused} of 1,000 mazes in Dante's form were refused");
}

#[test]
fn the_course_form_survives_all_but_trimming() {
    let mut rng = Rng::new(3);
    for _ in 0..6_000 {
        let side = rng.between(4, 9);
        let maze = COURSE.maze(&mut rng, Size::new(side, side));
        let separator = pick(&mut rng, &["", "", " ", ",", ";", "\t"]);
        let closing = if separator == "\t" { "" } else { separator };
        let closing = pick(&mut rng, &["", closing, "  "]);
        let mut lines = COURSE.header(maze.size(), &mut rng);
        lines.extend(vec![String::new(); rng.below(2)]);
        lines.extend(COURSE.rows(&maze, separator).into_iter().map(|row| row + closing));
        lines.extend(vec![String::new(); rng.below(3)]);
        let bytes = save(&mut rng, lines);
        let has_odd_wall =
            maze.size().positions().any(|p| p.col % 2 == 1 && !maze.map().is_floor(p));
        // Otherwise trailing spaces can make one square out of another.
        if has_odd_wall || closing != "  " {
            let is_read = is_read(&bytes, &ReadOptions::default(), &maze);
            assert!(is_read || closing == "  ", "{:?}", String::from_utf8_lossy(&bytes));
        }
    }
}

#[test]
fn a_trimmed_course_maze_is_read_or_refused() {
    let mut rng = Rng::new(4);
    let mut read = 0;
    for _ in 0..6_000 {
        let side = rng.between(4, 9);
        let maze = COURSE.maze(&mut rng, Size::new(side, side));
        let mut lines = COURSE.header(maze.size(), &mut rng);
        let rows = COURSE.rows(&maze, pick(&mut rng, &["", "", "", " "]));
        lines.extend(rows.iter().map(|row| row.trim_end().to_owned()));
        read += usize::from(is_read(&save(&mut rng, lines), &ReadOptions::default(), &maze));
    }
    assert!(read > 4_800, "{read}");
}

/// Trimming can take away whole columns of floor, which no reader could restore without a header.
#[test]
fn a_trimmed_maze_without_a_border_is_read_or_refused() {
    let mut rng = Rng::new(5);
    let mut read = 0;
    for _ in 0..4_000 {
        let size = Size::new(rng.between(4, 9), rng.between(5, 9));
        let maze = OPEN.maze(&mut rng, size);
        let mut lines = OPEN.header(size, &mut rng);
        let rows = OPEN.rows(&maze, "");
        let is_blank = |row: &String| row.trim().is_empty();
        let keeps_edges = rows.iter().any(|row| !row.ends_with(' '))
            && !is_blank(&rows[0])
            && !is_blank(&rows[size.rows - 1]);
        // Two corners of wall above and below may pass for a border, and then a short row is an error.
        let has_open_corner = rows[0].starts_with(' ');
        if (keeps_edges || !lines.is_empty()) && has_open_corner {
            lines.extend(rows.iter().map(|row| row.trim_end().to_owned()));
            read += usize::from(is_read(&save(&mut rng, lines), &ReadOptions::default(), &maze));
        }
    }
    assert!(read > 1_800, "{read}");
}

#[test]
fn a_typo_anywhere_is_refused() {
    let mut rng = Rng::new(6);
    for round in 0..4_000 {
        let spelling = *CLEAR[..6].get(round % 8).unwrap_or([&COURSE, &OPEN][round % 2]);
        let side = rng.between(4, 7);
        let maze = spelling.maze(&mut rng, Size::new(side, side));
        let (mut rows, Pos { row, col }) = (spelling.rows(&maze, ""), rng.pos(maze.size()));
        let replaced = col..col + rng.below(2);
        rows[row].replace_range(replaced, pick(&mut rng, &["?", "z", "3", "é", "-"]));
        let text = rows.join("\n");
        let error = text.parse::<Maze>().expect_err(&text);
        assert_eq!((error.line(), error.column()), (Some(row + 1), Some(col + 1)), "{text:?}");
    }
}
