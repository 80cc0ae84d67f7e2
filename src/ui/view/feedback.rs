//! What is said after a line of input, and after a round.

use super::{BAD, Board, GOOD, View};
use crate::game::answer::abridged;
use crate::game::guess::{Guess, InvalidGuess};
use crate::game::spelling::Mistake;
use crate::game::{Game, Outcome, Turn};
use crate::history::Fault;
use crate::history::schedule::{Comeback, Setback};
use crate::referee::{Command, Feedback, Referee};
use crate::ui::line::Line;
use crate::ui::message::Message;
use crate::ui::slip::Slip;
use crate::ui::{Renderer, commands};
use crate::words::theme::InputMode;

/// Hundreds of words may share a hint such as "An animal".
const MAX_OTHER_ANSWERS: usize = 6;

impl View {
    pub(super) fn feedback_lines(&self, board: &Board) -> Vec<Line> {
        let typed = |command| commands::typed(command, self.presentation.locale);
        if let Some(slip) = board.slip {
            return vec![match slip {
                Slip::Letters(letter) => self.line(Message::OneLetter { letter }),
                Slip::Command(command) => self.line(Message::TypeCommand {
                    command: &typed(command),
                }),
            }];
        }
        let message = match board.feedback {
            Feedback::Start
            | Feedback::Skipped
            | Feedback::Known
            | Feedback::Left
            | Feedback::InputEnded => {
                return Vec::new();
            }
            Feedback::Help => return self.help(board.referee),
            Feedback::Guessed(guess, outcome) => {
                return vec![self.verdict(guess, *outcome)];
            }
            Feedback::Misspelt(word, mistake) => return vec![self.correction(word, mistake)],
            Feedback::Invalid(InvalidGuess::Noise) => Message::NotAGuess,
            Feedback::Invalid(InvalidGuess::OtherScript) => Message::OtherScript,
            Feedback::Invalid(InvalidGuess::LetterInSpelling) => Message::WholeWordsOnly,
            Feedback::OtherAnswer(word) => Message::OtherAnswer { word },
            Feedback::Revealed(letter) => Message::Revealed { letter },
            Feedback::HintBought => Message::HintBought,
            Feedback::HintAlreadyShown => Message::HintShown,
            Feedback::NoHint => Message::NoHint {
                command: &typed(&Command::Reveal),
            },
            Feedback::NothingToReveal => Message::NothingToReveal,
            Feedback::NoTryToSpare(command) => Message::NoTryToSpare {
                command: &typed(command),
            },
        };
        vec![self.line(message)]
    }

    fn help(&self, referee: &Referee) -> Vec<Line> {
        let (how_to_guess, cost) = match self.input_mode {
            _ if !referee.game().takes_letters() => (Message::HelpSpell, Message::HelpSpellCost),
            InputMode::Lines => (Message::HelpLines, Message::HelpCost),
            InputMode::Keys => (Message::HelpKeys, Message::HelpCost),
        };
        let mut lines = vec![self.line(how_to_guess)];
        if !referee.is_dictation() {
            lines.push(self.line(cost));
        }
        lines.extend(commands::help(referee, self.presentation));
        lines
    }

    fn verdict(&self, guess: &Guess, outcome: Outcome) -> Line {
        match guess {
            Guess::Letter(letter) => match outcome {
                Outcome::Hit => self.line(Message::LetterHit { letter }).styled(GOOD),
                Outcome::Miss => self.line(Message::LetterMiss { letter }).styled(BAD),
                _ => self.line(Message::Repeated {
                    guess: &format!("'{letter}'"),
                }),
            },
            Guess::Word(word) => {
                let word = &abridged(word);
                match outcome {
                    Outcome::Hit => self.line(Message::WordHit { word }).styled(GOOD),
                    Outcome::Miss => self.line(Message::WordMiss { word }).styled(BAD),
                    _ => self.line(Message::Repeated { guess: word }),
                }
            }
        }
    }

    /// Where a misspelt `word` goes wrong.
    fn correction(&self, word: &str, mistake: &Mistake) -> Line {
        // Brackets are not read aloud.
        let word = &match self.presentation.renderer {
            Renderer::Spoken => abridged(word) + ".",
            _ => abridged(&mistake.marked),
        };
        let number = &(mistake.place + 1);
        self.line(Message::Misspelt { number, word }).styled(BAD)
    }

