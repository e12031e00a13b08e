//! What the benchmarks share: one way to time, so that every ratio is taken alike.

#![allow(dead_code, reason = "each benchmark uses its own part")]

use std::hint::black_box;
use std::time::Instant;

/// The seconds that `work` takes.
pub fn seconds<T>(work: impl FnOnce() -> T) -> f64 {
    let started = Instant::now();
    black_box(work());
    started.elapsed().as_secs_f64()
}

/// The best of `rounds` timings for each contestant. They take turns, so that noise hits all alike.
pub fn race<const N: usize>(rounds: usize, mut timed: [&mut dyn FnMut() -> f64; N]) -> [f64; N] {
    let mut best = [f64::INFINITY; N];
    for _ in 0..rounds {
        for (best, timed) in best.iter_mut().zip(&mut timed) {
            *best = best.min(timed());
        }
    }
    best
}

/// The geometric mean of `ratios`.
pub fn geometric_mean(ratios: &[f64]) -> f64 {
    (ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / ratios.len() as f64).exp()
}

/// The arguments after `--`, without the flag that cargo adds.
pub fn arguments() -> Vec<String> {
    std::env::args().skip(1).filter(|argument| argument != "--bench").collect()
}
