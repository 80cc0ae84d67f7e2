//! How simulated players fare at each level, and in survival, which climbs the same ones.

use std::collections::HashMap;

use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;

use crate::common::players::{self, Counts, greedy, ordinary_win_rate, weighted};
use crate::common::{Bot, Home, values};
use crate::skill::benchmark_list;

const LEVELS: usize = 5;

/// Each has a name, the power that weights its choice of letters if it is not greedy, and
/// the chance that a word seems to fit a topic that it is not listed under.
const PLAYERS: [(&str, Option<i32>, f64); 3] = [
    ("the greedy player, at false fits of 0.1", None, 0.1),
    ("the greedy player, at false fits of 0.3", None, 0.3),
    ("the imperfect player, with no topic", Some(4), 1.0),
];

/// The words and sayings that a player knows, by their length, each with its topic if it has one.
struct Memory(HashMap<usize, Vec<(String, String)>>);

impl Memory {
    fn new(home: &Home) -> Self {
        let mut topics: HashMap<String, String> = HashMap::new();
        for word in home.read("list.txt").lines() {
            topics.insert(word.to_owned(), String::new());
        }
        for (topic, words) in crate::common::topics() {
            topics.extend(
                words
                    .iter()
                    .map(|&word| (word.to_owned(), topic.to_owned())),
            );
        }
        for theme in ["tricky", "sayings"] {
            for line in home
                .run(&format!("list --theme {theme}"), "")
                .stdout
                .lines()
            {
                let cells: Vec<&str> = line.split('\t').collect();
                topics.insert(cells[0].to_lowercase(), cells[2].to_owned());
            }
        }
        let mut by_length: HashMap<usize, Vec<_>> = HashMap::new();
        for (word, topic) in topics {
            by_length.entry(word.len()).or_default().push((word, topic));
        }
        by_length.values_mut().for_each(|words| words.sort());
        Self(by_length)
    }

    /// The words of this `length` that seem to fit the `topic`, if there is one.
    fn recall(
        &self,
        (length, topic): (usize, Option<&String>),
        chance: f64,
        rng: &mut Xoshiro256PlusPlus,
    ) -> Vec<&str> {
        let fits = |(_, own): &&(String, String)| {
            topic.is_none_or(|it| it == own) || rng.random_bool(chance)
        };
        self.0[&length]
            .iter()
            .filter(fits)
            .map(|(word, _)| word.as_str())
            .collect()
    }
}

fn pick(counts: &Counts, power: Option<i32>, rng: &mut Xoshiro256PlusPlus) -> char {
    power.map_or(greedy(counts), |power| weighted(counts, power, rng))
}

/// For each level, the answers and topics that the binary deals. A run of survival has three
/// words of each, and each is found by playing its seed again with the answers so far.
fn dealt(home: &Home, seeds: usize) -> [Vec<(String, Option<String>)>; LEVELS] {
    let mut levels = [const { Vec::new() }; LEVELS];
    for seed in 0..seeds {
        let mut answers = String::new();
        for number in 0..3 * LEVELS {
            let run = home.run(
                &format!("--survival --seed {seed}"),
                &(answers.clone() + "/skip\n"),
            );
            let (_, last_round) = run.stdout.rsplit_once("Survival: word").unwrap();
            let answer = values(last_round, "Answer").remove(0).to_lowercase();
            answers += &format!("{answer}\n");
            levels[number / 3].push((answer, values(last_round, "Prompt").pop()));
        }
    }
    levels
}

pub fn levels() {
    let Some(home) = benchmark_list() else { return };
    let (memory, levels) = (Memory::new(&home), dealt(&home, 1000));
    let report = |name: &str, rates: [f64; LEVELS]| {
        let shares = time_at_each(rates);
        let usual = (0..LEVELS)
            .max_by(|&a, &b| shares[a].total_cmp(&shares[b]))
            .unwrap()
            + 1;
        let overall: f64 = shares
            .iter()
            .zip(rates)
            .map(|(share, rate)| share * rate)
            .sum();
        let rates = rates.map(|rate| 100.0 * rate);
        println!(
            "  {name}: wins {rates:.2?} per cent; settles at {usual}, winning {:.0}%",
            100.0 * overall
        );
    };
    let (mut rng, mut recall_rng) = (players::rng(1), players::rng(2));
    for (name, power, chance) in PLAYERS {
        let rates = levels.each_ref().map(|words| {
            let wins = |(word, topic): &&(String, Option<String>)| {
                let known = memory.recall((word.len(), topic.as_ref()), chance, &mut recall_rng);
                players::wins(word, known, |counts| pick(counts, power, &mut rng))
            };
            words.iter().filter(wins).count() as f64 / words.len() as f64
        });
        report(name, rates);
    }
    let rates = levels.each_ref().map(|words| {
        let words: Vec<&str> = words.iter().map(|(word, _)| word.as_str()).collect();
        ordinary_win_rate(&words, &crate::common::english(), 200_000)
    });
    report("the ordinary player", rates);
}

/// The share of rounds at each level in the long run, for a player with these win `rates`.
fn time_at_each(rates: [f64; LEVELS]) -> [f64; LEVELS] {
    const ROUNDS: usize = 100_000;
    let mut rng = players::rng(3);
    let (mut level, mut is_halfway, mut shares) = (0, false, [0.0; LEVELS]);
    for _ in 0..ROUNDS {
        shares[level] += 1.0 / ROUNDS as f64;
        (level, is_halfway) = match (rng.random_bool(rates[level]), is_halfway) {
            (false, _) => (level.saturating_sub(1), false),
            (true, false) => (level, true),
            (true, true) => ((level + 1).min(LEVELS - 1), false),
        };
    }
    shares
}

pub fn survival() {
    const RUNS: usize = 401;
    let Some(home) = benchmark_list() else { return };
    let memory = Memory::new(&home);
    let (mut rng, mut recall_rng) = (players::rng(1), players::rng(2));
    for (name, power, chance) in PLAYERS {
        let mut recall = |board: &str| {
            let blanks = players::pattern(board, '-').len();
            memory.recall(
                (blanks, values(board, "Prompt").first()),
                chance,
                &mut recall_rng,
            )
        };
        let (mut found, mut is_short_by_third) = (Vec::new(), 0);
        for seed in 0..RUNS {
            let mut bot = Bot::start(&mut home.command(&format!("--survival --seed {seed}")));
            let mut scores = Vec::new();
            while let score @ 1.. =
                players::score_against(&mut bot, &mut recall, |it| pick(it, power, &mut rng))
            {
                scores.push(score);
            }
            // A win gives two tries back.
            is_short_by_third +=
                usize::from(scores.len() < 3 || scores[..3].iter().any(|&it| it < 4));
            found.push(scores.len());
        }
        found.sort_unstable();
        let quartiles = [1, 2, 3].map(|quarter| found[quarter * RUNS / 4]);
        let over = 100 * found.partition_point(|&words| words < 15) / RUNS;
        let short = 100 * is_short_by_third / RUNS;
        println!(
            "  {name}: words found, quartiles {quartiles:?}; {over}% are over by word 15; \
             {short}% have lost a try for good by word 3"
        );
    }
}
