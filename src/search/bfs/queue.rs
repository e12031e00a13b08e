//! The entries of a search, in one array.
//!
//! ```text
//! | checkpoints | finished levels | frontier | room for the next level |
//! 0             kept              head       tail
//! ```

use std::ops::Range;

use super::entry::Entry;
use crate::error::Error;

/// The entries that a growing array begins with.
const FIRST_LEN: usize = 1024;
/// The room beyond what the next level needs, so that small levels need not ask one by one.
const SPARE: usize = 256;

/// The memory for entries.
pub(crate) enum Room<'a> {
    Fixed(&'a mut [Entry]),
    /// A vector that grows as needed, up to a number of entries.
    UpTo(&'a mut Vec<Entry>, usize),
    Unlimited(&'a mut Vec<Entry>),
}

impl<'a> Room<'a> {
    #[inline(always)]
    pub(super) fn entries(&mut self) -> &mut [Entry] {
        match self {
            Self::Fixed(entries) => entries,
            Self::UpTo(entries, _) | Self::Unlimited(entries) => entries,
        }
    }

    pub(super) fn into_entries(self) -> &'a mut [Entry] {
        match self {
            Self::Fixed(entries) => entries,
            Self::UpTo(entries, _) | Self::Unlimited(entries) => entries,
        }
    }

    /// Makes room for `len` entries, and tells whether that is allowed.
    #[inline]
    pub(super) fn grow(&mut self, len: usize) -> Result<bool, Error> {
        if len <= self.entries().len() {
            return Ok(true);
        }
        let wanted = (len + len / 2).max(FIRST_LEN);
        let (entries, capacity) = match self {
            // Growing in steps would hold two large copies at once. Untouched capacity costs no time.
            Self::UpTo(entries, most) if len <= *most => {
                (entries, if wanted > FIRST_LEN { *most } else { wanted })
            }
            Self::Unlimited(entries) => (entries, wanted),
            Self::Fixed(_) | Self::UpTo(..) => return Ok(false),
        };
        entries.try_reserve_exact(capacity - entries.len())?;
        entries.resize(wanted.min(capacity), Entry::default());
        Ok(true)
    }
}

/// The borders within the array.
#[derive(Clone, Copy, Default)]
pub(super) struct Queue {
    pub(super) kept: usize,
    pub(super) head: usize,
    pub(super) tail: usize,
}

impl Queue {
    #[inline(always)]
    pub(super) fn frontier(&self) -> Range<usize> {
        self.head..self.tail
    }

    /// Drops the finished levels if they are many, and gives the length that the next step needs.
    #[inline(always)]
    pub(super) fn make_room(&mut self, entries: &mut [Entry]) -> usize {
        let len = self.tail - self.head;
        if self.head - self.kept > SPARE {
            entries.copy_within(self.frontier(), self.kept);
            (self.head, self.tail) = (self.kept, self.kept + len);
        }
        self.tail + 4 * len + SPARE
    }

    /// Clears the frontier's notes, after adding it to the checkpoints if they are `wanted`.
    #[inline(always)]
    pub(super) fn take_checkpoint(&mut self, entries: &mut [Entry], wanted: bool) {
        let (len, kept) = (self.tail - self.head, self.kept);
        let first = if wanted { kept + len } else { kept };
        // Plain loops, as the frontier is often too short to pay for a call.
        (0..len).for_each(|nth| entries[kept + nth] = entries[self.head + nth]);
        (0..len).for_each(|nth| entries[first + nth] = entries[kept + nth].with_note(0));
        *self = Self { kept: first, head: first, tail: first + len };
    }
}
