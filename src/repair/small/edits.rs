//! The search over edits, which is the quicker one for up to three of them.
//!
//! A maze that is too short must lose a free cell of any one shortcut. A maze that is too long must
//! open a door, and the first on the final path is among [`Probe::first_openings`]. Either way the
//! search tries each cell in turn, and freezes it once its branch has failed: no repair changes it.

use super::bits::Bits;
use super::layout::State;
use super::probe::{Length, Probe, Tip};

/// The most edits that [`search`] takes.
pub(super) const MAX_EDITS: usize = 3;

/// The floor of a repair of `state` with at most `left` edits.
pub(super) fn search<const N: usize>(
    probe: &mut Probe<N>,
    state: State<N>,
    left: usize,
) -> Option<Bits<N>> {
    let tip = Tip { cell: probe.start, steps: 0 };
    let cells = match (probe.measure(state, tip), left) {
        (Length::Right, _) => return Some(state.floor),
        (_, 0) => return None,
        (Length::Short(shortcut), 1) => return probe.last_closing(shortcut, state, tip),
        (Length::Long, 1) => return probe.last_opening(state),
        (Length::Short(shortcut), _) => {
            let packing = probe.pack(shortcut, state, tip, left);
            (packing.count <= left).then_some(packing.fewest)?
        }
        (Length::Long, 2) => probe.first_openings::<2>(state),
        (Length::Long, _) => probe.first_openings::<MAX_EDITS>(state),
    };
    state.branches(cells).find_map(|branch| search(probe, branch, left - 1))
}
