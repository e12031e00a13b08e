//! Writing thin walls: into the drawing that was read, or a new one.

use std::fmt::{self, Write};

use super::strokes::{Arms, DOWN, LEFT, LIGHT, MARK_ON_UNDERSCORE, RIGHT, UP};
use crate::error::Error;
use crate::grid::{Direction, Map, Pos, Size};
use crate::text::detect::lattice::Pen;
use crate::text::detect::legend::with_any_ends;
use crate::text::legend::{Legend, Role};
use crate::text::scene::{Scene, Text};
use crate::text::words::Line;

/// How the characters of a drawing fall on cells.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Lattice {
    pub(super) pen: Pen,
    /// The lines and the columns from one post to the next.
    pub(super) pitch: Size,
}

impl Lattice {
    /// Whether line `y` passes through rooms.
    pub(super) fn has_rooms_in(self, y: usize) -> bool {
        if self.pen == Pen::Underscores { y > 0 } else { y % self.pitch.rows != 0 }
    }

    /// The cell of the character in line `y` and column `x`, and whether it is the middle one.
    fn cell(self, y: usize, x: usize) -> (Pos, bool) {
        let Size { rows, cols } = self.pitch;
        let row = if self.has_rooms_in(y) { 2 * ((y - 1) / rows) + 1 } else { 2 * (y / rows) };
        let is_middle = (row % 2 == 0 || (y - 1) % rows == (rows - 1) / 2)
            && [0, cols / 2].contains(&(x % cols));
        (Pos::new(row, 2 * (x / cols) + usize::from(x % cols != 0)), is_middle)
    }
}

/// The text of a drawing, without indentation, and the map that it shows.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Drawing {
    text: String,
    lattice: Lattice,
    map: Map,
}

impl Drawing {
    pub(super) fn new(
        lines: &[Line],
        indent: usize,
        lattice: Lattice,
        map: &Map,
    ) -> Result<Self, Error> {
        let mut text = String::new();
        text.try_reserve_exact(lines.iter().map(|line| line.text.len() + 1).sum())?;
        lines.iter().for_each(|line| text.extend(line.text.chars().skip(indent).chain(['\n'])));
        Ok(Self { text, lattice, map: map.try_clone()? })
    }

    /// Whether a micromouse's, whose goal is several rooms.
    pub(crate) fn is_micromouse(&self) -> bool {
        matches!(self.lattice.pen, Pen::Posts('o' | 'O'))
    }
}

/// The first cell that keeps `map` from being rooms with posts at their corners, if there is one.
pub(crate) fn misfit(map: &Map) -> Option<Pos> {
    let size = map.size();
    let is_open_post = |pos: &Pos| pos.row % 2 == 0 && pos.col % 2 == 0 && map.is_floor(*pos);
    let has_odd_sides = [size.rows, size.cols].iter().all(|side| side % 2 == 1 && *side >= 3);
    if has_odd_sides { size.positions().find(is_open_post) } else { Some(size.last()) }
}

/// Writes `scene`, which has no [`misfit`], into the drawing `old` if that still shows its map and has
/// room for marks. Takes the letters out of `scene` if they cannot be shown.
pub(crate) fn write(
    old: Option<&Drawing>,
    scene: &mut Scene,
    legend: &Legend,
    out: &mut Text,
) -> fmt::Result {
    let old = old.filter(|old| old.map == *scene.map);
    let mut fresh = Text::default();
    let (text, lattice) = match old.filter(|old| old.lattice.has_rooms_in(1)) {
        Some(old) => (&old.text, old.lattice),
        None => {
            let lattice =
                Lattice { pen: old.map_or(Pen::Posts('+'), |_| Pen::Box), pitch: Size::new(2, 4) };
            scene.keeps_letters = false;
            draw(scene.map, lattice, legend, &mut fresh)?;
            (&fresh.0, lattice)
        }
    };
    let is_underscored = lattice.pen == Pen::Underscores;
    if is_underscored && !scene.keeps_letters {
        // A letter would hide the wall at the foot of its room.
        scene.letters = None;
    }

    let (readable, mark) =
        (with_any_ends(legend.without(Role::Start).without(Role::Goal)), legend.glyph(Role::Mark));
    let roles = (legend.roles(), readable.roles());
    let width = scene.map.size().cols / 2 * lattice.pitch.cols + 1;
    for (y, line) in text.lines().enumerate() {
        let (start, spelt) = (out.0.len(), line.chars().count());
        for (x, old) in
            line.chars().chain(std::iter::repeat(' ')).take(spelt.max(width)).enumerate()
        {
            let (pos, is_middle) = lattice.cell(y, x);
            let is_on_wall = is_underscored
                && y % lattice.pitch.rows == 0
                && pos.col % 2 == 1
                && !scene.map.is_floor(Pos::new(2 * (y / lattice.pitch.rows), pos.col));
            let role = if old == MARK_ON_UNDERSCORE && is_underscored {
                Some(Role::Mark)
            } else {
                roles.0(old).or(roles.1(old))
            };
            let is_letter = role.is_some_and(Role::is_end);
            let is_post = pos.row % 2 == 0 && pos.col % 2 == 0;
            let is_spot =
                is_middle && !(is_underscored && pos.col % 2 == 0 || is_underscored && y == 0);
            out.write_char(match scene.letter(pos).filter(|_| is_spot) {
                _ if is_post || (is_letter && scene.keeps_letters) => old,
                Some(letter) if !scene.keeps_letters => letter,
                None if is_spot && scene.is_marked(pos) && is_on_wall => MARK_ON_UNDERSCORE,
                None if is_spot && scene.is_marked(pos) => mark.unwrap_or('*'),
                _ if !is_letter && role != Some(Role::Mark) => old,
                _ if is_on_wall => '_',
                _ => ' ',
            })?;
        }
        // The padding goes again, unless something has been written in it.
        let padding = width
            .saturating_sub(spelt)
            .min(out.0[start..].bytes().rev().take_while(|&byte| byte == b' ').count());
        out.0.truncate(out.0.len() - padding);
        out.write_char('\n')?;
    }
    Ok(())
}

/// Draws the walls of `map`, and fills the rooms that are walls themselves.
fn draw(map: &Map, lattice: Lattice, legend: &Legend, out: &mut Text) -> fmt::Result {
    let (size, is_box) = (map.size(), lattice.pen == Pen::Box);
    let arms = |pos| {
        let arms = Direction::ALL.into_iter().zip([RIGHT, DOWN, LEFT, UP]);
        let walls = arms
            .filter(|&(way, _)| size.neighbour(pos, way).is_some_and(|next| !map.is_floor(next)));
        walls.map(|(_, arm)| arm).sum::<Arms>()
    };
    for pos in size.positions() {
        let glyph = match (pos.row % 2, pos.col % 2) {
            _ if map.is_floor(pos) => ' ',
            (0, 0) => {
                if is_box {
                    LIGHT[usize::from(arms(pos))]
                } else {
                    '+'
                }
            }
            (0, _) => {
                if is_box {
                    '─'
                } else {
                    '-'
                }
            }
            (_, 0) => {
                if is_box {
                    '│'
                } else {
                    '|'
                }
            }
            _ => legend.glyph(Role::Wall).unwrap_or('#'),
        };
        let repeats = if pos.col % 2 == 0 { 1 } else { lattice.pitch.cols - 1 };
        (0..repeats).try_for_each(|_| out.write_char(glyph))?;
        if pos.col + 1 == size.cols {
            out.write_char('\n')?;
        }
    }
    Ok(())
}
