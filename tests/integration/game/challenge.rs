//! A word for a friend.

use crate::common::Home;

fn code_for(input: &str) -> String {
    let run = Home::new().run("challenge", input);
    assert!(run.stderr.contains("not encryption"), "{run:?}");
    let command = run.stdout.trim_end();
    command
        .strip_prefix("hangman --challenge ")
        .unwrap()
        .to_owned()
}

#[test]
fn a_code_plays_its_word_and_hint_and_ends_with_a_line_to_send_back() {
    let code = code_for("Żółta łódź\nIt's $HOME; `afloat`\n");
    assert!(
        code.bytes().all(|byte| byte.is_ascii_alphanumeric()),
        "{code}"
    );
    let run = Home::new().run(&format!("--challenge {code}"), "q\nżółta łódź\n");
    assert_eq!(run.values("Hint")[0], "It's $HOME; `afloat`");
    assert_eq!(
        run.values("Share"),
        [format!("hangman {} 5/6 -+", &code[..6])]
    );
}

/// Friends may have different releases.
#[test]
fn the_form_of_a_code_is_fixed() {
    const CODE: &str = "rdjbepntun7ftm5dz6sotr5e";
    assert_eq!(code_for("otter\nSwims\n"), CODE);
    for code in [CODE.to_owned(), CODE.to_uppercase()] {
        assert_eq!(
            Home::new()
                .run(&format!("--challenge {code}"), "otter\n")
                .values("Score"),
            ["6"]
        );
    }
}

#[test]
fn a_code_with_any_character_changed_or_left_out_is_refused() {
    let home = Home::new();
    let code = code_for("otter\nSwims\n");
    for (at, character) in code.char_indices() {
        for other in ["", if character == 'a' { "b" } else { "a" }] {
            let run = home.run(
                &format!("--challenge {}{other}{}", &code[..at], &code[at + 1..]),
                "",
            );
            assert!(
                run.code == Some(2) && run.stderr.contains("mistyped"),
                "{run:?}"
            );
        }
    }
}

#[cfg(unix)]
#[test]
fn the_secret_is_not_shown_as_it_is_typed() {
    let home = Home::new();
    let mut terminal = crate::common::terminal::Terminal::start(&home, "challenge");
    terminal
        .expect("Secret:")
        .press("otter\r")
        .expect("Hint (")
        .press("\r")
        .finish();
    assert!(
        !terminal
            .expect("hangman --challenge ")
            .output()
            .contains("otter")
    );
}

#[cfg(unix)]
#[test]
fn a_person_is_offered_to_send_a_word_back_and_keeps_both_lines() {
    let home = Home::new();
    let flags = format!("--challenge {}", code_for("otter\n\n"));
    let mut terminal = crate::common::terminal::Terminal::start(&home, &flags);
    terminal
        .expect_guess()
        .press("otter\r")
        .expect("Send a word back?");
    terminal.press("\rowl\r\r").finish();
    terminal.expect(" 6/6 ■").expect(&code_for("owl\n\n"));
}
