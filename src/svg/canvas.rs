//! Drawing on a grid, in units of one cell.

use std::fmt::{self, Formatter};
use std::ops::Range;

use super::style::{Colour, FLOOR, GOAL, INK, Line, Mark, START};
use crate::grid::{Direction, Map, Pos, Size};
use crate::maze::Maze;
use crate::search::Path;

/// XML parsers refuse huge attributes, so a long outline is cut into several elements.
pub(super) const PIECES_PER_ELEMENT: usize = 10_000;

/// A straight stroke: its row or column, and the cells along it.
pub(super) type Run = (usize, Range<usize>);

/// Writes the SVG elements of one panel.
pub(super) struct Canvas<'a, 'f> {
    pub f: &'a mut Formatter<'f>,
    pub size: Size,
    /// Pixels to a cell.
    pub scale: f64,
}

impl Canvas<'_, '_> {
    pub fn background(&mut self, colour: Colour) -> fmt::Result {
        let Size { rows, cols } = self.size;
        writeln!(self.f, r#"<rect width="{cols}" height="{rows}" fill="{colour}"/>"#)
    }

    /// Paints the cells for which `inside` holds.
    pub fn fill(&mut self, colour: Colour, inside: impl Fn(Pos) -> bool) -> fmt::Result {
        let size = self.size;
        let at = |row, col| size.contains(Pos { row, col }) && inside(Pos { row, col });
        let alone = |row, col: usize| !at(row, col.wrapping_sub(1)) && !at(row, col + 1);
        // A cell that is alone in its row goes with its column, unless it is alone there too.
        let across = runs(size.rows, size.cols, &at).filter(|&(row, ref cols)| {
            cols.len() > 1 || !(at(row.wrapping_sub(1), cols.start) || at(row + 1, cols.start))
        });
        let down = runs(size.cols, size.rows, |col, row| at(row, col))
            .filter(|(col, rows)| rows.len() > 1 && rows.clone().any(|row| alone(row, *col)));
        self.fill_runs(colour, across)?;
        self.strokes(format_args!(r#"stroke="{colour}" transform="translate(.5)""#), true, down)
    }

    /// Paints runs along rows.
    pub fn fill_runs(&mut self, colour: Colour, runs: impl Iterator<Item = Run>) -> fmt::Result {
        self.strokes(format_args!(r#"stroke="{colour}" transform="translate(0 .5)""#), false, runs)
    }

    /// Faint lines between the cells, if those are large enough to count.
    pub fn grid(&mut self) -> fmt::Result {
        if self.scale < 12.0 {
            return Ok(());
        }
        let (Size { rows, cols }, width) = (self.size, 1.0 / self.scale);
        writeln!(
            self.f,
            r##"<g stroke="#8490a5" stroke-opacity=".25" stroke-width="{width:.3}">"##
        )?;
        self.strokes(format_args!(""), false, (1..rows).map(|row| (row, 0..cols)))?;
        self.strokes(format_args!(""), true, (1..cols).map(|col| (col, 0..rows)))?;
        writeln!(self.f, "</g>")
    }

    /// The walls of `map`, over whatever its floor is painted with.
    pub fn walls(&mut self, map: &Map) -> fmt::Result {
        self.fill(INK, |pos| !map.is_floor(pos))?;
        self.grid()
    }

    /// A line through the centres of the cells that `moves` lead through.
    pub fn line(
        &mut self,
        line: Line,
        mut pos: Pos,
        moves: impl Iterator<Item = Direction>,
    ) -> fmt::Result {
        let mut moves = moves.peekable();
        self.begin_line(line)?;
        while moves.peek().is_some() {
            write!(self.f, r#"<path d="M{} {}"#, pos.col, pos.row)?;
            for _ in 0..PIECES_PER_ELEMENT {
                let Some(&way) = moves.peek() else { break };
                let mut steps = 0;
                while moves.next_if_eq(&way).is_some() {
                    (pos, steps) = (pos.step(way), steps + 1);
                }
                write!(self.f, "{}{steps}", ["h", "v", "h-", "v-"][way as usize])?;
            }
            writeln!(self.f, r#""/>"#)?;
        }
        writeln!(self.f, "</g>")
    }

    pub fn path(&mut self, line: Line, path: Option<&Path>) -> fmt::Result {
        path.map_or(Ok(()), |path| self.line(line, path.start(), path.moves().iter().copied()))
    }

    /// A line from each cell to the one right of it or below it, wherever `linked` holds.
    pub fn links(&mut self, line: Line, linked: impl Fn(Pos, Direction) -> bool) -> fmt::Result {
        let Size { rows, cols } = self.size;
        let across = runs(rows, cols, |row, col| linked(Pos { row, col }, Direction::Right));
        let down = runs(cols, rows, |col, row| linked(Pos { row, col }, Direction::Down));
        self.begin_line(line)?;
        self.strokes(format_args!(""), false, across)?;
        self.strokes(format_args!(""), true, down)?;
        writeln!(self.f, "</g>")
    }

    /// Marks that fit their cells.
    pub fn marks(&mut self, mark: Mark, cells: impl Iterator<Item = Pos>) -> fmt::Result {
        let mut cells = cells.peekable();
        while cells.peek().is_some() {
            self.begin_mark(mark)?;
            write!(self.f, r#" d=""#)?;
            for Pos { row, col } in cells.by_ref().take(PIECES_PER_ELEMENT) {
                write!(self.f, "M{col}.5 {row}.5{}", mark.shape)?;
            }
            writeln!(self.f, r#""/>"#)?;
        }
        Ok(())
    }

    /// A mark that stays large enough to find, however small the cells.
    pub fn landmark(&mut self, mark: Mark, Pos { row, col }: Pos) -> fmt::Result {
        let (zoom, shape) = ((18.0 / self.scale).max(1.0), mark.shape);
        self.begin_mark(mark)?;
        writeln!(
            self.f,
            r#" transform="translate({col}.5 {row}.5) scale({zoom:.2})" d="M0 0{shape}"/>"#
        )
    }

    pub fn ends(&mut self, maze: &Maze) -> fmt::Result {
        self.landmark(START, maze.start())?;
        self.landmark(GOAL, maze.goal())
    }

    /// White floor and the walls of `map`.
    pub fn map(&mut self, map: &Map) -> fmt::Result {
        self.background(FLOOR)?;
        self.walls(map)
    }

    fn begin_mark(&mut self, Mark { fill, outline, .. }: Mark) -> fmt::Result {
        write!(self.f, r#"<path fill="{fill}" stroke="{outline}" stroke-width=".09""#)
    }

    pub fn begin_line(&mut self, Line { colour, width, dotted }: Line) -> fmt::Result {
        // On tiny cells, lines keep the width that they have on cells of five pixels.
        let zoom = (5.0 / self.scale).max(1.0);
        write!(self.f, r#"<g transform="translate(.5 .5)" stroke-linecap="round""#)?;
        if dotted {
            write!(self.f, r#" stroke-dasharray="0 {:.4}""#, zoom / 3.0)?;
        }
        writeln!(self.f, r#" stroke="{colour}" stroke-width="{:.2}">"#, width * zoom)
    }

    /// Writes runs along rows or, if `vertical`, columns. They must come in order.
    fn strokes(
        &mut self,
        attributes: fmt::Arguments<'_>,
        vertical: bool,
        runs: impl Iterator<Item = Run>,
    ) -> fmt::Result {
        let mut runs = runs.peekable();
        while runs.peek().is_some() {
            write!(self.f, r#"<path d=""#)?;
            let mut pen = None;
            for (line, cells) in runs.by_ref().take(PIECES_PER_ELEMENT) {
                let (command, along, aside) = match pen.replace((line, cells.end)) {
                    Some((same, end)) if same == line => ('m', cells.start - end, 0),
                    _ => ('M', cells.start, line),
                };
                match vertical {
                    false => write!(self.f, "{command}{along} {aside}h{}", cells.len())?,
                    true => write!(self.f, "{command}{aside} {along}v{}", cells.len())?,
                }
            }
            writeln!(self.f, r#"" {attributes}/>"#)?;
        }
        Ok(())
    }
}

/// The longest runs for which `holds(line, cell)`, in `lines` lines of `len` cells.
fn runs(
    lines: usize,
    len: usize,
    holds: impl Fn(usize, usize) -> bool + Copy,
) -> impl Iterator<Item = Run> {
    (0..lines).flat_map(move |line| {
        let mut end = 0;
        std::iter::from_fn(move || {
            let start = (end..len).find(|&cell| holds(line, cell))?;
            end = (start..len).find(|&cell| !holds(line, cell)).unwrap_or(len);
            Some((line, start..end))
        })
    })
}
