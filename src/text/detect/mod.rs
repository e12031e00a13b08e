//! All the guessing: what is a title, which form a text is in, and which spaces are cells.
//!
//! The rules are fixed, and where two readings remain the text is refused. A caller bypasses them
//! with `ReadOptions` and a header.

pub(super) mod census;
pub(super) mod frame;
pub(super) mod layout;
pub(super) mod rows;
pub(super) mod spaces;
