//! Reading tasks and answers from a stream of lines.

use std::io::BufRead;

use super::task::{self, RepairTask, RepairTaskError};
use super::{IMPOSSIBLE, REPAIRED};
use crate::grid::{Map, Pos, Size};
use crate::maze::Maze;
use crate::repair::{Answer, MAX_CELLS, RepairError, border};
use crate::text::decode::LineReader;
use crate::text::frame::is_filler;
use crate::text::{Cause, ReadError};

/// The most characters in a line.
const MAX_LINE: usize = 1 << 24;

const HEADER: &str = "four numbers: the rows, the columns, the steps and the edits";

/// The rows read so far.
#[derive(Debug, Default)]
struct Rows {
    walls: Vec<bool>,
    count: usize,
    start: Option<Pos>,
    goal: Option<Pos>,
}

#[derive(Debug)]
pub(super) struct Reader<R> {
    lines: LineReader<R>,
    /// The bytes of the current line that have been read.
    offset: usize,
    rows: Rows,
    /// The header's line and size in the last task.
    announced: Option<(usize, Size)>,
    ended: bool,
}

impl<R: BufRead> Reader<R> {
    pub(super) fn new(source: R) -> Self {
        let lines = LineReader::new(source, MAX_LINE);
        Self { lines, offset: 0, rows: Rows::default(), announced: None, ended: false }
    }

    /// An iterator's next item, with none after the end or an error.
    pub(super) fn item<T>(
        &mut self,
        read: impl FnOnce(&mut Self) -> Result<Option<T>, ReadError>,
    ) -> Option<Result<T, ReadError>> {
        let item = if self.ended { None } else { read(self).transpose() };
        self.ended = !matches!(item, Some(Ok(_)));
        item
    }

    /// The next task, or `None` at the end of the input.
    pub(super) fn task(&mut self, strict: bool) -> Result<Option<RepairTask>, ReadError> {
        self.refuse_more_rows()?;
        if !self.pass_titles()? {
            return Ok(None);
        }
        let header = self.lines.current().number;
        let in_header = |cause: Cause| cause.on_line(header);
        let mut number = || {
            self.number(HEADER).map_err(|error| match error.cause() {
                Cause::Expected(HEADER) if error.line() != Some(header) => {
                    in_header(Cause::Expected(HEADER))
                }
                _ => error,
            })
        };
        let (size, steps, edits) = (Size::new(number()?, number()?), number()?, number()?);
        if self.lines.current().number > header
            && self.rest().split(is_gap).find(|word| !word.is_empty()).is_some_and(is_number)
        {
            return Err(in_header(Cause::Expected(
                "a task's four numbers, with no count of tasks before them",
            )));
        }
        if strict {
            task::check_contest(size, steps, edits).map_err(|e| in_header(Cause::RepairTask(e)))?;
        }
        check_area(size).map_err(in_header)?;
        size.checked().map_err(|error| in_header(Cause::Grid(error)))?;
        self.announced = Some((header, size));

        self.rows.clear();
        while self.rows.count < size.rows {
            if self.next_word()?.is_none_or(|first| first.is_ascii_digit()) {
                let found = self.rows.count;
                return Err(in_header(Cause::RowCount { expected: size.rows, found }));
            }
            if let (_, Some(gap)) = self.row(Some(size))? {
                // Too few rows in the header make an inner row look like a broken border.
                if self.rows.count == size.rows {
                    self.refuse_more_rows()?;
                }
                return Err(gap);
            }
        }
        let maze = self.rows.maze(size).map_err(in_header)?;
        RepairTask::new(maze, steps, edits).map(Some).map_err(|e| in_header(Cause::RepairTask(e)))
    }

