//! Writing maps and mazes so that they read back.

use std::fmt::{self, Write};

use super::buffered::Buffered;
use super::error::Cause;
use super::form::{Form, Format, Header, Style};
use super::legend::Role;
use super::read::{ReadOptions, read_map, read_maze};
use crate::error::Error;
use crate::grid::{Cell, Map, Pos, Size};
use crate::maze::Maze;
use crate::search::Path;

/// Why a map or a maze could not be written.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// The path leaves the map, or memory is short.
    #[error(transparent)]
    Grid(#[from] Error),
    /// The path crosses a wall.
    #[error("the path crosses the wall at {pos}")]
    PathOnWall {
        /// The first such wall.
        pos: Pos,
    },
    /// The legend spells rows that would be taken for something else, such as a header.
    #[error("in this legend the text would not read back as the same maze")]
    Unreadable,
}

/// A map or a maze in a [`Format`], ready to display. Every line ends in a line feed.
#[derive(Debug, Clone, PartialEq, Eq)]
#[must_use]
pub struct Written<'a> {
    style: Style,
    /// The cells that keep the character that they were read as.
    tiles: &'a [(u32, char)],
    map: &'a Map,
    ends: Option<(Pos, Pos)>,
    /// Floor where the path runs.
    marks: Option<Map>,
}

impl Format {
    /// Writes `maze`, with the cells of `path` marked.
    ///
    /// Two things are added only where the text would otherwise read back as another maze: a header
    /// of sizes above the rows, and the lines `start: R,C` and `goal: R,C` below them.
    ///
    /// # Errors
    /// The path is not on the maze's floor, the legend cannot spell the maze, or memory is short.
    pub fn write_maze<'a>(
        &'a self,
        maze: &'a Maze,
        path: Option<&Path>,
    ) -> Result<Written<'a>, WriteError> {
        self.write(maze.map(), Some((maze.start(), maze.goal())), path)
    }

    /// Writes `map` without ends, with the cells of `path` marked.
    ///
    /// # Errors
    /// As for [`write_maze`](Self::write_maze).
    pub fn write_map<'a>(
        &'a self,
        map: &'a Map,
        path: Option<&Path>,
    ) -> Result<Written<'a>, WriteError> {
        self.write(map, None, path)
    }

    fn write<'a>(
        &'a self,
        map: &'a Map,
        ends: Option<(Pos, Pos)>,
        path: Option<&Path>,
    ) -> Result<Written<'a>, WriteError> {
        let tiles = self.tiles.as_ref().filter(|tiles| tiles.size == map.size());
        let tiles = tiles.map_or(&[][..], |tiles| &tiles.glyphs);
        let marks = path.map(|path| marks(map, path)).transpose()?;
        let mut written = Written { style: self.style, tiles, map, ends, marks };
        if !written.reads_back()? {
            written.style.header.get_or_insert(Header::Size);
            if !written.reads_back()? {
                return Err(WriteError::Unreadable);
            }
        }
        Ok(written)
    }
}

fn marks(map: &Map, path: &Path) -> Result<Map, WriteError> {
    let mut marks = Map::filled(map.size(), Cell::Wall)?;
    for pos in path.cells() {
        marks.set(pos, Cell::Floor)?;
        if !map.is_floor(pos) {
            return Err(WriteError::PathOnWall { pos });
        }
    }
    Ok(marks)
}

impl<'a> Written<'a> {
    /// In the form that always reads back.
    fn dotted(map: &'a Map, ends: Option<(Pos, Pos)>) -> Self {
        Self { style: Format::from(Form::Dots).style, tiles: &[], map, ends, marks: None }
    }

