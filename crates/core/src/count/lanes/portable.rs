//! Lanes on plain arrays, for targets without WebAssembly's vectors.

use super::{Lanes, VECTOR_BYTES};

/// `COUNT` lanes: 8 of 16 bits, or 4 of 32. Both kinds are held as `u32`, with no bit set
/// beyond the lane's width.
#[derive(Clone, Copy)]
pub(in crate::count) struct Vector<const COUNT: usize>([u32; COUNT]);

impl<const COUNT: usize> Vector<COUNT> {
    /// Every bit of one lane.
    const FULL: u32 = u32::MAX >> (32 - 8 * Self::LANE_BYTES);

    #[inline(always)]
    fn combine(mut self, other: Self, operation: impl Fn(u32, u32) -> u32) -> Self {
        for lane in 0..COUNT {
            self.0[lane] = operation(self.0[lane], other.0[lane]);
        }
        self
    }

    #[inline(always)]
    fn map(self, operation: impl Fn(u32) -> u32) -> Self {
        self.combine(self, |rows, _| operation(rows))
    }
}

impl<const COUNT: usize> Lanes for Vector<COUNT> {
    const LANE_BYTES: usize = VECTOR_BYTES / COUNT;

    #[inline(always)]
    fn splat(rows: u32) -> Self {
        Self([rows & Self::FULL; COUNT])
    }

    #[inline(always)]
    fn load(bytes: &[u8]) -> Self {
        let mut lanes = [0; COUNT];
        for (lane, rows) in lanes.iter_mut().enumerate() {
            let source = &bytes[lane * Self::LANE_BYTES..][..Self::LANE_BYTES];
            let mut padded = [0; 4];
            padded[..Self::LANE_BYTES].copy_from_slice(source);
            *rows = u32::from_le_bytes(padded);
        }
        Self(lanes)
    }

    #[inline(always)]
    fn store_packed(self, dropped: u8, bytes: &mut [u8]) {
        let mut at = 0;
        for (lane, rows) in self.0.iter().enumerate() {
            let source = &rows.to_le_bytes()[..Self::LANE_BYTES];
            bytes[at..at + Self::LANE_BYTES].copy_from_slice(source);
            at += Self::LANE_BYTES * usize::from(dropped >> lane & 1 == 0);
        }
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        self.combine(other, |rows, others| rows & others)
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        self.combine(other, |rows, others| rows | others)
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        self.combine(other, |rows, others| rows & !others)
    }

    #[inline(always)]
    fn first(self) -> Self {
        self.map(|rows| rows & rows.wrapping_neg())
    }

    #[inline(always)]
    fn moved_down(self, rows: u32) -> Self {
        self.map(|set| set << rows & Self::FULL)
    }

    #[inline(always)]
    fn moved_up(self, rows: u32) -> Self {
        self.map(|set| set >> rows)
    }

    #[inline(always)]
    fn equals(self, other: Self) -> Self {
        self.combine(other, |rows, others| if rows == others { Self::FULL } else { 0 })
    }

    #[inline(always)]
    fn flag_bits(self) -> u8 {
        self.0.iter().rfold(0, |bits, &flag| bits << 1 | flag as u8 & 1)
    }
}
