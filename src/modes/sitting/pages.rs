//! A sitting's header, and its pages that are no rounds.

use std::mem;

use super::{NextRound, Sitting};
use crate::history::{Mode, Rules};
use crate::plan::Plan;
use crate::ui::line::Line;
use crate::ui::message::Message;
use crate::ui::{Body, Header, Leaving, Page, Question, Stop, Typing, Ui};
use crate::words::Flashcard;

impl<'a> Sitting<'a> {
    /// Nobody can spell a word that they have no way to know. So it is looked at, and covered.
    pub(super) fn show_word_to_spell(&mut self, next: &NextRound, ui: &mut Ui) -> Result<(), Stop> {
        let is_by_hint = self.settings.rules == Rules::Spelling && next.mode != Mode::Dictation;
        if !is_by_hint || !self.settings.has_person || next.clues.has_own_hint() {
            return Ok(());
        }
        let mut lines = vec![self.view.line(Message::LookAtWord), Line::blank()];
        lines.extend(
            self.view
                .words_to_learn(&[Flashcard::bare(next.clues.puzzle.answer())]),
        );
        let mut page = self.page(Body::Text(lines));
        page.header = next.header.clone();
        let answer = ui.ask(
            &page,
            &Question::new(Message::CoverWord, Typing::Line, self.view),
        );
        ui.cover()?;
        answer.map(drop)
    }

    /// Shows a person the theme's greeting, if it has one. A whole line answers it, so that
    /// no letter of a "yes" is left over as a guess.
    pub fn greet(&self, ui: &mut Ui) -> Result<(), Stop> {
        if self.settings.has_person && !self.words.list.theme.intro.is_empty() {
            let mut page = Page::new(self.header().game, Body::Intro);
            page.theme = &self.words.list.theme;
            ui.ask(
                &page,
                &Question::new(Message::GoOn, Typing::Reply, self.view),
            )?;
        }
        Ok(())
    }

    /// A page of this game that is no round.
    pub fn page<'p>(&mut self, body: Body<'p>) -> Page<'p>
    where
        'a: 'p,
    {
        Page {
            theme: &self.words.list.theme,
            header: self.header(),
            preface: mem::take(&mut self.preface),
            ..Page::new(String::new(), body)
        }
    }

    /// The header with only the name of the game. The classic one needs none.
    pub fn header(&self) -> Header {
        let plan = &self.settings.plan;
        let name = match plan {
            _ if self.settings.rules == Rules::Evil => Some(Message::MenuEvil),
            Plan::Classic | Plan::Secret(_) | Plan::Teams(_) | Plan::WholeList => None,
            Plan::Challenge(_) => Some(Message::FromAFriend),
            Plan::TwoPlayers => Some(Message::MenuTwoPlayers),
            Plan::Survival => Some(Message::MenuSurvival),
            Plan::Daily(_) => Some(Message::MenuDaily),
            Plan::Review => Some(Message::NameReview),
            Plan::Practice => Some(Message::NamePractice),
            Plan::SpellingTest => Some(Message::NameTest),
            Plan::Dictation => Some(Message::NameDictation),
        };
        Header {
            game: name.map(|name| self.view.say(name)).unwrap_or_default(),
            leaving: match plan {
                Plan::Survival => Leaving::Ends(Message::EndsRun),
                Plan::Teams(_) | Plan::TwoPlayers => Leaving::Ends(Message::EndsGame),
                Plan::SpellingTest | Plan::Dictation => Leaving::Ends(Message::EndsTest),
                _ if self.can_pause() => Leaving::Pauses,
                _ => Leaving::Usual,
            },
            ..Header::default()
        }
    }
}
