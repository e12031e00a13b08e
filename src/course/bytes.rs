//! What a buffer's bytes mean, and packing them into a bit plane, a chunk of 64 cells at a time.

use crate::cpu::{Backend, Chunk, Classes};
use crate::error::Error;
use crate::grid::Size;
use crate::grid::layout::{WORD, leftmost};

/// The classes of the course's bytes. A wall has none of these bits.
struct Bytes;

const IS_FLOOR: u8 = 0x80;
pub(super) const IS_MARK: u8 = 0x01;
/// Any of these bits. The one that is left out tells `X` from `x`.
pub(super) const IS_UNKNOWN: u8 = !(IS_FLOOR | IS_MARK | (b'X' ^ b'x'));

impl Classes for Bytes {
    /// The known bytes differ in their low nibbles, but for `X` and `x`. So an entry is the known byte
    /// XOR its class, and any other byte with that nibble leaves some of its high bits standing.
    const BY_NIBBLE: [u8; 16] = {
        let (mut table, mut nibble) = ([0; 16], 0);
        while nibble < 16 {
            table[nibble as usize] = match nibble {
                0x0 => b' ' ^ IS_FLOOR,
                0xE => b'.' ^ IS_FLOOR,
                0xA => b'*' ^ (IS_FLOOR | IS_MARK),
                0x3 => b'#',
                0x8 => b'x',
                _ => !nibble,
            };
            nibble += 1;
        }
        table
    };

    #[inline(always)]
    fn of(byte: u8) -> u8 {
        // Each pair differs in one bit: `*` and `.`, `X` and `x`.
        let is_floor = (byte == b' ') | (byte | 0x04 == b'.');
        let is_known = is_floor | (byte == b'#') | (byte | 0x20 == b'x');
        let bits = |is_so: bool, bits: u8| if is_so { bits } else { 0 };
        bits(is_floor, IS_FLOOR) | bits(byte == b'*', IS_MARK) | bits(!is_known, IS_UNKNOWN)
    }
}

/// A set bit for each byte of floor, with the first byte in the highest bit.
#[inline(always)]
pub(super) fn floor_of<B: Backend>(backend: B, chunk: &Chunk, tally: &mut B::Tally) -> u64 {
    backend.classify::<Bytes>(chunk, tally)
}

/// The same for 1 to 64 bytes.
#[inline(always)]
pub(super) fn floor_of_short<B: Backend>(backend: B, bytes: &[u8], tally: &mut B::Tally) -> u64 {
    let Some(last) = bytes.len().checked_sub(8) else {
        return floor_of(backend, &padded(bytes), tally);
    };
    // A copy of unknown length would take longer than a small maze's whole search. So the chunk is made
    // of eight pieces of eight bytes, and those that would pass the end repeat the last eight instead.
    let mut chunk = [0; WORD];
    for (nth, piece) in chunk.as_chunks_mut::<8>().0.iter_mut().enumerate() {
        piece.copy_from_slice(&bytes[last.min(8 * nth)..][..8]);
    }
    let floor = floor_of(backend, &chunk, tally);
    floor & leftmost(bytes.len() / 8 * 8) | (floor & 0xFF) << (WORD - bytes.len())
}

/// The bytes of a last, short chunk, filled up with walls.
#[inline(always)]
pub(super) fn padded(bytes: &[u8]) -> Chunk {
    let mut chunk = [b'x'; WORD];
    chunk[..bytes.len()].copy_from_slice(bytes);
    chunk
}

/// Whether `cells`, all of which `tally` has seen, hold marks, or the error for their first unknown byte.
#[inline(always)]
pub(super) fn check<B: Backend>(
    backend: B,
    tally: B::Tally,
    cells: &[u8],
    size: Size,
) -> Result<bool, Error> {
    if backend.has_seen(tally, IS_UNKNOWN)
        && let Some(index) = cells.iter().position(|&byte| Bytes::of(byte) & IS_UNKNOWN != 0)
    {
        return Err(Error::UnknownByte { pos: size.pos(index), byte: cells[index] });
    }
    Ok(backend.has_seen(tally, IS_MARK))
}

/// Overwrites the `floor` plane from `cells`, and tells whether they hold marks.
#[inline(never)]
pub(super) fn pack<B: Backend>(
    backend: B,
    cells: &[u8],
    size: Size,
    floor: &mut [u64],
) -> Result<bool, Error> {
    backend.run(
        #[inline(always)]
        || check(backend, pack_unchecked(backend, cells, size, floor), cells, size),
    )
}

#[inline(always)]
fn pack_unchecked<B: Backend>(backend: B, cells: &[u8], size: Size, floor: &mut [u64]) -> B::Tally {
    let mut tally = backend.empty_tally();
    if size.cols > WORD {
        // The chunks of a short last strip reach back into the strip before.
        let (stride, overlap) = (size.stride(), size.cols.wrapping_neg() % WORD);
        for (row, bytes) in cells.chunks_exact(size.cols).enumerate() {
            let mut word = 1 + row;
            for chunk in bytes.as_chunks().0 {
                floor[word] = floor_of(backend, chunk, &mut tally);
                word += stride;
            }
            if let (1.., Some(overlapping)) = (overlap, bytes.last_chunk()) {
                floor[word] = floor_of(backend, overlapping, &mut tally) << overlap;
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
    tally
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
        *bits = floor_of(backend, chunk, tally);
    }
    if !rest.is_empty() {
        // The last 64 bytes reach back into the chunk before, which spares a copy.
        words[chunks.len()] = match cells.last_chunk() {
            Some(overlapping) => floor_of(backend, overlapping, tally) << (WORD - rest.len()),
            None => floor_of_short(backend, rest, tally),
        };
    }
}

/// The 64 bits of `words` from bit `first` on.
#[inline(always)]
pub(super) fn bits_from(words: &[u64], first: usize) -> u64 {
    let (word, offset) = (first / WORD, first % WORD);
    words[word] << offset | words[word + 1] >> 1 >> (WORD - 1 - offset)
}
