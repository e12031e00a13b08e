//! The forms that are known by name, and the details that writing one needs.

use super::legend::{Legend, Role};
use crate::grid::Size;

/// A text form that is recognised without a [`Legend`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Form {
    /// `#` for walls and `.` for floor. The ends are read as `S` and `C`, `E` or `G`, or as `A` and
    /// `B`, and written as `S` and `C`.
    Dots,
    /// As [`Dots`](Self::Dots), with spaces for floor.
    Spaces,
    /// The C course's: `x` for walls and spaces for floor, from corner to corner.
    Course,
    /// As [`Course`](Self::Course), with a space after each cell, as its harness prints it.
    Harness,
    /// Epitech Dante's: `X` for walls, `*` for floor and `o` for a path, from corner to corner.
    Dante,
    /// A Moving AI `.map`: `.`, `G` and `S` are floor and the rest block. It has no ends.
    MovingAi,
}

impl Form {
    /// The legend, without ends.
    pub(super) fn legend(self) -> Legend {
        self.legend_with_wall(match self {
            Self::Dots | Self::Spaces => '#',
            Self::Course | Self::Harness => 'x',
            Self::Dante => 'X',
            Self::MovingAi => '@',
        })
    }

    pub(super) fn legend_with_wall(self, wall: char) -> Legend {
        let (floors, mark) = match self {
            Self::Dots => (".", '*'),
            Self::Spaces | Self::Course | Self::Harness => (" ", '*'),
            Self::Dante => ("*", 'o'),
            Self::MovingAi => (".GS", '*'),
        };
        let floors = floors.chars().map(|floor| (floor, Role::Floor));
        let legend = Legend::of([(wall, Role::Wall), (mark, Role::Mark)].into_iter().chain(floors));
        if self == Self::MovingAi { legend.blocking_others() } else { legend }
    }
}

/// What stands above the rows and gives their size.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Header {
    /// The numbers of rows and columns.
    Size,
    /// The same, and then a repair task's two numbers.
    Task {
        steps: usize,
        edits: usize,
    },
    MovingAi,
}

/// What stands between the cells of a row.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Separator {
    pub(super) glyph: char,
    /// Whether it also follows the last cell.
    pub(super) closes_row: bool,
}

/// How to write a maze: the way one was read, or made from a [`Form`] or a [`Legend`].
///
/// What it writes reads back as the same maze, given the same legend if that was the caller's.
///
/// ```
/// use mazewright::text::{self, Form, Format, ReadOptions};
///
/// let (maze, format) = text::read_maze("a;#;b\n.;.;.\n", &ReadOptions::default())?;
/// let path = maze.shortest_path();
/// assert_eq!(format.write_maze(&maze, path.as_ref())?.to_string(), "a;#;b\n*;*;*\n");
/// assert_eq!(Format::from(Form::Dante).write_map(maze.map(), None)?.to_string(), "*X*\n***\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Format {
    pub(super) style: Style,
    pub(super) tiles: Option<Tiles>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Style {
    pub(super) legend: Legend,
    /// Whether the text is recognised without being told the legend.
    pub(super) is_known: bool,
    pub(super) header: Option<Header>,
    pub(super) separator: Option<Separator>,
}

/// The cells that were read as another character than their legend writes, such as a map's trees.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Tiles {
    pub(super) size: Size,
    /// By rising index of the cell.
    pub(super) glyphs: Vec<(u32, char)>,
}

impl Format {
    /// Whether it has characters for the start and the goal.
    pub fn has_ends(&self) -> bool {
        self.style.legend.glyph(Role::Start).is_some()
    }
}

impl From<Form> for Format {
    fn from(form: Form) -> Self {
        let legend = form.legend();
        let lettered = legend.ends('S', 'C').ok();
        let style = Style {
            legend: lettered
                .filter(|_| matches!(form, Form::Dots | Form::Spaces))
                .unwrap_or(legend),
            is_known: true,
            header: (form == Form::MovingAi).then_some(Header::MovingAi),
            separator: (form == Form::Harness)
                .then_some(Separator { glyph: ' ', closes_row: true }),
        };
        Self { style, tiles: None }
    }
}

impl From<Legend> for Format {
    fn from(legend: Legend) -> Self {
        Self {
            style: Style { legend, is_known: false, header: None, separator: None },
            tiles: None,
        }
    }
}
