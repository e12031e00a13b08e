//! Repairs against exhaustive search, under limits, through the judge, and as text.

#[path = "../support/heap.rs"]
mod heap;
#[path = "../support/mod.rs"]
mod support;

mod exact;
mod example;
mod judge;
mod limits;
mod memory;
mod oracle;
mod text;
