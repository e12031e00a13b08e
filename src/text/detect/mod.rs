//! All the guessing: what is a title, which form a text is in, which spaces are cells, and where
//! the ends are.
//!
//! The rules are fixed, and where two readings remain the text is refused. A caller bypasses them
//! with `ReadOptions` and a header.

pub(super) mod census;
pub(super) mod doors;
pub(super) mod ends;
pub(super) mod frame;
pub(super) mod header;
pub(super) mod kind;
pub(super) mod lattice;
pub(super) mod layout;
pub(super) mod legend;
pub(super) mod marks;
pub(super) mod refusal;
pub(super) mod rows;
pub(super) mod spaces;
pub(super) mod title;
