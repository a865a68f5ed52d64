//! Seeded chance. Saved links depend on this exact stream, so it may never change.

use rand_core::RngCore;
use rand_pcg::Pcg32;

/// PCG's reference stream.
const STREAM: u64 = 0x0a02_bdbf_7bb3_c0a7;

/// A generator that samples in fixed-width integers, so every platform draws the same values.
#[derive(Clone, Debug)]
pub(crate) struct Random(Pcg32);

impl Random {
    pub fn new(seed: u32) -> Self {
        Self(Pcg32::new(seed.into(), STREAM))
    }

    /// A number from 0 to `limit - 1`. The bias, at most `limit` in 2³², is too small to matter.
    #[inline]
    pub fn below(&mut self, limit: u32) -> u32 {
        ((u64::from(self.0.next_u32()) * u64::from(limit)) >> 32) as u32
    }

    /// True with the given probability.
    pub fn happens(&mut self, chance: f64) -> bool {
        f64::from(self.0.next_u32()) < chance * (1u64 << 32) as f64
    }

    /// Puts `items` in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}
