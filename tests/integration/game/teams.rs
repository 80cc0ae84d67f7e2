//! `--teams`.

use crate::common::Home;

#[test]
fn teams_take_turns_and_a_winner_needs_equal_turns() {
    let home = Home::with("w", "ox\n");
    let play = |rounds, input| home.run(&format!("-w w --teams Red,Blue --rounds {rounds}"), input);
    let run = play(2, "z\nox\nox\n");
    assert_eq!(run.values("Turn"), ["Red (1/2)", "Blue (2/2)"]);
    assert!(
        run.stdout.ends_with("Red 5, Blue 6\nThe winner: Blue!\n"),
        "{run:?}"
    );
    assert!(
        play(2, "ox\nox\n")
            .stdout
            .ends_with("It is a draw: Red and Blue.\n")
    );
    for unequal in [play(3, "ox\nox\nox\n"), play(2, "ox\n")] {
        assert!(
            unequal.stdout.ends_with("there is no result.\n"),
            "{unequal:?}"
        );
    }
}

#[test]
fn names_are_text_and_there_are_two_to_six() {
    let home = Home::with("w", "ox\n");
    for names in ["Red", "a,b,c,d,e,f,g", "Red,", "Red,red"] {
        assert_eq!(
            home.run(&format!("--teams {names}"), "").code,
            Some(2),
            "{names}"
        );
    }
    let run = home.run("-w w --teams Score:,\x1b[31m{team}", "ox\nox\n");
    assert_eq!(run.values("Score"), ["6", "6"]);
    assert_eq!(run.values("Turn")[1], "{team} (2/2)");
}

#[cfg(unix)]
#[test]
fn six_teams_fit_a_projector_and_are_recorded_only_if_asked() {
    use crate::common::terminal::Terminal;

    let home = Home::with("w", "otter | Swims on its back\n");
    let mut terminal = Terminal::start(&home, "-w w --teams Red,Blue,Green,Yellow,Purple,Orange");
    terminal.expect_guess().resize(12, 40);
    terminal
        .press("otter\r")
        .expect("Red 6, Blue 0")
        .expect("Orange 0");
    terminal.press("\rz\r").expect("No, there is");
    for part in ["Turn: Blue", "+---+", "Hint:", "Tries left: 5"] {
        terminal.expect(part);
    }
    terminal.press("\x04").exit();
    assert!(!home.path("data").exists());
    home.run("-w w --teams a,b --history h", "otter\notter\n");
    assert_eq!(home.read("h").matches("\tteams\t").count(), 2);
}

#[test]
fn a_whole_list_gives_equal_turns_and_says_how_many() {
    let home = Home::with("w", "ab\ncd\nef\ngh\nij\n");
    let run = home.run("-w w --teams Red,Blue --rounds all", &"/skip\n".repeat(5));
    assert!(
        run.stdout.starts_with("Each team has 2 turns.\n"),
        "{run:?}"
    );
    assert!(
        run.stdout.ends_with("It is a draw: Red and Blue.\n"),
        "{run:?}"
    );
}
