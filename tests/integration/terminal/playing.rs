//! The real binary on a pseudo-terminal.

use crate::common::terminal::Terminal;
use crate::common::{Home, RECORD};

const UP_ARROW: &str = "\x1b[A";

#[test]
fn lines_play_in_one_place_and_leave_the_result_and_a_tally() {
    let home = Home::with("w", "otter\n");
    let mut terminal = Terminal::start(&home, "-w w");
    terminal
        .expect_guess()
        .press("t\r")
        .expect_word("- t t - -");
    terminal
        .press(&format!("{UP_ARROW}\r"))
        .expect("not a letter");
    terminal
        .press("zx\x7f\r")
        .expect("Missed: z\n")
        .press("otter\r")
        .expect("Play again?");
    terminal
        .press("e\r\r")
        .expect_word("- - - - -")
        .press("a\rb\rc\rd\rf\rg\r")
        .expect("Better luck");
    assert!(terminal.press("n\r").exit().success());

    terminal
        .expect("$ earlier command\nAnswer: otter\nScore: 0\nWon 1 of 2 rounds, total score 5.");
    assert_eq!(home.run("stats", "").values("Played"), ["2"]);
}

#[test]
fn a_whole_wargames_round_and_a_replay() {
    let home = Home::new();
    let answers = home
        .run("--theme wargames --seed 1 --tries 1 --rounds 2", "xyzzy\n")
        .values("Answer");
    let mut terminal = Terminal::start(&home, "--theme wargames --seed 1");
    terminal
        .expect("Greetings Professor Falken.\nShall we play a game?")
        .expect("Press Enter");
    assert!(
        !terminal.output().contains("Greetings"),
        "it is typed a letter at a time"
    );
    assert!(!terminal.screen().contains("World destruction"));

    terminal
        .press("yes\r")
        .expect("WarGames Hangman")
        .expect("World destruction in: 6")
        .expect("───\n\nHint: ");
    terminal
        .press(&answers[0])
        .expect("Well played, human.\nI have learned something. Again?\n");
    terminal
        .expect("Score: 6")
        .expect("Play again?")
        .pause()
        .press(" ")
        .expect("World destruction in: 6");
    let misses = crate::common::ALPHABET
        .chars()
        .filter(|&c| !answers[1].to_lowercase().contains(c));
    terminal
        .press(&String::from_iter(misses.take(6)))
        .expect("World destruction in: 0");
    terminal
        .expect("No cities remain.\nYou erred, Professor. I did not.")
        .expect("Play again?");
    assert!(terminal.press("\x04").exit().success());
    terminal.expect("Won 1 of 2 rounds");
}

#[test]
fn a_key_skips_the_typewriter() {
    // Typed in full, this would outlast the test's patience.
    let home = Home::with("w", format!("#intro: {}end\nox\n", "slow ".repeat(200)));
    let mut terminal = Terminal::start(&home, "-w w");
    terminal
        .expect("slow")
        .press("x")
        .expect("end\n")
        .expect("Press Enter");
}

#[test]
fn only_letters_are_key_guesses_and_enter_opens_a_line() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, "--secret éжab --input keys");
    terminal
        .expect("Press a letter")
        .press(&format!("{UP_ARROW}\x1bOP\x1b[15~\x1bb7Éж"))
        .expect_word("é ж - -");
    terminal.expect("Missed:\n").expect("Tries left: 6");
    terminal
        .press("\r\rnope")
        .expect("nope")
        .press("\x1b")
        .expect("Press a letter");
    terminal
        .press("\r/reveal\r")
        .expect_word("é ж a -")
        .press("\reжab\r")
        .expect("Score: 5");
    assert!(terminal.finish().success());
}

#[test]
fn keys_typed_just_after_the_last_guess_do_not_skip_the_result() {
    let home = Home::with("w", "ox\n");
    let mut terminal = Terminal::start(&home, "-w w --input keys");
    terminal
        .expect("Press a letter")
        .press("oxen  ")
        .expect("You won!\nPlay again?");
    assert!(terminal.press("\x04").exit().success());
    terminal.expect("Answer: ox\nScore: 6\nWon 1 of 1 round");
}

#[test]
fn forty_columns_wrap_between_words_and_a_resize_redraws() {
    let home = Home::with(
        "w",
        "Global Thermonuclear War | Last on the list, and the one not to pick\n",
    );
    let mut terminal = Terminal::start_with(&home, "-w w", 40, &[]);
    terminal.expect("Hint: Last on the list, and the one not\n      to pick\n");
    terminal.expect("─ ─ ─ ─ ─ ─   ─ ─ ─ ─ ─ ─ ─ ─ ─ ─ ─ ─ ─\n\n─ ─ ─\n");
    terminal.resize(24, 80);
    terminal.expect("the one not to pick\n").expect_guess();
    assert_eq!(terminal.screen().matches("HANGMAN").count(), 1);
    terminal.resize(8, 80);
    terminal
        .press("g\r")
        .expect("G - -")
        .expect("Hint:")
        .expect("Tries left: 6");
}

