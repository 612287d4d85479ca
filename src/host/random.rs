//! Seeded randomness.

use serde::{Deserialize, Serialize};

const MULTIPLIER: u64 = 0x5_DEEC_E66D;
const MASK: u64 = (1 << 48) - 1;

/// The generator of `java.util.Random`: the same seed gives the same draws.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Random(u64);

impl Default for Random {
    fn default() -> Self {
        Self::new(0)
    }
}

impl Random {
    /// As `new Random(seed)`.
    pub const fn new(seed: i64) -> Self {
        Self((seed.cast_unsigned() ^ MULTIPLIER) & MASK)
    }

    #[inline]
    fn next(&mut self, bits: u32) -> u32 {
        self.0 = self.0.wrapping_mul(MULTIPLIER).wrapping_add(11) & MASK;
        (self.0 >> (48 - bits)) as u32
    }

    /// As `nextInt()`.
    pub fn next_int(&mut self) -> i32 {
        self.next(32).cast_signed()
    }

    /// As `nextInt(bound)`: a number from 0 up to, but not including, `bound`, which is taken to be
    /// between 1 and `i32::MAX`.
    pub fn below(&mut self, bound: u32) -> u32 {
        let bound = bound.clamp(1, i32::MAX as u32);
        if bound.is_power_of_two() {
            return ((u64::from(bound) * u64::from(self.next(31))) >> 31) as u32;
        }
        loop {
            let bits = self.next(31);
            // Draws from the last, incomplete multiple of `bound` would favour low results.
            if bits - bits % bound + (bound - 1) <= i32::MAX as u32 {
                return bits % bound;
            }
        }
    }

    /// As `nextFloat()`.
    #[inline]
    pub fn next_float(&mut self) -> f32 {
        self.next(24) as f32 / (1 << 24) as f32
    }

    /// As `nextDouble()`.
    pub fn next_double(&mut self) -> f64 {
        ((u64::from(self.next(26)) << 27) + u64::from(self.next(27))) as f64 / (1u64 << 53) as f64
    }
}
