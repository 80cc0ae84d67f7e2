//! Asking the player something between rounds.

use std::io;

use super::console::{InputKind, Question};
use super::frame::Page;
use super::line::Line;
use super::message::Message;
use super::next::{Next, Reply};
use super::view::Heading;
use super::{Ui, commands};
use crate::referee::Command;
use crate::words::theme::InputMode;

impl Ui<'_> {
    pub fn ask(&mut self, prompt: Message, kind: InputKind) -> io::Result<Reply> {
        self.put(&self.view.question(self.view.say(prompt), kind))
    }

    /// Asks a question. The commands that leave work at every one.
    pub fn put(&mut self, question: &Question) -> io::Result<Reply> {
        self.has_unread_result = false;
        let reply = self.console.ask(question)?;
        let Reply::Given(line) = &reply else {
            return Ok(reply);
        };
        Ok(match Next::after(&self.parse(line)) {
            Next::On => reply,
            left => Reply::Left(left),
        })
    }

    /// Asks whether to go on. A script is never asked, and always does.
    pub fn offer(&mut self, question: Message) -> io::Result<Next> {
        let question = &self.view.say(question);
        self.wait_for_yes(Message::Offer { question })
    }

    /// Waits until the player has read the page.
    pub fn pause(&mut self) -> io::Result<Next> {
        self.wait_for_yes(Message::GoOn)
    }

    fn wait_for_yes(&mut self, prompt: Message) -> io::Result<Next> {
        if !self.has_person() {
            return Ok(Next::On);
        }
        let locale = self.view.presentation.locale;
        let kind = match self.view.input_mode {
            InputMode::Keys => InputKind::AnyKey,
            InputMode::Lines => InputKind::Line,
        };
        let question = Question {
            aside: Some(commands::typed(&Command::Menu, locale)),
            ..self.view.question(self.view.say(prompt), kind)
        };
        loop {
            let answer = match self.put(&question)? {
                Reply::Given(answer) => answer.trim().to_owned(),
                Reply::Left(next) => return Ok(next),
            };
            // No guess is being asked for, so a command needs no slash.
            match commands::named(&answer, locale) {
                Some(Command::Menu) => return Ok(Next::Menu),
                Some(Command::Quit) => return Ok(Next::Quit),
                _ if locale.is_one_of(Message::No, &answer) => return Ok(Next::Back),
                _ if answer.is_empty() || kind == InputKind::AnyKey => return Ok(Next::On),
                _ if locale.is_one_of(Message::Yes, &answer) => return Ok(Next::On),
                // It may be a guess typed too late, so the question is asked again.
                _ => {}
            }
        }
    }

    /// Types out the theme's intro, if it has one.
    pub fn greet(&mut self) -> io::Result<Next> {
        let intro = self.view.in_accent(&self.view.theme.intro);
        if !self.has_person() || intro.is_empty() {
            return Ok(Next::On);
        }
        self.console.show(self.view.page(Vec::new()))?;
        self.console.type_out(&intro)?;
        Ok(self.ask(Message::AnyKey, InputKind::AnyKey)?.next())
    }

    /// Shows a word to be spelt, until the player is ready.
    pub fn look_and_cover(&mut self, word: &str, heading: &Heading) -> io::Result<Next> {
        // The last answer may be this word, and so must not be left in the shell.
        self.parting.round.clear();
        self.update_parting();
        let page = self.view.word_page(word, heading);
        Ok(self.show_and_cover(page, Message::CoverWord)?.next())
    }

    /// Shows a `page` until the player has typed a line.
    pub fn show_and_cover(&mut self, page: Page, prompt: Message) -> io::Result<Reply> {
        self.show(page)?;
        let reply = self.ask(prompt, InputKind::Line)?;
        self.console.cover()?;
        Ok(reply)
    }

    /// Shows a person a page of one sentence. A script needs no instructions.
    pub fn instruct(&mut self, sentence: Message) -> io::Result<()> {
        if !self.has_person() {
            return Ok(());
        }
        self.show(self.view.page(vec![self.view.line(sentence)]))
    }

    /// Says what was wrong with the last answer: to a person, or to a script on stderr.
    pub fn complain(&mut self, sentence: String) -> io::Result<()> {
        if !self.has_person() {
            return self.warn(&sentence);
        }
        let line = Line::text(sentence).styled(super::view::BAD);
        self.console
            .amend(&mut |page| page.news = vec![line.clone()])
    }
}
