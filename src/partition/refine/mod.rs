//! Band refinement: replacing a separator by the cheapest path near it.
//!
//! A round searches all paths, with no regard to what they leave on either side, and still gets a
//! partition. Weights are positive, so a cheapest path has no shortcut: it meets each of its two
//! borders in one cell, and no two of its cells share an edge unless one follows the other. It can
//! therefore enclose nothing, alone or with a border; where it touches itself at a corner, the side
//! passes through that corner too. It keeps off the other two borders, so neither side is empty.

mod band;
mod crossing;

use band::Band;
use crossing::Crossing;

use super::{Improvement, Label, Partition, PartitionError};
use crate::grid::{Grid, Pos, Size};

/// How [`Partition::refine`] searches, and when it stops.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[must_use]
pub struct RefineOptions<'a> {
    band: usize,
    weights: Option<&'a Grid<u32>>,
    min_side: usize,
    max_rounds: usize,
}

impl Default for RefineOptions<'_> {
    fn default() -> Self {
        Self { band: 3, weights: None, min_side: 1, max_rounds: usize::MAX }
    }
}

impl<'a> RefineOptions<'a> {
    /// Searches the cells at most `width` rows and `width` columns from a cell of the separator.
    /// The default is 3. With 0 a round only drops cells, and with `usize::MAX` it searches the
    /// whole grid.
    pub fn band(self, width: usize) -> Self {
        Self { band: width, ..self }
    }

    /// Makes a separator cost the sum of its cells' `weights`, which must be positive. By default
    /// every cell weighs 1.
    pub fn weights(self, weights: &'a Grid<u32>) -> Self {
        Self { weights: Some(weights), ..self }
    }

    /// Takes no round that leaves a side with fewer than `cells`. The band of such a round is
    /// halved, down to 0, until its cheapest path leaves enough. The default is 1.
    pub fn min_side(self, cells: usize) -> Self {
        Self { min_side: cells, ..self }
    }

    /// Stops after this many rounds. By default they go on until one finds nothing cheaper.
    pub fn max_rounds(self, rounds: usize) -> Self {
        Self { max_rounds: rounds, ..self }
    }

    fn check(&self, size: Size) -> Result<(), PartitionError> {
        let Some(weights) = self.weights else { return Ok(()) };
        if weights.size() != size {
            return Err(PartitionError::WrongWeights { expected: size, found: weights.size() });
        }
        match weights.as_slice().iter().position(|&weight| weight == 0) {
            Some(index) => Err(PartitionError::ZeroWeight { pos: size.pos(index) }),
            None => Ok(()),
        }
    }

    /// No sum overflows: a grid has fewer than 2^32 cells.
    fn weight(&self, pos: Pos) -> u64 {
        self.weights.map_or(1, |weights| weights[pos].into())
    }
}

impl Partition {
    /// Moves a separator that runs from top to bottom, or from left to right, to a cheaper place.
    ///
    /// A round finds the cheapest path that joins the same two borders by steps across edges, stays
    /// in the [band](RefineOptions::band), and keeps off the other two borders. Of equally cheap paths it
    /// takes one whose cells are nearest to the separator in total. If that path is strictly cheaper
    /// it becomes the separator, which is then minimal, and every other cell takes the label of the
    /// side it falls on. The result is never worse than `self`.
    ///
    /// A round searches the band alone, and keeps one word for every 256 cells of the rest.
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
    /// 0, or memory is short.
    pub fn refine(&self, options: &RefineOptions<'_>) -> Result<Improvement, PartitionError> {
        options.check(self.size())?;
        if Crossing::all(self).next().is_none() {
            return Err(PartitionError::NotAcross);
        }
        let (mut after, mut rounds) = (self.try_clone()?, 0);
        while rounds < options.max_rounds
            && let Some(better) = round(&after, options)?
        {
            (after, rounds) = (better, rounds + 1);
        }
        Ok(Improvement { before: self.try_clone()?, after, rounds })
    }
}

/// The partition after one round, unless the round is not taken.
fn round(
    old: &Partition,
    options: &RefineOptions<'_>,
) -> Result<Option<Partition>, PartitionError> {
    let weight = |pos| options.weight(pos);
    let old_cost = old.separator().map(weight).sum();
    let mut band = Band::around(old, options.band)?;
    loop {
        let (mut best, mut bound) = (None, old_cost);
        for crossing in Crossing::all(old) {
            if let Some((path, cost)) = band.cheapest_path(crossing, weight, bound)? {
                (best, bound) = (Some((crossing, path)), cost);
            }
        }
        // A narrower band holds nothing cheaper.
        let Some((crossing, path)) = best else { return Ok(None) };
        let new = crossing.cut_along(&path)?;
        if new.cell_count(Label::White).min(new.cell_count(Label::Black)) >= options.min_side {
            return Ok(Some(new));
        }
        if !band.halve() {
            return Ok(None);
        }
    }
}