    /// The theme's own words for a win or a loss, if it has any.
    pub fn closing_lines(&self, game: &Game) -> Vec<Line> {
        match game.score() {
            None => Vec::new(),
            Some(0) => self.in_accent(&self.theme.lose),
            Some(_) => self.in_accent(&self.theme.win),
        }
    }

    /// A sentence, unless the theme has its own, and what the last board did not say.
    pub fn result(&self, referee: &Referee) -> Vec<Line> {
        let game = referee.game();
        let mut lines = Vec::new();
        if game.is_over() && referee.was_left() {
            lines.push(self.line(Message::LeftAsLoss));
        } else if referee.is_known() {
            lines.push(self.line(Message::MarkedKnown));
        } else if self.closing_lines(game).is_empty() {
            lines.push(self.result_sentence(game));
        }
        let taught_form = referee.taught_form();
        if let Some(word) = &taught_form
            && referee.needs_correction()
        {
            lines.push(self.line(match referee.fault() {
                Some(Fault::Article) => Message::WrongArticle { word },
                _ => Message::TrueSpelling { word },
            }));
        }
        let others = referee.other_answers();
        if !others.is_empty() {
            let words = &others[..others.len().min(MAX_OTHER_ANSWERS)].join(", ");
            lines.push(self.line(Message::AlsoRight { words }));
        }
        match self.presentation.renderer {
            Renderer::Drawn => {
                // The word is whole on the board, so only an article is news.
                if let Some(form) = taught_form
                    && form != game.answer()
                    && !referee.needs_correction()
                {
                    lines.push(self.answer_line(&form));
                }
                return lines;
            }
            Renderer::Spoken => {
                lines.extend(taught_form.as_deref().map(|word| self.answer_line(word)));
                if game.score() == Some(0) || referee.was_misspelt() || referee.needs_correction() {
                    lines.push(Line::text(self.letter_by_letter(game.answer())));
                }
                lines.extend(self.meaning_line(referee));
            }
            Renderer::Plain | Renderer::Json => {
                lines.extend(referee.answer().map(|word| self.answer_line(word)));
            }
        }
        lines.push(self.score_line(game));
        lines
    }

    fn result_sentence(&self, game: &Game) -> Line {
        match game.score() {
            None => self.line(Message::Unfinished),
            Some(0) if game.turns().contains(&Turn::GiveUp) => self.line(Message::Skipped),
            // The board has just said that no try is left.
            Some(0) if self.is_drawn() => self.line(Message::BetterLuck),
            Some(0) => self.line(Message::Lost).styled(BAD.bold()),
            Some(_) if self.presentation.renderer != Renderer::Plain => {
                self.line(Message::YouWon).styled(GOOD.bold())
            }
            Some(tries) => self
                .line(Message::Won { tries: &tries })
                .styled(GOOD.bold()),
        }
    }

    /// "Comes back in 3 days (one slip)."
    pub fn comeback(&self, Comeback { days, setback }: &Comeback) -> Line {
        let when = match days {
            1 => self.say(Message::BackTomorrow),
            _ => self.say(Message::BackIn { days }),
        };
        let why = self.say(match setback {
            None => return Line::text(when.trim_end_matches('.').to_owned() + "."),
            Some(Setback::JustShown) => Message::WhyNew,
            Some(Setback::Slip) => Message::WhySlip,
            Some(Setback::Revealed) => Message::WhyRevealed,
            Some(Setback::Misses) => Message::WhyMisses,
            Some(Setback::Lost) => Message::ShareLost,
        });
        Line::text(format!("{when} ({why})."))
    }

    pub fn answer_line(&self, answer: &str) -> Line {
        self.labelled(Message::Answer, answer)
            .styled(self.theme.accent)
    }

    pub(super) fn meaning_line(&self, referee: &Referee) -> Option<Line> {
        Some(self.labelled(Message::Meaning, referee.meaning()?))
    }

    pub fn score_line(&self, game: &Game) -> Line {
        let score = match game.score() {
            Some(score) => score.to_string(),
            None => self.label_locale().say(Message::NoScore),
        };
        self.labelled(Message::Score, score)
    }
}
