//! The letter that loses the fewest words.
//!
//! The loss of a set of candidates is how many of them are lost with best play:
//!
//! ```text
//! loss(set, 0)     = |set|
//! loss(set, tries) = min over letters of
//!                    loss(missed, tries - 1) + sum of loss(family, tries)
//! ```
//!
//! An exact search can take half a minute, but the best letter is nearly always
//! among the few commonest. So each pass tries only the `width` commonest at
//! every step, and passes widen until the work runs out. The first pass plays
//! out greedy games, the last would be exact, and there is always a best so far.

use nohash_hasher::IntMap;

use super::index::{CandidateId, Index, LetterHits};
use crate::text::answer_hash::mix_bits;

/// How many more letters are tried for the move itself than for later ones.
/// With none, the benchmark list loses some 30 more words.
const EXTRA_FIRST_MOVES: usize = 2;

/// What visiting a set costs besides its candidates, in the same unit of work.
const WORK_PER_SET: usize = 8;

pub struct Search<'a> {
    index: &'a Index,
    /// How many more times a candidate may be looked at.
    work_left: usize,
    width: usize,
    /// Whether this pass has left out a letter for want of width.
    was_narrow: bool,
    memo: IntMap<u64, Bounds>,
}

/// What has been learnt about one set of candidates with so many tries.
#[derive(Clone, Copy)]
struct Bounds {
    /// Play has been found that loses no more than this.
    at_most: usize,
    /// The pass of this `width` can find nothing below `at_least`.
    at_least: usize,
    width: usize,
}

/// The work ran out.
struct Exhausted;

impl<'a> Search<'a> {
    pub fn new(index: &'a Index, work: usize) -> Self {
        Self {
            index,
            work_left: work,
            width: 0,
            was_narrow: false,
            memo: IntMap::default(),
        }
    }

    /// The best key found and the words that it loses, or `None` if no letter
    /// tells the candidates apart or the work ran out before the first result.
    pub fn best_move(&mut self, tries: u32) -> Option<(char, usize)> {
        let mut set = self.index.ids();
        let mut choices = self.index.choices(&set);
        let mut best = None;
        let mut least_loss = usize::MAX;
        'passes: loop {
            self.was_narrow = false;
            self.width += 1;
            // `false` sorts first, so the leader is tried first and gives a tight bound.
            choices.sort_by_key(|&choice| Some(choice) != best);
            for &choice in self.narrowed(&choices, self.width + EXTRA_FIRST_MOVES) {
                let Ok(loss) = self.loss_after(choice, &mut set, tries, least_loss) else {
                    break 'passes;
                };
                if loss < least_loss {
                    best = Some(choice);
                    least_loss = loss;
                }
                if least_loss == 0 {
                    break 'passes;
                }
            }
            // A pass that left out no letter was exact.
            if !self.was_narrow {
                break;
            }
        }
        best.map(|choice| (self.index.key(choice.letter), least_loss))
    }

    /// The least loss for `set`. Once that is sure to reach `bound`, it is of no
    /// use to the caller, and any number from `bound` up may come back.
    fn loss(
        &mut self,
        set: &mut [CandidateId],
        tries: u32,
        bound: usize,
    ) -> Result<usize, Exhausted> {
        if tries == 0 {
            return Ok(set.len());
        }
        // Each miss rules out at least one candidate.
        if set.len() <= tries as usize {
            return Ok(0);
        }
        let key = memo_key(set, tries);
        let (at_least, mut at_most) = match self.memo.get(&key) {
            Some(known) if known.width == self.width => (known.at_least, known.at_most),
            // A wider pass may find less, so only the upper bound still holds.
            Some(known) => (0, known.at_most),
            None => (0, set.len()),
        };
        if at_least >= bound.min(at_most) {
            return Ok(at_most);
        }
        self.spend(WORK_PER_SET + set.len())?;
        let mut choices = self.index.choices(set);
        match choices.first() {
            None => at_most = 0,
            // A sure letter is free knowledge, so nothing beats it.
            Some(first) if first.hits == set.len() => choices.truncate(1),
            Some(_) => {}
        }
        for &choice in self.narrowed(&choices, self.width) {
            let bound = bound.min(at_most);
            // On the last try every miss is lost, and later letters miss more.
            let sure_loss = if tries == 1 {
                set.len() - choice.hits
            } else {
                0
            };
            if sure_loss >= bound {
                break;
            }
            let loss = self.loss_after(choice, set, tries, bound)?;
            if loss < bound {
                at_most = loss;
            }
        }
        let (at_least, width) = (bound.min(at_most), self.width);
        self.memo.insert(
            key,
            Bounds {
                at_most,
                at_least,
                width,
            },
        );
        Ok(at_most)
    }

    /// The loss after guessing `choice`, with a `bound` as for [`Self::loss`].
    fn loss_after(
        &mut self,
        choice: LetterHits,
        set: &mut [CandidateId],
        tries: u32,
        bound: usize,
    ) -> Result<usize, Exhausted> {
        self.spend(set.len())?;
        let (missed, families) = self.index.split(set, choice);
        let mut loss = self.loss(missed, tries - 1, bound)?;
        for family in families {
            if loss >= bound {
                break;
            }
            loss += self.loss(family, tries, bound - loss)?;
        }
        Ok(loss)
    }

    /// The first `width` of the `choices`. It notes whether any were left out.
    fn narrowed<'c>(&mut self, choices: &'c [LetterHits], width: usize) -> &'c [LetterHits] {
        self.was_narrow |= choices.len() > width;
        &choices[..choices.len().min(width)]
    }

    fn spend(&mut self, work: usize) -> Result<(), Exhausted> {
        self.work_left = self.work_left.checked_sub(work).ok_or(Exhausted)?;
        Ok(())
    }
}

/// A sum of well-mixed ids, so that the order of `set` does not matter. A clash
/// is all but impossible, and would only cost a slightly worse guess.
fn memo_key(set: &[CandidateId], tries: u32) -> u64 {
    let spread =
        |id: &CandidateId| mix_bits((u64::from(*id) + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15));
    set.iter()
        .map(spread)
        .fold(u64::from(tries), u64::wrapping_add)
}
