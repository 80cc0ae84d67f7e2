//! Random numbers that a seed repeats on any machine.
//!
//! `rand` may change its `choose` and `shuffle` between its versions, and not every
//! install uses the lock file. So only the raw output of one named generator is used.

use anyhow::{Context, Result};
use rand::rngs::{SysRng, Xoshiro256PlusPlus};
use rand::{Rng, SeedableRng};
use unicode_normalization::UnicodeNormalization;

use crate::text::answer_hash::stable_hash;

#[derive(Clone)]
pub struct SeededRng(Xoshiro256PlusPlus);

impl SeededRng {
    /// Without a `seed`, the numbers are different each time.
    pub fn new(seed: Option<&str>) -> Result<Self> {
        let generator = match seed {
            Some(seed) => Xoshiro256PlusPlus::seed_from_u64(stable_hash(seed.nfc())),
            None => Xoshiro256PlusPlus::try_from_rng(&mut SysRng)
                .context("the system gave no random numbers; try --seed")?,
        };
        Ok(Self(generator))
    }

    /// A generator of its own, which repeats if this one does.
    pub fn fork(&mut self) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(self.0.next_u64()))
    }

    /// A number below `bound`. For any list that fits, the bias is under 2^-36.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
