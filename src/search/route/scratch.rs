//! The memory that searches work in.
//!
//! For each word of the map there are 16 bytes of marks and 1 of log, 16 of the flood's lists, 4 of
//! the tree search's, and 8 of pruned floor. With a course buffer's own floor and path, that stays
//! under 64. Each part is set up when first needed, so a search pays only for the stages it runs.

use std::fmt::Debug;
use std::mem::take;
use std::ops::Range;

use super::Marks;
use super::flood::Seeds;
use super::list::List;
use super::tree::Door;
use crate::error::Error;
use crate::grid::Size;
use crate::memory;

/// What a slab can hold.
pub(crate) trait Item: Copy + Default + Debug {}

impl<T: Copy + Default + Debug> Item for T {}

/// Where a [`Scratch`] keeps its slabs.
pub(crate) trait Storage: Debug + Default {
    type Slab<T: Item>: Default + Debug;

    /// The items of `slab`. Any that were not there before are default.
    fn room<T: Item>(slab: &mut Self::Slab<T>, wanted: usize) -> Result<&mut [T], Error>;
}

/// Slabs that grow to what is wanted.
#[derive(Debug, Default)]
pub(crate) struct Heap;

impl Storage for Heap {
    type Slab<T: Item> = Vec<T>;

    #[inline]
    fn room<T: Item>(slab: &mut Vec<T>, wanted: usize) -> Result<&mut [T], Error> {
        memory::regrow(slab, wanted)?;
        Ok(slab)
    }
}

/// Slabs of `N` items, for planes of up to `N` words.
#[derive(Debug, Default)]
pub(crate) struct Stack<const N: usize>;

impl<const N: usize> Storage for Stack<N> {
    type Slab<T: Item> = Option<[T; N]>;

    #[inline(always)]
    fn room<T: Item>(slab: &mut Option<[T; N]>, _: usize) -> Result<&mut [T], Error> {
        Ok(slab.get_or_insert_with(|| [T::default(); N]))
    }
}

/// Room that serves search after search, on maps of any size.
#[derive(Debug, Default)]
pub(crate) struct Scratch<S: Storage> {
    pub(super) sheet: SheetRoom<S>,
    pub(super) seeds: ListRoom<S, Seeds, 3>,
    pub(super) doors: ListRoom<S, Door, 2>,
    pub(super) pruned: S::Slab<u64>,
}

/// The length of a list with one item for every `share` words. Any but 0 gives the same answers.
///
/// One row is left out of the count to pay for the guard words, which weigh most in flat maps.
#[inline(always)]
fn list_len(size: Size, share: usize) -> usize {
    (size.rows - 1) * size.strips() / share + 256
}

/// Room for `N` lists.
#[derive(Debug)]
pub(super) struct ListRoom<S: Storage, T: Item, const N: usize>([S::Slab<T>; N]);

impl<S: Storage, T: Item, const N: usize> Default for ListRoom<S, T, N> {
    #[inline(always)]
    fn default() -> Self {
        Self(std::array::from_fn(|_| Default::default()))
    }
}

impl<S: Storage, T: Item, const N: usize> ListRoom<S, T, N> {
    #[inline(always)]
    pub(super) fn lists(&mut self, size: Size, share: usize) -> Result<[List<'_, T>; N], Error> {
        let mut lists = std::array::from_fn(|_| List::default());
        for (list, slab) in lists.iter_mut().zip(&mut self.0) {
            *list = List::new(S::room(slab, list_len(size, share))?);
        }
        Ok(lists)
    }
}

/// Room for a [`Sheet`].
#[derive(Debug, Default)]
pub(super) struct SheetRoom<S: Storage> {
    marks: [S::Slab<u64>; 2],
    log: S::Slab<[u32; 2]>,
    logged: usize,
    /// The words of the last sheet.
    words: usize,
}

impl<S: Storage> SheetRoom<S> {
    /// A sheet without marks, at a cost in proportion to the marks on the last one.
    #[inline(always)]
    pub(super) fn blank(&mut self, size: Size) -> Result<Sheet<'_>, Error> {
        if self.logged > 0 {
            self.sheet(self.words, 0)?.wipe();
        }
        self.words = size.words();
        self.sheet(size.words(), list_len(size, 8))
    }

    #[inline(always)]
    fn sheet(&mut self, words: usize, log_len: usize) -> Result<Sheet<'_>, Error> {
        let [one, other] = &mut self.marks;
        Ok(Sheet {
            marks: [&mut S::room(one, words)?[..words], &mut S::room(other, words)?[..words]],
            log: S::room(&mut self.log, log_len)?,
            logged: &mut self.logged,
        })
    }
}

/// Marks for each word of a plane, and a log that finds them again.
pub(super) struct Sheet<'a> {
    pub(super) marks: [&'a mut [u64]; 2],
    log: &'a mut [[u32; 2]],
    logged: &'a mut usize,
}

impl<'a> Sheet<'a> {
    #[inline(always)]
    pub(super) fn into_marks(self) -> Marks<'a> {
        let [one, other] = self.marks;
        [one, other]
    }

    /// The cells of `word` that have either mark.
    #[inline(always)]
    pub(super) fn marked(&self, word: usize) -> u64 {
        self.marks[0][word] | self.marks[1][word]
    }

    /// Notes that `word` may get marks. That covers the marked words above and below, up to a gap.
    #[inline(always)]
    pub(super) fn log(&mut self, word: usize) {
        self.log_span(word..word + 1);
    }

    /// The same for all of `words`.
    #[inline(always)]
    pub(super) fn log_span(&mut self, words: Range<usize>) {
        if let Some(slot) = self.log.get_mut(*self.logged) {
            *slot = [words.start as u32, words.end as u32];
        }
        *self.logged += 1;
    }

    /// Notes that any word may get marks.
    pub(super) fn log_all(&mut self) {
        *self.logged = self.log.len() + 1;
    }

    /// Removes all marks.
    pub(super) fn wipe(&mut self) {
        let [one, other] = &mut self.marks;
        let Some(log) = self.log.get(..take(self.logged)) else {
            one.fill(0);
            return other.fill(0);
        };
        for &[first, end] in log {
            let (first, end) = (first as usize, end as usize);
            let mut clear = |word: usize| take(&mut one[word]) | take(&mut other[word]) != 0;
            // Guard words are never marked, so both searches for a gap end.
            (0..first).rev().all(&mut clear);
            (end..).all(&mut clear);
            one[first..end].fill(0);
            other[first..end].fill(0);
        }
    }
}
