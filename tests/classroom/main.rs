//! The classroom kit: generators, the explorer, grading and pictures.

#[path = "../support/mod.rs"]
mod support;

mod explore;
mod generate;
mod grade;
mod pictures;
