//! What surrounds the rows: titles and a header above, notes below.

use super::decode::Line;
use super::form::Header;
use super::legend::{Legend, Role, is_punctuation};
use super::{Cause, ReadError};
use crate::grid::{Pos, Size};

/// A text taken apart.
#[derive(Debug)]
pub(super) struct Frame<'a> {
    pub(super) header: Option<Announced>,
    /// The rows, and any blank lines around them.
    pub(super) body: &'a [Line<'a>],
    /// From a line `start: R,C` below the rows.
    pub(super) start: Option<Pos>,
    /// From a line `goal: R,C` below the rows.
    pub(super) goal: Option<Pos>,
}

/// A header as found in a text.
#[derive(Debug, Clone, Copy)]
pub(super) struct Announced {
    pub(super) kind: Header,
    pub(super) size: Size,
    pub(super) line: usize,
}

impl<'a> Frame<'a> {
    /// Takes `lines` apart. Rows are made of the characters in `alphabet`.
    pub(super) fn new(lines: &'a [Line<'a>], alphabet: &Legend) -> Result<Self, ReadError> {
        let mut frame = Self { header: None, body: lines, start: None, goal: None };
        frame.take_notes()?;
        frame.take_heading(alphabet)?;
        Ok(frame)
    }

    fn take_notes(&mut self) -> Result<(), ReadError> {
        let mut end_line = 0;
        while let Some(last) = self.body.iter().rposition(|line| !line.is_blank()) {
            let line = self.body[last];
            let note = |name| after(line.text, name).and_then(numbers);
            match (note("start:"), note("goal:"), note("steps:")) {
                (Some(([row, col, ..], 2)), ..) => set_once(&mut self.start, row, col, line)?,
                (_, Some(([row, col, ..], 2)), _) => set_once(&mut self.goal, row, col, line)?,
                (.., Some((_, 1))) => {}
                _ if after(line.text, "no path") == Some("") => {}
                _ => break,
            }
            if self.start.is_some() != self.goal.is_some() && end_line == 0 {
                end_line = line.number;
            }
            self.body = &self.body[..last];
        }
        match (self.start, self.goal) {
            (Some(_), None) => Err(Cause::MissingEnd { end: "goal" }.on_line(end_line)),
            (None, Some(_)) => Err(Cause::MissingEnd { end: "start" }.on_line(end_line)),
            _ => Ok(()),
        }
    }

    fn take_heading(&mut self, alphabet: &Legend) -> Result<(), ReadError> {
        let lines = self.body;
        let Some(last) = lines.iter().rposition(|line| !line.is_blank()) else { return Ok(()) };
        let role = alphabet.roles();
        let (last_width, mut last_title) = (Width::of(lines[last]), None);
        for (index, &line) in lines.iter().enumerate().filter(|(_, line)| !line.is_blank()) {
            let below = &lines[index + 1..];
            if let Some((header, body)) = moving_ai_header(&lines[index..])? {
                (self.header, self.body) = (Some(header), body);
                return Ok(());
            }
            if let Some(header) = numeric_header(line, below, alphabet)? {
                (self.header, self.body) = (Some(header), below);
                return Ok(());
            }
            let width = Width::of(line);
            let is_as_wide = index < last
                && (width.matches(last_width) || width.matches(Width::of(lines[index + 1])));
            if is_row(line.text, is_as_wide, &role) {
                return Ok(());
            }
            (self.body, last_title) = (below, Some(line));
        }
        // Every line passed for a title, so the rows are in a form that is not known.
        let line = last_title.unwrap_or(lines[last]);
        let is_foreign = |glyph| !is_filler(glyph) && alphabet.role(glyph).is_none();
        Err(match line.text.char_indices().find(|&(_, glyph)| is_foreign(glyph)) {
            Some((at, found)) => line.fault_at(&line.text[at..], Cause::Stray { found }),
            None => Cause::Expected("a maze").on_line(line.number),
        })
    }
}

fn set_once(end: &mut Option<Pos>, row: usize, col: usize, line: Line) -> Result<(), ReadError> {
    match end.replace(Pos::new(row, col)) {
        Some(_) => Err(Cause::Expected("one line for each end").on_line(line.number)),
        None => Ok(()),
    }
}

/// A line's length with and without the white space around it.
#[derive(Clone, Copy)]
struct Width([usize; 2]);

impl Width {
    fn of(line: Line) -> Self {
        Self([line.text, line.text.trim()].map(|text| text.chars().count()))
    }

    fn matches(self, other: Self) -> bool {
        self.0[0] == other.0[0] || (self.0[1] == other.0[1] && self.0[1] > 1)
    }
}

