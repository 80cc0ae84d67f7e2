//! The player's language, and the messages in it.

use super::message::Message;
use crate::text::word::letters_of;
use crate::text::{counted, system};
use crate::words::Language;

/// The language that the player reads. Its messages are looked up as they are
/// needed, so that none is parsed at start-up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Locale(pub Language);

impl Locale {
    /// The first language that the user asks for and the game has, or else English.
    pub fn of_user() -> Self {
        let names = system::languages();
        Self(
            names
                .iter()
                .find_map(|name| Language::named(name))
                .unwrap_or_default(),
        )
    }

    /// Whether `answer` is among the `words` of this language or of English, in any case.
    pub fn is_one_of(self, words: Message, answer: &str) -> bool {
        let has_it = |locale: Self| {
            locale
                .say(words)
                .split(' ')
                .any(|word| letters_of(word).eq(letters_of(answer)))
        };
        answer.chars().all(char::is_alphabetic) && (has_it(self) || has_it(Self::default()))
    }

    /// The text of a message, with its placeholders filled.
    pub fn say(self, message: Message) -> String {
        let (key, values) = message.into_parts();
        let value_of = |name: &str| match values.iter().find(|(known, _)| *known == name) {
            Some((_, value)) => value.to_string(),
            None => String::new(),
        };
        let mut said = String::new();
        let mut rest = self.0.text(key).unwrap_or(key);
        while let Some((before, after)) = rest.split_once('{')
            && let Some((placeholder, after)) = after.split_once('}')
        {
            said += before;
            said += &match placeholder.split_once(' ') {
                // `{tries try}` is "1 try" or "2 tries". Only English uses this.
                Some((name, noun)) => counted(value_of(name), noun),
                None => value_of(placeholder),
            };
            rest = after;
        }
        said + rest
    }

    /// Items as in a sentence of this language: "2", "2 and 3", "2, 3 and 5".
    pub fn listed(self, items: impl Iterator<Item = impl ToString>) -> String {
        let items: Vec<String> = items.map(|item| item.to_string()).collect();
        match items.as_slice() {
            [] | [_] => items.concat(),
            [most @ .., last] => self.say(Message::And {
                most: &most.join(", "),
                last,
            }),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn every_language_has_every_message_with_its_placeholders() {
        for language in Language::all() {
            for &(key, fields) in Message::ALL {
                let text = language
                    .text(key)
                    .unwrap_or_else(|| panic!("{language:?} lacks {key}"));
                let placeholders = text
                    .split('{')
                    .skip(1)
                    .filter_map(|rest| rest.split_once('}'));
                let names = placeholders.map(|(name, _)| match name.split_once(' ') {
                    Some((name, _)) if language == Language::default() => name,
                    _ => name,
                });
                assert_eq!(
                    BTreeSet::from_iter(names),
                    BTreeSet::from_iter(fields.iter().copied()),
                    "{language:?} {key}"
                );
            }
        }
    }

    #[test]
    fn a_value_is_never_read_as_a_placeholder() {
        let message = Message::SolverWon {
            tries: &1,
            word: &"{tries}",
        };
        assert_eq!(
            Locale::default().say(message),
            "I win, with 1 try left: {tries}."
        );
    }
}