    /// The next answer, or `None` at the end of the input.
    pub(super) fn answer(&mut self) -> Result<Option<Answer>, ReadError> {
        if self.next_word()?.is_none() {
            return Ok(None);
        } else if self.take(IMPOSSIBLE) {
            return Ok(Some(Answer::Impossible));
        } else if !self.take(REPAIRED) {
            return Err(self.fault(Cause::Expected("`Zmien:` or `NEDA SA`")));
        }
        let heading = self.lines.current().number;
        let edits = self.number("the number of edits")?;
        self.rows.clear();
        let mut cols = None;
        while self.next_word()?.is_some_and(is_cell) {
            let (found, _) = self.row(None)?;
            let expected = *cols.get_or_insert(found);
            let line = self.lines.current().number;
            if found != expected {
                return Err(Cause::Ragged { expected, found }.on_line(line));
            }
            check_area(Size::new(self.rows.count, found)).map_err(|cause| cause.on_line(line))?;
        }
        let cols =
            cols.ok_or_else(|| Cause::Expected("a maze below this line").on_line(heading))?;
        let maze = self.rows.maze(Size::new(self.rows.count, cols));
        Ok(Some(Answer::Repaired { edits, maze: maze.map_err(|cause| cause.on_line(heading))? }))
    }

    /// Checks that nothing follows.
    pub(super) fn end(&mut self) -> Result<(), ReadError> {
        self.refuse_more_rows()?;
        match self.next_word()? {
            Some(_) => Err(self.fault(Cause::Expected("the end of the text"))),
            None => Ok(()),
        }
    }

    /// Reads a row up to the end of its line or, in a task of `size`, to a space after its last
    /// cell. Returns its width, and its first gap in that task's border.
    fn row(&mut self, size: Option<Size>) -> Result<(usize, Option<ReadError>), ReadError> {
        let (line, rows) = (self.lines.current(), &mut self.rows);
        let text = &line.text[self.offset..];
        let (mut pos, mut gap) = (Pos::new(rows.count, 0), None);
        let (mut len, mut is_one_word) = (text.len(), true);
        rows.walls.try_reserve(text.len())?;
        // Most rows are just walls and floor, with walls wherever the border calls for them.
        if let Some(size) = size
            && is_plain_row(text.as_bytes(), rows.count, size)
        {
            rows.walls.extend(text.bytes().map(|cell| cell == b'#'));
            (self.offset, rows.count) = (line.text.len(), rows.count + 1);
            return Ok((size.cols, None));
        }
        for (at, found) in text.char_indices() {
            let fault = |cause| line.fault_at(&text[at..], cause);
            // Walls and floor come at random, so no branch may depend on which it is.
            if (found != '#') & (found != '.') {
                let (end, place) = match found {
                    'S' => ("start", &mut rows.start),
                    'C' => ("goal", &mut rows.goal),
                    _ if !is_gap(found) => return Err(fault(Cause::Stray { found })),
                    _ if is_one_word && size.is_some_and(|size| size.cols == pos.col) => {
                        len = at;
                        break;
                    }
                    _ => {
                        is_one_word = false;
                        continue;
                    }
                };
                if place.replace(pos).is_some() {
                    return Err(fault(Cause::SecondEnd { end }));
                }
            }
            if size.is_some_and(|size| border::contains(size, pos)) && found != '#' && gap.is_none()
            {
                gap = Some(fault(Cause::RepairTask(RepairTaskError::OpenBorder { pos })));
            }
            rows.walls.push(found == '#');
            pos.col += 1;
        }
        self.offset += len;
        rows.count += 1;
        match size {
            Some(Size { cols, .. }) if cols != pos.col => {
                Err(Cause::Ragged { expected: cols, found: pos.col }.on_line(line.number))
            }
            _ => Ok((pos.col, gap)),
        }
    }

    /// Fails if rows follow those that the last header announced.
    fn refuse_more_rows(&mut self) -> Result<(), ReadError> {
        let Some((header, size)) = self.announced.take() else { return Ok(()) };
        let mut found = size.rows;
        while self.next_word()?.is_some() && self.is_at_row() {
            found += 1;
            self.pass_line();
        }
        match found == size.rows {
            true => Ok(()),
            false => Err(Cause::RowCount { expected: size.rows, found }.on_line(header)),
        }
    }

