//! For any order of games, warm-ups, tests, kills, restarts and edits of the list, each row
//! of the gradebook is the count of that test's own answers.

use std::collections::BTreeMap;

use proptest::collection::vec;
use proptest::prelude::*;

use crate::common::{Bot, Home, seeded, values};

/// Each edit of the list mends or changes a word. A hint is its word's place.
const LISTS: [[&str; 3]; 3] = [
    ["friend", "island", "becuase"],
    ["friend", "island", "because"],
    ["calendar", "guard", "heart"],
];

#[derive(Clone, Debug)]
enum Event {
    Game,
    Practice,
    Edit(usize),
    /// The process is killed after the last of the `answers`, each of which is right or wrong.
    Sitting {
        kind: &'static str,
        size: usize,
        answers: Vec<bool>,
    },
}

fn event() -> impl Strategy<Value = Event> {
    let kind = prop_oneof![Just("spell"), Just("dictation")];
    let sitting = (kind, 2..=3_usize, vec(any::<bool>(), 0..5));
    prop_oneof![
        1 => Just(Event::Game),
        1 => Just(Event::Practice),
        1 => (0..LISTS.len()).prop_map(Event::Edit),
        6 => sitting.prop_map(|(kind, size, answers)| Event::Sitting { kind, size, answers }),
    ]
}

struct Test {
    /// Its kind, its size and its list.
    paper: (&'static str, usize, usize),
    /// Whether each word was right first time.
    marks: BTreeMap<usize, bool>,
    finished: usize,
}

impl Test {
    fn right(&self) -> usize {
        self.marks.values().filter(|&&is_right| is_right).count()
    }
}

fn sit(home: &Home, test: &mut Test, answers: &[bool]) {
    let (kind, size, list) = test.paper;
    let flags = format!("-w w --history h --{kind} --rounds {size}");
    let mut bot = Bot::start(&mut home.command(&flags));
    let mut answers = answers.iter();
    while test.finished < size {
        let place: usize = if kind == "spell" {
            values(&bot.board(), "Hint")[0]
                .trim_start_matches("Place ")
                .parse()
                .unwrap()
        } else {
            let line = bot.read_to(&["Word "]);
            line.split(' ').nth(1).unwrap().parse::<usize>().unwrap() - 1
        };
        let Some(&is_right) = answers.next() else {
            return;
        };
        test.marks.entry(place).or_insert(is_right);
        bot.say(if is_right { LISTS[list][place] } else { "zzz" });
        // A word that is misspelt by its hint is asked again.
        if is_right || kind == "dictation" {
            test.finished += 1;
        }
        if is_right && kind == "spell" {
            bot.read_to(&["Score:"]);
        }
    }
    let mark = values(&bot.read_to(&["Right first"]), "Right first time");
    assert_eq!(mark, [format!("{} of {size}", test.right())]);
}

fn write_list(home: &Home, list: usize) {
    let line = |(place, word)| format!("{word} | Place {place}\n");
    home.write(
        "w",
        String::from_iter(LISTS[list].iter().enumerate().map(line)),
    );
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn each_row_is_the_count_of_its_own_answers(events in vec(event(), 1..10)) {
        let (home, mut list, mut tests) = (Home::new(), 0, Vec::<Test>::new());
        write_list(&home, list);
        for event in events {
            let words = LISTS[list].join("\n");
            match event {
                Event::Game => drop(home.run("-w w --history h", &words)),
                Event::Practice => drop(home.run("-w w --history h --practice --spell", &words)),
                Event::Edit(other) => {
                    list = other;
                    write_list(&home, list);
                }
                Event::Sitting { kind, size, answers } => {
                    let paper = (kind, size, list);
                    let waiting = tests.iter().position(|it| it.paper == paper && it.finished < size);
                    let index = waiting.unwrap_or_else(|| {
                        tests.push(Test { paper, marks: BTreeMap::new(), finished: 0 });
                        tests.len() - 1
                    });
                    sit(&home, &mut tests[index], &answers);
                }
            }
        }

        let row = |(index, test): (usize, &Test)| {
            let (kind, size, _) = test.paper;
            let attempt = tests[..=index].iter().filter(|it| it.paper == test.paper).count();
            format!("{} {size} {} {kind} {attempt} 3", test.right(), size - test.marks.len())
        };
        let book = home.run("stats --history h --by test", "").stdout;
        let printed = book.lines().skip(1).map(|line| {
            let cells: Vec<&str> = line.split('\t').collect();
            [&cells[3..5], &cells[7..]].concat().join(" ")
        });
        prop_assert_eq!(Vec::from_iter(printed), Vec::from_iter(tests.iter().enumerate().map(row)));
    }
}
