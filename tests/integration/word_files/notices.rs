//! What is said before play, and that the flag it names is the cure.

use crate::common::{Home, finish};

fn notice(text: impl AsRef<[u8]>) -> String {
    Home::with("list.txt", text).run("-w list.txt", "").stderr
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

/// The first flag that a notice offers, with its value.
fn cure_in(notice: &str) -> Vec<&str> {
    let (_, rest) = notice
        .split_once("add --")
        .unwrap_or_else(|| panic!("no cure: {notice}"));
    let flag = &notice[notice.len() - rest.len() - "--".len()..];
    flag.split_whitespace()
        .take(2)
        .map(|word| word.trim_end_matches(','))
        .collect()
}

#[test]
fn the_flag_in_a_notice_gives_the_other_reading_and_ends_the_doubt() {
    let cases = [
        ("Veni,vidi,vici\n", "Veni,vidi,vici"),
        ("cat dog fish owl hen\n", "cat/dog/fish/owl/hen"),
        ("Paris, France\nRome, Italy\n", "Paris, France/Rome, Italy"),
        ("dog-perro\ncat-gato\n", "dog→perro/cat→gato"),
        ("dog/perro\ncat/gato\n", "dog→perro/cat→gato"),
        (
            "front,back\nhot,cold\nup,down\n",
            "front→back/hot→cold/up→down",
        ),
        (
            "Monday,Lunes\ndog,perro\ncat,gato\n",
            "Monday→Lunes/dog→perro/cat→gato",
        ),
        ("word\nfox\n", "word/fox"),
        ("Our river words\notter\nfox\n", "Our river words/otter/fox"),
        ("Birds\nOWL\nHEN\nJAY\n", "Birds/OWL/HEN/JAY"),
        ("Birds\nowl\nhen\njay\n", "Birds/owl/hen/jay"),
        ("ant\nbee\ncod\nand/or\n", "ant/bee/cod/and/or"),
        ("otter\nChapter 11\nfox\n", "otter/Chapter 11/fox"),
        ("1. fox\notter\n3. owl\n", "fox/otter/owl"),
        ("A\nant\nB\nbee\nC\ncod\n", "A/ant/B/bee/C/cod"),
        ("Apollo 11\nSoyuz 4\n", "Apollo 11/Soyuz 4"),
        ("uno,1\ndos,2\n", "uno→1/dos→2"),
        ("girl\ngirl's\n", "girl/girl's"),
        (
            "Has a red coat\tfox\nHoots in the dark\towl\n",
            "fox→Has a red coat/owl→Hoots in the dark",
        ),
        ("pet,cat\npet,dog\n", "pet→cat; dog"),
        (
            "Pets: cat, dog, rat\nTrees: oak, elm, ash\n",
            "cat→→Pets/dog→→Pets/rat→→Pets/oak→→Trees/elm→→Trees/ash→→Trees",
        ),
        (
            "owl\nHoots at night\n\nfox\nHas a red coat\n",
            "owl→Hoots at night/fox→Has a red coat",
        ),
        (
            "owl\nEule\nrun\nlaufen\nfox\nFuchs\nred\nrot\ndog\nHund\n",
            "owl→Eule/run→laufen/fox→Fuchs/red→rot/dog→Hund",
        ),
        ("owl\nсова\nfox\nлиса\n", "owl→сова/fox→лиса"),
    ];
    for (text, cured) in cases {
        let notice = notice(text);
        let home = Home::with("list.txt", text);
        let run = |command: &str| {
            finish(
                home.command(command)
                    .args(cure_in(&format!("{text}{notice}"))),
                "",
            )
        };
        let listing = run("list -w list.txt").stdout;
        assert_eq!(
            listing.trim().replace('\t', "→").replace('\n', "/"),
            cured,
            "{notice}"
        );
        assert_eq!(run("-w list.txt").stderr, "", "{text}");
    }
}

#[test]
fn a_notice_quotes_its_line_and_a_hash_before_that_line_ends_it() {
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
        let said = notice(text);
        assert!(
            said.contains(&format!("\"{line}")) && said.lines().count() == 1,
            "{said}"
        );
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
fn the_first_choice_of_a_quiz_is_not_taken_for_its_answer() {
    let said = notice("Q: Who digs?\nA: owl\nB: mole\nQ: Who hoots?\nA: ox\nB: owl\n");
    assert!(said.contains("took the first column"), "{said}");
}

#[test]
fn columns_two_spaces_apart_have_a_cure_that_works() {
    let home = Home::with("w", "dog  perro\nice cream  helado\n");
    let said = home.run("-w w", "").stderr;
    assert!(
        said.replace('"', "'").contains("--separator '  '"),
        "{said}"
    );
    let run = finish(home.command("list -w w --separator").arg("  "), "");
    assert_eq!(run.stdout, "dog\tperro\nice cream\thelado\n");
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
fn a_notice_stays_in_view_with_the_first_board() {
    use crate::common::terminal::Terminal;

    let home = Home::with(
        "w",
        b"Our own caf\xe9 words\nant\nbee\ncod\n1984\ndoe - deer\nelk\nfox\n",
    );
    let mut terminal = Terminal::start(&home, "-w w");
    let screen = terminal.expect_guess().screen();
    assert!(screen.contains("w: read as"), "{screen}");
    let mut narrow = Terminal::start_with(&home, "-w w", 40, &[]);
    narrow.expect_guess().press("\x04").exit();
    narrow.expect("hangman: w: read as");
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
