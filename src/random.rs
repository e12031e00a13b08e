//! Seeded random numbers that are the same on every target and in every release.
//!
//! Generators promise that a seed always gives the same maze, so nothing here may change.

/// The SplitMix64 generator. Every seed is good, 0 included.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Random(u64);

impl Random {
    pub(crate) const fn new(seed: u64) -> Self {
        Self(seed)
    }

    /// 64 random bits.
    #[inline]
    pub(crate) fn bits(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        mixed ^ mixed >> 31
    }

    /// A number in `0..bound`, or 0 if that is empty. No chance is off by more than 2^-64.
    #[inline]
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.bits()) * bound as u128) >> 64) as usize
    }

    /// True `percent` times in a hundred.
    #[inline]
    pub(crate) fn percent(&mut self, percent: u32) -> bool {
        (self.below(100) as u32) < percent
    }
}

#[cfg(test)]
mod tests {
    use super::Random;

    #[test]
    fn the_sequence_is_that_of_splitmix64() {
        let mut random = Random::new(0);
        let first = [random.bits(), random.bits(), random.bits()];
        assert_eq!(first, [0xE220_A839_7B1D_CDAF, 0x6E78_9E6A_A1B9_65F4, 0x06C4_5D18_8009_454F]);
    }

    #[test]
    fn bounded_numbers_scale_the_high_bits() {
        let mut random = Random::new(0);
        assert_eq!([1000, 1000, 1000, 1, 0].map(|bound| random.below(bound)), [883, 431, 26, 0, 0]);
        assert!((0..1000).all(|_| random.percent(100) && !random.percent(0)));
    }
}