    /// Moves on to a header, if there is one. Titles must have a header after them.
    fn pass_titles(&mut self) -> Result<bool, ReadError> {
        let mut not_a_header = None;
        while self.next_word()?.is_some() {
            let mut words = self.rest().split(is_gap).filter(|word| !word.is_empty()).take(4);
            if words.all(is_number) {
                return Ok(true);
            }
            let fault = self.fault(Cause::Expected(HEADER));
            if self.is_at_row() {
                // What passed for a title, if anything, was a faulty header.
                return Err(not_a_header.unwrap_or(fault));
            }
            not_a_header = Some(fault);
            self.pass_line();
        }
        not_a_header.map_or(Ok(false), Err)
    }

    fn is_at_row(&self) -> bool {
        self.rest().chars().all(|next| is_cell(next) || is_gap(next))
    }

    fn number(&mut self, what: &'static str) -> Result<usize, ReadError> {
        let line = self.lines.current().number;
        self.next_word()?.ok_or_else(|| Cause::Expected(what).on_line(line))?;
        let word = self.rest().split(is_gap).next().unwrap_or_default();
        if !is_number(word) {
            return Err(self.fault(Cause::Expected(what)));
        }
        let number = word.parse().map_err(|_| self.fault(Cause::Expected("a smaller number")))?;
        self.offset += word.len();
        Ok(number)
    }

    /// Passes over `words` if they come next.
    fn take(&mut self, words: &str) -> bool {
        let is_next = self.rest().starts_with(words);
        self.offset += if is_next { words.len() } else { 0 };
        is_next
    }

    /// Passes over gaps and line ends, and shows the character after them.
    fn next_word(&mut self) -> Result<Option<char>, ReadError> {
        loop {
            if let Some((at, first)) = self.rest().char_indices().find(|&(_, next)| !is_gap(next)) {
                self.offset += at;
                return Ok(Some(first));
            }
            self.offset = 0;
            if self.lines.next_line()?.is_none() {
                return Ok(None);
            }
        }
    }

    fn rest(&self) -> &str {
        &self.lines.current().text[self.offset..]
    }

    fn pass_line(&mut self) {
        self.offset = self.lines.current().text.len();
    }

    fn fault(&self, cause: Cause) -> ReadError {
        self.lines.current().fault_at(self.rest(), cause)
    }
}

impl Rows {
    fn clear(&mut self) {
        self.walls.clear();
        (self.count, self.start, self.goal) = (0, None, None);
    }

    fn maze(&self, size: Size) -> Result<Maze, Cause> {
        let start = self.start.ok_or(Cause::Expected("a start, S, in the maze"))?;
        let goal = self.goal.ok_or(Cause::Expected("a goal, C, in the maze"))?;
        let map = Map::from_fn(size, |pos| self.walls[size.index(pos)]);
        map.and_then(|map| Maze::new(map, start, goal)).map_err(Cause::Grid)
    }
}

fn check_area(size: Size) -> Result<(), Cause> {
    match size.area() <= MAX_CELLS {
        true => Ok(()),
        false => Err(Cause::Repair(RepairError::TooLarge { size })),
    }
}

fn is_plain_row(text: &[u8], row: usize, size: Size) -> bool {
    let floor = if row == 0 || row == size.rows - 1 { b'#' } else { b'.' };
    matches!(text, [b'#', .., b'#'] if text.len() == size.cols)
        && text.iter().fold(true, |all, &cell| all & ((cell == b'#') | (cell == floor)))
}

fn is_number(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_cell(glyph: char) -> bool {
    matches!(glyph, '#' | '.' | 'S' | 'C')
}

/// Whether `glyph` stands between numbers or cells, as people and spreadsheets write them.
fn is_gap(glyph: char) -> bool {
    glyph.is_whitespace() || is_filler(glyph)
}
