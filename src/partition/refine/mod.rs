//! Band refinement: replacing a separator by the cheapest path near it.
//!
//! A round searches all paths, with no regard to what they leave on either side, and still gets a
//! partition. Weights are positive, so a cheapest path has no shortcut: it meets each of its two
//! borders in one cell, and no two of its cells share an edge unless one follows the other. It can
//! therefore enclose nothing, alone or with a border; where it touches itself at a corner, the side
//! passes through that corner too. It keeps off the other two borders, so neither side is empty.

mod band;
mod crossing;
mod frontier;
mod memo;
mod meter;
mod options;
mod search;
mod ties;

use std::ops::ControlFlow;

use crossing::Crossing;
pub use meter::Progress;
use meter::{Halt, Meter};
pub use options::RefineOptions;
use search::{Scope, Search};

use super::error::PartitionError;
use super::improvement::Improvement;
use super::labelling::Partition;
use crate::budget::Budget;
use crate::grid::Pos;
use crate::memory;

impl Partition {
    /// Moves a separator that runs from top to bottom, or from left to right, to a cheaper place.
    ///
    /// A round finds the cheapest path that joins the same two borders by steps across edges, stays
    /// in the [band](RefineOptions::band), and keeps off the other two borders. Of equally cheap paths it
    /// takes one whose cells are nearest to the separator in total. If that path is strictly cheaper
    /// it becomes the separator, which is then minimal, and every other cell takes the label of the
    /// side it falls on. The result is never worse than `self`.
    ///
    /// A round searches the band alone, and of that mostly the parts where the round before it moved
    /// the separator. At a limit on work or time the result is that of the rounds completed, and
    /// [`Improvement::stopped`] says so.
    ///
    /// ```
    /// use mazewright::Partition;
    /// use mazewright::partition::{Label, RefineOptions};
    ///
    /// let winding: Partition = "WSBBBBB WSBSSSB WSBSWSB WSSSWSB WWWWWSB".parse()?;
    /// let refined = winding.refine(&RefineOptions::default().band(2))?.into_partition();
    /// assert_eq!((winding.cell_count(Label::Separator), refined.cell_count(Label::Separator)), (13, 5));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The separator does not run between opposite borders, the weights have another size or hold a
    /// 0, a time limit is set on a target with no clock, or memory is short.
    pub fn refine(&self, options: &RefineOptions<'_>) -> Result<Improvement, PartitionError> {
        self.refine_watched(options, |_| ControlFlow::Continue(()))
    }

    /// [`refine`](Self::refine) that calls `watcher` about once a millisecond, and stops when it
    /// breaks. A refinement that ends sooner never calls it.
    ///
    /// ```
    /// use std::ops::ControlFlow::{Break, Continue};
    ///
    /// use mazewright::Size;
    /// use mazewright::partition::{self, RefineOptions, Stop};
    ///
    /// let rough = partition::generate(Size::new(1000, 1000), 7)?;
    /// let refined = rough.refine_watched(&RefineOptions::default(), |progress| {
    ///     if progress.cost < 4000 { Break(()) } else { Continue(()) }
    /// })?;
    /// assert_eq!(refined.stopped(), Some(Stop::Cancelled));
    /// assert!(refined.partition().separator().count() < 4000);
    /// # Ok::<(), partition::PartitionError>(())
    /// ```
    ///
    /// # Errors
    /// As for [`refine`](Self::refine).
    pub fn refine_watched(
        &self,
        options: &RefineOptions<'_>,
        mut watcher: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Improvement, PartitionError> {
        refine(self, options, &mut watcher)
    }
}

fn refine(
    before: &Partition,
    options: &RefineOptions<'_>,
    watcher: &mut dyn FnMut(Progress) -> ControlFlow<()>,
) -> Result<Improvement, PartitionError> {
    let budget =
        Budget::new(options.work_limit, options.time_limit).or(Err(PartitionError::NoClock))?;
    options.check(before.size())?;
    let crossings = memory::collected(Crossing::all(before))?;
    if crossings.is_empty() {
        return Err(PartitionError::NotAcross);
    }
    let search = Search::new(before.size(), options.band, options.weights)?;
    let cells = memory::collected(before.separator())?;
    let cost = cells.iter().map(|&pos| search.weight(pos)).sum();
    let mut separator = Separator { cells, crossings };
    let mut meter = Meter { budget, watcher, rounds: 0, cost };
    let stopped = match separator.take_rounds(search, options, &mut meter) {
        Ok(()) => None,
        Err(Halt::Stopped(reason)) => Some(reason),
        Err(Halt::Failed(error)) => return Err(error.into()),
    };
    let after = match meter.rounds {
        0 => before.try_clone()?,
        _ => separator.crossings[0].cut_along(&separator.cells)?,
    };
    Ok(Improvement { before: before.try_clone()?, after, rounds: meter.rounds, stopped })
}

/// The separator between two rounds. The sides are labelled only once, at the end.
struct Separator {
    /// After a round, a path from its last cell to its first.
    cells: Vec<Pos>,
    /// The ways in which it crosses the grid. A path has just one.
    crossings: Vec<Crossing>,
}

impl Separator {
    fn take_rounds(
        &mut self,
        mut search: Search<'_>,
        options: &RefineOptions<'_>,
        meter: &mut Meter<'_>,
    ) -> Result<(), Halt> {
        // The separator that the band lies around, and then the path that a round finds.
        let mut other = Vec::new();
        while meter.rounds < options.max_rounds {
            search.move_separator(&other, &self.cells, meter)?;
            let Some((crossing, cost)) =
                self.round(&mut search, options.min_side, &mut other, meter)?
            else {
                break;
            };
            std::mem::swap(&mut self.cells, &mut other);
            self.crossings.retain(|&each| each == crossing);
            (meter.rounds, meter.cost) = (meter.rounds + 1, cost);
        }
        Ok(())
    }

    /// Finds the `path` that the next round takes, with its crossing and cost, if there is one.
    fn round(
        &self,
        search: &mut Search<'_>,
        min_side: usize,
        path: &mut Vec<Pos>,
        meter: &mut Meter<'_>,
    ) -> Result<Option<(Crossing, u64)>, Halt> {
        let mut width = search.band.width();
        loop {
            let (mut best, mut bound) = (None, meter.cost);
            for &crossing in &self.crossings {
                if let Some(cost) = search.cheapest_path(
                    Scope { crossing, width },
                    bound,
                    &self.cells,
                    path,
                    meter,
                )? {
                    (best, bound) = (Some(crossing), cost);
                }
            }
            // A narrower band holds nothing cheaper.
            let Some(crossing) = best else { return Ok(None) };
            if min_side <= 1 || crossing.smaller_side(path) >= min_side {
                return Ok(Some((crossing, bound)));
            }
            match width.min(search.band.deepest()) {
                0 => return Ok(None),
                deepest => width = deepest / 2,
            }
        }
    }
}
