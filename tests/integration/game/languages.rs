//! The table of twelve languages, and the board in each.

use std::collections::BTreeSet;

use crate::common::{Home, finish};

const TABLE: &str = include_str!("../../../words/languages.tsv");

fn codes() -> impl Iterator<Item = &'static str> {
    TABLE.lines().next().unwrap().split('\t').skip(1)
}

#[test]
fn every_cell_of_the_table_is_a_puzzle_and_every_category_is_translated() {
    let home = Home::new();
    assert_eq!(codes().count(), 12);
    let names = home.run("themes", "").stdout;
    for (column, code) in (1..).zip(codes()) {
        let listing = home
            .run(&format!("list --language {code} --locale {code}"), "")
            .stdout;
        let messages = std::fs::read_to_string(format!(
            "{}/words/messages/{code}.txt",
            env!("CARGO_MANIFEST_DIR")
        ))
        .unwrap();
        // A word with two senses is one puzzle, unless its case, article or gender differs.
        let notes = read(&format!("languages/{code}.tsv"));
        let mut forms = notes
            .lines()
            .filter(|line| !line.starts_with('#'))
            .skip(1)
            .map(|line| Vec::from_iter(line.split('\t').take(3)));
        let mut seen = BTreeSet::new();
        let mut rows: Vec<&str> = TABLE.lines().skip(1).collect();
        rows.retain(|_row| seen.insert(forms.next()));
        assert_eq!(listing.lines().count(), rows.len(), "{code}");
        assert!(rows.len() >= 800, "{code}");
        for (puzzle, row) in listing.lines().zip(rows) {
            let cells: Vec<_> = row.split('\t').collect();
            let key = format!("Category{} = ", cells[0]);
            let category = messages
                .lines()
                .find_map(|line| line.strip_prefix(&key))
                .expect(&key);
            assert_eq!(puzzle, format!("{}\t\t{category}", cells[column]));
        }
        assert!(names.contains(&format!("\n  {code} ")));
    }
}

#[test]
fn the_hint_is_the_word_in_the_players_language() {
    let first = |flags: &str| {
        Home::new()
            .run(&format!("list --language es {flags}"), "")
            .stdout
            .lines()
            .next()
            .unwrap()
            .to_owned()
    };
    assert_eq!(first(""), "perro\tdog\tAnimals");
    for category in ["tiere", "animals"] {
        assert_eq!(
            first(&format!("--locale de --category {category}")),
            "perro\tHund\tTiere"
        );
    }
    assert!(
        Home::new()
            .run("solve p_rro --language es", "")
            .stdout
            .contains("perro")
    );
}

#[test]
fn a_pipe_ignores_the_environment_and_keeps_its_labels() {
    let home = Home::new();
    assert!(!home.run("--locale ru", "").values("Answer")[0].is_ascii());
    let plain = home.run("--seed 1", "e\n/quit\n").stdout;
    assert_eq!(
        finish(
            home.command("--seed 1").env("LC_ALL", "de_DE.UTF-8"),
            "e\n/quit\n"
        )
        .stdout,
        plain
    );
    let texts = codes().map(|code| {
        let run = home.run(&format!("--seed 1 --locale {code}"), "e\n/quit\n");
        for label in ["Word", "Guessed", "Missed", "Tries left", "Answer", "Score"] {
            assert_eq!(
                run.values(label),
                crate::common::values(&plain, label),
                "{code}"
            );
        }
        run.stdout
    });
    assert_eq!(BTreeSet::from_iter(texts).len(), 12, "the sentences differ");
}

#[cfg(unix)]
#[test]
fn a_terminal_follows_the_locale_unless_something_chooses_the_words() {
    use crate::common::terminal::Terminal;
    let home = Home::new();
    let answer = |flags, variables: &[(&str, &str)], answer: &str| {
        let mut terminal = Terminal::start_with(&home, flags, 80, variables);
        terminal.expect("?").press("\x04").exit();
        crate::common::values(&terminal.text(), answer).remove(0)
    };
    let russian = [
        ("LANG", "de_DE.UTF-8"),
        ("LC_MESSAGES", "ru_RU.UTF-8"),
        ("LC_ALL", ""),
    ];
    assert!(!answer("", &russian, "Ответ").is_ascii());
    assert!(answer("--seed 1", &russian, "Ответ").is_ascii());
    assert!(answer("--locale en", &russian, "Answer").is_ascii());
    assert!(answer("", &[("LANG", "ja_JP.UTF-8")], "Answer").is_ascii());
}

