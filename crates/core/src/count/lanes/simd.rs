//! Lanes on WebAssembly's 128-bit vectors.

#![expect(unsafe_code, reason = "vectors are loaded and stored through raw pointers")]

use std::arch::wasm32::*;

use super::{Lanes, VECTOR_BYTES};

/// `COUNT` lanes: 8 of 16 bits, or 4 of 32.
#[derive(Clone, Copy)]
pub(in crate::count) struct Vector<const COUNT: usize>(v128);

/// For each byte of a result, the byte of the source to take.
type Shuffle = [u8; VECTOR_BYTES];

static NARROW_PACKINGS: [Shuffle; 1 << 8] = packings(2);
static WIDE_PACKINGS: [Shuffle; 1 << 4] = packings(4);

/// For each set of dropped lanes, the shuffle that moves the other lanes to the front.
const fn packings<const SETS: usize>(lane_bytes: usize) -> [Shuffle; SETS] {
    let mut shuffles = [[0; VECTOR_BYTES]; SETS];
    let mut dropped = 0;
    while dropped < SETS {
        let (mut from, mut to) = (0, 0);
        while from < VECTOR_BYTES {
            if dropped >> (from / lane_bytes) & 1 == 0 {
                shuffles[dropped][to] = from as u8;
                to += 1;
            }
            from += 1;
        }
        dropped += 1;
    }
    shuffles
}

impl<const COUNT: usize> Vector<COUNT> {
    const IS_WIDE: bool = COUNT == 4;
}

impl<const COUNT: usize> Lanes for Vector<COUNT> {
    const LANE_BYTES: usize = VECTOR_BYTES / COUNT;

    #[inline(always)]
    fn splat(rows: u32) -> Self {
        Self(if Self::IS_WIDE { u32x4_splat(rows) } else { u16x8_splat(rows as u16) })
    }

    #[inline(always)]
    fn load(bytes: &[u8]) -> Self {
        assert!(bytes.len() == VECTOR_BYTES);
        // SAFETY: the slice is as long as a vector, and the load needs no alignment.
        Self(unsafe { v128_load(bytes.as_ptr().cast()) })
    }

    #[inline(always)]
    fn store_packed(self, dropped: u8, bytes: &mut [u8]) {
        let packings: &[Shuffle] = if Self::IS_WIDE { &WIDE_PACKINGS } else { &NARROW_PACKINGS };
        let packed = u8x16_swizzle(self.0, Self::load(&packings[usize::from(dropped)]).0);
        assert!(bytes.len() == VECTOR_BYTES);
        // SAFETY: the slice is as long as a vector and borrowed mutably, and the store needs no
        // alignment.
        unsafe { v128_store(bytes.as_mut_ptr().cast(), packed) }
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        Self(v128_and(self.0, other.0))
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        Self(v128_or(self.0, other.0))
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(v128_andnot(self.0, other.0))
    }

    #[inline(always)]
    fn first(self) -> Self {
        self.and(Self(if Self::IS_WIDE { i32x4_neg(self.0) } else { i16x8_neg(self.0) }))
    }

    #[inline(always)]
    fn moved_down(self, rows: u32) -> Self {
        Self(if Self::IS_WIDE { u32x4_shl(self.0, rows) } else { u16x8_shl(self.0, rows) })
    }

    #[inline(always)]
    fn moved_up(self, rows: u32) -> Self {
        Self(if Self::IS_WIDE { u32x4_shr(self.0, rows) } else { u16x8_shr(self.0, rows) })
    }

    #[inline(always)]
    fn equals(self, other: Self) -> Self {
        Self(if Self::IS_WIDE { u32x4_eq(self.0, other.0) } else { u16x8_eq(self.0, other.0) })
    }

    #[inline(always)]
    fn flag_bits(self) -> u8 {
        if Self::IS_WIDE { u32x4_bitmask(self.0) } else { u16x8_bitmask(self.0) }
    }
}
