//! Reading word files as people save them.

use crate::common::{Home, assert_read};

#[test]
fn lists_lose_their_dressing() {
    let both = "otter\nbadger";
    assert_read(
        "",
        &[
            ("```text\notter\nbadger\n```\n", both),
            ("// Animals\notter\n---\nbadger\n", both),
            ("1) otter\n2) badger\n", both),
            ("1.otter\n2.badger\n", both),
            ("1.\totter\n2.\tbadger\n", both),
            ("(a) otter\n(b) badger\n", both),
            ("i. otter\nii. badger\n", both),
            ("1 - otter\n2 - badger\n", both),
            ("1: otter\n2: badger\n", both),
            ("- [ ] otter\n- [x] badger\n", both),
            ("* **otter**\n* `badger`\n", both),
            (
                "Learn these by Friday.\nAsk if you are stuck.\nGood luck to all!\n- otter\n- badger\n",
                "otter\nbadger ⚠ Ask if you",
            ),
            (
                "   9000 otter\n     12 badger\n",
                "9000 otter\n12 badger ⚠ may be counts",
            ),
            ("otter\t9000\nbadger\t7012\n", both),
            ("otter,0.5\nbadger,1e-5\n", "otter→0.5\nbadger→1e-5"),
            ("otter: 9000\nbadger: 12\n", "otter→9000\nbadger→12"),
            ("otter (9000)\nbadger (12)\n", both),
            (
                "1 otter 0.5 9000\n2 badger 0.1 7012\n",
                "otter\nbadger ⚠ the number is dropped",
            ),
            ("lemma,seen\notter,9000\nbadger,12\n", both),
            ("2\notter/SM\nbadger/M\n", both),
            ("2\notter/12,34\tpo:noun\nbadger\n", both),
            ("\"otter\",\n\"badger\",\n", both),
            ("'otter',\n'badger'\n", both),
            ("1. otter ____ ____\n2. badger______\n", both),
            ("____ otter\n____ badger\n", both),
            ("\totter\nbadger\t\n", both),
            ("otter\u{a0}\n\u{feff}badger\u{200b}\n", both),
            (
                "Animals:\notter\nMore animals:\nbadger\n",
                "otter→→Animals\nbadger→→More animals",
            ),
            ("Animals\n=======\notter\nbadger\n", both),
            ("Week 12\n\notter\nbadger\n", both),
            ("Word\notter\nbadger\n", both),
            (
                "Spelling Week 3\notter\n\nUnit 2\nbadger\n",
                "Spelling Week 3\notter\nbadger ⚠ may be a title",
            ),
            ("- [otter](a.html)\n- [badger](b.html)\n", both),
            ("otter、badger、otter", "otter\nbadger ⚠ one phrase"),
            ("otter\nOTTER\nOtter’s\nbadger\n", "otter\nbadger ⚠ Otter’s"),
        ],
    );
}

#[test]
fn what_only_looks_like_dressing_stays() {
    assert_read(
        "",
        &[
            (
                "101 Dalmatians\nUp\n1. FC Köln\n",
                "101 Dalmatians\nUp\n1. FC Köln ⚠ may hold two words",
            ),
            ("otter\nApollo 11\nbadger\n", "otter\nApollo 11\nbadger"),
            ("J. Smith\nMary Jones\n", "J. Smith\nMary Jones"),
            ("ice cream\notter\nbadger\n", "ice cream\notter\nbadger"),
            ("ice cream\n\notter\n\nbadger\n", "ice cream\notter\nbadger"),
            ("word\notter\n", "otter ⚠ name the columns"),
            ("AC/DC\nQueen\nAbba\n", "AC/DC\nQueen\nAbba ⚠ AC/DC"),
            (
                "Star Wars: A New Hope\nJaws\nUp\n",
                "Star Wars: A New Hope\nJaws\nUp ⚠ may hold two words",
            ),
            ("McDonald's\nit's\n", "McDonald's\nit's"),
            ("résumé\nresume\n", "résumé\nresume"),
            ("C#\nC++\n", "C#\nC++"),
            ("J. K. Rowling\nC. S. Lewis\n", "J. K. Rowling\nC. S. Lewis"),
            (
                "No pain, no gain.\nEasy come, easy go.\n",
                "No pain, no gain.\nEasy come, easy go.",
            ),
            ("Ready, steady, go!\n", "Ready, steady, go!"),
        ],
    );
}

