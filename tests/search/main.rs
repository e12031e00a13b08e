//! The solver's queries, the containers, and what they promise about memory.

mod grids;
mod pitfalls;
mod queries;
#[path = "../support/mod.rs"]
mod support;
