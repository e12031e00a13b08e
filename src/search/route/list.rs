//! Worklists with fixed room, and pushes that do not branch on the maze.

/// A list in borrowed room. Items that do not fit are counted and dropped.
pub(super) struct List<'a, T> {
    room: &'a mut [T],
    pushed: usize,
}

impl<T> Default for List<'_, T> {
    fn default() -> Self {
        Self::new(&mut [])
    }
}

impl<'a, T> List<'a, T> {
    #[inline(always)]
    pub(super) fn new(room: &'a mut [T]) -> Self {
        Self { room, pushed: 0 }
    }

    #[inline(always)]
    pub(super) fn push(&mut self, item: T) {
        self.push_if(true, item);
    }

    /// Writes `item` either way, because in a maze `wanted` is as good as random.
    #[inline(always)]
    pub(super) fn push_if(&mut self, wanted: bool, item: T) {
        if let Some(slot) = self.room.get_mut(self.pushed) {
            *slot = item;
        }
        self.pushed += usize::from(wanted);
    }

    /// The last item, or `None` if the list is empty or has overflowed.
    #[inline(always)]
    pub(super) fn pop(&mut self) -> Option<T>
    where
        T: Copy,
    {
        let item = *self.room.get(self.pushed.wrapping_sub(1))?;
        self.pushed -= 1;
        Some(item)
    }

    #[inline(always)]
    pub(super) fn is_empty(&self) -> bool {
        self.pushed == 0
    }

    #[inline(always)]
    pub(super) fn room(&self) -> usize {
        self.room.len()
    }

    #[inline(always)]
    pub(super) fn overflowed(&self) -> bool {
        self.pushed > self.room.len()
    }

    /// The items that fitted.
    #[inline(always)]
    pub(super) fn items(&self) -> &[T] {
        &self.room[..self.pushed.min(self.room.len())]
    }

    #[inline(always)]
    pub(super) fn clear(&mut self) {
        self.pushed = 0;
    }
}
