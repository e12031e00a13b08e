//! Telling the known forms apart by the characters that they use.

use super::frame::SizeHeader;
use super::rows::{Body, Row};
use super::spaces::{Hints, SpaceRules};
use crate::grid::{Map, Pos, Size};
use crate::text::error::{Cause, Result};
use crate::text::form::Form;
use crate::text::legend::{Legend, Role};
use crate::text::words::Line;

/// The letters for a start, each with those for its goal.
const ENDS: [(char, &str); 2] = [('S', "CEG"), ('A', "B")];

/// `legend` with every letter that the known forms use for an end.
pub(crate) fn with_any_ends(legend: Legend) -> Legend {
    let starts = ENDS.iter().map(|&(start, _)| (start, Role::Start));
    let goals = ENDS.iter().flat_map(|(_, goals)| goals.chars()).map(|goal| (goal, Role::Goal));
    Legend::of(legend.entries().chain(starts).chain(goals))
}

/// Every character that the rows of a known form may hold, a Moving AI map apart.
pub(crate) fn alphabet() -> Legend {
    use Role::{Floor, Mark, Wall};
    with_any_ends(Legend::of([('#', Wall), ('x', Wall), ('.', Floor), ('*', Floor), ('o', Mark)]))
}

/// The letters to write for ends that were read as `start` and `goal`: those, if they are a pair.
pub(crate) fn pair(start: Option<char>, goal: Option<char>) -> Option<(char, char)> {
    let leads_to = |goals: &str, goal: char| goals.contains(goal.to_ascii_uppercase());
    ENDS.iter().find_map(|&(first, goals)| match (start, goal) {
        (Some(start), _) if start.eq_ignore_ascii_case(&first) => {
            goal.filter(|&goal| leads_to(goals, goal)).or(goals.chars().next()).map(|g| (start, g))
        }
        (None, Some(goal)) if leads_to(goals, goal) => Some((first, goal)),
        _ => None,
    })
}

/// How often each byte occurs in the rows.
#[derive(Debug)]
pub(crate) struct Census([usize; 256]);

impl Census {
    pub(crate) fn new(body: &[Line]) -> Self {
        let mut counts = [0; 256];
        for line in body {
            line.text.bytes().for_each(|byte| counts[usize::from(byte)] += 1);
        }
        Self(counts)
    }

    fn count(&self, glyphs: &str) -> usize {
        glyphs.bytes().map(|byte| self.0[usize::from(byte)]).sum()
    }

    /// The commonest of the characters that the known forms use for walls.
    pub(crate) fn wall(&self) -> Option<char> {
        let used = ['X', 'x', '#'].into_iter().filter(|&wall| self.0[wall as usize] > 0);
        used.max_by_key(|&wall| self.0[wall as usize])
    }

    pub(crate) fn has_ends(&self, legend: &Legend) -> bool {
        let is_end = |glyph| matches!(legend.role(glyph), Some(Role::Start | Role::Goal));
        // The census is of bytes, so an end beyond ASCII is taken on trust.
        (0..128).any(|byte: u8| self.0[usize::from(byte)] > 0 && is_end(byte.into()))
            || legend.entries().any(|(glyph, _)| !glyph.is_ascii() && is_end(glyph))
    }