    /// Asks the reader itself, so that the two cannot disagree, but spares it the plain cases.
    fn reads_back(&self) -> Result<bool, Error> {
        let Style { legend, is_known, header, separator } = self.style;
        let size = self.map.size();
        let is_plain = match [Role::Wall, Role::Floor].map(|role| legend.glyph(role)) {
            [Some('#' | '@'), Some('.')] => true,
            [Some('x'), Some(' ')] => {
                let spans =
                    |marks: &Map| marks.is_floor(Pos::new(0, 0)) && marks.is_floor(size.last());
                size.rows == size.cols
                    && self.letters().is_none()
                    && self.marks.as_ref().is_none_or(spans)
            }
            _ => false,
        };
        if is_known && is_plain && separator.is_none() && header != Some(Header::Size) {
            return Ok(true);
        }
        let mut text = Buffer(String::new());
        write!(text, "{self}").map_err(|_| Error::OutOfMemory)?;
        let options = ReadOptions::default();
        let options = if is_known { options } else { options.legend(legend) };
        let is_same = match self.ends {
            Some(ends) => read_maze(&text.0, &options)
                .map(|(maze, _)| maze.map() == self.map && (maze.start(), maze.goal()) == ends),
            None => read_map(&text.0, &options).map(|(map, _)| map == *self.map),
        };
        is_same.or_else(|error| match error.cause() {
            Cause::Grid(Error::OutOfMemory) => Err(Error::OutOfMemory),
            // If not for a wrong size, a path winds through an empty room, and needs its form named.
            Cause::StarsForWalls => Ok(header.is_some()),
            _ => Ok(false),
        })
    }

    /// The ends with their characters, if the rows can show them.
    fn letters(&self) -> Option<[(Pos, char); 2]> {
        let (start, goal) = self.ends?;
        let legend = &self.style.legend;
        let letters = [(start, legend.glyph(Role::Start)?), (goal, legend.glyph(Role::Goal)?)];
        (start != goal && self.map.is_floor(start) && self.map.is_floor(goal)).then_some(letters)
    }

    fn write_rows(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (size, Style { legend, separator, .. }) = (self.map.size(), &self.style);
        let [wall, floor, mark] =
            [Role::Wall, Role::Floor, Role::Mark].map(|role| legend.glyph(role).unwrap_or('?'));
        let (letters, mut tiles) = (self.letters(), self.tiles.iter().peekable());
        let mut special = |pos, is_floor| {
            let tile = tiles.next_if(|tile| tile.0 as usize == size.index(pos)).map(|tile| tile.1);
            match letters {
                Some([(end, letter), _] | [_, (end, letter)]) if end == pos => Some(letter),
                _ if self.marks.as_ref().is_some_and(|marks| marks.is_floor(pos)) => Some(mark),
                _ => tile.filter(|&tile| (legend.role(tile) == Some(Role::Floor)) == is_floor),
            }
        };
        let mut out = Buffered::new(f);
        for row in 0..size.rows {
            let is_plain = self.marks.is_none()
                && self.tiles.is_empty()
                && letters.iter().flatten().all(|letter| letter.0.row != row);
            for col in 0..size.cols {
                let pos = Pos::new(row, col);
                let is_floor = self.map.is_floor(pos);
                let plain = [wall, floor][usize::from(is_floor)];
                out.push(if is_plain { plain } else { special(pos, is_floor).unwrap_or(plain) })?;
                if let Some(separator) = separator.filter(|s| s.closes_row || col + 1 < size.cols) {
                    out.push(separator.glyph)?;
                }
            }
            out.push('\n')?;
        }
        out.flush()
    }
}

impl fmt::Display for Written<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size @ Size { rows, cols } = self.map.size();
        match self.style.header {
            None => {}
            Some(Header::Size) => writeln!(f, "{rows} {cols}")?,
            Some(Header::Task { steps, edits }) => writeln!(f, "{rows} {cols} {steps} {edits}")?,
            Some(Header::MovingAi) => writeln!(f, "type octile\nheight {rows}\nwidth {cols}\nmap")?,
        }
        self.write_rows(f)?;
        let corners =
            (self.style.header != Some(Header::MovingAi)).then(|| (Pos::new(0, 0), size.last()));
        if let Some((start, goal)) = self.ends
            && self.ends != corners
            && self.letters().is_none()
        {
            writeln!(f, "start: {},{}\ngoal: {},{}", start.row, start.col, goal.row, goal.col)?;
        }
        Ok(())
    }
}

/// Writes [`Form::Dots`], which reads back as the same map.
impl fmt::Display for Map {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Written::dotted(self, None).fmt(f)
    }
}

/// Writes [`Form::Dots`] as [`Format::write_maze`] does, which reads back as the same maze.
impl fmt::Display for Maze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Written::dotted(self.map(), Some((self.start(), self.goal()))).fmt(f)
    }
}

/// A string that reports lack of memory.
struct Buffer(String);

impl Write for Buffer {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0.try_reserve(text.len()).map_err(|_| fmt::Error)?;
        self.0.write_str(text)
    }
}
