//! How well the computer guesses, dodges and grades.

use std::collections::{BTreeSet, HashSet};
use std::fs;

use rand::RngExt;

use crate::common::players::{self, greedy, misses_against, ordinary_win_rate, weighted};
use crate::common::{Bot, Home, letter_by_letter};
use crate::{do_nothing, race, time_to_exit};

const DICTIONARY: &str = "/usr/share/dict/american-english";
const LENGTHS: [usize; 7] = [4, 5, 6, 7, 8, 9, 10];
const IMPERFECT_GAMES: usize = 100;

/// The chances that a word seems to fit a topic that it is not listed under. At 1,
/// the topic tells the player nothing.
const FALSE_FITS: [f64; 3] = [1.0, 0.3, 0.1];

/// A folder with the benchmark list as `list.txt`.
pub fn benchmark_list() -> Option<Home> {
    let Ok(text) = fs::read_to_string(DICTIONARY) else {
        println!("  skipped: wamerican is not installed");
        return None;
    };
    let is_plain =
        |word: &&str| word.len() >= 4 && word.bytes().all(|byte| byte.is_ascii_lowercase());
    let distinct: BTreeSet<&str> = text.lines().filter(is_plain).collect();
    let words: Vec<&str> = distinct.into_iter().collect();
    Some(Home::with("list.txt", words.join("\n")))
}

pub fn solver() {
    let Some(home) = benchmark_list() else { return };
    let run = home.run("solve --all --words list.txt", "");
    let lost = run
        .stdout
        .lines()
        .filter(|line| line.ends_with("\t6"))
        .count();
    println!("  lost {lost} of {} words", run.stdout.lines().count());

    let slowest = run
        .stderr
        .split_whitespace()
        .nth_back(1)
        .unwrap()
        .parse::<f64>()
        .unwrap()
        / 1e3;
    let [nothing] = race(501, [&mut do_nothing]);
    println!(
        "  slowest move: {:.0} ms, {:.0} times an empty process",
        slowest * 1e3,
        slowest / nothing
    );

    let opening = |length| {
        let mut command = home.command(&format!("solve {} --words list.txt", "_".repeat(length)));
        race(11, [&mut || time_to_exit(&mut command)])[0]
    };
    let slowest = LENGTHS.map(opening).into_iter().fold(0.0, f64::max);
    println!(
        "  slowest opening as a whole command, loading included: {:.0} times",
        slowest / nothing
    );
}

pub fn evil() {
    let Some(home) = benchmark_list() else { return };
    for (name, list) in [
        ("benchmark", home.read("list.txt")),
        ("built-in", home.run("list", "").stdout),
    ] {
        let (mut forced, mut means) = (Vec::new(), Vec::new());
        let mut rng = players::rng(1);
        for length in LENGTHS {
            let words: Vec<_> = list.lines().filter(|word| word.len() == length).collect();
            home.write("length.txt", words.join("\n"));
            let rounds = 1 + IMPERFECT_GAMES;
            let mut bot = Bot::start(&mut home.command(&format!(
                "--evil --tries 26 --seed 1 --words length.txt --rounds {rounds}"
            )));
            forced.push(misses_against(&mut bot, &words, greedy));
            let game = |_| misses_against(&mut bot, &words, |counts| weighted(counts, 4, &mut rng));
            means.push(
                (0..IMPERFECT_GAMES).map(game).sum::<usize>() as f64 / IMPERFECT_GAMES as f64,
            );
        }
        println!(
            "  {name} list: misses forced on the greedy player at lengths 4 to 10: {forced:?}"
        );
        let mean = means.iter().sum::<f64>() / means.len() as f64;
        println!("  on the imperfect player: {means:.1?}, mean {mean:.2}");
    }

    let answers: HashSet<Vec<String>> = (0..60)
        .map(|seed| {
            home.run(
                &format!("--evil --seed {seed}"),
                &letter_by_letter(players::COMMONEST_FIRST),
            )
            .values("Answer")
        })
        .collect();
    println!(
        "  a fixed order of letters meets {} answers over 60 seeds",
        answers.len()
    );
}

pub fn difficulty() {
    let report = |name: &str, home: &Home, flags: &str| {
        let language = home.run(&format!("list {flags}"), "").stdout;
        let rates = ["easy", "medium", "hard"].map(|level| {
            let words = home
                .run(&format!("list {flags} --difficulty {level}"), "")
                .stdout;
            100.0
                * ordinary_win_rate(
                    &Vec::from_iter(words.lines()),
                    &Vec::from_iter(language.lines()),
                    20_000,
                )
        });
        println!(
            "  {name}: wins {rates:.1?} per cent; easy is {:.1} times hard",
            rates[0] / rates[2]
        );
    };
    report("built-in list", &Home::new(), "");
    if let Some(home) = benchmark_list() {
        report("benchmark list", &home, "--words list.txt");
    }
}

pub fn topics() {
    let Some(home) = benchmark_list() else { return };
    let dictionary = home.read("list.txt");
    let mut rng = players::rng(1);
    for length in 4..=6 {
        let known: Vec<&str> = dictionary
            .lines()
            .filter(|word| word.len() == length)
            .collect();
        let rates = FALSE_FITS.map(|chance| {
            let (mut wins, mut games) = (0, 0);
            for (_, listed) in crate::common::topics() {
                let mut candidates = known.clone();
                candidates.retain(|word| !listed.contains(word) && rng.random_bool(chance));
                candidates.extend(&listed);
                for word in listed.iter().filter(|word| word.len() == length) {
                    wins += u32::from(players::wins(word, candidates.clone(), greedy));
                    games += 1;
                }
            }
            100.0 * f64::from(wins) / f64::from(games)
        });
        println!("  {length} letters: wins {rates:.0?} per cent at false fits of {FALSE_FITS:?}");
    }
}
