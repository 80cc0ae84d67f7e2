//! The player gets one line that quotes nothing, and `list` tells the author the rest.

use crate::common::Home;

fn notice(text: impl AsRef<[u8]>) -> String {
    Home::with("list.txt", text).run("-w list.txt", "").stderr
}

fn account(text: &str) -> String {
    Home::with("list.txt", text)
        .run("list -w list.txt", "")
        .stderr
}

#[test]
fn a_file_that_was_read_rightly_draws_none() {
    for sound in [
        "otter\nbadger\n",
        "otter | Swims\nbadger\n",
        "word,hint\notter,Swims\n",
        "dog,perro\ncat,gato\n",
        "France\tParis\nSpain\tMadrid\n",
        "# Zoo\n1. otter\n2. badger\n",
        "Week 3\n1. otter\n2. badger\n",
        "otter\nice cream\nbadger\nfox\n",
        "Peru\nNew Zealand\nUnited Arab Emirates\nChad\nMali\n",
        "otter, badger, fox, owl\n",
        "The\nA\nAnd\nI\nYou\n",
        "radio\nTV\nphone\nlamp\nCD\nclock\n",
        "ice cream\notter\nbadger\nfox\n",
        "ant\nbee,\ncod\nrun (ran, run)\nelk\nfox /fɒks/\ngnu\nhen\n",
        "good luck\nready, steady, go\nwell done\nsee you\n",
    ] {
        assert_eq!(notice(sound), "", "{sound}");
    }
}

#[test]
fn the_player_hears_how_much_is_in_doubt_and_where_to_look() {
    assert_eq!(
        notice(
            "Our River Words\notter - Swims\nbadger - Digs\nheron - Wades\nvole - Gnaws\n\nPlease learn all of these by Friday.\n"
        ),
        "hangman: list.txt: 4 words, 4 hints; 2 lines are not played (a title, notes). See: hangman list --words list.txt\n"
    );
}

#[test]
fn every_doubt_draws_one_line_that_quotes_nothing() {
    for text in [
        "Veni,vidi,vici\n",
        "cat dog fish owl hen\n",
        "Paris, France\nRome, Italy\n",
        "dog-perro\ncat-gato\n",
        "dog  perro\nice cream  helado\n",
        "front,back\nhot,cold\nup,down\n",
        "Monday,Lunes\ndog,perro\ncat,gato\n",
        "Our river names\notter\nfox\n",
        "Birds\nowl\nhen\njay\n",
        "otter\nChapter 11\nfox\n",
        "1. fox\notter\n3. owl\n",
        "Nimbus 3000\nAtari 2600\n",
        "girl\ngirl's\n",
        "pet,cat\npet,dog\n",
        "Pets: cat, dog, rat\nTrees: oak, elm, ash\n",
        "owl\nHoots all night\n\nfox\nWears red fur\n",
        "owl\nсова\nfox\nлиса\n",
        "Q: Who digs?\nA: owl\nB: mole\nQ: Who hoots?\nA: ox\nB: owl\n",
    ] {
        let words = |text: &str| -> Vec<String> {
            let words = text.split(|c: char| !c.is_alphabetic());
            words
                .filter(|word| word.len() > 1)
                .map(str::to_owned)
                .collect()
        };
        let (notice, account) = (notice(text), account(text));
        assert_eq!(notice.lines().count(), 1, "{text}");
        assert!(
            !words(text).iter().any(|word| words(&notice).contains(word)),
            "{notice}"
        );
        assert!(
            account.contains("--save NEW.txt") && !account.contains("--columns"),
            "{account}"
        );
    }
}

