//! The forms that are known by name, and the details that writing one needs.

use super::legend::{Legend, Role};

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
    /// Rooms with lines between them: read as `+--+`, `o---o`, box drawing or underscores, and
    /// written as `+---+`. Room (r, c) is the cell (2r + 1, 2c + 1), and the walls and the posts
    /// where they meet are the cells around it.
    ThinWalls,
}

impl Form {
    /// The legend, without ends.
    pub(super) fn legend(self) -> Legend {
        self.legend_with_wall(match self {
            Self::Dots | Self::Spaces | Self::ThinWalls => '#',
            Self::Course | Self::Harness => 'x',
            Self::Dante => 'X',
            Self::MovingAi => '@',
        })
    }

    /// How it is written when no text has been read.
    pub(super) fn style(self) -> Style {
        let ends: &[_] = match self {
            Self::Dots | Self::Spaces => &[('S', Role::Start), ('C', Role::Goal)],
            Self::ThinWalls => &[('S', Role::Start), ('G', Role::Goal)],
            _ => &[],
        };
        let spaced = Separator { glyph: ' ', closes_row: true };
        Style {
            legend: self.legend().with_free(ends),
            header: (self == Self::MovingAi).then_some(Header::MovingAi),
            separator: (self == Self::Harness).then_some(spaced),
        }
    }

    pub(super) fn legend_with_wall(self, wall: char) -> Legend {
        let (floors, mark) = match self {
            Self::Dots => (".", '*'),
            Self::Spaces | Self::Course | Self::Harness | Self::ThinWalls => (" ", '*'),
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

/// The characters of a text, and what stands above and between them.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Style {
    pub(super) legend: Legend,
    pub(super) header: Option<Header>,
    pub(super) separator: Option<Separator>,
}

impl Style {
    pub(super) fn plain(legend: Legend) -> Self {
        Self { legend, header: None, separator: None }
    }

    /// Whether it is a Moving AI map's, in which `W` has kept its meaning.
    pub(super) fn has_water(&self) -> bool {
        self.legend.blocks_others() && self.legend.listed('W').is_none()
    }
}

/// Whether `glyph` is water in a Moving AI map.
pub(super) fn is_water(glyph: char) -> bool {
    glyph.eq_ignore_ascii_case(&'W')
}
