//! A partition before and after its separator has moved.

use std::fmt;

use super::canvas::Canvas;
use super::figure::{Figure, Key, Panel};
use super::style::{INK, JOINED, LEFT, SAND, SKY};
use super::text;
use crate::grid::Pos;
use crate::partition::{Label, Partition};

/// A picture of two partitions side by side, and the cells that joined and left the separator to
/// make the second.
pub fn partition<'a>(before: &'a Partition, after: &'a Partition) -> PartitionPicture<'a> {
    PartitionPicture { before, after, title: None }
}

/// What [`partition`] returns. It displays as an SVG document.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[must_use]
pub struct PartitionPicture<'a> {
    before: &'a Partition,
    after: &'a Partition,
    title: Option<&'a str>,
}

impl<'a> PartitionPicture<'a> {
    /// Puts any text above the picture.
    pub fn title(self, title: &'a str) -> Self {
        Self { title: Some(title), ..self }
    }
}

impl fmt::Display for PartitionPicture<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let joined = || separator_only_in(self.after, self.before);
        let left = || separator_only_in(self.before, self.after);
        let caption = text::cells("before:", self.before.cell_count(Label::Separator));
        let before = Panel {
            size: self.before.size(),
            caption: Some(&caption),
            draw: &|canvas: &mut Canvas<'_, '_>| draw_labels(canvas, self.before),
        };
        let caption = text::cells("after:", self.after.cell_count(Label::Separator));
        let after = Panel {
            size: self.after.size(),
            caption: Some(&caption),
            draw: &|canvas: &mut Canvas<'_, '_>| {
                draw_labels(canvas, self.after)?;
                canvas.marks(JOINED, joined())?;
                canvas.marks(LEFT, left())
            },
        };
        Figure {
            title: self.title,
            subject: "A partition before and after its separator has moved",
            panels: &[before, after],
            legend: &[
                Some((Key::Fill(SAND), &"W")),
                Some((Key::Fill(INK), &"separator S")),
                Some((Key::Fill(SKY), &"B")),
                joined().next().and(Some((Key::Mark(JOINED), &"joined S"))),
                left().next().and(Some((Key::Mark(LEFT), &"left S"))),
            ],
        }
        .write(f)
    }
}

fn separator_only_in(one: &Partition, other: &Partition) -> impl Iterator<Item = Pos> {
    one.separator().filter(|&pos| other.get(pos).is_some_and(|label| label != Label::Separator))
}

fn draw_labels(canvas: &mut Canvas<'_, '_>, partition: &Partition) -> fmt::Result {
    canvas.background(SAND)?;
    for (label, colour) in [(Label::Black, SKY), (Label::Separator, INK)] {
        let runs = partition.runs().filter(|run| run.label == label);
        canvas.fill_runs(colour, runs.map(|run| (run.row, run.cols)))?;
    }
    canvas.grid()
}