fn read(name: &str) -> String {
    std::fs::read_to_string(format!("{}/words/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn column(index: usize) -> impl Iterator<Item = &'static str> {
    TABLE
        .lines()
        .skip(1)
        .map(move |row| row.split('\t').nth(index).unwrap())
}

#[test]
fn every_word_has_notes_with_a_short_clue_that_does_not_hold_it() {
    for (index, code) in (1..).zip(codes()) {
        let text = read(&format!("languages/{code}.tsv"));
        let alphabet = text
            .lines()
            .find_map(|line| line.strip_prefix("#alphabet: "));
        let notes: Vec<&str> = text
            .lines()
            .filter(|line| !line.starts_with('#'))
            .skip(1)
            .collect();
        assert_eq!(notes.len(), column(index).count(), "{code}");
        let mut nouns_with_gender = 0;
        for (line, answer) in notes.into_iter().zip(column(index)) {
            let [word, article, gender, _also, clue] = line.split('\t').collect::<Vec<_>>()[..]
            else {
                panic!("{code}: {line}");
            };
            assert_eq!(word, answer, "{code}");
            assert!((1..=60).contains(&clue.chars().count()), "{code}: {line}");
            let (word, clue) = (word.to_lowercase(), clue.to_lowercase());
            let mut clue_words = clue.split(|c: char| !c.is_alphabetic());
            assert!(!clue_words.any(|it| it == word), "{code}: {line}");
            assert!(
                word.chars().count() < 4 || !clue.contains(&word),
                "{code}: {line}"
            );
            assert!(article != "l'" || !gender.is_empty(), "{code}: {line}");
            if let Some(alphabet) = alphabet {
                // The other letters are accented forms of these.
                assert!(
                    word.chars()
                        .all(|c| !c.is_ascii_alphabetic() || alphabet.contains(c)),
                    "{line}"
                );
            }
            nouns_with_gender += usize::from(!article.is_empty() || !gender.is_empty());
        }
        let has_genders = !["en", "tr"].contains(&code);
        assert_eq!(nouns_with_gender > 550, has_genders, "{code}");
    }
}

#[test]
fn practice_teaches_the_most_useful_first_and_mixes_the_categories() {
    let order = read("course.txt");
    assert_eq!(order.lines().count(), column(1).count());
    assert_eq!(
        BTreeSet::from_iter(order.lines()),
        BTreeSet::from_iter(column(1))
    );

    let run = Home::new().run(
        "--language es --practice --rounds 100 --history h",
        &"/skip\n".repeat(100),
    );
    let answers = run.values("Answer");
    for useful in [
        "hola", "agua", "gracias", "madre", "dónde", "dos", "casa", "yo", "mi",
    ] {
        assert!(answers.contains(&useful.to_owned()), "{useful}");
    }
    assert!(BTreeSet::from_iter(run.values("Prompt")).len() >= 10);
}

#[test]
fn a_seed_deals_from_the_whole_course() {
    let home = Home::new();
    let skips = "/skip\n".repeat(1000);
    let run = home.run("--language en --rounds all --seed 1", &skips);
    assert_eq!(
        BTreeSet::from_iter(run.values("Answer")),
        column(1).map(str::to_owned).collect()
    );
    let run = home.run("--language es --practice --seed 1 --history h", &skips);
    assert_eq!(run.values("Answer"), ["hola"]);
}

#[test]
fn words_that_differ_in_case_or_article_are_cards_of_their_own() {
    let home = Home::new();
    let german = home.run("list --language de", "").stdout;
    for card in ["Morgen\tmorning\t", "morgen\ttomorrow\t", "essen\teat\t"] {
        assert!(german.contains(&format!("\n{card}")), "{card}");
    }
    let flags = "--language es --practice --history h --category";
    home.run(
        &format!("{flags} time --rounds all"),
        &"/know\n".repeat(100),
    );
    let cards = home.run("list --language es", "").stdout;
    assert_eq!(cards.matches("\nmañana\t").count(), 2);
    let known = home.read("h").matches("\tknown\tes").count();
    let boxes = home
        .run("stats --language es --history h --screen-reader", "")
        .stdout;
    assert!(boxes.contains(&format!("Box 5, {known} words.")), "{boxes}");
}

#[test]
fn every_hint_is_usable() {
    let home = Home::new();
    for (language, locale) in [("es", "pt"), ("de", "nl"), ("ru", "uk"), ("fr", "en")] {
        let listing = home.run(&format!("list --language {language} --locale {locale}"), "");
        for line in listing.stdout.to_lowercase().lines() {
            let [answer, hint, _] = line.split('\t').collect::<Vec<_>>()[..] else {
                panic!("{line}");
            };
            assert_ne!(hint, "", "{line}");
            assert!(!hint.split("; ").any(|sense| sense == answer), "{line}");
        }
    }
    let transport = "--language es --category transport --rounds all";
    let first_boards = home.run(transport, &"?\n/skip\n".repeat(40));
    assert!(!first_boards.values("Hint").concat().contains("___"));
}

#[test]
fn a_speakers_games_leave_out_the_little_words_and_all_else_keeps_them() {
    let home = Home::new();
    let dealt = |flags: &str| {
        let run = home.run(&format!("{flags} --rounds 829"), &"/skip\n".repeat(829));
        BTreeSet::from_iter(run.values("Answer"))
    };
    let own = dealt("--locale es");
    assert!(own.len() > 600 && own.iter().all(|word| word.chars().count() >= 4));
    for flags in ["--language es", "--locale es --practice --history h"] {
        let all = dealt(flags);
        for word in ["y", "mar", "porque", "dónde"] {
            assert!(all.contains(word) && !own.contains(word), "{flags} {word}");
        }
    }
    assert!(
        home.run("list --language es --locale es", "")
            .stdout
            .contains("\ny\t")
    );
    let asked_for = home.run("--locale es --max-length 1", "/skip\n");
    assert_eq!(asked_for.values("Answer")[0].chars().count(), 1);
    let daily = home.run("--locale uk --daily 2027-01-04", "/skip\n");
    assert!(daily.values("Answer")[0].chars().count() >= 4);
}

#[cfg(unix)]
mod at_a_terminal {
    use super::Home;
    use crate::common::history;
    use crate::common::terminal::Terminal;

    /// A round on one `word`, which is reviewed because it was lost.
    fn round_on(word: &str, flags: &str) -> (Home, Terminal) {
        let language = flags.split(' ').next_back().unwrap();
        let home = Home::with("h", history(language, [(1, word, 0)]));
        let mut terminal = Terminal::start(&home, &format!("--review --history h {flags}"));
        terminal.expect("?");
        (home, terminal)
    }

    #[test]
    fn an_article_wins_and_a_wrong_one_is_corrected() {
        for (word, language, typed, result) in [
            ("Hund", "de", "hund", "Answer: der Hund"),
            ("Hund", "de", "der Hund", "Answer: der Hund"),
            ("Hund", "de", "ein Hund", "Answer: der Hund"),
            ("Hund", "de", "Das Hund", "Mind the article: der Hund"),
            ("Schule", "de", "ein Schule", "Mind the article: die Schule"),
            ("enero", "es", "el enero", "Mind the article: enero"),
            ("eau", "fr", "l’eau", "Answer: l'eau (f.)"),
        ] {
            let (_home, mut terminal) = round_on(word, &format!("--language {language}"));
            terminal
                .press(&format!("{typed}\r"))
                .expect("Score: 6")
                .expect(result);
        }
        Terminal::start(&Home::new(), "--language de --category food --practice")
            .expect("das Wasser  water");
    }

    #[test]
    fn another_right_word_is_free() {
        for (word, language, typed) in [
            ("Henne", "de", "das Huhn"),
            ("patata", "es", "papa"),
            ("colour", "en", "color"),
        ] {
            let (_home, mut terminal) = round_on(word, &format!("--language {language}"));
            terminal
                .press(&format!("{typed}\r"))
                .expect("is right too")
                .expect("Tries left: 6");
        }
    }

    #[test]
    fn a_speaker_has_clues_and_their_own_alphabet_and_a_learner_keeps_a_to_z() {
        let (_home, mut terminal) = round_on("kız", "--locale tr");
        terminal
            .expect("a  b  c  ç  d")
            .press("i\rI\r")
            .expect_word("- ı -")
            .expect(": 5");
        terminal.press("/hint\r").expect("İpucu: ");
        let (_home, mut terminal) = round_on("niño", "--locale es");
        terminal
            .press("n\r")
            .expect_word("n - - -")
            .press("ñ\ro\r")
            .expect_word("n - ñ o");
        round_on("árbol", "--locale es")
            .1
            .press("a\r")
            .expect_word("á - - - -");
        round_on("niño", "--language es")
            .1
            .press("n\r")
            .expect_word("n - ñ -");
    }

    #[test]
    fn only_a_learner_is_taught_a_nouns_gender() {
        for (flags, answer) in [
            ("--language uk", ": равлик (m.)\n"),
            ("--locale uk", ": равлик\n"),
        ] {
            let (_home, mut terminal) = round_on("равлик", flags);
            terminal.press("/skip\r\x04").exit();
            terminal.expect(answer);
        }
    }

    #[test]
    fn french_has_its_colons_under_a_theme_and_in_the_stats() {
        let home = Home::with("h", history("english", [(1, "otter", 0)]));
        let french = [("LANG", "en_GB.UTF-8"), ("LANGUAGE", "br:fr")];
        let screen = Terminal::start_with(&home, "--theme kids", 80, &french)
            .expect("? aide")
            .screen();
        assert!(screen.contains("Indice : "), "{screen}");
        assert!(!screen.contains("Tries left"), "{screen}");
        let mut terminal = Terminal::start_with(&home, "stats --history h", 80, &french);
        terminal.exit();
        assert!(terminal.screen().contains(" : 1\n"));
        assert!(!terminal.screen().contains("Played"));
    }

    #[test]
    fn the_solver_takes_the_languages_own_no() {
        let run = Home::new().run("solve --language ru --locale ru", "5\nнет\nн\n");
        assert_eq!(run.values("Tries left"), ["6", "5", "4"]);
    }
}