#[test]
fn colour_and_drawing_follow_the_flags_and_the_environment() {
    let home = Home::new();
    let output = |args: &str, variables: &[(&str, &str)]| {
        let mut terminal =
            Terminal::start_with(&home, &format!("--secret ox {args}"), 80, variables);
        terminal
            .expect_guess()
            .press("z\r")
            .wait_until("the miss", |it| {
                it.screen().contains("left: 5") || it.screen().contains("5 tries")
            });
        terminal.press("ox\r").finish();
        terminal.expect("Score: 5").output()
    };
    let is_coloured = |output: String| output.contains("38;5;1");
    assert!(is_coloured(output("", &[])));
    assert!(is_coloured(output("--color always", &[("NO_COLOR", "1")])));
    assert!(!is_coloured(output("", &[("NO_COLOR", "1")])));
    assert!(!is_coloured(output("--color never", &[])));
    assert!(!output("", &[("TERM", "dumb")]).contains('\x1b'));
    let spoken = output("--screen-reader", &[]);
    assert!(spoken.contains("help): z\r\nNo Z. 2 letters"));
    assert!(!spoken.contains(['\x1b', '|']));
}

#[test]
fn secrets_and_no_history_record_nothing() {
    let home = Home::with("w", "ox\n");
    for args in ["--secret ox", "-w w --rounds 1 --no-history"] {
        Terminal::start(&home, args)
            .expect_guess()
            .press("ox\r")
            .expect("Score: 6")
            .finish();
    }
    assert!(!home.path("data").exists());
}

#[test]
fn a_failing_default_record_stops_nothing_and_is_named_again_at_the_end() {
    let home = Home::with("data", "not a folder");
    home.write("w", "ox\n");
    let mut terminal = Terminal::start(&home, "-w w --rounds 2");
    terminal
        .expect_guess()
        .press("ox\r")
        .expect("not recorded yet");
    let second = terminal.press("\rox\r").expect("Won 2 of 2").screen();
    assert!(!second.contains("not recorded"), "{second}");
    assert!(terminal.finish().success());
    terminal
        .expect("Won 2 of 2")
        .expect("2 rounds could not be recorded");
}

#[test]
fn missed_words_are_offered_again_until_none_is_left() {
    let home = Home::with("w", "aa | Lava\nbb | Pellet\n");
    let mut terminal = Terminal::start(&home, "-w w --rounds all --tries 1");
    terminal
        .expect("Word 1 of 2")
        .press("a\r\ra\r\r")
        .expect("bb  Pellet")
        .expect("Try those again?");
    terminal.press("\r").expect("Word 1 of 1").expect_guess();
    assert!(
        !terminal.screen().contains("bb"),
        "the answer is out of sight"
    );
    terminal.press("z\r\r").expect("Won 0 of 1 round");
    assert!(terminal.press("\rb\r").finish().success());
    terminal.expect("Won 1 of 1 round");
}

#[test]
fn a_secret_is_never_written_before_its_round_ends() {
    let home = Home::new();
    for args in [
        "--two-players",
        "--two-players --screen-reader",
        "--two-players --input keys",
    ] {
        let mut terminal = Terminal::start(&home, args);
        terminal
            .expect("Secret:")
            .press("1984\r")
            .expect("needs a letter")
            .expect_prompt("Secret:");
        terminal.press("жюри\r").expect("Got it").expect("Hint (");
        let output = terminal.output();
        assert!(
            !output.contains(['ж', 'ю', 'р', 'и']) && !output.contains("984"),
            "{args}"
        );
        terminal.press("Decides\r").expect("Hint: Decides");
        terminal
            .press("\rжюри\r")
            .expect("Score: 6")
            .expect("Swap over?")
            .press("\x04")
            .exit();
        terminal.expect("The turns were not equal");
        assert!(!terminal.output().contains("wins"));
    }
    assert!(!home.path(RECORD).exists());
}

#[test]
fn the_computer_draws_its_misses_and_checks_the_word_that_beat_it() {
    let home = Home::with("w", "cat\n");
    let mut terminal = Terminal::start(&home, "solve -w w --tries 1");
    terminal
        .expect("Letters:")
        .press("3\r")
        .expect("1   2   3")
        .expect("Where is 'a'?");
    terminal
        .press("n\r")
        .expect(r"/ \")
        .expect("You win")
        .press("cat\r")
        .expect("you said there is no 'a'");
    assert!(terminal.press("dog\r").finish().success());
}

#[test]
fn the_setter_may_quit_when_asked_for_a_hint() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, "--two-players");
    terminal.expect("Secret:").press("otter\r");
    terminal.expect("Hint (").press("/quit\r");
    assert!(terminal.exit().success());
    assert!(!terminal.output().contains("Tries left"));
}

#[test]
fn an_enter_just_after_a_letter_opens_no_line() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, "--secret otter --input keys");
    terminal
        .expect_guess()
        .press("t\ro\re\r")
        .expect_word("o t t e -");
    assert!(!terminal.output().contains("Esc goes back"));
}

#[test]
fn no_arrow_or_function_key_answers_play_again() {
    let home = Home::with("w", "ox\n");
    let mut terminal = Terminal::start(&home, "-w w --input keys");
    terminal
        .expect_guess()
        .press("ox")
        .expect("Play again?")
        .pause();
    // Had one of them said yes, the `n` would be a guess, and the game would go on.
    assert!(
        terminal
            .press("\x1b[A\x1b[B\x1bOP\x1b[6~n")
            .exit()
            .success()
    );
}

#[test]
fn the_rest_of_a_yes_is_no_guess() {
    let home = Home::with("w", "ox\n");
    let mut terminal = Terminal::start(&home, "-w w --input keys");
    terminal
        .expect_guess()
        .press("ox")
        .expect("Play again?")
        .pause();
    terminal.press("yes\r").expect_guess().pause().press("o");
    terminal.expect_word("o -").expect("Tries left: 6");
}
