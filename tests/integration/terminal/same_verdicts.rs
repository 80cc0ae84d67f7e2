//! A person at a terminal and a script in a pipe play the same game.

use proptest::prelude::*;

use crate::common::Home;
use crate::common::terminal::Terminal;

const LIST: &str = "small | petit\nshort | petit\n(to) run | courir\ncafé | Hot\n";

/// Flags that deal one known word, and guesses that mean something for it.
const GAMES: [(&str, &str); 7] = [
    ("-w w --seed 1 --max-length 3", "to run|run|ran"),
    ("-w w --seed 1 --min-length 5", "small|short|long"),
    ("-w w --seed 1 --max-length 3 --spell", "to run|run|rnu"),
    ("-w w --seed 1 --evil", "small|short|run|cafe"),
    (
        "--language es --review",
        "el cerdo|la cerdo|puerco|cerdo|gato",
    ),
    ("--locale es --review", "ñ|/pista|/letra|cerdo"),
    ("--daily 2026-12-25", "cradle|candle"),
];

/// The rounds of a game's record, without its times.
fn recorded(flags: &str, play: impl Fn(&Home, &str)) -> Vec<String> {
    let home = Home::with("w", LIST);
    home.write("h", crate::common::history("es", [(1, "cerdo", 0)]));
    play(&home, &format!("{flags} --history h"));
    let rounds = home.read("h");
    let rounds = rounds
        .lines()
        .filter(|line| !line.contains("begun") && !line.contains("unfinished"))
        .filter_map(|line| line.split_once("Z\t"));
    // A test's id, which comes later in the row, is never the same twice.
    let cells = |round: &str| Vec::from_iter(round.split('\t').take(12)).join("\t");
    rounds.map(|(_, round)| cells(round)).collect()
}

fn game() -> impl Strategy<Value = (&'static str, Vec<String>)> {
    prop::sample::select(&GAMES[..]).prop_flat_map(|(flags, words)| {
        let pattern = format!("{words}|{words}|[a-fnrs]|/hint|/reveal|7|ы");
        let line = prop::string::string_regex(&pattern).unwrap();
        (Just(flags), prop::collection::vec(line, 1..8))
    })
}

proptest! {
    #![proptest_config(crate::common::seeded(60))]

    #[test]
    fn the_same_guesses_get_the_same_scores((flags, lines) in game()) {
        // The skip ends any round, so that the record has the verdict on every guess.
        let input = lines.join("\n") + "\n/skip\n";
        let rounds = if flags.contains("daily") { "" } else { "--rounds 1" };
        let flags = &format!("{flags} {rounds}");
        let piped = recorded(flags, |home, args| drop(home.run(args, &input)));
        let typed = recorded(flags, |home, args| {
            // Ctrl-D ends the input, as the end of a pipe does.
            Terminal::start(home, args).expect("?").press(&input).press("\x04").exit();
        });
        prop_assert_eq!(piped.len(), 2, "the earlier round, and this one");
        prop_assert_eq!(piped, typed);
    }
}
