//! What a caller can say about a text.

use super::form::Form;
use super::legend::{Legend, LegendError, Role};
use crate::grid::Pos;

/// What a caller knows about a text. By default the text must speak for itself.
///
/// [`walls`](Self::walls), [`floors`](Self::floors) and [`ends`](Self::ends) each give a part of a
/// legend. The other characters keep their usual meaning, and if that leaves no wall or no floor, it
/// is the commonest character that has none.
///
/// ```
/// use mazewright::text::{self, ReadOptions};
///
/// let options = ReadOptions::default().skip(1).walls("~")?.ends('@', '$')?.nearest(true);
/// let (maze, _) = text::read_maze("4 2 7\n@~$_\n___$\n", &options)?;
/// assert_eq!(maze.shortest_path().expect("a way round").steps(), 4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[must_use]
pub struct ReadOptions {
    pub(super) form: Option<Form>,
    /// The characters whose meaning the caller gave.
    pub(super) given: Legend,
    /// Whether no other character has a meaning.
    pub(super) is_whole: bool,
    pub(super) wall_values: Values,
    pub(super) start: Option<Pos>,
    pub(super) goal: Option<Pos>,
    pub(super) skip: usize,
    pub(super) nearest: bool,
    pub(super) keep_numbers: bool,
}

impl Default for ReadOptions {
    fn default() -> Self {
        Self {
            form: None,
            given: Legend::EMPTY,
            is_whole: false,
            wall_values: Values::NONE,
            start: None,
            goal: None,
            skip: 0,
            nearest: false,
            keep_numbers: true,
        }
    }
}

impl ReadOptions {
    /// Names the form, in place of any legend, walls, floors or wall values.
    pub fn form(self, form: Form) -> Self {
        let ends = self.given.without(Role::Wall).without(Role::Floor);
        let given = if self.is_whole { Legend::EMPTY } else { ends };
        Self { form: Some(form), given, is_whole: false, wall_values: Values::NONE, ..self }
    }

    /// Gives the meaning of each character, in place of any form.
    pub fn legend(self, legend: Legend) -> Self {
        Self { form: None, given: legend, is_whole: true, ..self }
    }

    /// Gives the characters for walls, in place of any form. `"1"` serves any matrix of 0 and 1.
    ///
    /// # Errors
    /// There are none or too many, or one is reserved or taken.
    pub fn walls(self, walls: &str) -> Result<Self, LegendError> {
        Ok(Self { form: None, given: self.given.replacing(Role::Wall, walls)?, ..self })
    }

    /// Gives the characters for floor, in place of any form.
    ///
    /// # Errors
    /// There are none or too many, or one is reserved or taken.
    pub fn floors(self, floors: &str) -> Result<Self, LegendError> {
        Ok(Self { form: None, given: self.given.replacing(Role::Floor, floors)?, ..self })
    }

    /// Gives the characters of the start and the goal, in place of the usual letters.
    ///
    /// # Errors
    /// A character is reserved or taken, or the legend is full.
    pub fn ends(self, start: char, goal: char) -> Result<Self, LegendError> {
        Ok(Self { given: self.given.ends(start, goal)?, ..self })
    }

    /// Reads a matrix of numbers, in which `values` are walls and all other numbers are floor.
    ///
    /// # Errors
    /// There are none, or over 64. Whole numbers that count upwards are one, however many.
    pub fn wall_values(self, values: impl IntoIterator<Item = f64>) -> Result<Self, LegendError> {
        Ok(Self { form: None, wall_values: Values::new(values)?, ..self })
    }

    /// Supplies the start. Any in the text are floor. Among thin walls, `start` counts rooms.
    pub fn start(self, start: Pos) -> Self {
        Self { start: Some(start), ..self }
    }

    /// Supplies the goal. Any in the text are floor. Among thin walls, `goal` counts rooms.
    pub fn goal(self, goal: Pos) -> Self {
        Self { goal: Some(goal), ..self }
    }

    /// Passes over the first `lines`, whatever they hold.
    pub fn skip(self, lines: usize) -> Self {
        Self { skip: lines, ..self }
    }

    /// Whether the text may mark several goals. The maze's goal is then the one fewest steps from the
    /// start, or the first if none can be reached.
    pub fn nearest(self, nearest: bool) -> Self {
        Self { nearest, ..self }
    }

    /// Whether the format of a matrix keeps a copy of its text, as it does by default. Without one
    /// it takes no memory, and writes characters for wall and floor in place of the numbers.
    pub fn keep_numbers(self, keep: bool) -> Self {
        Self { keep_numbers: keep, ..self }
    }

    /// The options that still apply to a text once it has been written out again.
    pub(super) fn for_reading_back(&self) -> Self {
        Self { form: None, start: None, goal: None, skip: 0, ..*self }
    }

    /// The given characters, with the other digit if they are half the legend of a matrix of 0 and 1.
    pub(super) fn known(&self) -> Legend {
        let mut terrain = self.given.entries().filter(|entry| entry.1.is_terrain());
        match (terrain.next(), terrain.next()) {
            (Some((digit @ ('0' | '1'), role)), None) if self.wall_values.is_empty() => {
                let other = if role == Role::Wall { Role::Floor } else { Role::Wall };
                self.given.or([(if digit == '0' { '1' } else { '0' }, other)])
            }
            _ => self.given,
        }
    }
}

/// A small set of numbers that is `Copy`, as the options are.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Values {
    /// The bits of a number, and how many whole numbers follow it in the set.
    runs: [(u64, u32); Self::CAPACITY],
    len: usize,
}

impl Values {
    const CAPACITY: usize = 64;
    const NONE: Self = Self { runs: [(0, 0); Self::CAPACITY], len: 0 };

    pub(super) fn new(values: impl IntoIterator<Item = f64>) -> Result<Self, LegendError> {
        let mut set = Self::NONE;
        for value in values {
            let follows = |&(first, more): &(u64, u32)| {
                let next = f64::from_bits(first) + f64::from(more) + 1.0;
                more < u32::MAX && value == next && value.fract() == 0.0
            };
            match set.runs[..set.len].last_mut().filter(|run| follows(run)) {
                Some(run) => run.1 += 1,
                None => {
                    *set.runs.get_mut(set.len).ok_or(LegendError::Values)? = (value.to_bits(), 0);
                    set.len += 1;
                }
            }
        }
        if set.is_empty() { Err(LegendError::Values) } else { Ok(set) }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.len == 0
    }

    pub(super) fn contains(&self, value: f64) -> bool {
        self.runs[..self.len].iter().any(|&(first, more)| {
            let first = f64::from_bits(first);
            value == first
                || (value > first && value <= first + f64::from(more) && value.fract() == 0.0)
        })
    }

    /// For each run, its first number and the whole number after its last.
    pub(super) fn bounds(&self) -> impl Iterator<Item = (f64, f64)> {
        let runs = self.runs[..self.len].iter().map(|&(first, more)| (f64::from_bits(first), more));
        runs.map(|(first, more)| (first, first.floor() + f64::from(more) + 1.0))
    }
}
