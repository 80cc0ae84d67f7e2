//! How the figure grows with each miss.

use hangman::Gallows;

fn pictures(gallows: &Gallows, tries: u32) -> Vec<&str> {
    (0..=tries)
        .map(|misses| gallows.draw(misses, tries))
        .collect()
}

#[test]
fn six_misses_draw_head_body_arms_and_legs() {
    let gallows = Gallows::default();
    let figure = |picture: &str| {
        let rows = picture.lines().skip(2).take(3);
        rows.map(|row| row[..5].trim()).collect::<String>()
    };
    let figures: Vec<String> = pictures(&gallows, 6).into_iter().map(figure).collect();
    assert_eq!(
        figures,
        ["", "O", "O|", "O/|", r"O/|\", r"O/|\/", r"O/|\/ \"]
    );
}

#[test]
fn the_figure_is_complete_exactly_at_the_loss() {
    for gallows in [Gallows::default(), "a\n%\nb\n%\nc".parse().unwrap()] {
        let complete = gallows.draw(1, 1);
        for tries in 1..=26 {
            let first = pictures(&gallows, tries)
                .iter()
                .position(|&p| p == complete);
            assert_eq!(first, Some(tries as usize));
        }
    }
}

#[test]
fn with_any_tries_the_scaffold_stands_and_the_first_miss_shows() {
    let gallows = Gallows::default();
    for tries in 1..=26 {
        assert_eq!(gallows.draw(0, tries), gallows.draw(0, 6));
        assert_ne!(gallows.draw(1, tries), gallows.draw(0, tries));
    }
}

#[test]
fn a_parsed_figure_keeps_its_layout_and_loses_its_controls() {
    let gallows: Gallows = "%\r\n  a\tb\r\n%\r\n\x1b[2Jc\r\n%\r\n".parse().unwrap();
    assert_eq!(pictures(&gallows, 2), ["", "  a     b", "c"]);
    assert_eq!(pictures(&gallows, 1), ["", "c"]);
}

#[test]
fn one_frame_is_no_figure() {
    assert!("only one".parse::<Gallows>().is_err());
    assert!("".parse::<Gallows>().is_err());
}
