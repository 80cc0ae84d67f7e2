//! Typed words that are not the answer, but are not wrong either.

use super::course;
use super::list::WordList;
use crate::game::matcher::{Match, Matcher};
use crate::reader::Id;
use crate::text::word::Word;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NearMiss {
    /// The answer with more that belongs to it, as `to run` for `(to) run`.
    LongerForm,
    /// The answer after an article that is not its own.
    WrongArticle,
    /// Another word that the hint asks for just as well.
    OtherAnswer,
}

impl NearMiss {
    /// What `typed` is to the puzzle `id`, unless it is the answer itself or simply wrong.
    pub fn find(typed: Word, list: &WordList, id: Id) -> Option<Self> {
        let answer = list.answer(id);
        if match_of(typed, answer) != Match::Nothing {
            return None;
        }
        // With several notes, the player may give only some.
        let is_as_written = match match_of(typed, list.entries.with_notes.get(id)) {
            Match::Whole => true,
            Match::Part(_) => {
                match_of(Word::new(answer, typed.accents), typed.text) != Match::Nothing
            }
            Match::Nothing => false,
        };
        if is_as_written {
            return Some(Self::LongerForm);
        }
        if is_other_answer(typed, list, id) {
            return Some(Self::OtherAnswer);
        }
        Self::with_article(typed, list, id)
    }

    /// The same, for a word of a built-in language that is typed after an article.
    fn with_article(typed: Word, list: &WordList, id: Id) -> Option<Self> {
        let language = list.language?;
        let end = typed.text.split_inclusive([' ', '\'', '’']).next()?.len();
        let article = typed.text[..end].trim().to_lowercase().replace('’', "'");
        let noun = Word::new(typed.text[end..].trim(), typed.accents);
        let is_taught = language.notes().any(|notes| notes.article == article);
        let goes_with = language.optional_word(&article);
        if !is_taught && goes_with.is_none() {
            return None;
        }
        if match_of(noun, list.answer(id)) != Match::Whole {
            return is_other_answer(noun, list, id).then_some(Self::OtherAnswer);
        }
        let notes = course::notes(language, id);
        let is_own = |sign: &str| sign == notes.article || sign == notes.gender;
        let is_right = match goes_with {
            Some("") => true,
            Some(signs) => signs.split(',').any(is_own),
            None => is_own(&article),
        };
        Some(if is_right {
            Self::LongerForm
        } else {
            Self::WrongArticle
        })
    }
}

fn match_of(typed: Word, text: &str) -> Match {
    Matcher::of(typed).match_in(Word::new(text, typed.accents))
}

fn is_other_answer(typed: Word, list: &WordList, id: Id) -> bool {
    let mut others = list.other_answers(id);
    others.extend(
        list.with_same_hint(id)
            .map(|other| list.entries.with_notes.get(other)),
    );
    others
        .into_iter()
        .any(|other| !other.is_empty() && match_of(typed, other) == Match::Whole)
}
