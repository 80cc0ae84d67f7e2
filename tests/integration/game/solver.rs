//! The computer as guesser, as evil host and as judge of difficulty.

use std::collections::BTreeSet;
use std::path::Path;

use crate::common::players::{COMMONEST_FIRST, greedy, misses_against, ordinary_win_rate};
use crate::common::{Bot, Home, finish, letter_by_letter, values};
use proptest::prelude::*;

fn of_length(length: usize) -> Vec<&'static str> {
    let words = crate::common::english().into_iter();
    words.filter(|word| word.len() == length).collect()
}

#[test]
fn a_pattern_gets_a_guess_and_its_candidates() {
    let home = Home::with(
        "w",
        "hangman\nhangmen\nhingman\nHingmon\nx-ray\nstray\nice cream\nвыдра\n",
    );
    let solve = |args: &str| home.run(&format!("solve {args} -w w"), "").stdout;
    for pattern in ["h_ngm_n", "H.NGM.N", "h-ngm_n"] {
        assert_eq!(
            solve(&format!("{pattern} --misses et")),
            "Guess: a\nCandidates: 3\nhangman, hingman, Hingmon\n"
        );
    }
    assert_eq!(solve("_-ra_"), "Guess: x\nCandidates: 1\nx-ray\n");
    assert_eq!(solve("--ra-"), "Guess: s\nCandidates: 1\nstray\n");
    assert_eq!(solve("вы_ра"), "Guess: д\nCandidates: 1\nвыдра\n");
    assert_eq!(
        solve("ha_gman"),
        "Candidates: 0\nNo word fits.\n",
        "a blank hides no shown letter"
    );
    let from_the_board = finish(
        home.command("solve -w w").args(["--", "- c e   c - e - -"]),
        "",
    );
    assert_eq!(from_the_board.values("Candidates"), ["1"]);
}

#[test]
fn without_a_list_it_says_which_it_uses() {
    let has_dictionary = Path::new("/usr/share/dict/words").exists();
    let expected = if has_dictionary {
        "/usr/share/dict/words"
    } else {
        "the built-in list"
    };
    assert_eq!(
        Home::new().run("solve ott_r", "").stderr,
        format!("hangman: using {expected}\n")
    );
}

/// Answers `hangman solve` truthfully, and counts its misses.
fn misses_in_dialogue(home: &Home, args: &str, word: &str) -> usize {
    let mut bot = Bot::start(&mut home.command(&format!("solve {args}")));
    bot.say(&word.len().to_string());
    loop {
        let board = bot.read_to(&["Guess:", "I win", "You win"]);
        let Some(guess) = values(&board, "Guess").pop() else {
            return values(&board, "Missed")[0].split_whitespace().count();
        };
        let places = word
            .match_indices(&guess)
            .map(|(place, _)| format!("{} ", place + 1));
        bot.say(&String::from_iter(places));
    }
}

#[test]
fn all_plays_the_same_moves_as_a_dialogue_and_loses_fewer_than_greed() {
    let words = of_length(4);
    let home = Home::with("w", words.join("\n"));
    let run = home.run("solve --all -w w --tries 4", "");
    let results: Vec<_> = run
        .stdout
        .lines()
        .map(|line| line.split_once('\t').unwrap())
        .collect();
    assert!(results.iter().map(|(word, _)| word).eq(&words));
    for (word, misses) in results.iter().step_by(60) {
        assert_eq!(
            misses_in_dialogue(&home, "-w w --tries 4", word).to_string(),
            *misses,
            "{word}"
        );
    }
    let lost = results.iter().filter(|(_, misses)| *misses == "4").count();
    assert!(
        run.stderr
            .contains(&format!("played {} words, lost {lost},", words.len()))
    );

    let rounds = format!("-w w --tries 26 --rounds {}", words.len());
    let mut bot = Bot::start(&mut home.command(&rounds));
    let lost_by_greed = words
        .iter()
        .filter(|_| misses_against(&mut bot, &words, greedy) >= 4)
        .count();
    assert!(lost < lost_by_greed, "{lost} against {lost_by_greed}");
}

#[test]
fn an_answer_can_be_undone_and_a_contradiction_is_pointed_out() {
    let run = Home::with("w", "cat\ncot\n").run("solve -w w", "3\n2\nu\n1\n1\n7\nx_t\nc_t\nn\n2\n");
    assert_eq!(
        run.values("Word"),
        [
            "- - -", "- c -", "- - -", "c - -", "c - -", "c - -", "c - -", "c - t", "c - t",
            "c o t"
        ]
    );
    for remark in [
        "No word I know fits",
        "you said letter 1 is 'c'",
        "from 1 to 3",
        "does not match",
        "I win",
    ] {
        assert!(run.stdout.contains(remark), "{remark}");
    }
}

#[test]
fn an_unknown_word_is_played_by_letter_frequency() {
    let home = Home::with("w", "cat\ncot\n");
    assert!(misses_in_dialogue(&home, "-w w", "entertainer") < 6);
    assert!(misses_in_dialogue(&home, "-w w --tries 26", "quiz") < 26);
}

