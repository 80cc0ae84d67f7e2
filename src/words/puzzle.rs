//! One thing to guess.

/// An answer, with what its list says about it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    answer: String,
    hint: String,
    prompt: String,
}

impl Puzzle {
    /// The texts must be clean. An empty hint or prompt is none.
    pub(crate) fn new(answer: &str, hint: &str, prompt: &str) -> Self {
        Self {
            answer: answer.to_owned(),
            hint: hint.to_owned(),
            prompt: prompt.to_owned(),
        }
    }

    /// The word or phrase, which [`Game::new`](crate::Game::new) always accepts.
    pub fn answer(&self) -> &str {
        &self.answer
    }

    /// The clue as its list has it, even if that holds the answer.
    pub fn hint(&self) -> Option<&str> {
        Some(self.hint.as_str()).filter(|hint| !hint.is_empty())
    }

    /// The category or kind of question, such as "Name the animal".
    pub fn prompt(&self) -> Option<&str> {
        Some(self.prompt.as_str()).filter(|prompt| !prompt.is_empty())
    }
}

/// A word as it is shown to be learnt.
pub struct Flashcard {
    pub answer: String,
    /// The answer as a learner should know it, such as `der Hund`.
    pub form: String,
    /// It may be empty.
    pub hint: String,
}

impl Flashcard {
    pub fn bare(answer: &str) -> Self {
        Self {
            answer: answer.to_owned(),
            form: answer.to_owned(),
            hint: String::new(),
        }
    }
}
