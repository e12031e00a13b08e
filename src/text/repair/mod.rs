//! The repair contest's form. A task is `ROWS COLUMNS STEPS EDITS` and the rows, in `#`, `.`, `S`
//! and `C`. An answer is `Zmien: EDITS` and the rows, or `NEDA SA`.

mod reader;
mod task;

use std::fmt;
use std::io::BufRead;
use std::iter::FusedIterator;
use std::str::FromStr;

use reader::Reader;
pub use task::{RepairTask, RepairTaskError};

use super::{Cause, ReadError};
use crate::grid::Pos;
use crate::maze::Maze;
use crate::repair::{Answer, Outcome};

const REPAIRED: &str = "Zmien:";
const IMPOSSIBLE: &str = "NEDA SA";

/// The tasks of the repair contest, read one at a time.
///
/// Numbers and rows may be split by any white space, and a title may stand above a task. The tasks
/// end with the input, or with the first error. Reading never waits for input beyond a task's last
/// line.
///
/// ```
/// use mazewright::text::RepairTasks;
///
/// let input = "4 7 5 3\n#######\n#..#C##\n#.S#..#\n#######\n";
/// for task in RepairTasks::new(input.as_bytes()) {
///     let task = task?;
///     let outcome = task.maze().repair(task.steps(), &task.options())?;
///     assert_eq!(outcome.to_string(), "NEDA SA\n");
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
#[must_use]
pub struct RepairTasks<R> {
    reader: Reader<R>,
    strict: bool,
}

impl<R: BufRead> RepairTasks<R> {
    /// The tasks in `source`. A [`BufReader`](std::io::BufReader) makes a source of any reader.
    pub fn new(source: R) -> Self {
        Self { reader: Reader::new(source), strict: false }
    }

    /// Whether to refuse tasks that fail [`RepairTask::check_contest`]. By default any size, length
    /// and number of edits is read.
    pub fn strict(self, strict: bool) -> Self {
        Self { strict, ..self }
    }
}

impl<R: BufRead> Iterator for RepairTasks<R> {
    type Item = Result<RepairTask, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.reader.item(|reader| reader.task(self.strict))
    }
}

impl<R: BufRead> FusedIterator for RepairTasks<R> {}

/// Answers to the repair contest, read one at a time for
/// [`Maze::check_repair`](crate::Maze::check_repair).
///
/// Whether a maze fits its task is for the judge to say, so its size and border may be anything.
/// The answers end with the input, or with the first error.
#[derive(Debug)]
#[must_use]
pub struct RepairAnswers<R> {
    reader: Reader<R>,
}

impl<R: BufRead> RepairAnswers<R> {
    /// The answers in `source`. A [`BufReader`](std::io::BufReader) makes a source of any reader.
    pub fn new(source: R) -> Self {
        Self { reader: Reader::new(source) }
    }
}

impl<R: BufRead> Iterator for RepairAnswers<R> {
    type Item = Result<Answer, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.reader.item(Reader::answer)
    }
}

impl<R: BufRead> FusedIterator for RepairAnswers<R> {}

/// Reads one task, as [`RepairTasks`] does.
impl FromStr for RepairTask {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let mut reader = Reader::new(text.as_bytes());
        let task = reader.task(false)?.ok_or(Cause::Expected("a task"))?;
        reader.end().map(|()| task)
    }
}

/// Reads one answer, as [`RepairAnswers`] does.
impl FromStr for Answer {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let mut reader = Reader::new(text.as_bytes());
        let answer = reader.answer()?.ok_or(Cause::Expected("an answer"))?;
        reader.end().map(|()| answer)
    }
}

/// Writes the contest's input.
impl fmt::Display for RepairTask {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (maze, size) = (self.maze(), self.maze().size());
        write!(f, "{} {} {} {}\n{maze}", size.rows, size.cols, self.steps(), self.max_edits())
    }
}

/// Writes the contest's output.
impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Repaired { edits, maze } => write!(f, "{REPAIRED} {edits}\n{maze}"),
            Self::Impossible => writeln!(f, "{IMPOSSIBLE}"),
        }
    }
}

/// Writes the contest's output. A stopped search writes a line that starts with `Stopped:` and
/// gives the bounds, and then its best maze, if it has one.
impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Optimal(repair) => {
                writeln!(f, "{REPAIRED} {}", repair.edits().len())?;
                write_rows(repair.maze(), f)
            }
            Self::Impossible => writeln!(f, "{IMPOSSIBLE}"),
            Self::Stopped { reason, lower_bound, best } => {
                write!(f, "Stopped: {reason}; lower bound {lower_bound}, ")?;
                match best {
                    Some(best) => write!(f, "best so far {}\n{}", best.edits().len(), best.maze()),
                    None => writeln!(f, "no repair so far"),
                }
            }
        }
    }
}

/// Writes a repaired `maze` as it displays, but many cells at a time: a contest task is solved in
/// about the time that it takes to write its cells one by one.
fn write_rows(maze: &Maze, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    if maze.start() == maze.goal() {
        return write!(f, "{maze}");
    }
    let (size, mut piece, mut len) = (maze.size(), [0; 256], 0);
    for row in 0..size.rows {
        for col in 0..=size.cols {
            piece[len] = match Pos::new(row, col) {
                _ if col == size.cols => b'\n',
                pos if pos == maze.start() => b'S',
                pos if pos == maze.goal() => b'C',
                pos => b"#."[usize::from(maze.map().is_floor(pos))],
            };
            len += 1;
            if len == piece.len() || (row + 1, col) == (size.rows, size.cols) {
                f.write_str(str::from_utf8(&piece[..len]).map_err(|_| fmt::Error)?)?;
                len = 0;
            }
        }
    }
    Ok(())
}
