//! The one reader: from bytes to a map, its ends and its format.

use std::str::FromStr;

use super::decode::decode;
use super::detect::census::{self, Census};
use super::detect::frame::{Frame, MOVING_AI_HEADER};
use super::detect::layout::Layout;
use super::detect::rows::{Body, Row, glyph};
use super::detect::spaces::{Hints, SpaceRules};
use super::error::{Cause, ReadError};
use super::form::{Form, Format, Header, Separator, Style, Tiles};
use super::legend::{Legend, Role};
use super::words::{self, Line};
use crate::error::Error;
use crate::grid::{Cell, Map, Pos};
use crate::maze::Maze;
use crate::memory::{self, TryPush};

/// What a caller knows about a text. By default the text must speak for itself.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[must_use]
pub struct ReadOptions {
    form: Option<Form>,
    legend: Option<Legend>,
    start: Option<Pos>,
    goal: Option<Pos>,
}

impl ReadOptions {
    /// Names the form, in place of any legend.
    pub fn form(self, form: Form) -> Self {
        Self { form: Some(form), legend: None, ..self }
    }

    /// Gives the meaning of each character, in place of any form.
    pub fn legend(self, legend: Legend) -> Self {
        Self { form: None, legend: Some(legend), ..self }
    }

    /// Supplies the start. Any in the text are floor.
    pub fn start(self, start: Pos) -> Self {
        Self { start: Some(start), ..self }
    }

    /// Supplies the goal. Any in the text are floor.
    pub fn goal(self, goal: Pos) -> Self {
        Self { goal: Some(goal), ..self }
    }
}

/// Reads a maze, and the format that writes it back the way it came.
///
/// Each end is the one in `options`, or else the one in the text. A text that marks neither leads
/// from corner to corner, except a Moving AI map.
///
/// ```
/// use mazewright::text::{self, ReadOptions};
///
/// let (maze, format) = text::read_maze(b"Week 3\r\n x \r\n   \r\nxx ", &ReadOptions::default())?;
/// let solved = format.write_maze(&maze, maze.shortest_path().as_ref())?.to_string();
/// assert_eq!(solved, "*x \n***\nxx*\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// As for [`read_map`], or an end is missing, doubled or outside the map.
pub fn read_maze(
    text: impl AsRef<[u8]>,
    options: &ReadOptions,
) -> Result<(Maze, Format), ReadError> {
    let Reading { map, format, starts, goals, .. } = read(text.as_ref(), options)?;
    let start = options.start.map_or_else(|| starts.only("start"), |start| Ok(Some(start)))?;
    let goal = options.goal.map_or_else(|| goals.only("goal"), |goal| Ok(Some(goal)))?;
    let has_corners = format.style.header != Some(Header::MovingAi);
    let (start, goal) = match (start, goal, starts.first, goals.first) {
        (.., Some(from), Some(to))
            if options.start.or(options.goal).is_none()
                && format.style.legend.role(to.glyph) != Some(Role::Goal) =>
        {
            return Err(from.fault(Cause::MissingEnd { end: "goal" }));
        }
        (Some(start), Some(goal), ..) => (start, goal),
        (_, None, Some(from), _) => return Err(from.fault(Cause::MissingEnd { end: "goal" })),
        (None, _, _, Some(to)) => return Err(to.fault(Cause::MissingEnd { end: "start" })),
        _ if has_corners => (start.unwrap_or_default(), goal.unwrap_or(map.size().last())),
        _ => return Err(Cause::NoEnds.into()),
    };
    Ok((Maze::new(map, start, goal)?, format))
}

/// Reads a map, and the format that writes it back the way it came. Any ends are floor.
///
/// # Errors
/// The text is malformed, ambiguous, in no known form or too large, or memory is short.
pub fn read_map(text: impl AsRef<[u8]>, options: &ReadOptions) -> Result<(Map, Format), ReadError> {
    read(text.as_ref(), options).map(|reading| (reading.map, reading.format))
}

