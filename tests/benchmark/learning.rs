//! Sixty days of a simulated learner, with and without `--practice`.
//! `tests/README.md` states the learner model.

use std::collections::{HashMap, HashSet};

use jiff::{SignedDuration, Timestamp};
use rand::RngExt;

use crate::common::{Bot, HEADER, Home, NO_HINT, english, players, values};

const CARDS: usize = 300;
const ROUNDS_A_DAY: usize = 40;
const DAYS: i64 = 60;
/// One learner's luck moves the result by a card or two, so each figure is a mean.
const LEARNERS: u32 = 10;

/// What is known of a card that has been met.
#[derive(Clone, Copy)]
struct Memory {
    last_day: i64,
    half_life: f64,
}

impl Memory {
    fn recall(self, day: i64) -> f64 {
        0.5_f64.powf((day - self.last_day) as f64 / self.half_life)
    }
}

pub fn practice() {
    // A pipe is shown no new words, so the last row records its rounds as a terminal would.
    for (name, flags, mode_if_new) in [
        ("random dealing", "--seed", "classic"),
        ("no repeats, by the record", "--history h", "classic"),
        (
            "--practice in a pipe",
            "--history h --practice --seed",
            "practice",
        ),
        (
            "--practice at a terminal",
            "--history h --practice --seed",
            "practice-shown",
        ),
    ] {
        let courses: Vec<Course> = (1..=LEARNERS)
            .map(|learner| learn(learner, flags, mode_if_new))
            .collect();
        let mean = |figure: fn(&Course) -> f64| {
            courses.iter().map(figure).sum::<f64>() / f64::from(LEARNERS)
        };
        println!(
            "  {name}: {:.0} rounds; {:.0} cards met in a week and {:.0} in all; {:.0}% of losses \
             return the next day; {:.1} of {CARDS} recalled a week after the end",
            mean(|course| course.rounds.len() as f64),
            mean(Course::cards_met_in_first_week),
            mean(|course| course.memories.len() as f64),
            100.0 * mean(Course::share_of_losses_back_next_day),
            mean(Course::cards_recalled_a_week_later),
        );
    }
}

/// The day, the word and the score of each round.
type Rounds = Vec<(i64, &'static str, u32)>;

/// What one learner played, and what is left in their head.
struct Course {
    rounds: Rounds,
    memories: HashMap<&'static str, Memory>,
}

impl Course {
    fn cards_met_in_first_week(&self) -> f64 {
        let first_week = self.rounds.iter().filter(|(day, ..)| *day < 7);
        let cards: HashSet<&str> = first_week.map(|&(_, word, _)| word).collect();
        cards.len() as f64
    }

    fn share_of_losses_back_next_day(&self) -> f64 {
        let played: HashSet<_> = self
            .rounds
            .iter()
            .map(|&(day, word, _)| (day, word))
            .collect();
        let (mut losses, mut returns) = (0, 0);
        for &(day, word, score) in &self.rounds {
            if score == 0 && day < DAYS - 1 {
                losses += 1;
                returns += u32::from(played.contains(&(day + 1, word)));
            }
        }
        f64::from(returns) / f64::from(losses)
    }

    fn cards_recalled_a_week_later(&self) -> f64 {
        self.memories
            .values()
            .map(|memory| memory.recall(DAYS + 6))
            .sum()
    }
}

fn learn(learner: u32, flags: &str, mode_if_new: &str) -> Course {
    let cards = &english()[..CARDS];
    let home = Home::with(
        "w",
        String::from_iter(
            cards
                .iter()
                .zip(0..)
                .map(|(word, number)| format!("{word} | {number}\n")),
        ),
    );
    let (mut rng, mut rounds, mut memories) = (
        players::rng(learner.into()),
        Rounds::new(),
        HashMap::<_, Memory>::new(),
    );
    for today in 0..DAYS {
        // The clock stands still, so the record moves into the past.
        home.write("h", record(&rounds, today, mode_if_new));
        let flags = flags.replace("--seed", &format!("--seed {today}"));
        let mut bot =
            Bot::start(&mut home.command(&format!("-w w --rounds {ROUNDS_A_DAY} {flags}")));
        for _ in 0..ROUNDS_A_DAY {
            let Some(number) = values(
                &bot.read_to(&["Hint:", "Next due", "Nothing is due"]),
                "Hint",
            )
            .pop() else {
                break;
            };
            let word = cards[number.parse::<usize>().unwrap()];
            let known = memories.get(word).copied();
            let chance = known.map_or(0.3, |memory| memory.recall(today));
            let is_won = rng.random_bool(chance);
            bot.say(if is_won { word } else { "/skip" });
            bot.read_to(&["Score:"]);
            let half_life = match (known, is_won) {
                (None, true) => 20.0,
                (None, false) => 3.0,
                (Some(memory), true) => memory.half_life * (1.5 + 5.0 * (1.0 - chance)),
                (Some(memory), false) => 3.0_f64.max(memory.half_life / 2.0),
            };
            memories.insert(
                word,
                Memory {
                    last_day: today,
                    half_life,
                },
            );
            rounds.push((today, word, if is_won { 6 } else { 0 }));
        }
    }
    Course { rounds, memories }
}

/// The `rounds` as a history, seen from the day `today`.
fn record(rounds: &Rounds, today: i64, mode_if_new: &str) -> String {
    let now = Timestamp::now();
    let mut met = HashSet::new();
    let mut text = HEADER.to_owned();
    for &(day, word, score) in rounds {
        let time = now - SignedDuration::from_hours(24 * (today - day));
        let result = if score > 0 { "won" } else { "lost" };
        let mode = if met.insert(word) {
            mode_if_new
        } else {
            "practice"
        };
        text += &format!("{time:.6}\t{word}\t6\t{score}\t{result}\t./w\t{mode}\t\tv3\t{NO_HINT}\n");
    }
    text
}
