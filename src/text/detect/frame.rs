//! What surrounds the rows: titles and a header above, notes below.

use crate::grid::{Pos, Size};
use crate::text::error::{Cause, Result};
use crate::text::form::Header;
use crate::text::legend::{Legend, Role};
use crate::text::words::{Line, after, is_filler, numbers, words};

/// A text taken apart.
#[derive(Debug)]
pub(crate) struct Frame<'a> {
    pub(crate) header: Option<SizeHeader>,
    /// The rows, and any blank lines around them.
    pub(crate) body: &'a [Line<'a>],
    /// From a line `start: R,C` below the rows.
    pub(crate) start: Option<Pos>,
    /// From a line `goal: R,C` below the rows.
    pub(crate) goal: Option<Pos>,
}

/// A header as found in a text.
#[derive(Debug, Clone, Copy)]
pub(crate) struct SizeHeader {
    pub(crate) kind: Header,
    pub(crate) size: Size,
    pub(crate) line: usize,
}

impl<'a> Frame<'a> {
    /// Takes `lines` apart. Body are made of the characters in `alphabet`.
    pub(crate) fn new(lines: &'a [Line<'a>], alphabet: &Legend) -> Result<Self> {
        let mut frame = Self { header: None, body: lines, start: None, goal: None };
        frame.take_notes()?;
        frame.take_heading(alphabet)?;
        Ok(frame)
    }

    fn take_notes(&mut self) -> Result<()> {
        let mut end_line = 0;
        while let Some(last) = self.body.iter().rposition(|line| !line.is_blank()) {
            let line = self.body[last];
            let note = |name| after(line.text, name).and_then(numbers);
            match (note("start:"), note("goal:")) {
                (Some([row, col]), _) => set_once(&mut self.start, row, col, line)?,
                (_, Some([row, col])) => set_once(&mut self.goal, row, col, line)?,
                _ if after(line.text, "steps:").and_then(numbers::<1>).is_some() => {}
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

    fn take_heading(&mut self, alphabet: &Legend) -> Result<()> {
        let lines = self.body;
        let Some(last) = lines.iter().rposition(|line| !line.is_blank()) else { return Ok(()) };
        let role = alphabet.roles();
        let (last_width, mut last_title) = (widths(lines[last]), None);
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
            let is_as_wide = index < last
                && (is_as_wide(line, last_width) || is_as_wide(line, widths(below[0])));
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

fn set_once(end: &mut Option<Pos>, row: usize, col: usize, line: Line) -> Result<()> {
    match end.replace(Pos::new(row, col)) {
        Some(_) => Err(Cause::Expected("one line for each end").on_line(line.number)),
        None => Ok(()),
    }
}

/// Whether two lines are equally long, with or without the white space around them.
fn is_as_wide(line: Line, other: [usize; 2]) -> bool {
    let [whole, trimmed] = widths(line);
    whole == other[0] || (trimmed == other[1] && trimmed > 1)
}

fn widths(line: Line) -> [usize; 2] {
    [line.text, line.text.trim()].map(|text| text.chars().count())
}

/// Whether a line above the first certain row is a row too, perhaps with a typo, and not a title.
fn is_row(text: &str, is_as_wide: bool, role: impl Fn(char) -> Option<Role>) -> bool {
    let [mut terrain, mut ends, mut foreign, mut fillers] = [0_usize; 4];
    let (mut digits, mut letters_in_a_row, mut has_word) = (0, 0, false);
    // Between separators, one bad cell may be a whole word, such as `NaN`.
    let fields = words(text);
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
fn moving_ai_header<'a>(lines: &'a [Line<'a>]) -> Result<Option<(SizeHeader, &'a [Line<'a>])>> {
    let number = |line: Line, name| after(line.text, name).and_then(numbers).map(|[value]| value);
    let is_typed = after(lines[0].text, "type").and_then(|rest| after(rest, "octile")).is_some();
    let (mut rows, mut cols, mut faulty) = (None, None, lines[0].number);
    let filled = lines.iter().enumerate().filter(|(_, line)| !line.is_blank());
    for (index, &line) in filled.skip(is_typed.into()) {
        match (rows, cols, number(line, "height"), number(line, "width")) {
            (None, _, height @ Some(_), _) => rows = height,
            (_, None, _, width @ Some(_)) => cols = width,
            (Some(rows), Some(cols), ..) if after(line.text, "map") == Some("") => {
                let header = announce(Header::MovingAi, rows, cols, lines[0])?;
                return Ok(Some((header, &lines[index + 1..])));
            }
            _ => {
                faulty = line.number;
                break;
            }
        }
    }
    if is_typed { Err(Cause::Expected(MOVING_AI_HEADER).on_line(faulty)) } else { Ok(None) }
}

pub(crate) const MOVING_AI_HEADER: &str =
    "a Moving AI header: the lines `type octile`, `height N`, `width N` and `map`";

/// The header `R C` or `R C K D`, if `line` is one.
fn numeric_header(line: Line, below: &[Line], alphabet: &Legend) -> Result<Option<SizeHeader>> {
    let (kind, rows, cols, count) = match (numbers(line.text), numbers(line.text)) {
        (Some([rows, cols]), _) => (Header::Size, rows, cols, 2),
        (_, Some([rows, cols, steps, edits])) => (Header::Task { steps, edits }, rows, cols, 4),
        _ => return Ok(None),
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
    announce(kind, rows, cols, line).map(Some)
}

fn announce(kind: Header, rows: usize, cols: usize, line: Line) -> Result<SizeHeader> {
    let size = Size::new(rows, cols).checked().map_err(|e| Cause::Grid(e).on_line(line.number))?;
    Ok(SizeHeader { kind, size, line: line.number })
}