#[test]
fn a_list_may_be_one_line() {
    assert_read(
        "",
        &[
            ("otter,badger", "otter\nbadger ⚠ one phrase"),
            ("otter; ice cream; badger;", "otter\nice cream\nbadger"),
            ("# Pets\ncat\tdog\tfish\n", "cat\ndog\nfish ⚠ one phrase"),
            (
                "\"cat\",\"dog, big\",\"fish\"",
                "cat\ndog, big\nfish ⚠ one phrase",
            ),
            ("otter | Swims on its back", "otter→Swims on its back"),
            ("otter,Swims on its back", "otter→Swims on its back"),
            (
                "otter: Swims, dives, plays",
                "otter→Swims, dives, plays ⚠ may have the words",
            ),
        ],
    );
    assert_read("--separator space", &[("cat dog fish", "cat\ndog\nfish")]);
}

#[test]
fn tables_are_read_by_what_most_rows_share() {
    let both = "otter→Swims, dives\nbadger→Digs";
    assert_read(
        "",
        &[
            ("otter,\"Swims, dives\"\nbadger,Digs\n", both),
            (
                "otter, \"Swims, dives\"\nbadger, Digs\n",
                "otter→Swims, dives\nbadger→Digs ⚠ follows the comma",
            ),
            ("otter,\"Swims,\ndives\"\nbadger,Digs\n", both),
            ("otter,Swims, dives\nbadger,Digs\n", both),
            (
                "otter, Swims, dives\nbadger, Digs\n",
                "otter→Swims, dives\nbadger→Digs ⚠ follows the comma",
            ),
            ("otter – Swims, dives\nbadger - Digs\n", both),
            ("otter—Swims, dives\nbadger -- Digs\n", both),
            ("otter -> Swims, dives\nbadger → Digs\n", both),
            ("otter：Swims, dives\nbadger：Digs\n", both),
            ("otter / Swims, dives\nbadger / Digs\n", both),
            ("otter = Swims, dives\nbadger = Digs\n", both),
            ("otter=Swims, dives\nbadger=Digs\n", both),
            ("otter\u{a0}-\u{a0}Swims, dives\nbadger - Digs\n", both),
            (
                "no,word,hint\n1, otter ,\"Swims, dives\"\n2,badger,Digs\n",
                both,
            ),
            ("otter    Swims, dives\nbadger   Digs\n", both),
            ("otter\t\tSwims, dives\nbadger\tDigs\n", both),
            ("1. otter: Swims, dives\n2. badger: Digs\n", both),
            ("- **otter**: Swims, dives\n- **badger**: Digs\n", both),
            (";;;\n;otter;;Swims, dives\n;badger;;Digs\n", both),
            ("Unit 3\notter - Swims, dives\nbadger - Digs\n", both),
            (
                "English word;German translation\notter;Swims, dives\nbadger;Digs\n",
                "otter→Swims, dives\nbadger→Digs",
            ),
            ("sep=;\notter;Swims, dives\nbadger;Digs\n", both),
            ("HINT|WORD\nSwims, dives|otter\nDigs|badger\n", both),
            ("#;Word;Clue\n1;otter;Swims, dives\n2;badger;Digs\n", both),
            (
                "No.\tWord\tClue\n1.\totter\tSwims, dives\n2.\tbadger\tDigs\n",
                both,
            ),
            (
                "Class 4\nSpring, 2026\n\nword,hint\notter,Swims, dives\nbadger,Digs\n",
                both,
            ),
            (
                "word;hint\notter;Swims, dives\nword;hint\nbadger;Digs\n",
                both,
            ),
            (
                "Spelling word;Meaning;Example\notter;Swims, dives;An otter!\nbadger;Digs;\n",
                both,
            ),
            (
                "Animal\tFact\notter\tSwims, dives\nbadger\tDigs\n",
                "otter→Swims, dives\nbadger→Digs ⚠ Animal | Fact",
            ),
            ("Animal;Clue\notter;Swims, dives\nbadger;Digs\n", both),
            ("Wort;Bedeutung\notter;Swims, dives\nbadger;Digs\n", both),
            ("en;de\notter;Swims, dives\nbadger;Digs\n", both),
            (
                "| Beast | Fact |\n|:--|---|\n| otter | Swims, dives |\n| badger | Digs |\n",
                both,
            ),
            (
                "<b>otter</b>\tSwims,<br>dives\nbadger\tDigs[sound:dig.mp3]\n",
                both,
            ),
            (
                "#separator:Semicolon\n#deck column:1\nZoo;otter;Swims, dives;x\nZoo;badger;Digs;y\n",
                both,
            ),
        ],
    );
    assert_read(
        "",
        &[
            (
                "word,hint,topic\notter,Swims, dives,Zoo\n",
                "otter→Swims, dives→Zoo",
            ),
            ("word,hint\notter\nbadger\nfox\n", "otter\nbadger\nfox"),
            (
                "otter | Swims\nbadger\nfox\nstoat\n",
                "otter→Swims\nbadger\nfox\nstoat",
            ),
            (
                "hi | \"Hello\" in short\nbye | 6\" away\n",
                "hi→\"Hello\" in short\nbye→6\" away",
            ),
            (
                "otter,\"Swims\nbadger,\"Digs\"\n",
                "otter→\"Swims\nbadger→Digs ⚠ never closed",
            ),
            (
                "word | a unit of language\notter | Swims\n",
                "word→a unit of language\notter→Swims",
            ),
            (
                "German,Deutsch\nFrench,Français\nDutch,Nederlands\n",
                "German→Deutsch\nFrench→Français\nDutch→Nederlands",
            ),
            (
                "abattre [qch];to fell\n(se) laver;to wash (oneself)\n",
                "abattre→to fell\nlaver→to wash (oneself)",
            ),
            (
                "word00001,A hint\nword00002,More\n",
                "word00001→A hint\nword00002→More",
            ),
            ("word1,hint1\nword2,hint2\n", "word1→hint1\nword2→hint2"),
            ("class,lesson\notter,beast\n", "class→lesson\notter→beast"),
            (
                "der Hund, -e - dog\ndie Kuh, Kühe - cow\n",
                "der Hund→dog\ndie Kuh, Kühe→cow",
            ),
            (
                "#html:true\ncaf&eacute;\tStra&szlig;e\nA {{c1::cell}} wall\tx\n",
                "café→Straße ⚠ cloze card",
            ),
            ("seven | 7\nnine | 9\n", "seven→7\nnine→9"),
            (
                "[Zoo],\notter,Swims\nbadger,Digs\n",
                "otter→Swims→Zoo\nbadger→Digs→Zoo",
            ),
            (
                "Mission: Impossible\tA spy film\nAlien: Romulus\tIn space\n",
                "Mission: Impossible→A spy film\nAlien: Romulus→In space",
            ),
        ],
    );
}