/// Whether a line above the first certain row is a row too, perhaps with a typo, and not a title.
fn is_row(text: &str, is_as_wide: bool, role: impl Fn(char) -> Option<Role>) -> bool {
    let [mut terrain, mut ends, mut foreign, mut fillers] = [0_usize; 4];
    let (mut digits, mut letters_in_a_row, mut has_word) = (0, 0, false);
    // Between separators, one bad cell may be a whole word, such as `NaN`.
    let fields = text.split(is_filler).filter(|field| !field.is_empty());
    let is_terrain = |glyph| matches!(role(glyph), Some(Role::Wall | Role::Floor));
    let cells = fields.clone().filter(|field| field.parse().is_ok_and(is_terrain)).count();
    if 2 * cells > fields.count() {
        return true;
    }
    for glyph in text.chars() {
        let role = role(glyph);
        match role {
            _ if is_filler(glyph) => fillers += 1,
            Some(Role::Start | Role::Goal) => ends += 1,
            Some(_) => terrain += 1,
            None => foreign += 1,
        }
        let is_letter = glyph.is_alphabetic() && !is_terrain(glyph);
        letters_in_a_row = if is_letter { letters_in_a_row + 1 } else { 0 };
        digits += usize::from(glyph.is_ascii_digit() && role.is_none());
        has_word |= letters_in_a_row >= 3 || digits >= 2;
    }
    // A row has two ends at most. More are the letters of a word.
    let (known, unknown) = (terrain + ends.min(2), foreign + ends.saturating_sub(2));
    if unknown == 0 || (is_as_wide && (known > unknown || foreign <= 1)) {
        return true;
    }
    let is_prose = has_word && unknown > 1;
    !is_prose && (foreign == 0 || known + fillers > unknown || (is_as_wide && terrain > 0))
}

/// The header `type`, `height`, `width`, `map` if `lines` start with one, and the lines after it.
fn moving_ai_header<'a>(
    lines: &'a [Line<'a>],
) -> Result<Option<(Announced, &'a [Line<'a>])>, ReadError> {
    let number = |line: Line, name| match after(line.text, name).and_then(numbers) {
        Some(([value, ..], 1)) => Some(value),
        _ => None,
    };
    let is_typed = after(lines[0].text, "type").and_then(|rest| after(rest, "octile")).is_some();
    let (mut rows, mut cols) = (None, None);
    let filled = lines.iter().enumerate().filter(|(_, line)| !line.is_blank());
    for (index, &line) in filled.skip(is_typed.into()) {
        let is_last = after(line.text, "map") == Some("");
        match (rows, cols) {
            (None, _) if number(line, "height").is_some() => rows = number(line, "height"),
            (_, None) if number(line, "width").is_some() => cols = number(line, "width"),
            (Some(rows), Some(cols)) if is_last => {
                let header = announce(Header::MovingAi, rows, cols, lines[0])?;
                return Ok(Some((header, &lines[index + 1..])));
            }
            _ if is_typed => return Err(Cause::Expected(MOVING_AI_HEADER).on_line(line.number)),
            _ => break,
        }
    }
    if is_typed {
        Err(Cause::Expected(MOVING_AI_HEADER).on_line(lines[0].number))
    } else {
        Ok(None)
    }
}

pub(super) const MOVING_AI_HEADER: &str =
    "a Moving AI header: the lines `type octile`, `height N`, `width N` and `map`";

/// The header `R C` or `R C K D`, if `line` is one.
fn numeric_header(
    line: Line,
    below: &[Line],
    alphabet: &Legend,
) -> Result<Option<Announced>, ReadError> {
    let Some(([rows, cols, steps, edits], count @ (2 | 4))) = numbers(line.text) else {
        return Ok(None);
    };
    // Under a legend of digits the line may as well be a row.
    let glyphs = |line: Line<'_>| line.text.chars().filter(|&glyph| !is_filler(glyph)).count();
    if glyphs(line) == count
        && line.text.chars().all(|c| is_filler(c) || alphabet.role(c).is_some())
    {
        let mut filled = below.iter().filter(|line| !line.is_blank());
        let fits = filled.clone().count() == rows && filled.all(|&row| glyphs(row) == cols);
        if !fits || rows == 0 {
            return Ok(None);
        } else if cols == count {
            let as_header = (Size::new(rows, cols), "this line is a header");
            let as_row = (Size::new(rows + 1, cols), "it is a row");
            return Err(Cause::Ambiguous { readings: [as_header, as_row] }.on_line(line.number));
        }
    }
    let kind = if count == 2 { Header::Size } else { Header::Task { steps, edits } };
    announce(kind, rows, cols, line).map(Some)
}

fn announce(kind: Header, rows: usize, cols: usize, line: Line) -> Result<Announced, ReadError> {
    match Size::new(rows, cols).checked() {
        Ok(size) => Ok(Announced { kind, size, line: line.number }),
        Err(error) => Err(Cause::Grid(error).on_line(line.number)),
    }
}

/// The numbers that make up `text` and their count, if there are four at most and nothing else.
fn numbers(text: &str) -> Option<([usize; 4], usize)> {
    let (mut values, mut count) = ([0; 4], 0);
    for word in text.split(is_filler).filter(|word| !word.is_empty()) {
        if !word.bytes().all(|byte| byte.is_ascii_digit()) {
            return None;
        }
        *values.get_mut(count)? = word.parse().unwrap_or(usize::MAX);
        count += 1;
    }
    Some((values, count))
}

/// What follows `word`, if `text` starts with it in either case.
fn after<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    let (head, rest) = text.trim_matches(is_filler).split_at_checked(word.len())?;
    head.eq_ignore_ascii_case(word).then_some(rest)
}

/// Whether `glyph` can stand between cells.
pub(super) fn is_filler(glyph: char) -> bool {
    glyph == ' ' || is_punctuation(glyph)
}
