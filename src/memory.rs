//! Allocation that reports failure. The standard calls abort, which C callers cannot catch.

use crate::error::Error;

/// An empty vector that takes `capacity` items without allocating again.
pub(crate) fn with_capacity<T>(capacity: usize) -> Result<Vec<T>, Error> {
    let mut items = Vec::new();
    items.try_reserve_exact(capacity)?;
    Ok(items)
}

/// `vec![value; len]`.
pub(crate) fn filled<T: Clone>(len: usize, value: T) -> Result<Vec<T>, Error> {
    let mut items = with_capacity(len)?;
    items.resize(len, value);
    Ok(items)
}

/// Replaces `items` by `len` defaults if it is shorter. The old room is freed first.
#[inline]
pub(crate) fn regrow<T: Clone + Default>(items: &mut Vec<T>, len: usize) -> Result<(), Error> {
    if items.len() < len {
        *items = Vec::new();
        *items = filled(len, T::default())?;
    }
    Ok(())
}

/// `items.to_vec()`.
pub(crate) fn copied<T: Copy>(items: &[T]) -> Result<Vec<T>, Error> {
    let mut copy = with_capacity(items.len())?;
    copy.extend_from_slice(items);
    Ok(copy)
}

/// `items.collect()`.
pub(crate) fn collected<T>(items: impl IntoIterator<Item = T>) -> Result<Vec<T>, Error> {
    let mut items = items.into_iter();
    let mut all = with_capacity(items.size_hint().0)?;
    items.try_for_each(|item| all.try_push(item))?;
    Ok(all)
}

/// `Vec::push`.
pub(crate) trait TryPush<T> {
    fn try_push(&mut self, item: T) -> Result<(), Error>;
}

impl<T> TryPush<T> for Vec<T> {
    #[inline]
    fn try_push(&mut self, item: T) -> Result<(), Error> {
        self.try_reserve(1)?;
        self.push(item);
        Ok(())
    }
}

/// Unwraps for the one-line conveniences, which treat lack of memory as the standard library does.
pub(crate) fn or_abort<T>(result: Result<T, Error>) -> T {
    result.unwrap_or_else(|_| std::alloc::handle_alloc_error(std::alloc::Layout::new::<T>()))
}
