//! Leitner's boxes: which words are due, worked out from the rounds alone.

use jiff::ToSpan;
use jiff::civil::Date;
use nohash_hasher::IntMap;

use super::mode::Mode;
use super::round::Round;
use crate::rng::SeededRng;

/// The days that a word waits in each box.
pub const REST_DAYS: [i32; 5] = [1, 3, 7, 21, 60];

/// A word that is lost on so many of its days in a row is set aside for so many
/// days. Otherwise a few hard words would fill every sitting.
const LOSSES_TO_SET_ASIDE: u32 = 4;
const SET_ASIDE_DAYS: i32 = 7;

/// A card for each puzzle that has been played, by its id in the list.
#[derive(Clone, Debug, Default)]
pub struct Schedule(IntMap<u32, Card>);

/// Where a word stands in the boxes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Card {
    /// From 1.
    pub box_number: usize,
    last_day: Date,
    pub due_day: Date,
    /// On how many of its days in a row it has been lost, up to `last_day`.
    losses: u32,
}

/// What a list has for one day.
#[derive(Debug, PartialEq, Eq)]
pub struct Agenda {
    /// The words lost on the last day played come first, and then the most overdue.
    pub due: Vec<u32>,
    /// In the order given.
    pub new: Vec<u32>,
    /// The words that are lost so often that they have a week off.
    pub set_aside: Vec<u32>,
    /// How many are waiting above the first box.
    pub learned: usize,
    /// The first later day on which some are due, and how many.
    pub next: Option<(Date, usize)>,
}

impl Card {
    fn new(day: Date) -> Self {
        Self {
            box_number: 1,
            last_day: day,
            due_day: day,
            losses: 0,
        }
    }

    fn is_set_aside(self) -> bool {
        self.losses >= LOSSES_TO_SET_ASIDE
    }

    /// Takes in the word's first round of `day`.
    fn play(&mut self, day: Date, round: &Round) {
        let is_due = self.due_day <= day;
        self.last_day = day;
        // A word that is back from its week off starts afresh.
        if round.is_won() || !round.is_played() || (self.is_set_aside() && is_due) {
            self.losses = 0;
        }
        match Setback::of(round) {
            None if round.mode == Mode::Known => self.box_number = REST_DAYS.len(),
            // An early win proves little.
            None | Some(Setback::JustShown | Setback::OneMistake) if !is_due => return,
            None => self.box_number = REST_DAYS.len().min(self.box_number + 1),
            Some(Setback::JustShown | Setback::OneMistake) => {}
            Some(Setback::Revealed | Setback::Misses) => self.box_number = 1,
            Some(Setback::Lost) => {
                self.box_number = 1;
                self.losses += 1;
            }
        }
        let wait = if self.is_set_aside() {
            SET_ASIDE_DAYS
        } else {
            REST_DAYS[self.box_number - 1]
        };
        self.due_day = day.saturating_add(wait.days());
    }
}

/// Why a round does not move its word up. The first two keep it in its box, and the
/// others send it back to the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setback {
    JustShown,
    /// One try lost, a wrong article, or wrong accents.
    OneMistake,
    Revealed,
    /// Two or more mistakes.
    Misses,
    Lost,
}

impl Setback {
    fn of(round: &Round) -> Option<Self> {
        match round.tries_lost() {
            0 if round.mode == Mode::JustShown => Some(Self::JustShown),
            0 if round.correction.is_none() => None,
            _ if !round.is_won() => Some(Self::Lost),
            _ if round.has_reveal() => Some(Self::Revealed),
            0 => Some(Self::OneMistake),
            1 if round.correction.is_none() => Some(Self::OneMistake),
            _ => Some(Self::Misses),
        }
    }
}

/// What a round has done to its word.
pub struct Comeback {
    /// The word is due after so many days.
    pub days: i32,
    pub setback: Option<Setback>,
}

impl Schedule {
    /// Rounds must be added oldest first. Only a card's first round of a day counts, and
    /// this returns whether `round` did.
    pub fn add(&mut self, day: Date, id: u32, round: &Round) -> bool {
        let is_new = !self.0.contains_key(&id);
        let card = self.0.entry(id).or_insert(Card::new(day));
        let counts = is_new || card.last_day < day || round.mode == Mode::Known;
        if counts {
            card.play(day, round);
        }
        counts
    }

    /// As `add`, for a round that has just been played.
    pub fn play(&mut self, day: Date, id: u32, round: &Round) -> Comeback {
        let counts = self.add(day, id, round);
        Comeback {
            days: (self.0[&id].due_day - day).get_days(),
            setback: if counts { Setback::of(round) } else { None },
        }
    }

    /// The cards of all the words that have been played, in no order.
    pub fn cards(&self) -> impl Iterator<Item = (u32, Card)> {
        self.0.iter().map(|(&id, &card)| (id, card))
    }

