//! Bounds on the work and time of a long search.
