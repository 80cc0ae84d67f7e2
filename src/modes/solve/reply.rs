//! What the person answers when the computer guesses a letter.

use super::pattern;
use crate::solver::{Position, Slot, SlotSet};
use crate::text::letter::{Accents, Letter};
use crate::text::word::Word;
use crate::ui::locale::Locale;
use crate::ui::message::Message;

/// The slots in which the person says that `key` is. They may say "no", give the
/// numbers of its letters, or type the word so far. The error is a sentence that
/// says what cannot be right.
pub fn slots(
    line: &str,
    key: char,
    position: &Position,
    accents: Accents,
    locale: Locale,
) -> Result<SlotSet, String> {
    if matches!(line, "" | "0") || locale.is_one_of(Message::No, line) {
        return Ok(0);
    }
    if line.chars().all(|c| c.is_ascii_digit() || " ,".contains(c)) {
        return by_number(line, key, position, locale);
    }
    for typed in pattern::readings(line, accents).unwrap_or_default() {
        if let Some(slots) = by_pattern(&typed, key, position) {
            return Ok(slots);
        }
    }
    let how_to_reply = locale.say(Message::BadReply);
    if line.contains(['_', '.', '-']) {
        return Err(format!("{} {how_to_reply}", locale.say(Message::NoMatch)));
    }
    Err(how_to_reply)
}

/// Where `typed` has `key`, if it otherwise agrees with the word so far.
fn by_pattern(typed: &[Slot], key: char, position: &Position) -> Option<SlotSet> {
    let mut slots = 0;
    for (index, slot) in typed.iter().enumerate() {
        if slot.answers_to(key) {
            slots |= 1 << index;
        }
    }
    let expected = position.after(key, slots).slots;
    let agrees = |(&typed, &known): (&Slot, &Slot)| match known {
        Slot::Letter(key) => typed.answers_to(key),
        _ => typed == known,
    };
    let is_consistent = typed.len() == expected.len() && typed.iter().zip(&expected).all(agrees);
    is_consistent.then_some(slots)
}

fn by_number(
    line: &str,
    key: char,
    position: &Position,
    locale: Locale,
) -> Result<SlotSet, String> {
    // Letters are numbered from 1, and signs have no number.
    let letter_slots: Vec<usize> = (0..position.slots.len())
        .filter(|&slot| !matches!(position.slots[slot], Slot::Sign(_)))
        .collect();
    let count = letter_slots.len();
    // In a short word "23" can only mean letters 2 and 3.
    let numbers: Vec<&str> = if count < 10 {
        line.matches(char::is_numeric).collect()
    } else {
        line.split([' ', ','])
            .filter(|number| !number.is_empty())
            .collect()
    };

    let mut slots = 0;
    for number in numbers {
        let slot = match number.parse::<usize>() {
            Ok(number) if (1..=count).contains(&number) => letter_slots[number - 1],
            _ => return Err(locale.say(Message::BadNumber { count: &count })),
        };
        if let Slot::Letter(shown) = position.slots[slot]
            && !may_share_a_letter(shown, key)
        {
            return Err(locale.say(Message::SaidLetter {
                number: &number,
                letter: &shown,
            }));
        }
        slots |= 1 << slot;
    }
    Ok(slots)
}

/// Whether one letter could answer to both keys, as `œ` and a Korean syllable do.
fn may_share_a_letter(one: char, other: char) -> bool {
    let mut ligatures = "æœþĳ"
        .chars()
        .filter_map(|c| Letter::new(c, Accents::Ignored));
    let is_jamo = |key| ('ㄱ'..='ㅣ').contains(&key);
    is_jamo(one) || is_jamo(other) || ligatures.any(|it| it.answers_to(one) && it.answers_to(other))
}

/// How `word` goes against the answers that were given, if it does.
pub fn contradiction(word: Word, position: &Position, locale: Locale) -> Option<String> {
    if position.fits(word) {
        return None;
    }
    Some(match position.misses.iter().find(|&&key| word.holds(key)) {
        Some(letter) => locale.say(Message::SaidNo { letter }),
        None => locale.say(Message::NoMatch),
    })
}
