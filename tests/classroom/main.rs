//! The classroom kit: generators, the explorer, grading and pictures.

#[path = "../support/mod.rs"]
mod support;

mod examples;
mod explore;
mod generate;
mod grade;
mod pictures;
