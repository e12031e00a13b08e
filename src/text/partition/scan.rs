//! Finding where runs of one letter end, many bytes at a time.

use crate::partition::Span;

/// How many bytes at the front of `bytes` are `byte`.
#[inline]
pub(super) fn run_length(bytes: &[u8], byte: u8) -> usize {
    let blocks = bytes.as_chunks::<32>().0;
    let mut length = 32 * blocks.iter().take_while(|&block| *block == [byte; 32]).count();
    while let Some(&word) = bytes[length..].first_chunk() {
        let difference = u64::from_le_bytes(word) ^ u64::from_le_bytes([byte; 8]);
        if difference != 0 {
            return length + difference.trailing_zeros() as usize / 8;
        }
        length += 8;
    }
    length + bytes[length..].iter().take_while(|&&next| next == byte).count()
}

/// Where the `S` of `row` lie, if it reads `W+S+B+`.
#[inline]
pub(super) fn span(row: &[u8]) -> Option<Span> {
    let start = run_length(row, b'W');
    let end = start + run_length(&row[start..], b'S');
    let black = run_length(&row[end..], b'B');
    (0 < start && start < end && 0 < black && end + black == row.len())
        .then_some(Span { start: start as u32, end: end as u32 })
}