#[test]
fn lists_side_by_side_are_all_played_or_named() {
    assert_read(
        "",
        &[
            ("1. ox\t3. elk\n2. yak\t4. gnu\n", "ox\nyak\nelk\ngnu"),
            ("1. ox     3. elk\n2. yak    4. gnu\n", "ox\nyak\nelk\ngnu"),
            (
                "dog - perro\tcat - gato\ncow - vaca\tpig - cerdo\n",
                "dog→perro\ncat→gato\ncow→vaca\npig→cerdo",
            ),
            (
                "Sound,Word 1,Word 2\nai,rain,train\noa,boat,coat\n",
                "rain→ai\ntrain→ai\nboat→oa\ncoat→oa",
            ),
            (
                "English,French,,English,French\ndog,chien,,red,rouge\n",
                "dog→chien\nred→rouge",
            ),
            (
                "1,rain,3,snail\n2,train,4,tail\n",
                "rain\ntrain\nsnail\ntail",
            ),
            (
                "1. ox 3. elk\n2. yak 4. gnu\n",
                "ox 3. elk\nyak 4. gnu ⚠ may hold two words",
            ),
        ],
    );
}

#[test]
fn what_may_be_a_heading_or_a_hint_is_named() {
    assert_read(
        "",
        &[
            (
                "PETS\ncat\ndog\nFRUIT\nfig\npear\n",
                "cat→→PETS\ndog→→PETS\nfig→→FRUIT\npear→→FRUIT ⚠ \"FRUIT\"",
            ),
            (
                "cat\ndog\nBonus words\nfig\npear\n",
                "cat\ndog\nBonus words\nfig\npear ⚠ \"Bonus words\"",
            ),
            (
                "cat\ndog\nNew York\nfig\npear\n",
                "cat\ndog\nNew York\nfig\npear",
            ),
            (
                "cat\ndog\nhorse:\ncow\npig\n",
                "cat\ndog\ncow\npig ⚠ \"horse:\"",
            ),
            ("dog (perro)\ncat (gato)\n", "dog\ncat ⚠ may hold a hint"),
            (
                "dog\nperro\n\ncat\ngato\n\nox\nbuey\n",
                "dog\nperro\ncat\ngato\nox\nbuey ⚠ every other line",
            ),
            (
                "den:\na home\nprey:\nis hunted\ncub:\na young one\n",
                "den→a home\nprey→is hunted\ncub→a young one",
            ),
            (
                "Animals,cat\nAnimals,dog\nFruit,fig\nFruit,pear\n",
                "cat→→Animals\ndog→→Animals\nfig→→Fruit\npear→→Fruit ⚠ taken for a category",
            ),
            (
                "#question - pregunta\nbook - libro\npen - pluma\n",
                "book→libro\npen→pluma",
            ),
        ],
    );
}