#[test]
fn list_quotes_a_line_in_doubt_and_a_hash_before_it_ends_the_notice() {
    for (text, line) in [
        ("Country\tCapital\nFrance\tParis\n", "Country"),
        ("ant\nbee\ncod\ndoe\notter - Swims\n", "otter - Swims"),
        ("otter\n1984\nfox\n", "1984"),
        (
            "river life\nant\nbee\ncod\ndoe\nelk\nfox\ngnu\nhen\nowl\nrat\n",
            "river life",
        ),
        ("1. fox\notter\n3. owl\n", "otter"),
        ("ant\nbee\ncod\ndoe\nelk\n\nKind regards\n", "Kind regards"),
        (
            "dog\tperro\ncat\tgato\nto have lunch\nsun\tsol\n",
            "to have lunch",
        ),
        ("ant\nbee\ncod\nлиса\nelk\ngnu\nhen\n", "лиса"),
        ("http://example.org\nant\nbee\ncod\n", "http://example.org"),
        ("ant\nbee\ncod\nme@example.org\n", "me@example.org"),
        ("ant\nbee\ncod\nmum, mom\nowl\nrat\nyak\n", "mum, mom"),
        (
            "good luck\nhttp://example.org\nwell done\n",
            "http://example.org",
        ),
        ("ant\nbee # hard\ncod\n", "bee # hard"),
    ] {
        assert_ne!(notice(text), "", "{text}");
        assert!(account(text).contains(&format!("\"{line}")), "{text}");
        for hash in ["#", "# "] {
            assert_eq!(
                notice(text.replace(line, &format!("{hash}{line}"))),
                "",
                "{text}"
            );
        }
    }
}

#[test]
fn words_between_spaces_and_stray_tabs_have_a_cure_that_works() {
    let home = Home::with("w", "ant bee\tcod doe\telk\nfox\tgnu hen\tibis jay\n");
    let cure = "--separator space --columns all";
    home.run("-w w", "").assert_error(&[cure]);
    let listing = home.run(&format!("list -w w {cure}"), "").stdout;
    assert_eq!(
        listing,
        "ant\nbee\ncod\ndoe\nelk\nfox\ngnu\nhen\nibis\njay\n"
    );
}

#[test]
fn what_list_prints_is_read_back_the_same() {
    let listing = Home::with("w", "=sum | -ish\n@home | Here\n")
        .run("list -w w", "")
        .stdout;
    assert_eq!(
        Home::with("w", &listing).run("list -w w", "").stdout,
        listing
    );
}

#[cfg(unix)]
#[test]
fn the_first_board_shows_the_count_of_words_or_the_notice() {
    use crate::common::terminal::Terminal;

    let home = Home::with("clean", "ant\nbee\ncod\n");
    Terminal::start(&home, "-w clean").expect("Words in this list: 3");

    home.write(
        "w",
        b"Our own caf\xe9 words\nant\nbee\ncod\n1984\nelk\nfox\n",
    );
    let mut terminal = Terminal::start(&home, "-w w");
    let screen = terminal.expect_guess().screen();
    assert!(
        screen.contains("w: 5 words") && screen.contains("--words w"),
        "{screen}"
    );
    terminal.press("\x04").exit();
    assert!(terminal.screen().contains("hangman: w: 5 words"));
}

#[test]
fn the_manual_has_at_most_25_rules_and_each_is_a_function() {
    let (_, table) = include_str!("../../../words/README.md")
        .split_once("### The rules")
        .unwrap();
    let rows = table
        .lines()
        .skip_while(|line| !line.starts_with('|'))
        .take_while(|line| line.starts_with('|'));
    let names: Vec<&str> = rows
        .skip(2)
        .map(|row| row.split('`').nth(1).unwrap())
        .collect();
    assert!((1..=25).contains(&names.len()), "{names:?}");
    let folder =
        std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src/reader/rules")).unwrap();
    let mut source: String = folder
        .map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap())
        .collect();
    source += include_str!("../../../src/words/repeats.rs");
    for name in names {
        assert!(source.contains(&format!("fn {name}")), "{name}");
    }
}

#[test]
#[cfg(unix)]
fn a_command_can_be_pasted_from_any_window() {
    let name = "my  river\u{a0}words for the third week.txt";
    let home = Home::with(name, "Our River Words\n1. otter\n2. vole\n");
    home.write("script", format!("$1 list -w '{name}'"));
    let mut terminal =
        crate::common::terminal::Terminal::in_shell(&home, "stty cols 30; sh script $0");
    terminal.exit();
    let command = format!("\nhangman list --words '{name}' --save NEW.txt\r\n");
    assert!(
        terminal.output().contains(&command),
        "{}",
        terminal.output()
    );
}
