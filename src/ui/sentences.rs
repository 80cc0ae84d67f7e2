//! What both front ends say about a round: after a command, and at its end.

use std::cmp::Ordering;

use super::commands;
use super::line::{BAD, GOOD, Line, SCENERY, STRONG, width};
use super::message::Message;
use super::page::{Page, Standing};
use super::view::{Renderer, View};
use crate::game::answer::abridged;
use crate::game::guess::{Guess, InvalidGuess};
use crate::game::{Outcome, Turn};
use crate::history::schedule::{Comeback, Setback};
use crate::history::{Correction, Mode, Rules};
use crate::referee::{Board, Command, Feedback, Verdict};
use crate::solver::Contest;
use crate::text::spelling::{Cause, Mistake};
use crate::words::Flashcard;
use crate::words::theme::{InputMode, Theme};

/// Hundreds of words may share a hint such as "An animal".
const MAX_OTHER_ANSWERS: usize = 6;

/// As many as fit in one row.
const MAX_FORMER_SECRETS: usize = 5;

/// Longer words to learn would leave their hints too narrow a column.
const MAX_ALIGNED_COLUMNS: usize = 16;

impl View {
    /// What the last command did. Help is not part of this.
    pub(super) fn feedback(self, feedback: &Feedback) -> Option<Line> {
        let typed = |command| commands::typed(command, self.locale);
        let message = match feedback {
            Feedback::Start
            | Feedback::Help
            | Feedback::Skipped
            | Feedback::Known
            | Feedback::Left
            | Feedback::Recorded => return None,
            Feedback::Guessed(guess, outcome) => return Some(self.verdict(guess, *outcome)),
            Feedback::NearlyRight(word, _) => {
                return Some(self.verdict(&Guess::Word(word.clone()), Outcome::Hit));
            }
            Feedback::Misspelt(mistake) => return Some(self.misspelling(mistake)),
            Feedback::WrongArticle(word) => {
                return Some(self.line(Message::ArticleMiss { word }).styled(BAD));
            }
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
        Some(self.line(message))
    }

    pub(super) fn help(self, board: &Board, input_mode: InputMode) -> Vec<Line> {
        let (how_to_guess, cost) = match (board.rules, input_mode) {
            (Rules::Spelling, _) => (Message::HelpSpell, Message::HelpSpellCost),
            (_, InputMode::Lines) => (Message::HelpLines, Message::HelpCost),
            (_, InputMode::Keys) => (Message::HelpKeys, Message::HelpCost),
        };
        let mut lines = vec![self.line(how_to_guess)];
        if board.mode != Mode::Dictation {
            lines.push(self.line(cost));
        }
        lines.extend(commands::help(board, self));
        lines
    }

    fn verdict(self, guess: &Guess, outcome: Outcome) -> Line {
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

    /// Where a misspelt word goes wrong.
    fn misspelling(self, mistake: &Mistake) -> Line {
        // Brackets are not read aloud.
        let word = &match (self.renderer, &mistake.cause) {
            (Renderer::Spoken, Cause::Typed(glyph)) => self.say(Message::YouTyped {
                text: &self.name_of_glyph(glyph),
            }),
            (Renderer::Spoken, Cause::NeedsCapital(letter)) => {
                self.say(Message::Capital { letter }) + "."
            }
            (Renderer::Spoken, Cause::Ends) => self.say(Message::EndsTooSoon),
            _ => abridged(&mistake.marked),
        };
        let number = &(mistake.place + 1);
        self.line(Message::Misspelt { number, word }).styled(BAD)
    }

    /// How the round on a `page` ended, unless its theme says that, and any corrections.
    pub(super) fn result(self, page: &Page) -> Vec<Line> {
        let Some((board, Some(end))) = page.board().map(|board| (board, &board.end)) else {
            return Vec::new();
        };
        let mut lines = Vec::new();
        if matches!(board.feedback, Feedback::Recorded) {
            lines.push(self.line(Message::DailyPlayed));
        } else if page.theme_lines().is_empty() || end.verdict == Verdict::LeftAsLoss {
            lines.push(match &page.panel.contest {
                Some(contest) if end.verdict == Verdict::Won => self.verdict_on_contest(contest),
                _ => self.verdict_on_round(end.verdict, board.state.tries_left),
            });
        }
        if self.has_person() && !end.former_secrets.is_empty() {
            let secrets = &end.former_secrets;
            let words = &secrets[secrets.len().saturating_sub(MAX_FORMER_SECRETS)..].join(", ");
            lines.push(self.line(Message::FormerSecrets { words }));
        }
        if let (Feedback::NearlyRight(_, correction), Some(word)) =
            (&board.feedback, &end.taught_form)
        {
            lines.push(self.line(match correction {
                Some(Correction::Article) => Message::WrongArticle { word },
                Some(Correction::Accents) | None => Message::TrueSpelling { word },
            }));
        }
        let others = &end.other_answers;
        if !others.is_empty() {
            let words = &others[..others.len().min(MAX_OTHER_ANSWERS)].join(", ");
            lines.push(self.line(Message::AlsoRight { words }));
        }
        lines
    }

    fn verdict_on_contest(self, contest: &Contest) -> Line {
        let line = self.line(match contest.player {
            Ordering::Greater => Message::BeatComputer,
            Ordering::Equal => Message::TiedComputer,
            Ordering::Less => Message::BehindComputer,
        });
        line.styled(GOOD.bold())
    }

    /// A turn as it stands among a player's guesses.
    pub(super) fn turn(self, turn: &Turn) -> String {
        match turn {
            Turn::Hit(Guess::Letter(key)) | Turn::Miss(Guess::Letter(key)) => key.to_string(),
            Turn::Hit(Guess::Word(word)) | Turn::Miss(Guess::Word(word)) => abridged(word),
            Turn::Reveal => commands::typed(&Command::Reveal, self.locale),
            Turn::Hint => commands::typed(&Command::Hint, self.locale),
            Turn::GiveUp => commands::typed(&Command::Skip, self.locale),
        }
    }

    fn verdict_on_round(self, verdict: Verdict, tries_left: u32) -> Line {
        match verdict {
            Verdict::Known => self.line(Message::MarkedKnown),
            Verdict::Left => self.line(Message::Unfinished),
            Verdict::LeftAsLoss => self.line(Message::LeftAsLoss),
            Verdict::Skipped => self.line(Message::Skipped),
            // The board has just said that no try is left.
            Verdict::Lost if self.has_screen() => self.line(Message::BetterLuck),
            Verdict::Lost => self.line(Message::Lost).styled(BAD.bold()),
            Verdict::Won if self.renderer == Renderer::Plain => {
                let tries = &tries_left;
                self.line(Message::Won { tries }).styled(GOOD.bold())
            }
            Verdict::Won => self.line(Message::YouWon).styled(GOOD.bold()),
        }
    }

    /// What the screen leaves in the shell of a round that has ended.
    pub fn exit_lines(self, board: &Board) -> Vec<Line> {
        let Some(end) = &board.end else {
            return Vec::new();
        };
        let answer = end.taught_form.iter();
        let mut lines: Vec<Line> = answer
            .map(|it| self.labelled(Message::Answer, it))
            .collect();
        match end.verdict {
            Verdict::Won | Verdict::Lost | Verdict::Skipped => lines.push(self.score(board)),
            Verdict::LeftAsLoss => lines.push(self.line(Message::LeftAsLoss)),
            Verdict::Left if lines.is_empty() => lines.push(self.line(Message::Unfinished)),
            Verdict::Left | Verdict::Known => {}
        }
        lines
    }

    pub(super) fn score(self, board: &Board) -> Line {
        let score = match board.state.score() {
            Some(score) => score.to_string(),
            None => self.label_locale().say(Message::NoScore),
        };
        self.labelled(Message::Score, score)
    }

    /// What kind of word it is. A prompt may be a question, so only a topic has a label.
    pub(super) fn topic(self, board: &Board) -> Option<Line> {
        match &board.topic {
            Some(topic) => Some(self.labelled(Message::Topic, topic)),
            None => board.prompt.as_ref().map(Line::text),
        }
    }

    pub(super) fn hint(self, board: &Board) -> Option<Line> {
        Some(self.labelled(Message::Hint, board.hint.as_ref()?))
    }

    pub(super) fn meaning(self, board: &Board) -> Option<Line> {
        Some(self.labelled(Message::Meaning, board.meaning()?))
    }

    /// A bot waits for `Tries left:`, so a theme renames it only for a person.
    pub(super) fn countdown(self, theme: &Theme, tries_left: u32) -> Line {
        match &theme.countdown {
            Some(label) if self.renderer == Renderer::Drawn => self.with_label(label, tries_left),
            _ => self.labelled(Message::TriesLeft, tries_left),
        }
    }

    /// "Comes back in 3 days (one mistake)."
    pub fn comeback(self, Comeback { days, setback }: &Comeback) -> Line {
        let when = match days {
            1 => self.say(Message::BackTomorrow),
            _ => self.say(Message::BackIn { days }),
        };
        let why = self.say(match setback {
            None => return Line::text(when.trim_end_matches('.').to_owned() + "."),
            Some(Setback::JustShown) => Message::WhyNew,
            Some(Setback::OneMistake) => Message::WhyOneMistake,
            Some(Setback::Revealed) => Message::WhyRevealed,
            Some(Setback::Misses) => Message::WhyMisses,
            Some(Setback::Lost) => Message::ShareLost,
        });
        Line::text(format!("{when} ({why})."))
    }

    /// A line for each word to learn, with its hint. For the eye they are in two columns.
    pub fn words_to_learn(self, flashcards: &[Flashcard]) -> Vec<Line> {
        let widest = flashcards
            .iter()
            .map(|it| width(&it.form))
            .max()
            .unwrap_or(0);
        let line = |Flashcard { answer, form, hint }: &Flashcard| {
            let text = match hint.as_str() {
                "" => form.clone(),
                _ => self.with_label(form, hint).plain(),
            };
            match self.renderer {
                Renderer::Drawn if hint.is_empty() => Line::item("  ", form).styled(STRONG),
                Renderer::Drawn if widest <= MAX_ALIGNED_COLUMNS => {
                    let gap = " ".repeat(widest - width(form));
                    Line::item(format!("  {form}{gap}  "), hint).styled(SCENERY)
                }
                Renderer::Spoken => {
                    let spelt = self.letter_by_letter(answer);
                    Line::item("  - ", format!("{}. {spelt}", text.trim_end_matches('.')))
                }
                _ => Line::item("  - ", text),
            }
        };
        flashcards.iter().map(line).collect()
    }

    /// "Word of the day, January 2027", for the month of `date`.
    pub(super) fn month_title(self, date: jiff::civil::Date) -> String {
        let names = self.say(Message::Months);
        let name = names.split(' ').nth(date.month() as usize - 1);
        let game = self.say(Message::MenuDaily);
        format!("{game}, {} {}", name.unwrap_or_default(), date.year())
    }

    /// The streak, the best run and the totals, in groups that belong together.
    pub(super) fn bests(self, standing: &Standing) -> [Vec<Line>; 3] {
        let figure = |label, value: usize| self.labelled(label, value).styled(STRONG);
        let totals = standing.totals;
        let mut all_rounds = vec![figure(Message::Played, totals.rounds)];
        if let Some(share) = totals.per_round(totals.wins as u64) {
            let percentage = format!("{:.0}%", 100.0 * share);
            all_rounds.push(self.labelled(Message::Wins, percentage).styled(STRONG));
        }
        let streaks = vec![
            figure(Message::StreakLabel, standing.daily.streak()),
            figure(Message::BestLabel, standing.daily.best_streak()),
        ];
        let survival = vec![figure(Message::SurvivalBest, standing.best_run)];
        [streaks, survival, all_rounds]
    }
}

/// The character for a hidden letter. It is never a sign that the `answer` has.
pub(super) fn blank_for(answer: &str, theme: &Theme) -> char {
    let has_dash = answer.contains(['-', '‐', '‑', '–', '—']);
    let usual = if has_dash { '_' } else { theme.blank };
    let mut choices = [usual, '_', '*', '#'].into_iter();
    choices.find(|&c| !answer.contains(c)).unwrap_or('·')
}

pub(super) fn with_spaces(items: impl IntoIterator<Item = impl ToString>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    items.join(" ")
}
