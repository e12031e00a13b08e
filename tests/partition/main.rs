//! Partitions, against oracles that read the rules cell by cell.

#[path = "../support/mod.rs"]
mod support;

mod checking;
mod example;
mod oracle;
mod refine;
mod rounds;
mod shapes;
mod step;
mod text;
