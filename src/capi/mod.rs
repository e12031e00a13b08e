//! mazewright: fast, exact grid mazes.

#![allow(unsafe_code, non_camel_case_types, clippy::upper_case_acronyms)]

mod assignment;
mod failure;
mod status;
