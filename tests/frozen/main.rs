//! Holds the library to its release, commit 85188f8, against which all of this passes.
//!
//! Do not change these files to make a test pass: a failure here breaks somebody's program, file or
//! seed. A new release adds to them.

mod api;
mod client;
mod seeds;
mod texts;