    /// The form of a text that has no Moving AI header.
    pub(crate) fn form(&self, body: &[Line], header: Option<SizeHeader>) -> Result<Form> {
        let (dots, stars, rings) = (self.count("."), self.count("*"), self.count("oO"));
        if dots > 2 {
            return Ok(Form::Dots);
        }
        let rows = Body::new(body, true)?;
        let core = rows.core();
        let is_gapless = |stride| {
            core.iter().all(|row| {
                (stride == 1 || row.is_spaced_from(row.indent))
                    && row.gaps(stride) == 0
                    && row.indent == core[0].indent
                    && !row.is_blank()
            })
        };
        let stride = [1, 2].into_iter().find(|&stride| is_gapless(stride));
        // A dot or two among rows that mostly have spaces for floor are typos.
        let roomy = core.iter().filter(|row| row.gaps(1) > 0 || row.indent != core[0].indent);
        let is_aligned = |row: &Row| row.span() == core[0].span() && row.gaps(1) == core[0].gaps(1);
        if dots > 0 && (2 * roomy.count() < core.len() || core.iter().all(is_aligned)) {
            return Ok(Form::Dots);
        }
        if rings > 0 && stride.is_some() {
            return Ok(Form::Dante);
        }
        if self.wall() == Some('#') || self.has_ends(&alphabet()) {
            return Ok(Form::Spaces);
        }
        let Some(stride) = stride.filter(|_| stars > 0) else { return Ok(Form::Course) };

        // Only walls and stars: Dante's floor, or a course maze whose floor is all path.
        let legend = &Form::Course.legend();
        let hints = Hints { legend, header, is_course: true, has_ends: false, stride: None };
        let as_course = SpaceRules::new(&rows, hints).exact().map(|layout| layout.size());
        let is_rectangle = core.iter().all(|row| row.end == core[0].end);
        let as_dante = Size::new(core.len(), core[0].span().div_ceil(stride));
        let is_upper_case = self.wall() == Some('X');
        // A lone star among the course's walls is the rat.
        let may_be_dante = is_rectangle && (is_upper_case || stars > 1);
        Ok(match as_course {
            Some(size)
                if may_be_dante
                    && size.rows == core.len()
                    && size != as_dante
                    && header.is_none() =>
            {
                let readings = [(size, "it is the course's form"), (as_dante, "it is Dante's")];
                return Err(Cause::Ambiguous { readings }.into());
            }
            Some(size) if is_upper_case && is_rectangle && size == as_dante => Form::Dante,
            None if is_upper_case || may_be_dante => Form::Dante,
            _ => Form::Course,
        })
    }
}

/// How many cells are marked, and the corners of the rectangle round them.
#[derive(Debug, Default)]
pub(crate) struct Marks {
    count: usize,
    corners: Option<(Pos, Pos)>,
}

impl Marks {
    /// Takes cells in reading order.
    pub(crate) fn add(&mut self, pos: Pos) {
        let (first, last) = self.corners.get_or_insert((pos, pos));
        (first.col, *last) = (first.col.min(pos.col), Pos::new(pos.row, last.col.max(pos.col)));
        self.count += 1;
    }

    /// Whether stars stand among floor, with no wall to explain them. A shortest path would then
    /// have no detour, and so a cell for each diagonal of its rectangle.
    pub(crate) fn may_be_walls(&self, census: &Census, size: Size) -> bool {
        let has_detour = |(first, last): (Pos, Pos)| self.count != first.manhattan(last) + 1;
        let is_bare = census.wall().is_none() && census.count("oO") == 0;
        // A lone star is the rat.
        is_bare
            && census.count("*") > 1
            && self.count < size.area()
            && self.corners.is_some_and(has_detour)
    }
}

/// The likelier form of a text that was read as `form` but has no space among its cells.
pub(crate) fn without_spaces(form: Form, map: &Map) -> Form {
    let size = map.size();
    let is_fork = |pos| size.neighbours4(pos).filter(|&next| map.is_floor(next)).count() > 2;
    match form {
        Form::Spaces => Form::Dots,
        // Stars that fork are not a path.
        Form::Course if size.positions().any(|pos| map.is_floor(pos) && is_fork(pos)) => {
            Form::Dante
        }
        _ => form,
    }
}

/// Whether the rows are of noughts and ones, going by the last.
pub(crate) fn is_binary(lines: &[Line]) -> bool {
    let alphabet = alphabet();
    let is_cell = |glyph: char| glyph.is_ascii_digit() || alphabet.role(glyph).is_some();
    let is_row = |line: &&Line| line.text.chars().all(|c| is_cell(c) || " \t,;\"[]{}".contains(c));
    let last = lines.iter().rfind(|line| line.text.contains(char::is_alphanumeric));
    last.filter(is_row).is_some_and(|line| line.text.contains(['0', '1']))
        && !lines.iter().filter(is_row).any(|line| line.text.contains(['#', '.', 'x', 'X']))
}
