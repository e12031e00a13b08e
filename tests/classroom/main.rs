//! The classroom kit: generators, the explorer, grading and pictures.

#[path = "../support/mod.rs"]
mod support;

mod generate;
