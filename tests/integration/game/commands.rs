//! The commands of a round, in each language.

use crate::common::Home;

#[test]
fn a_language_has_its_own_commands_and_the_english_ones() {
    let home = Home::new();
    for input in ["/pista\n/letra\n/saltar\n", "/hint\n/REVEAL\n/skip\n"] {
        let run = home.run("--locale es", input);
        assert_eq!(run.values("Tries left"), ["6", "5", "4", "0"], "{input}");
    }
    let help = home.run("--locale uk", "?\n").stdout;
    assert!(help.contains("/підказка "), "{help}");
    assert!(!help.contains("/hint"), "{help}");
}

#[test]
fn quitting_is_the_same_at_every_question() {
    let home = Home::new();
    for input in ["/QUIT\nHint\n", "ox\n /Quit\n", "/salir\nHint\n"] {
        let run = home.run("--two-players --locale es", input);
        assert_eq!(run.stdout, "", "{input}");
    }
    assert!(
        home.run("solve --theme kids", "/QUIT\n3\n")
            .values("Guess")
            .is_empty()
    );
}

#[test]
fn a_letter_outside_the_alphabet_on_the_board_is_free() {
    let tries = |args, input| Home::new().run(args, input).values("Tries left");
    assert_eq!(tries("--secret їжак", "ы\nя\n"), ["6", "6", "5"]);
    assert_eq!(tries("--locale tr", "q\n"), ["6", "6"]);
    assert_eq!(tries("--secret nino --strict-accents", "ñ\n"), ["6", "5"]);
}

#[cfg(unix)]
#[test]
fn a_command_without_its_slash_gets_a_nudge_in_any_language() {
    use crate::common::terminal::Terminal;

    for (locale, word, nudge) in [
        ("es", "ayuda", "escribe ?"),
        ("es", "salir", "escribe /salir"),
        ("uk", "допомога", "введи ?"),
    ] {
        let home = Home::new();
        let mut terminal = Terminal::start(&home, &format!("--secret ox --locale {locale}"));
        terminal
            .expect("?")
            .press(word)
            .press("\r")
            .expect(nudge)
            .expect(": 6");
    }
}
