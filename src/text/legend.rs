//! What each character stands for.

use super::words::is_filler;

/// What a character stands for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Role {
    Wall,
    Floor,
    /// Floor that a path crosses.
    Mark,
    Start,
    Goal,
}

impl Role {
    pub(super) fn is_terrain(self) -> bool {
        matches!(self, Self::Wall | Self::Floor)
    }

    pub(super) fn is_end(self) -> bool {
        matches!(self, Self::Start | Self::Goal)
    }
}

/// The characters that stand for walls, floor, the ends and a path.
///
/// A letter also matches in its other case, unless the legend gives that a meaning of its own.
///
/// ```
/// use mazewright::text::{self, Legend, ReadOptions};
///
/// let legend = Legend::new("1", "0")?.ends('2', '3')?;
/// let (maze, _) = text::read_maze("2,1,3\n0,0,0\n", &ReadOptions::default().legend(legend))?;
/// assert_eq!(maze.shortest_path().expect("a way round").to_string(), "DRRU");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Legend {
    /// Of the characters that share a role, the first is the one written.
    entries: [Option<(char, Role)>; Self::CAPACITY],
    /// Whether every other printable ASCII character is a wall.
    others_block: bool,
}

/// Why characters do not make a [`Legend`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LegendError {
    /// There is no character for walls, or none for floor.
    #[error("a legend needs a character for walls and one for floor")]
    Incomplete,
    /// A character has two meanings.
    #[error("{0:?} has two meanings in the legend")]
    Repeated(char),
    /// A character cannot be a cell: a separator, a quote, a control character, or white space
    /// other than a space for floor.
    #[error("{0:?} cannot have that meaning in a legend")]
    Reserved(char),
    /// There are more than [`Legend::CAPACITY`] characters.
    #[error("a legend holds at most {} characters", Legend::CAPACITY)]
    Full,
    /// There are no wall values, or too many.
    #[error("there must be 1 to 64 wall values, where whole numbers that count upwards are one")]
    Values,
}

impl Legend {
    /// The most characters in a legend, the ends and the path mark included.
    pub const CAPACITY: usize = 32;

    pub(super) const EMPTY: Self = Self { entries: [None; Self::CAPACITY], others_block: false };

    /// A legend without ends. The first of `walls` and the first of `floors` are the ones written.
    ///
    /// The path mark is the first of `*`, `o` and `+` that is free.
    ///
    /// # Errors
    /// A list is empty or too long, or a character is reserved or has two meanings.
    pub fn new(walls: &str, floors: &str) -> Result<Self, LegendError> {
        if walls.is_empty() || floors.is_empty() {
            return Err(LegendError::Incomplete);
        }
        let terrain = Self::EMPTY.replacing(Role::Wall, walls)?.replacing(Role::Floor, floors)?;
        terrain.with(Role::Mark, terrain.free("*o+"))
    }

    /// Sets the characters of the start and the goal. Both stand on floor.
    ///
    /// # Errors
    /// A character is reserved or taken, or the legend is full.
    pub fn ends(self, start: char, goal: char) -> Result<Self, LegendError> {
        let bare = self.without(Role::Start).without(Role::Goal);
        bare.with(Role::Start, [start])?.with(Role::Goal, [goal])
    }

    /// Sets the character that marks a path. It reads back as floor.
    ///
    /// # Errors
    /// The character is reserved or taken.
    pub fn mark(self, mark: char) -> Result<Self, LegendError> {
        self.without(Role::Mark).with(Role::Mark, [mark])
    }

    /// A legend of characters that are known to be distinct and few.
    pub(super) fn of(entries: impl IntoIterator<Item = (char, Role)>) -> Self {
        let mut legend = Self::EMPTY;
        legend.entries.iter_mut().zip(entries).for_each(|(slot, entry)| *slot = Some(entry));
        legend
    }

    /// This legend, and a few `entries` that are known to be free.
    pub(super) fn with_free(mut self, entries: &[(char, Role)]) -> Self {
        let free = self.entries.iter_mut().filter(|slot| slot.is_none());
        entries.iter().zip(free).for_each(|(&entry, slot)| *slot = Some(entry));
        self
    }

