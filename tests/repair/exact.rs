//! Both complete searches against exhaustive search, and against each other where that is too slow.

use mazewright::Size;

use crate::oracle::Case;
use crate::support::Rng;

/// Checks `cases` tasks at both sizes, and returns how many need 0, 1, 2... edits.
fn agree_with_the_oracle(cases: u64, make: impl Fn(&mut Rng) -> Case) -> [usize; 16] {
    let mut by_edits = [0; 16];
    for seed in 0..cases {
        let case = make(&mut Rng::new(seed));
        let fewest = case.fewest();
        assert_eq!(case.proven(), fewest, "seed {seed}: {case:?}");
        assert_eq!(case.enlarged().proven(), fewest, "seed {seed}, enlarged: {case:?}");
        fewest.into_iter().for_each(|edits| by_edits[edits] += 1);
    }
    by_edits
}

#[test]
fn up_to_three_edits() {
    let by_edits = agree_with_the_oracle(2000, |rng| {
        let size = Size::new(rng.between(2, 6), rng.between(3, 6));
        Case::random(rng, size, Some(3))
    });
    assert!(by_edits[..=3].iter().all(|&count| count > 40), "{by_edits:?}");
}

#[test]
fn tiny_mazes_with_no_cap() {
    let by_edits = agree_with_the_oracle(1000, |rng| {
        let size = [(1, 6), (2, 7), (3, 4), (4, 3), (3, 5), (5, 3), (4, 4)][rng.below(7)];
        Case::random(rng, Size::new(size.0, size.1), None)
    });
    assert!(by_edits[4..].iter().sum::<usize>() > 5, "{by_edits:?}");
}
