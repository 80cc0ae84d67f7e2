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
/// the whole `list`, so that it gives away nothing about the secret. If two would do,
/// it is the one that can spell `own`, which is a word of the player's language.
pub fn of<'a>(secret: Word<'a>, list: impl Iterator<Item = &'a str>, own: &str) -> &'static str {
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
    let mut of_script = OTHERS
        .into_iter()
        .filter(|it| it.starts_with(|c| Script::of(c) == script));
    let is_foreign = |alphabet| letters_of(own).any(|letter| lacks(alphabet, letter.key()));
    of_script
        .clone()
        .filter(|alphabet| keys_in_use.iter().all(|&key| alphabet.contains(key)))
        .min_by_key(|alphabet| (alphabet.len(), is_foreign(alphabet)))
        .or(of_script.next_back())
        .unwrap_or_default()
}

/// Whether a known `alphabet` has no such letter as `key`, with or without an accent.
pub fn lacks(alphabet: &str, key: char) -> bool {
    let letter = Letter::new(key, Accents::Ignored);
    !alphabet.is_empty() && !letters_of(alphabet).any(|known| Some(known) == letter)
}
