//! The alphabets that are short enough to show on the board.

use super::letter::{Accents, Letter};
use super::script::Script;
use super::word::{Word, letters_of};

const LATIN: &str = "abcdefghijklmnopqrstuvwxyz";

/// Where a script has several, the last has all the letters of the others.
const OTHERS: [&str; 9] = [
    "αβγδεζηθικλμνξοπρστυφχψω",
    "абвгдеёжзийклмнопрстуфхцчшщъыьэюя",
    "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя",
    "абвгґдђѓеёєжзѕиіїйјклљмнњопрстћќуўфхцчџшщъыьэюя",
    "աբգդեզէըթժիլխծկհձղճմյնշոչպջռսվտրցւփքօֆ",
    "אבגדהוזחטיכלמנסעפצקרשת",
    "ءابتةثجحخدذرزسشصضطظعغفقكلمنهوؤىيئ",
    "ءابپتةثجچحخدذرزژسشصضطظعغفقكکگلمنهوؤىيیئ",
    "აბგდევზთიკლმნოპჟრსტუფქღყშჩცძწჭხჯჰ",
];

/// The alphabet that `secret` is written in, or "" if none is known.
///
/// Where a script has several, as Cyrillic does, the choice goes by the words of
/// the whole `list`, so that it gives away nothing about the secret.
pub fn of<'a>(secret: Word<'a>, list: impl Iterator<Item = &'a str>) -> &'static str {
    if let Accents::OwnAlphabet(alphabet) = secret.accents {
        return alphabet;
    }
    let scripts: Vec<Script> = secret.scripts().into_iter().collect();
    let [script] = scripts[..] else {
        return "";
    };
    if script == Script::LATIN {
        return LATIN;
    }
    let keys_in_use: Vec<char> = list
        .chain([secret.text])
        .flat_map(letters_of)
        .map(Letter::key)
        .filter(|&key| Script::of(key) == script)
        .collect();
    let mut fullest = "";
    for alphabet in OTHERS {
        if alphabet.starts_with(|c| Script::of(c) == script) {
            if keys_in_use.iter().all(|&key| alphabet.contains(key)) {
                return alphabet;
            }
            fullest = alphabet;
        }
    }
    fullest
}

/// Whether a known `alphabet` has no such letter as `key`, with or without an accent.
pub fn lacks(alphabet: &str, key: char) -> bool {
    let letter = Letter::new(key, Accents::Ignored);
    !alphabet.is_empty() && !letters_of(alphabet).any(|known| Some(known) == letter)
}
