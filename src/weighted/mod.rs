//! Costs, diagonals and turns.
