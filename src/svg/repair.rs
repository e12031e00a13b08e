//! A maze before and after its repair.

use std::fmt;

use super::canvas::Canvas;
use super::figure::{Figure, Key, Panel};
use super::style::{CLOSED, GOAL, OLD_PATH, OPENED, PATH, START};
use super::text;
use crate::error::Error;
use crate::grid::{Cell, Pos};
use crate::maze::Maze;
use crate::search::{Path, Solver};

/// A picture of two mazes side by side, each with its shortest path, and the cells that were
/// opened and closed to make the second.
///
/// # Errors
/// Memory is short for finding the paths.
pub fn repair<'a>(before: &'a Maze, after: &'a Maze) -> Result<RepairPicture<'a>, Error> {
    let mut solver = Solver::new();
    let mut solve = |maze: &Maze| solver.shortest_path(maze.map(), maze.start(), maze.goal());
    Ok(RepairPicture { before, after, old: solve(before)?, new: solve(after)?, title: None })
}

/// What [`repair`] returns. It displays as an SVG document.
#[derive(Debug, Clone, PartialEq, Eq)]
#[must_use]
pub struct RepairPicture<'a> {
    before: &'a Maze,
    after: &'a Maze,
    old: Option<Path>,
    new: Option<Path>,
    title: Option<&'a str>,
}

impl<'a> RepairPicture<'a> {
    /// Puts any text above the picture.
    pub fn title(self, title: &'a str) -> Self {
        Self { title: Some(title), ..self }
    }

    fn edits(&self, from: Cell, to: Cell) -> impl Iterator<Item = Pos> {
        let (before, after) = (self.before.map(), self.after.map());
        let edited = move |&pos: &Pos| before.get(pos) == Some(from) && after.get(pos) == Some(to);
        after.size().positions().filter(edited)
    }
}

impl fmt::Display for RepairPicture<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let opened = || self.edits(Cell::Wall, Cell::Floor);
        let closed = || self.edits(Cell::Floor, Cell::Wall);
        let (old, new) = (self.old.as_ref(), self.new.as_ref());
        let caption = text::steps("before:", old.map(Path::steps));
        let before = Panel {
            size: self.before.size(),
            caption: Some(&caption),
            draw: &|canvas: &mut Canvas<'_, '_>| {
                canvas.map(self.before.map())?;
                canvas.path(OLD_PATH, old)?;
                canvas.ends(self.before)
            },
        };
        let caption = text::steps("after:", new.map(Path::steps));
        let after = Panel {
            size: self.after.size(),
            caption: Some(&caption),
            draw: &|canvas: &mut Canvas<'_, '_>| {
                canvas.map(self.after.map())?;
                opened().try_for_each(|pos| canvas.landmark(OPENED, pos))?;
                closed().try_for_each(|pos| canvas.landmark(CLOSED, pos))?;
                canvas.path(PATH, new)?;
                canvas.ends(self.after)
            },
        };
        Figure {
            title: self.title,
            subject: "A maze before and after its repair",
            panels: &[before, after],
            legend: &[
                Some((Key::Mark(START), &"start")),
                Some((Key::Mark(GOAL), &"goal")),
                old.and(Some((Key::Line(OLD_PATH), &"old path"))),
                new.and(Some((Key::Line(PATH), &"new path"))),
                opened().next().and(Some((Key::Mark(OPENED), &"opened"))),
                closed().next().and(Some((Key::Mark(CLOSED), &"closed"))),
            ],
        }
        .write(f)
    }
}
