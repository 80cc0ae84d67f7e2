//! Every line, row, key, list or sheet with words in it is either played, or named
//! by `hangman list`. Each has a word of its own here, by which it is traced.

use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};

#[cfg(feature = "documents")]
use crate::common::documents::{Sheet, WRITERS, docx_of, paragraph};
use crate::common::{Home, Run};

/// What a line may look like, with `@` for its own word and `|` between cells.
#[rustfmt::skip]
const LINES: &[&str] = &[
    "@", "@", "@", "@|Un@", "@|Has a red @", "The Long @", "@ Words", "Week 3 @", "@:",
    "Learn @ by Friday.", "1. @", "- @", "# @", "## @", "@ - Un@", "@, un@", "|@", "7|@|Un@",
    "@ 1984", "  @", "",
];

const NAMES: &[&str] = &[
    "Animals",
    "Fruit",
    "words",
    "hints",
    "Languages",
    "Instructions",
    "Scores",
    "meta",
    "Sheet1",
];

/// A word that no other number gives, and that no message holds.
fn own_word(number: usize) -> String {
    let letter = |index: usize| char::from(b'a' + (index % 26) as u8);
    format!("zo{}{}ix", letter(number / 26), letter(number))
}

/// Fills in each form's word, numbered from `first`.
fn filled(forms: &[&str], first: usize) -> Vec<String> {
    let lines = forms.iter().zip(first..);
    lines
        .map(|(form, number)| form.replace('@', &own_word(number)))
        .collect()
}

/// Mostly one kind of line, as in a real list, with strays among it.
fn forms() -> impl Strategy<Value = Vec<&'static str>> {
    let lines = select(LINES).prop_flat_map(|usual| {
        prop::collection::vec(prop_oneof![Just(usual), select(LINES)], 1..9)
    });
    // With a plain pair at its end, a list has no excuse for being refused.
    lines.prop_map(|lines| [lines, vec!["@|Un@"]].concat())
}

fn list(bytes: impl AsRef<[u8]>) -> Run {
    Home::with("list", bytes).run("list -w list", "")
}

/// Checks that the word is listed, or its place is named.
fn assert_traced(listing: &Run, word: &str, places: &[String]) -> Result<(), TestCaseError> {
    prop_assert_eq!(listing.code, Some(0), "{:?}", listing);
    let is_named = places.iter().any(|place| listing.stderr.contains(place));
    prop_assert!(
        is_named || listing.stdout.contains(word),
        "{word} is lost: {listing:?}"
    );
    Ok(())
}

/// The one refusal that is due: rows of three cells among others may need `--columns`.
fn may_ask(listing: &Run, forms: &[&str]) -> bool {
    forms.contains(&"7|@|Un@") && listing.code == Some(1) && listing.stderr.contains("--columns")
}

fn assert_lines_traced(listing: &Run, forms: &[&str], unit: &str) -> Result<(), TestCaseError> {
    if may_ask(listing, forms) {
        return Ok(());
    }
    for (number, form) in (1..).zip(forms) {
        if form.contains('@') {
            assert_traced(listing, &own_word(number), &[format!("{unit} {number} ")])?;
        }
    }
    Ok(())
}

/// A value of JSON in one of several shapes, whose words are numbered from `first`.
fn literal(shape: usize, first: usize) -> Value {
    let [a, b, c] = [0, 1, 2].map(|offset| own_word(first + offset));
    match shape {
        0 => json!([a, b, c]),
        1 => json!([[a, "Swims"], [b, "Digs"], [c, "Hoots"]]),
        2 => json!({a: "Swims", b: "Digs", c: "Hoots"}),
        3 => json!([{"word": a, "hint": "Swims"}, {"word": b}, {"word": c}]),
        _ => json!({"easy": [a, b], "hard": [c]}),
    }
}

proptest! {
    #![proptest_config(crate::common::seeded(200))]

    /// The words have one case and nearly one length, so that none may be a title.
    #[test]
    fn a_list_with_no_sign_is_played_exactly(
        endings in prop::collection::vec("( [a-zé]{3,8}| [1-9][0-9]?|'s [a-z]{3,6}|-[a-z]{2})?", 2..19),
        start in select(&["", "let ", "New ", "ж", "var ", "def ", "import "][..]),
        line_end in select(&["\n", "\r\n"][..]),
    ) {
        let entry = |(number, ending)| format!("{start}{}{ending}", own_word(number));
        let entries: Vec<String> = endings.iter().enumerate().map(entry).collect();
        let listing = list(entries.join(line_end));
        prop_assert_eq!(Vec::from_iter(listing.stdout.lines()), entries, "{}", listing.stderr);
    }

    #[test]
    fn in_lines_of_text(forms in forms(), separator in select(&["\t", ",", " | "][..])) {
        let text = filled(&forms, 1).join("\n").replace('|', separator);
        assert_lines_traced(&list(text), &forms, "line")?;
    }

    #[test]
    #[cfg(feature = "documents")]
    fn in_paragraphs(forms in forms()) {
        let body: String = filled(&forms, 1).iter().map(|line| paragraph(line)).collect();
        assert_lines_traced(&list(docx_of(&body)), &forms, "paragraph")?;
    }

    #[test]
    #[cfg(feature = "documents")]
    fn in_sheets_and_tables(
        names in prop::sample::subsequence(NAMES, 1..4),
        forms in [forms(), forms(), forms()],
        writer in 0..WRITERS.len(),
    ) {
        let lines: Vec<_> = (0..3).map(|index| filled(&forms[index], index * 10 + 1)).collect();
        let mut sheets: Vec<Sheet> = Vec::new();
        for (name, lines) in names.iter().zip(&lines) {
            sheets.push((name, lines.iter().map(|line| line.split('|').collect()).collect()));
        }
        let listing = list(WRITERS[writer](&sheets));
        let has_a_list = names.iter().any(|name| !["Instructions", "Scores"].contains(name));
        prop_assume!(has_a_list && !may_ask(&listing, &forms.concat()));
        for (index, name) in names.iter().enumerate() {
            for (row, _) in (1..).zip(&forms[index]).filter(|(_, form)| form.contains('@')) {
                let mut places = vec![
                    format!("{name}, row {row} "),
                    format!("table {}, row {row} ", index + 1),
                    format!("the sheet \"{name}\" is not played"),
                ];
                if names.len() == 1 {
                    places.push(format!("row {row} "));
                }
                assert_traced(&listing, &own_word(index * 10 + row), &places)?;
            }
        }
    }

    #[test]
    fn in_keys_and_the_lists_of_a_program(
        names in prop::sample::subsequence(NAMES, 1..4),
        shapes in [0..5_usize, 0..5_usize, 0..5_usize],
    ) {
        let values = names.iter().enumerate().map(|(index, name)| (name, literal(shapes[index], index * 3)));
        let object: Value = values.clone().map(|(name, value)| (*name, value)).collect();
        let program: String = values.map(|(name, value)| format!("{name} = {value}\n")).collect();
        for listing in [list(object.to_string()), list(program)] {
            for number in 0..names.len() * 3 {
                assert_traced(&listing, &own_word(number), &[format!("\"{}", own_word(number)), format!(" {}", own_word(number))])?;
            }
        }
    }

    #[test]
    #[cfg(feature = "documents")]
    fn in_kvtml(forms in forms()) {
        let entry = |text: &String| format!("<entry><translation><text>{text}</text></translation></entry>");
        let entries: String = filled(&forms, 1).iter().map(entry).collect();
        assert_lines_traced(&list(format!("<kvtml><entries>{entries}</entries></kvtml>")), &forms, "entry")?;
    }
}