    /// For a list's `ids`. `rng` orders the words that are equally due.
    pub fn agenda(&self, ids: Vec<u32>, today: Date, rng: &mut SeededRng) -> Agenda {
        let (mut due, mut new, mut waiting) = (Vec::new(), Vec::new(), Vec::new());
        for word in ids {
            match self.0.get(&word).copied() {
                None => new.push(word),
                Some(card) if card.due_day <= today => due.push((card, word)),
                Some(card) => waiting.push((card, word)),
            }
        }
        let days_played = due.iter().chain(&waiting).map(|(card, _)| card.last_day);
        let last_day_played = days_played.filter(|&day| day < today).max();
        rng.shuffle(&mut due);
        due.sort_by_key(|(card, _)| {
            let was_just_lost = card.losses > 0 && Some(card.last_day) == last_day_played;
            (!was_just_lost, card.due_day)
        });

        let due_days = || waiting.iter().map(|(card, _)| card.due_day);
        let next = due_days()
            .min()
            .map(|first| (first, due_days().filter(|&day| day == first).count()));
        let learned = waiting
            .iter()
            .filter(|(card, _)| card.box_number > 1)
            .count();
        waiting.retain(|(card, _)| card.is_set_aside());
        Agenda {
            due: due.into_iter().map(|(_, word)| word).collect(),
            new,
            set_aside: waiting.into_iter().map(|(_, word)| word).collect(),
            learned,
            next,
        }
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;
    use crate::history::Rules;

    fn day(number: i32) -> Date {
        date(2027, 1, 1) + number.days()
    }

    type Way = (Mode, Rules);
    const PRACTICE: Way = (Mode::Practice, Rules::Classic);

    fn round(score: u32, (mode, rules): Way) -> Round {
        Round {
            tries: 6,
            score,
            mode,
            rules,
            ..Round::default()
        }
    }

    /// Each round is its day, its card and its score.
    fn schedule(rounds: &[(i32, u32, u32)], way: Way) -> Schedule {
        let mut schedule = Schedule::default();
        for &(number, id, score) in rounds {
            schedule.add(day(number), id, &round(score, way));
        }
        schedule
    }

    fn agenda(schedule: &Schedule, ids: &[u32], today: i32) -> Agenda {
        let mut rng = SeededRng::new(Some(&today.to_string())).unwrap();
        schedule.agenda(ids.to_vec(), day(today), &mut rng)
    }

    /// The days on which a word comes up, if it gets these scores in turn.
    fn days_dealt(scores: &[u32], way: Way) -> Vec<i32> {
        let (mut schedule, mut dealt) = (Schedule::default(), Vec::new());
        for today in 0..400 {
            if agenda(&schedule, &[0], today).next.is_none()
                && let Some(&score) = scores.get(dealt.len())
            {
                schedule.add(day(today), 0, &round(score, way));
                dealt.push(today);
            }
        }
        dealt
    }

    #[test]
    fn clean_wins_climb_one_mistake_stays_and_anything_worse_falls() {
        assert_eq!(
            days_dealt(&[6, 6, 6, 6, 6, 6], PRACTICE),
            [0, 3, 10, 31, 91, 151]
        );
        assert_eq!(days_dealt(&[5, 1, 6, 5, 6], PRACTICE), [0, 1, 2, 5, 8]);
        assert_eq!(days_dealt(&[6, 6, 5, 6], PRACTICE), [0, 3, 10, 17]);
        for score in [4, 0] {
            assert_eq!(
                days_dealt(&[6, 6, score, 6, 6], PRACTICE),
                [0, 3, 10, 11, 14]
            );
        }
    }

    #[test]
    fn neither_a_word_just_shown_nor_a_mistake_in_spelling_moves_up() {
        let just_shown = (Mode::JustShown, Rules::Classic);
        let spelling = (Mode::Practice, Rules::Spelling);
        assert_eq!(days_dealt(&[6, 6], just_shown), [0, 1]);
        assert_eq!(days_dealt(&[5, 6, 6], spelling), [0, 1, 4]);
    }

    #[test]
    fn a_word_lost_on_four_days_running_has_a_week_off() {
        assert_eq!(
            days_dealt(&[0; 9], PRACTICE),
            [0, 1, 2, 3, 10, 11, 12, 13, 20]
        );
        assert_eq!(
            days_dealt(&[0, 0, 0, 1, 0, 0], PRACTICE),
            [0, 1, 2, 3, 4, 5]
        );
        let schedule = schedule(&[0, 1, 2, 3].map(|day| (day, 0, 0)), PRACTICE);
        assert_eq!(agenda(&schedule, &[0], 4).set_aside, [0]);
    }

    #[test]
    fn cramming_earns_nothing() {
        let rounds = [0, 1, 2, 3].map(|day| (day, 0, 6));
        assert_eq!(schedule(&rounds, PRACTICE).0[&0].box_number, 3);
    }

    #[test]
    fn only_the_first_round_of_a_day_counts() {
        let schedule = schedule(&[(0, 0, 6), (1, 0, 0), (1, 0, 6)], Way::default());
        assert_eq!(agenda(&schedule, &[0], 1).next, Some((day(2), 1)));
    }

    #[test]
    fn the_latest_losses_come_first_then_the_most_overdue_and_new_words_keep_their_order() {
        let rounds = [(0, 2, 6), (7, 1, 0), (9, 5, 0), (9, 3, 6), (10, 4, 0)];
        let expected = Agenda {
            due: vec![5, 2, 1],
            new: vec![9, 8],
            set_aside: Vec::new(),
            learned: 1,
            next: Some((day(11), 1)),
        };
        assert_eq!(
            agenda(&schedule(&rounds, PRACTICE), &[9, 1, 2, 3, 4, 5, 8], 10),
            expected
        );
    }

    #[test]
    fn words_that_are_equally_due_come_in_no_fixed_order() {
        let schedule = schedule(&[1, 2, 3, 4, 5, 6].map(|word| (0, word, 0)), PRACTICE);
        let order = |today| agenda(&schedule, &[1, 2, 3, 4, 5, 6], today).due;
        assert_ne!(order(1), order(2));
    }
}
