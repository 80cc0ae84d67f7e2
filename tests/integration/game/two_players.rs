//! Two players through a pipe. `terminal/playing.rs` has the unseen secret.

use crate::common::Home;

#[test]
fn players_swap_with_a_running_score_and_a_winner() {
    let run = Home::new().run(
        "--two-players --rounds 2",
        "otter\nSwims\nz\notter\nice cream\n\nicecream\n",
    );
    assert_eq!(run.values("Score"), ["5", "6"]);
    assert_eq!(run.values("Hint"), ["Swims"; 3]);
    let talk: Vec<_> = run
        .stdout
        .lines()
        .filter(|line| line.starts_with("Player"))
        .collect();
    assert_eq!(
        talk,
        [
            "Player 2 to guess",
            "Player 1 has 0, player 2 has 5.",
            "Player 1 to guess",
            "Player 1 has 0, player 2 has 5.",
            "Player 1 has 6, player 2 has 5.",
            "Player 1 wins, 6 to 5.",
        ]
    );
}

#[test]
fn a_secret_that_cannot_be_played_is_asked_for_again_and_not_repeated() {
    let run = Home::new().run(
        "--two-players",
        &format!("1984\n\n{}\nox\n\nox\n", "q".repeat(101)),
    );
    assert_eq!(run.values("Answer"), ["ox"]);
    assert_eq!(run.stderr.matches("Type another").count(), 3);
    assert!(!run.stderr.contains("1984"));
    assert!(!run.stderr.contains("qq"));
}
