//! From a buffer's bytes to a bit plane, a chunk of 64 cells at a time.

use crate::cpu::{Backend, Chunk, Findings};
use crate::error::Error;
use crate::grid::Size;
use crate::grid::layout::{WORD, leftmost};

/// The bytes of a last, short chunk, filled up with walls.
#[inline(always)]
pub(super) fn padded(bytes: &[u8]) -> Chunk {
    let mut chunk = [b'x'; WORD];
    chunk[..bytes.len()].copy_from_slice(bytes);
    chunk
}

/// Whether `cells` holds marks, or the error for its first unknown byte.
#[inline(always)]
pub(super) fn check(findings: Findings, cells: &[u8], size: Size) -> Result<bool, Error> {
    if findings.unknown
        && let Some(index) = cells.iter().position(|byte| !b"xX# .*".contains(byte))
    {
        return Err(Error::UnknownByte { pos: size.pos(index), byte: cells[index] });
    }
    Ok(findings.marks)
}

/// Overwrites the `floor` plane from `cells`, and tells whether they hold marks.
#[inline(never)]
pub(super) fn pack<B: Backend>(
    backend: B,
    cells: &[u8],
    size: Size,
    floor: &mut [u64],
) -> Result<bool, Error> {
    let findings = backend.run(
        #[inline(always)]
        || pack_unchecked(backend, cells, size, floor),
    );
    check(findings, cells, size)
}

#[inline(always)]
fn pack_unchecked<B: Backend>(backend: B, cells: &[u8], size: Size, floor: &mut [u64]) -> Findings {
    let mut tally = backend.empty_tally();
    if size.cols > WORD {
        // The chunks of a short last strip reach back into the strip before.
        let (stride, overlap) = (size.stride(), size.cols.wrapping_neg() % WORD);
        for (row, bytes) in cells.chunks_exact(size.cols).enumerate() {
            let mut word = 1 + row;
            for chunk in bytes.as_chunks().0 {
                floor[word] = backend.floor(chunk, &mut tally);
                word += stride;
            }
            if let (1.., Some(overlapping)) = (overlap, bytes.last_chunk()) {
                floor[word] = backend.floor(overlapping, &mut tally) << overlap;
            }
        }
    } else {
        pack_flat(backend, cells, &mut floor[1..], &mut tally);
        // Where several rows share a chunk, spread them out from the last.
        for row in (0..if size.cols < WORD { size.rows } else { 0 }).rev() {
            floor[1 + row] = bits_from(&floor[1..], row * size.cols) & leftmost(size.cols);
        }
    }
    floor.iter_mut().step_by(size.stride()).for_each(|guard| *guard = 0);
    backend.findings(tally)
}

/// Puts the floor of each chunk of `cells` in a word, whatever the rows.
#[inline(always)]
pub(super) fn pack_flat<B: Backend>(
    backend: B,
    cells: &[u8],
    words: &mut [u64],
    tally: &mut B::Tally,
) {
    let (chunks, rest) = cells.as_chunks();
    for (bits, chunk) in words.iter_mut().zip(chunks) {
        *bits = backend.floor(chunk, tally);
    }
    if !rest.is_empty() {
        words[chunks.len()] = backend.floor(&padded(rest), tally);
    }
}

/// The 64 bits of `words` from bit `first` on.
#[inline(always)]
pub(super) fn bits_from(words: &[u64], first: usize) -> u64 {
    let (word, offset) = (first / WORD, first % WORD);
    words[word] << offset | words[word + 1] >> 1 >> (WORD - 1 - offset)
}