/// Reads any [known form](Form), as [`read_maze`] does.
impl FromStr for Maze {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Ok(read_maze(text, &ReadOptions::default())?.0)
    }
}

/// Reads any [known form](Form), as [`read_map`] does.
impl FromStr for Map {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Ok(read_map(text, &ReadOptions::default())?.0)
    }
}

struct Reading {
    map: Map,
    format: Format,
    starts: Candidates,
    goals: Candidates,
    /// The path marks and the ends.
    marks: census::Marks,
}

/// The places that a text gives for one end.
#[derive(Default)]
struct Candidates {
    first: Option<Letter>,
    second: Option<Letter>,
    noted: Option<Pos>,
}

/// An end as marked in the rows.
#[derive(Clone, Copy)]
struct Letter {
    glyph: char,
    pos: Pos,
    line: usize,
    column: usize,
}

impl Letter {
    fn fault(self, cause: Cause) -> ReadError {
        cause.at(self.line, self.column)
    }
}

impl Candidates {
    fn add(&mut self, letter: impl FnOnce() -> Letter) {
        let slot = if self.first.is_none() { &mut self.first } else { &mut self.second };
        slot.get_or_insert_with(letter);
    }

    fn only(&self, end: &'static str) -> Result<Option<Pos>, ReadError> {
        match self.second.or(self.first.filter(|_| self.noted.is_some())) {
            Some(second) => Err(second.fault(Cause::SecondEnd { end })),
            None => Ok(self.noted.or(self.first.map(|letter| letter.pos))),
        }
    }
}

fn read(bytes: &[u8], options: &ReadOptions) -> Result<Reading, ReadError> {
    let text = decode(bytes)?;
    let lines = memory::collected(words::lines(&text))?;
    read_lines(&lines, options).map_err(|error| match error.cause() {
        Cause::Grid(Error::OutOfMemory) => error,
        _ if options.legend.is_none() && census::is_binary(&lines) => Cause::NeedsLegend.into(),
        _ => error,
    })
}

fn read_lines(lines: &[Line], options: &ReadOptions) -> Result<Reading, ReadError> {
    let frame = Frame::new(lines, &options.legend.unwrap_or_else(census::alphabet))?;
    let census = Census::new(frame.body);
    let header = frame.header.map(|header| header.kind);
    let form = match (options.form, header == Some(Header::MovingAi)) {
        _ if options.legend.is_some() => None,
        (Some(Form::MovingAi), false) => return Err(Cause::Expected(MOVING_AI_HEADER).into()),
        (Some(form), _) => Some(form),
        (None, true) => Some(Form::MovingAi),
        (None, false) => Some(census.form(frame.body, frame.header)?),
    };
    let terrain = |form: Form| match census.wall() {
        Some(wall) if form != Form::MovingAi => form.legend_with_wall(wall),
        _ => form.legend(),
    };
    let legend = match (options.legend, form.unwrap_or(Form::Dots)) {
        (Some(legend), _) => legend,
        (None, Form::MovingAi) => Form::MovingAi.legend(),
        (None, form) => census::with_any_ends(terrain(form)),
    };

    let rows = Body::new(frame.body, legend.space_is_floor())?;
    let hints = Hints {
        legend: &legend,
        header: frame.header,
        is_course: matches!(form, Some(Form::Course | Form::Harness)),
        has_ends: census.has_ends(&legend) || frame.start.is_some(),
        stride: options.form.map(|form| if form == Form::Harness { 2 } else { 1 }),
    };
    let layout = find_grid(&rows, hints)?;
    let spaced = layout.rows.first().filter(|_| layout.stride == 2).map(|row| Separator {
        glyph: ' ',
        closes_row: hints.is_course
            && (row.len != 2 * layout.cols - 1 || options.form == Some(Form::Harness)),
    });
    let style =
        Style { legend, is_known: form.is_some(), header, separator: rows.separator.or(spaced) };
    let mut reading = fill(layout, style)?;
    (reading.starts.noted, reading.goals.noted) = (frame.start, frame.goal);

    if let Some(mut form) = form {
        if options.form.is_none()
            && form != Form::MovingAi
            && reading.marks.may_be_walls(&census, layout.size())
        {
            return Err(Cause::StarsForWalls.into());
        }
        let is_full = |row: &Row| row.filled[0] + row.filled[1] == layout.cols;
        if options.form.is_none() && layout.rows.iter().all(is_full) {
            form = census::without_spaces(form, &reading.map);
        }
        let [start, goal] = [&reading.starts, &reading.goals].map(|end| Some(end.first?.glyph));
        let lettered = census::pair(start, goal).and_then(|(s, g)| terrain(form).ends(s, g).ok());
        reading.format.style.legend = lettered.unwrap_or(terrain(form));
    }
    Ok(reading)
}

