//! The backend for x86-64 with AVX2 and the bit-manipulation sets that came with it.

#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::mem::transmute;

use super::{Backend, Chunk, Classes, Lanes, OCTET, QUAD};

/// Proof that the CPU has every feature that [`Backend::run`] enables.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Avx2(());

impl Avx2 {
    #[inline]
    pub(crate) fn detect() -> Option<Self> {
        let present = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt");
        present.then_some(Self(()))
    }
}

/// For each lane, the union of its bytes' classes, and the least of its bytes taken as signed.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Tally {
    classes: __m256i,
    least: __m256i,
}

#[inline(always)]
fn halves(chunk: &Chunk) -> [__m256i; 2] {
    // SAFETY: the sizes agree, and any bits are a valid vector.
    unsafe { transmute::<Chunk, [__m256i; 2]>(*chunk) }
}

/// The top bits of the classes of 32 bytes. Byte `i` of the result covers the `i`th eight, their
/// first on top.
#[inline]
#[target_feature(enable = "avx2")]
fn classify(bytes: __m256i, by_nibble: __m256i, tally: &mut Tally) -> u32 {
    let (low, high) = (0x0001_0203_0405_0607, 0x0809_0A0B_0C0D_0E0F);
    let bytes = _mm256_shuffle_epi8(bytes, _mm256_setr_epi64x(low, high, low, high));
    let classes = _mm256_xor_si256(_mm256_shuffle_epi8(by_nibble, bytes), bytes);
    tally.classes = _mm256_or_si256(tally.classes, classes);
    tally.least = _mm256_min_epi8(tally.least, bytes);
    _mm256_movemask_epi8(classes) as u32
}

#[inline]
#[target_feature(enable = "avx2")]
fn has_seen(Tally { classes, least }: Tally, bits: u8) -> bool {
    // Taken as signed, the bytes outside ASCII are less than a space too.
    let unprintable = _mm256_cmpgt_epi8(_mm256_set1_epi8(b' ' as i8), least);
    _mm256_testz_si256(_mm256_or_si256(classes, unprintable), _mm256_set1_epi8(bits as i8)) == 0
}

/// 32 bytes with `byte` wherever `bits` has one, the first byte in its highest bit.
#[inline]
#[target_feature(enable = "avx2")]
fn blended(bytes: __m256i, bits: u32, byte: u8) -> __m256i {
    const EACH: i64 = 0x0101_0101_0101_0101;
    let which_byte = _mm256_setr_epi64x(3 * EACH, 2 * EACH, EACH, 0);
    let which_bit = _mm256_set1_epi64x(0x0102_0408_1020_4080);
    let spread = _mm256_shuffle_epi8(_mm256_set1_epi32(bits as i32), which_byte);
    let is_set = _mm256_cmpeq_epi8(_mm256_and_si256(spread, which_bit), which_bit);
    _mm256_blendv_epi8(bytes, _mm256_set1_epi8(byte as i8), is_set)
}

impl Backend for Avx2 {
    type Tally = Tally;
    type Octet = Octet;
    type Quad = Quad;

    #[inline(always)]
    fn run<T>(self, work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn enabled<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: `self` proves that the CPU has these features.
        unsafe { enabled(work) }
    }

    #[inline(always)]
    fn empty_tally(self) -> Tally {
        // SAFETY: `self` proves that the CPU has AVX2.
        unsafe { Tally { classes: _mm256_setzero_si256(), least: _mm256_set1_epi8(i8::MAX) } }
    }

    #[inline(always)]
    fn classify<C: Classes>(self, chunk: &Chunk, tally: &mut Tally) -> u64 {
        let [first, second] = halves(chunk);
        // SAFETY: `self` proves that the CPU has AVX2. The sizes agree, and any bits are a valid vector.
        let (first, second) = unsafe {
            let by_nibble = transmute::<[[u8; 16]; 2], __m256i>([C::BY_NIBBLE; 2]);
            (classify(first, by_nibble, tally), classify(second, by_nibble, tally))
        };
        (u64::from(second) << 32 | u64::from(first)).swap_bytes()
    }

