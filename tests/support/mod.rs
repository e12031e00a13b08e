//! What the tests share: a seeded generator, the naive search, and a way to run the examples.

#![allow(dead_code, reason = "each test crate uses its own part")]

pub mod example;
pub mod naive;
pub mod shapes;

use mazewright::{Map, Pos, Size};

/// A seeded xorshift* generator.
pub struct Rng(u64);

impl Rng {
    pub fn new(seed: u64) -> Self {
        Self(seed.wrapping_mul(0x9E37_79B9_7F4A_7C15) | 1)
    }

    /// A number in `0..bound`.
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 ^= self.0 >> 12;
        self.0 ^= self.0 << 25;
        self.0 ^= self.0 >> 27;
        (self.0.wrapping_mul(0x2545_F491_4F6C_DD1D) >> 32) as usize % bound
    }

    /// A number in `low..=high`.
    pub fn between(&mut self, low: usize, high: usize) -> usize {
        low + self.below(high - low + 1)
    }

    /// True `percent` times in a hundred.
    pub fn percent(&mut self, percent: usize) -> bool {
        self.below(100) < percent
    }

    pub fn pos(&mut self, size: Size) -> Pos {
        Pos::new(self.below(size.rows), self.below(size.cols))
    }

    /// A map whose cells are each a wall with the given chance.
    pub fn map(&mut self, size: Size, wall_percent: usize) -> Map {
        Map::from_fn(size, |_| self.percent(wall_percent)).unwrap()
    }
}

/// The map drawn by `rows`, with `#` or `x` for a wall.
pub fn drawn(rows: &[&str]) -> Map {
    let size = Size::new(rows.len(), rows[0].len());
    Map::from_fn(size, |pos| b"#x".contains(&rows[pos.row].as_bytes()[pos.col])).unwrap()
}