#[test]
fn flags_settle_what_is_ambiguous() {
    let table = "Animal,Noise,Place\ncow,moo,farm\nowl,hoot,wood\n";
    assert_read("--columns noise,ANIMAL", &[(table, "moo→cow\nhoot→owl")]);
    assert_read("--columns animal,,3", &[(table, "cow→→farm\nowl→→wood")]);
    assert_read(
        "--columns all",
        &[
            ("a, b, c\nd, e\n", "a\nb\nc\nd\ne"),
            ("a - pre-\nb - c\n", "a\npre-\nb\nc"),
        ],
    );
    assert_read(
        "--columns each",
        &[
            ("Pets\ncat\ndog\n", "cat→→Pets\ndog→→Pets"),
            ("|A|B|\n|-|-|\n|x|y|\n", "x→→A\ny→→B"),
        ],
    );
    assert_read(
        "--separator none",
        &[(
            "Veni, vidi\nApollo 11\nApollo 13, too\n",
            "Veni, vidi\nApollo 11\nApollo 13, too",
        )],
    );
    let home = Home::with("t.csv", table);
    home.run("list -w t.csv --columns 4", "")
        .assert_error(&["t.csv", "3 columns"]);
    home.run("list -w t.csv --columns size", "")
        .assert_error(&["t.csv", "'size'"]);
}

#[test]
fn a_header_is_never_played() {
    let home = Home::with("one.csv", "word\notter\nbadger\n");
    assert_eq!(home.run("list -w one.csv", "").stdout, "otter\nbadger\n");
    home.write("bare.csv", "word,hint\n");
    home.run("list -w bare.csv", "")
        .assert_error(&["bare.csv", "no words"]);
}

