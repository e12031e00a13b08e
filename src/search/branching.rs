//! Whether a breadth-first search should branch on each neighbour.
//!
//! A processor has two ways to keep busy. Where it can guess which neighbours are open, it runs far
//! ahead, and a loop that branches is fastest. Where it cannot, each wrong guess costs several cells'
//! time, and a loop without such branches is up to three times faster. But that loop can only overlap
//! the cells of one level, so it needs a level of more than a few.

/// A frontier of up to this many cells is always expanded with branches.
const NARROW: usize = 4;
/// The guesses fail too often if more than one cell in this many has no child or several.
const IRREGULAR: usize = 24;
/// The levels between two samples, while the guesses hold.
const SAMPLE_EVERY: usize = 48;

/// The choice for one search.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Branching {
    /// The recent cells of the loop without branches, and those that did not have exactly one child.
    cells: usize,
    irregular: usize,
    /// The level from which that loop runs again, if only to take a sample.
    next_sample: usize,
}

impl Branching {
    /// Whether to branch for a frontier of `len` cells that lies `steps` from the sources.
    #[inline(always)]
    pub(super) fn pays(&self, len: usize, steps: usize) -> bool {
        len <= NARROW || steps < self.next_sample
    }

    /// Takes note of a level that was expanded without branches.
    #[inline(always)]
    pub(super) fn observe(&mut self, cells: usize, irregular: usize, steps: usize) {
        (self.cells, self.irregular) = (self.cells + cells, self.irregular + irregular);
        if self.cells >= 128 {
            let is_regular = self.irregular * IRREGULAR < self.cells;
            *self = Self {
                cells: 0,
                irregular: 0,
                next_sample: if is_regular { steps + SAMPLE_EVERY } else { 0 },
            };
        }
    }
}
