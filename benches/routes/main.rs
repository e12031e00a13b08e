//! Costs and diagonals.

fn main() {}
