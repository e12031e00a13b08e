//! Matrices of numbers: CSV, `numpy.savetxt`, the lists of JSON, Python and C, and rows of digits.

pub(super) mod costs;
pub(super) mod meaning;
pub(super) mod read;
pub(super) mod syntax;
pub(super) mod template;