    #[inline(always)]
    fn has_seen(self, tally: Tally, bits: u8) -> bool {
        // SAFETY: `self` proves that the CPU has AVX2.
        unsafe { has_seen(tally, bits) }
    }

    #[inline(always)]
    fn blend(self, chunk: &mut Chunk, bits: u64, byte: u8) {
        let [first, second] = halves(chunk);
        // SAFETY: `self` proves that the CPU has AVX2. The sizes agree, and any bits are bytes.
        *chunk = unsafe {
            let halves =
                [blended(first, (bits >> 32) as u32, byte), blended(second, bits as u32, byte)];
            transmute::<[__m256i; 2], Chunk>(halves)
        };
    }

    #[inline(always)]
    fn octet(self, lanes: [u16; OCTET]) -> Octet {
        // SAFETY: the sizes agree, and any bits are a valid vector.
        Octet(unsafe { transmute::<[u16; OCTET], __m128i>(lanes) })
    }

    #[inline(always)]
    fn quad(self, lanes: [u64; QUAD]) -> Quad {
        // SAFETY: the sizes agree, and any bits are a valid vector.
        Quad(unsafe { transmute::<[u64; QUAD], __m256i>(lanes) })
    }
}

/// Defines a register with these instructions. Only an [`Avx2`] makes one, so it is proof as well.
macro_rules! register {
    ($name:ident($vector:ty) = $array:ty, $($method:ident: $instruction:ident),*;
     $test:ident, |$lanes:ident| $neighbours:expr) => {
        #[derive(Debug, Clone, Copy)]
        pub(crate) struct $name($vector);

        impl Lanes for $name {
            type Array = $array;

            #[inline(always)]
            fn lanes(&self) -> $array {
                // SAFETY: the sizes agree, and any bits are valid lanes.
                unsafe { transmute::<$vector, $array>(self.0) }
            }

            $(#[inline(always)]
            fn $method(self, other: Self) -> Self {
                // SAFETY: `self` proves that the CPU has AVX2.
                Self(unsafe { $instruction(self.0, other.0) })
            })*

            #[inline(always)]
            fn meets(self, other: Self) -> bool {
                // SAFETY: `self` proves that the CPU has AVX2.
                unsafe { $test(self.0, other.0) == 0 }
            }

            #[inline(always)]
            fn neighbours(self) -> [Self; 4] {
                let $lanes = self.0;
                // SAFETY: `self` proves that the CPU has AVX2.
                let [left, right, below, above] = unsafe { $neighbours };
                [Self(left), Self(right), Self(below), Self(above)]
            }
        }
    };
}

register! {
    Octet(__m128i) = [u16; OCTET], and: _mm_and_si128, or: _mm_or_si128, xor: _mm_xor_si128;
    _mm_testz_si128,
    |lanes| [
        _mm_srli_epi16::<1>(lanes),
        _mm_slli_epi16::<1>(lanes),
        _mm_srli_si128::<2>(lanes),
        _mm_slli_si128::<2>(lanes),
    ]
}

register! {
    Quad(__m256i) = [u64; QUAD], and: _mm256_and_si256, or: _mm256_or_si256, xor: _mm256_xor_si256;
    _mm256_testz_si256,
    // Byte shifts stay within a half, so each needs the other half beside it.
    |lanes| [
        _mm256_srli_epi64::<1>(lanes),
        _mm256_slli_epi64::<1>(lanes),
        _mm256_alignr_epi8::<8>(_mm256_permute2x128_si256::<0x81>(lanes, lanes), lanes),
        _mm256_alignr_epi8::<8>(lanes, _mm256_permute2x128_si256::<0x08>(lanes, lanes)),
    ]
}