/// The grid within `rows`, every cell of which is then in the legend.
fn find_grid<'a>(rows: &'a Body<'a>, hints: Hints<'a>) -> Result<Layout<'a>, ReadError> {
    let role = hints.legend.roles();
    for row in rows.core().iter().filter(|row| !row.is_spelt_with(|c| role(c).is_some())) {
        for cell in row.cells() {
            let found = glyph(cell);
            let cause = match role(found) {
                None if cell.is_empty() => Cause::Expected("a cell between separators"),
                None => Cause::Stray { found },
                Some(_) if cell.len() > found.len_utf8() => Cause::Expected("one character a cell"),
                Some(_) => continue,
            };
            return Err(row.line.fault_at(cell, cause));
        }
    }
    if hints.legend.space_is_floor() {
        SpaceRules::new(rows, hints).layout()
    } else if rows.core.is_empty() && hints.header.is_none() {
        Err(Cause::Expected("a maze").into())
    } else {
        Layout::solid(rows, hints.header)
    }
}

fn fill(layout: Layout, style: Style) -> Result<Reading, ReadError> {
    let size = layout.size();
    let mut map = Map::filled(size, Cell::Floor)?;
    let (mut starts, mut goals) = (Candidates::default(), Candidates::default());
    let [wall, floor] = [Role::Wall, Role::Floor].map(|role| style.legend.glyph(role));
    let (mut places, mut glyphs) = (Vec::new(), Vec::new());
    let (role, mut marks) = (style.legend.roles(), census::Marks::default());
    for (index, row) in layout.rows.iter().enumerate() {
        places.clear();
        places.try_reserve(row.len)?;
        row.for_each_glyph(|glyph| places.push(glyph));
        for (col, glyph) in layout.cells(row, places.iter().copied()).enumerate() {
            let (pos, role) = (Pos::new(index, col), role(glyph));
            map.set(pos, if role == Some(Role::Wall) { Cell::Wall } else { Cell::Floor })?;
            // One test, not two, as walls and floor alternate too wildly to predict.
            if Some(glyph) == std::hint::select_unpredictable(role == Some(Role::Wall), wall, floor)
            {
                continue;
            }
            let letter = || {
                let column = row.column(layout.place(row, col));
                Letter { glyph, pos, line: row.line.number, column }
            };
            if matches!(role, Some(Role::Start | Role::Goal | Role::Mark)) {
                marks.add(pos);
            }
            match role {
                Some(Role::Start) => starts.add(letter),
                Some(Role::Goal) => goals.add(letter),
                Some(Role::Wall | Role::Floor) => {
                    glyphs.try_push((size.index(pos) as u32, glyph))?
                }
                Some(Role::Mark) | None => {}
            }
        }
    }
    let tiles = (!glyphs.is_empty()).then_some(Tiles { size, glyphs });
    Ok(Reading { map, format: Format { style, tiles }, starts, goals, marks })
}