#[test]
fn evil_mode_says_so_and_forces_the_worst_word_on_a_greedy_player() {
    // Of so few, it sets none aside.
    let words = &of_length(5)[..50];
    let home = Home::with("w", words.join("\n"));
    let opening = home.run("-w w --evil", "");
    assert!(opening.stdout.starts_with("Evil mode"));
    assert!(opening.values("Tries left") == ["10"]);

    let mut honest =
        Bot::start(&mut home.command(&format!("-w w --tries 26 --rounds {}", words.len())));
    let worst = words
        .iter()
        .map(|_| misses_against(&mut honest, words, greedy))
        .max();
    let mut evil = Bot::start(&mut home.command("-w w --tries 26 --evil"));
    assert_eq!(Some(misses_against(&mut evil, words, greedy)), worst);
}

#[test]
fn evil_mode_meets_one_strategy_with_many_answers() {
    let home = Home::new();
    let guesses = letter_by_letter(COMMONEST_FIRST);
    let answers = (0..60).map(|seed| {
        home.run(&format!("--evil --seed {seed}"), &guesses)
            .values("Answer")
    });
    let distinct = BTreeSet::from_iter(answers).len();
    assert!(distinct >= 45, "{distinct}");
}

#[test]
fn evil_mode_avoids_the_answers_of_recent_rounds() {
    // Only one of these has no "a", so it is the best dodge every time.
    let home = Home::with("w", "bat\ncat\nhat\nmat\nrat\nfox\n");
    let answers = (0..5).map(|_| {
        home.run("-w w --evil --history h", "a\n/skip\n")
            .values("Answer")
    });
    assert_eq!(BTreeSet::from_iter(answers).len(), 5);
}

#[test]
fn evil_mode_keeps_to_its_prompt_and_shows_no_hint() {
    let home = Home::with(
        "w",
        "[Pet]\ncat | Purrs\ndog | Barks\n[Colour]\nred | Stop\ntan | Sun\n",
    );
    for seed in 0..8 {
        let run = home.run(&format!("-w w --evil --seed {seed}"), "cat\nred\n");
        let expected = if run.values("Prompt")[0] == "Pet" {
            "dog"
        } else {
            "tan"
        };
        assert_eq!(run.values("Answer"), [expected]);
        assert!(run.values("Hint").is_empty());
    }
}

proptest! {
    #![proptest_config(crate::common::seeded(200))]

    #[test]
    fn an_evil_game_replays_against_its_final_answer(
        words in prop::collection::btree_set("[aAbcé][abeœ-][abcE]", 1..30),
        guesses in prop::collection::vec("[a-eo]|[a-eo]|/reveal|[abc][abe][abc]", 0..12),
        seed in 0..100,
    ) {
        let home = Home::with("w", Vec::from_iter(words.iter().cloned()).join("\n"));
        let input = guesses.join("\n");
        let evil = home.run(&format!("-w w --evil --tries 5 --seed {seed}"), &input);
        let answer = &evil.values("Answer")[0];
        prop_assert!(words.contains(answer));
        let honest = home.run(&format!("--secret {answer} --tries 5"), &input);
        prop_assert_eq!(evil.stdout.split_once('\n').unwrap().1, honest.stdout);
    }
}

fn thirds(home: &Home, flags: &str) -> [String; 3] {
    ["easy", "medium", "hard"].map(|level| {
        home.run(&format!("list {flags} --difficulty {level}"), "")
            .stdout
    })
}

#[test]
fn an_ordinary_player_wins_three_times_as_often_on_easy_as_on_hard() {
    let thirds = thirds(&Home::new(), "");
    let [easy, medium, hard] = thirds.each_ref().map(|third| Vec::from_iter(third.lines()));
    let english = crate::common::english();
    assert_eq!(
        BTreeSet::from_iter([&easy[..], &medium, &hard].concat()).len(),
        english.len()
    );
    assert!(
        [&easy, &medium, &hard]
            .iter()
            .all(|third| third.len().abs_diff(english.len() / 3) <= 1)
    );
    assert!(hard.contains(&"jazz"));
    let rate = |words| ordinary_win_rate(words, &english, 3000);
    assert!(rate(&easy) > 3.0 * rate(&hard));
}

#[test]
fn difficulty_works_on_tiny_lists() {
    assert_eq!(
        thirds(&Home::with("w", "jazz\nclimb\nentire\n"), "-w w"),
        ["entire\n", "climb\n", "jazz\n"]
    );
    assert_eq!(thirds(&Home::with("w", "ёж\n"), "-w w"), ["ёж\n"; 3]);
    let dealt = Home::with("w", "jazz\nentire\n").run("-w w --difficulty hard", "");
    assert_eq!(dealt.values("Answer"), ["jazz"]);
}

#[test]
fn a_mistyped_flag_is_no_pattern() {
    let home = Home::with("w", "otter\n");
    let run = home.run("solve --ter -w w", "");
    assert!(run.stderr.contains("write it as __ter"), "{run:?}");
    for pattern in ["-tt--", "--t-r", "-- --ter"] {
        let run = home.run(&format!("solve -w w {pattern}"), "");
        assert_eq!(run.values("Candidates").len(), 1, "{run:?}");
    }
}