#[test]
fn list_accounts_for_every_skipped_line_by_its_number() {
    let text = format!(
        "word,hint\notter,\"Two\nlines\"\n1984,A year\n\n{},Long\n,Lost\n#titel: Zoo\n",
        "x".repeat(101)
    );
    let run = Home::with("t.csv", text).run("list -w t.csv", "");
    for sentence in [
        "t.csv: 1 word, 1 hint (UTF-8; words from column 1, hints from column 2)\n",
        "line 1 is not played, as it names the columns: \"word | hint\"\n",
        "line 4 is not played, as it has no letter to guess: \"1984 | A year\"\n",
        "line 6 is not played, as it has more than 100 characters",
        "line 7 is not played, as it has nothing where the words are: \"Lost\"\n",
        "line 8 is a comment: #titel is none of title",
    ] {
        assert!(run.stderr.contains(sentence), "{sentence}: {}", run.stderr);
    }
}

#[test]
fn a_long_list_is_read_as_a_short_one_is() {
    let word = |n: u32| String::from_iter(n.to_string().bytes().map(|d| char::from(d + 49)));
    let words: Vec<_> = (0..40_000).map(word).collect();
    let (top, bottom) = (words[..30_000].join("\n"), words[30_000..].join("\n"));
    let text = format!("{top}\nB\n\u{a0}\nb's\n\n''\ne\u{301}\n{bottom}\n1984\n");
    let run = Home::with("w", text).run("list -w w", "");
    assert_eq!(run.stdout, format!("{top}\né\n{bottom}\n"));
    for line in [30_005, 40_007] {
        assert!(
            run.stderr.contains(&format!("line {line} is not played")),
            "{}",
            run.stderr
        );
    }
}

#[test]
fn hints_are_found_however_they_are_set_off() {
    let both = "otter→Swims\nbadger→Digs";
    assert_read(
        "",
        &[
            ("otter.......Swims\nbadger.....Digs\n", both),
            ("otter <-> Swims\nbadger <-> Digs\n", both),
            ("otter ~ Swims\nbadger ~ Digs\n", both),
            ("- **otter:** Swims\n- **badger:** Digs\n", both),
            (
                "---\nlayout: post\n---\n1. [Top](#top)\n2. otter - Swims\n3. badger - Digs\n",
                "Top\notter→Swims\nbadger→Digs ⚠ Top",
            ),
            (
                "## otter\nIt swims.\n## 2. fox\nIt barks.\n## owl\nIt hoots.\n",
                "otter→It swims.\nfox→It barks.\nowl→It hoots.",
            ),
            ("otter\n    Swims\nbadger\n    Digs\n", both),
            ("1. otter\n   Swims\n2. badger\n   Digs\n", both),
            ("otter /ot/ n. - Swims\nbadger /baj/ n. - Digs\n", both),
            ("otter,noun,Swims\nbadger,n.,Digs\n", both),
            ("otter,VOC001,Swims\nbadger,VOC002,Digs\n", both),
            ("Word,Hint,,Word,Hint\notter,Swims,,badger,Digs\n", both),
            (
                "What it means,Words to learn\nSwims,otter\nDigs,badger\n",
                "otter→Swims\nbadger→Digs ⚠ What it means",
            ),
            (
                "Spelling Words\nMonday 12 May\nName: ______\notter - Swims\nbadger - Digs\n",
                "otter→Swims\nbadger→Digs ⚠ Monday 12 May",
            ),
            (
                "otter (n.) swimmer\nrun (v.) hurry\n",
                "otter→(n.) swimmer\nrun→(v.) hurry",
            ),
            (
                "кошка cat, puss\nсобака dog, hound\n",
                "кошка→cat, puss\nсобака→dog, hound",
            ),
        ],
    );
}

#[test]
fn a_flag_ends_the_guessing() {
    let lines = "Word\n1. otter\n'- \"it\" (n.)\n#tag\nAnimals:\nit\nbob\nbob's\n[a, b] c\n";
    assert_read(
        "--separator none",
        &[(&format!("# Comment\n{lines}"), lines.trim())],
    );
    assert_read(
        "--columns rows",
        &[
            (
                "Pets,cat,dog\nTrees,oak,\n",
                "cat→→Pets\ndog→→Pets\noak→→Trees",
            ),
            ("seats,rows\nfew,many\n", "many"),
        ],
    );
}

