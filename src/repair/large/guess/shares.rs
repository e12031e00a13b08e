//! How the moves share the work: in proportion to their recent gains for each unit of it.
//!
//! All of it is in whole numbers, so that the same task takes the same course on every machine.

use super::moves::Move;

/// No move gets less than this fraction of the work that the most successful one gets.
const LEAST_SHARE: u64 = 16;
/// A move's gains count for half once it has done this much work for each cell.
const MEMORY: u64 = 400;
/// One gain, in the fixed point that lets it fade.
const GAIN: u64 = 1 << 16;

#[derive(Clone, Copy, Default)]
struct Record {
    recent_gains: u64,
    recent_work: u64,
    /// All its work, each part divided by its share at the time. The move with the least goes next.
    charge: u64,
}

pub(super) struct Shares {
    records: [Record; Move::ALL.len()],
    cells: u64,
}

impl Shares {
    pub fn new(cells: u64) -> Self {
        Self { records: Default::default(), cells }
    }

    pub fn next(&self) -> Move {
        let least = Move::ALL.into_iter().min_by_key(|&kind| self.records[kind as usize].charge);
        least.unwrap_or(Move::Expand)
    }

    pub fn record(&mut self, kind: Move, work: u64, has_gained: bool, has_repair: bool) {
        let record = &mut self.records[kind as usize];
        record.recent_gains += u64::from(has_gained) * GAIN;
        record.recent_work += work;
        while record.recent_work > MEMORY * self.cells {
            record.recent_work /= 2;
            record.recent_gains /= 2;
        }
        let rates = self.records.map(|record| {
            1 + (record.recent_gains + GAIN / 4) / (1 + record.recent_work / self.cells)
        });
        let weight = match kind {
            // Until there is a repair, the surest way to one keeps a good share.
            Move::Construct if !has_repair => 2,
            _ => (rates.into_iter().fold(0, u64::max) / rates[kind as usize]).min(LEAST_SHARE),
        };
        self.records[kind as usize].charge += work * weight;
    }
}