    /// This legend with other characters for `role`.
    pub(super) fn replacing(self, role: Role, glyphs: &str) -> Result<Self, LegendError> {
        if glyphs.is_empty() {
            return Err(LegendError::Incomplete);
        }
        self.without(role).with(role, glyphs.chars())
    }

    /// This legend, and as many of `entries` as are still free and fit.
    pub(super) fn or(self, entries: impl IntoIterator<Item = (char, Role)>) -> Self {
        entries.into_iter().fold(self, |legend, (glyph, role)| match legend.listed(glyph) {
            None => legend.with(role, [glyph]).unwrap_or(legend),
            Some(_) => legend,
        })
    }

    /// This legend, with some character for walls, for floor and for a path if it lacks one.
    pub(super) fn writable(self) -> Self {
        let wishes = [(Role::Wall, "#x"), (Role::Floor, "."), (Role::Mark, "*o+")];
        wishes.into_iter().fold(self, |legend, (role, wishes)| match legend.glyph(role) {
            None => legend.or(legend.free(wishes).map(|glyph| (glyph, role))),
            Some(_) => legend,
        })
    }

    /// The first of `wishes` that has no meaning, or else another such character.
    pub(super) fn free(&self, wishes: &str) -> Option<char> {
        wishes.chars().chain('!'..).find(|&glyph| self.listed(glyph).is_none() && !is_filler(glyph))
    }

    pub(super) fn has(&self, role: Role) -> bool {
        self.glyph(role).is_some()
    }

    pub(super) fn blocks_others(&self) -> bool {
        self.others_block
    }

    pub(super) fn blocking_others(self) -> Self {
        Self { others_block: true, ..self }
    }

    pub(super) fn role(&self, glyph: char) -> Option<Role> {
        let blocks = self.others_block && glyph.is_ascii_graphic() && !is_filler(glyph);
        self.listed(glyph).or(blocks.then_some(Role::Wall))
    }

    /// The role that an entry gives to `glyph`, or else to its other case.
    pub(super) fn listed(&self, glyph: char) -> Option<Role> {
        let exact = self.entries().find(|entry| entry.0 == glyph);
        let entry = exact.or_else(|| self.entries().find(|e| e.0.eq_ignore_ascii_case(&glyph)));
        entry.map(|entry| entry.1)
    }

    /// [`role`](Self::role) with a table for ASCII, for asking about every cell.
    pub(super) fn roles(&self) -> impl Fn(char) -> Option<Role> + use<'_> {
        let ascii: [_; 128] = std::array::from_fn(|code| self.role(char::from(code as u8)));
        move |glyph| ascii.get(glyph as usize).copied().unwrap_or_else(|| self.role(glyph))
    }

    /// The character written for `role`.
    pub(super) fn glyph(&self, role: Role) -> Option<char> {
        self.entries().find(|entry| entry.1 == role).map(|entry| entry.0)
    }

    pub(super) fn space_is_floor(&self) -> bool {
        self.role(' ').is_some()
    }

    pub(super) fn entries(&self) -> impl Iterator<Item = (char, Role)> {
        self.entries.iter().map_while(|&entry| entry)
    }

    pub(super) fn without(self, role: Role) -> Self {
        Self { entries: Self::of(self.entries().filter(|entry| entry.1 != role)).entries, ..self }
    }

    fn with(
        mut self,
        role: Role,
        glyphs: impl IntoIterator<Item = char>,
    ) -> Result<Self, LegendError> {
        for glyph in glyphs {
            let is_invisible = glyph.is_whitespace() || glyph.is_control() || glyph == '\u{feff}';
            if (is_invisible || is_filler(glyph)) && (glyph, role) != (' ', Role::Floor) {
                return Err(LegendError::Reserved(glyph));
            }
            let slot = self.entries.iter_mut().find(|slot| slot.is_none_or(|e| e.0 == glyph));
            if slot.ok_or(LegendError::Full)?.get_or_insert((glyph, role)).1 != role {
                return Err(LegendError::Repeated(glyph));
            }
        }
        Ok(self)
    }
}