#[test]
fn cards_with_labels_are_rows_of_a_table() {
    let pairs = "otter→Swims\nbadger→Digs";
    assert_read(
        "",
        &[
            (
                "Word: otter\nHint: Swims\n\nWord: badger\nHint: Digs\n",
                pairs,
            ),
            (
                "Clue: Swims\nWord: otter\nClue: Digs\nWord: badger\n",
                pairs,
            ),
            ("Q1: Swims\nA1: otter\nQ2: Digs\nA2: badger\n", pairs),
            (
                "Word: otter | Hint: Swims\nWord: badger | Hint: Digs\n",
                pairs,
            ),
            (
                "1. **Word:** otter\n   **Hint:** Swims\n2. **Word:** badger\n   **Hint:** Digs\n",
                pairs,
            ),
            (
                "words:\n  - word: otter\n    hint: 'Swims'\n  - word: \"badger\"\n    hint: Digs\n",
                pairs,
            ),
            (
                "Week 1\nWord: otter\nHint: Swims\nWeek 2\nWord: badger\nHint: Digs\n",
                "otter→Swims→Week 1\nbadger→Digs→Week 2",
            ),
            (
                "Word: otter\nHint: Swims\nWord: badger\nHint: Digs\nin the woods.\n",
                "otter→Swims\nbadger→Digs ⚠ line 5 is not played",
            ),
            (
                "Topic: Zoo\nWord: otter\nWord: badger\nWord: owl\nWord: ox\nTopic: Fruit\nWord: fig\n",
                "otter→→Zoo\nbadger→→Zoo\nowl→→Zoo\nox→→Zoo\nfig→→Fruit",
            ),
            // A word that comes twice is no label.
            (
                "word: Wort\nword: Ehrenwort\ndog: Hund\ncat: Katze\n",
                "word→Wort; Ehrenwort\ndog→Hund\ncat→Katze",
            ),
        ],
    );
}

#[test]
fn a_colon_before_the_tab_is_no_part_of_the_word() {
    assert_read(
        "",
        &[(
            "otter:\tSwims\nder Rücken, -:\tback\n",
            "otter→Swims\nder Rücken→back",
        )],
    );
}

#[test]
fn what_may_hide_a_hint_or_a_word_is_read_or_named() {
    assert_read(
        "",
        &[
            (
                "りんご\u{3000}apple\nいぬ\u{3000}dog\n",
                "りんご→apple\nいぬ→dog",
            ),
            (
                "dog [dɒɡ] Hund\ncat [kæt] Katze\n",
                "dog Hund\ncat Katze ⚠ may hold a hint",
            ),
            (
                "dog > perro\ncat > gato\n",
                "dog > perro\ncat > gato ⚠ may hold a hint",
            ),
            (
                "1815 - Waterloo\n1066 - Hastings\n",
                "Waterloo\nHastings ⚠ may be counts, hints",
            ),
            ("1 - otter\n2 - badger\n", "otter\nbadger"),
            (
                "1. otter\ta. sly\n2. fox\tb. swims\n",
                "otter\nsly\nfox\nswims ⚠ meanings to match",
            ),
            (
                "Name: ____\n\n1. ant\n2. bee\n\nMore:\n3. cod\n",
                "ant\nbee\ncod ⚠ line 1 is not played",
            ),
            (
                "| Word | Hint |\n|---|---|\n| otter | Swims |\n#| fox | Sly |\n",
                "otter→Swims",
            ),
            (
                "words = ['ant'] + ['bee']\nwords.insert(0, 'cod')\n",
                "ant\nbee\ncod",
            ),
            (
                "let words = ['ant'];\nwords.push('bee', 'cod');\n",
                "ant\nbee\ncod",
            ),
        ],
    );
}

#[test]
fn under_a_flag_a_row_of_names_is_still_a_header_below_a_title() {
    let text = "Week one\nWord,Hint\notter,Swims\nfox,Barks\n";
    assert_read(
        "--columns 1,2",
        &[(text, "Week one\notter→Swims\nfox→Barks")],
    );
}

#[test]
fn a_line_is_divided_only_where_it_changes() {
    assert_read(
        "",
        &[
            (
                "**sea lion** foca\n**owl** búho\n",
                "sea lion→foca\nowl→búho ⚠ emphasis",
            ),
            (
                "sea lion *foca*\nowl *búho*\n",
                "sea lion→foca\nowl→búho ⚠ emphasis",
            ),
            (
                "**otter** - Swims\n**owl** - Hoots\n",
                "otter→Swims\nowl→Hoots",
            ),
            (
                "Look **before** you leap\nTime **is** money\n",
                "Look before you leap\nTime is money",
            ),
            ("owl сова\nfox\nelk\nhen\n", "owl→сова\nfox\nelk\nhen"),
            (
                "**der** Hund\n**die** Kuh\n**der** Wal\n",
                "der Hund\ndie Kuh\nder Wal",
            ),
            ("owl /aʊl/ сова\nfox /fɒks/ лиса\n", "owl→сова\nfox→лиса"),
            ("owl猫头鹰\nfox狐狸\n", "owl→猫头鹰\nfox→狐狸"),
            ("- ![](o.png) otter\n- ![An owl](p.png) owl\n", "otter\nowl"),
            (
                "Slow soup, warm house\nSmall boats, short trips\nRest first\n",
                "Slow soup, warm house\nSmall boats, short trips\nRest first",
            ),
            ("ot\x1b[31mter\r\nfox\x1b]0;title\rowl\n", "otter\nfox\nowl"),
            ("T恤\nX光\n卡拉OK\n", "T恤\nX光\n卡拉OK"),
            ("owl/сова\nfox/лиса\n", "owl→сова\nfox→лиса"),
            (
                "лиса\nвитамин C\nсова\nлось\n",
                "лиса\nвитамин C\nсова\nлось ⚠ may hold two words",
            ),
            ("#separator:tab\n#html:false\notter\tSwims\n", "otter→Swims"),
        ],
    );
}

#[test]
fn numbered_words_side_by_side_come_in_the_order_of_their_numbers() {
    assert_read(
        "",
        &[
            ("1,ox,3,elk\n2,yak,,\n", "ox\nyak\nelk"),
            ("1. ox,3. elk\n2. yak,4. gnu\n", "ox\nyak\nelk\ngnu"),
            ("1. ox\t1. elk\n2. yak\t2. gnu\n", "ox\nyak\nelk\ngnu"),
            ("1,ox,2,yak\n3,elk,4,gnu\n", "ox\nyak\nelk\ngnu"),
            (
                "No,Word,Hint,No,Word,Hint\n1,ox,Pulls,3,elk,Tall\n2,yak,Hairy,4,gnu,Roams\n",
                "ox→Pulls\nyak→Hairy\nelk→Tall\ngnu→Roams",
            ),
        ],
    );
}

#[test]
fn the_letters_of_a_long_index_are_not_played() {
    let words = |letter: char| {
        ('a'..='z').flat_map(move |a| ('a'..='z').map(move |b| format!("{letter}{a}{b}\n")))
    };
    let text: String = ["A\n".to_owned()]
        .into_iter()
        .chain(words('a'))
        .chain(["B\n".to_owned()])
        .chain(words('b'))
        .collect();
    let listed = Home::with("w", text).run("list -w w", "").stdout;
    assert_eq!(listed, String::from_iter(words('a').chain(words('b'))));
}

#[test]
fn a_long_column_of_numbers_has_counts_or_hints() {
    let list = |number: fn(usize) -> usize| {
        let words = crate::common::english().into_iter().step_by(50).take(30);
        let text = String::from_iter(
            words
                .zip(1..)
                .map(|(it, n)| format!("{it}\t{}\n", number(n))),
        );
        let home = Home::with("w", text);
        let has_hints = home.run("list -w w", "").stdout.contains('\t');
        (has_hints, home.run("-w w", "").stderr.is_empty())
    };
    assert_eq!(list(|n| 900 - n), (false, true));
    assert_eq!(list(|n| n), (true, true));
    assert_eq!(list(|n| n * 7 % 11), (true, false));
}
