//! Asking for one of some choices: by the arrow keys, its number, its name or the start of that.

use crate::text::letter::Letter;
use crate::text::word::letters_of;
use crate::ui::line::Line;
use crate::ui::message::Message;
use crate::ui::page::{Choice, ChoicesPage};
use crate::ui::{Arrow, Body, KeyHint, Page, Question, Response, Stop, Typing, Ui, View};

/// An ambiguous name is answered with at most this many of the choices that it fits.
const MAX_NAMED: usize = 4;

/// A choice that is not on the page takes this many letters, or an `n` for "no" would be Numbers.
const MIN_LETTERS_FOR_OTHERS: usize = 3;

/// Where choices are read out or scroll by, a longer list comes only if it is asked for.
const MAX_READ_OUT: usize = 15;

pub struct Chooser<'a> {
    title: Message<'static>,
    /// More choices, which are not shown but can be typed by name.
    others: &'a [Choice],
    /// The index of the choice that Enter takes.
    current: usize,
    pub notice: Option<Line>,
}

pub enum Picked {
    /// The index of a choice on the page, or of one of the others.
    Shown(usize),
    Other(usize),
    /// Left or Right, on a choice that they change.
    Adjusted(Arrow),
    Back,
}

/// What a response leads to.
enum MenuAction {
    Pick(Picked),
    Move(Arrow),
    ListAll,
}

impl<'a> Chooser<'a> {
    pub fn new(title: Message<'static>, others: &'a [Choice]) -> Self {
        Self {
            title,
            others,
            current: 0,
            notice: None,
        }
    }

    pub fn ask(&mut self, choices: &[Choice], ui: &mut Ui) -> Result<Picked, Stop> {
        let (view, count) = (ui.view, choices.len());
        let mut shown = if view.has_screen() {
            count
        } else {
            count.min(MAX_READ_OUT)
        };
        loop {
            let body = Body::Choices(ChoicesPage {
                choices: &choices[..shown],
                current: self.current,
            });
            let mut page = Page::new(view.say(self.title), body);
            page.preface.extend(self.notice.take());
            if shown < count {
                page.news.push(view.line(Message::HearChoices));
            }
            let question = question(choices, self.current, view);
            match ui.ask_until(&page, &question, |it| self.action_for(it, choices, view))? {
                MenuAction::Pick(picked) => {
                    if let Picked::Shown(index) = picked {
                        self.current = index;
                    }
                    return Ok(picked);
                }
                MenuAction::Move(Arrow::Up) => self.current = (self.current + count - 1) % count,
                MenuAction::Move(Arrow::Down) => self.current = (self.current + 1) % count,
                MenuAction::Move(arrow) if choices[self.current].is_adjustable => {
                    return Ok(Picked::Adjusted(arrow));
                }
                MenuAction::Move(Arrow::Left | Arrow::Right) => {}
                MenuAction::ListAll => shown = count,
            }
        }
    }

    fn action_for(
        &self,
        response: Response,
        choices: &[Choice],
        view: View,
    ) -> Result<MenuAction, String> {
        let line = match response {
            Response::Line(line) => line,
            Response::Arrow(arrow) => return Ok(MenuAction::Move(arrow)),
            Response::Esc | Response::Entry(..) => return Ok(MenuAction::Pick(Picked::Back)),
        };
        let picked = match (line.trim(), choices.iter().any(|it| it.is_adjustable)) {
            // Where no bar shows a current choice, Enter goes back.
            ("", _) if !view.has_screen() => Picked::Back,
            ("", _) => Picked::Shown(self.current),
            ("?", _) if !view.has_screen() => return Ok(MenuAction::ListAll),
            ("<", true) => Picked::Adjusted(Arrow::Left),
            (">", true) => Picked::Adjusted(Arrow::Right),
            (text, _) => match (
                &matching(text, choices)[..],
                &matching(text, self.others)[..],
            ) {
                (&[index], _) => Picked::Shown(index),
                ([], &[index]) if letters_of(text).count() >= MIN_LETTERS_FOR_OTHERS => {
                    Picked::Other(index)
                }
                (fitting, _) => return Err(complaint(fitting, choices, view)),
            },
        };
        Ok(MenuAction::Pick(picked))
    }
}

fn question(choices: &[Choice], current: usize, view: View) -> Question {
    let arrows = |keys, action| KeyHint::new(&view.charset.sign(keys), action, view);
    let mut question = Question::new(Message::MenuPrompt, Typing::Choice, view);
    question.footer = vec![
        arrows("↑ ↓", Message::ToChoose),
        KeyHint::enter(Message::ToGo, view),
        KeyHint::esc(Message::ToGoBack, view),
    ];
    if choices[current].is_adjustable {
        question.footer.insert(1, arrows("← →", Message::ToLevel));
    }
    // Where the terminal edits the line, the arrow keys are its own.
    if !view.has_screen() && choices.iter().any(|choice| choice.is_adjustable) {
        question.aside = Some(format!("< > {}", view.say(Message::ToLevel)));
    }
    question
}

/// The choices that `text` fits best: by their whole name, else its start, else the
/// start of one of its words. Case and accents do not count.
fn matching(text: &str, choices: &[Choice]) -> Vec<usize> {
    if let Ok(number) = text.parse::<usize>() {
        return Vec::from_iter(choices.iter().position(|it| it.number == Some(number)));
    }
    let keys = |text: &str| letters_of(text).map(Letter::key).collect::<String>();
    let typed = keys(text);
    let starts = |text: &str| !typed.is_empty() && keys(text).starts_with(&typed);
    let tests: [&dyn Fn(&str) -> bool; 3] = [&|name| keys(name) == typed, &starts, &|name| {
        name.match_indices([' ', '\''])
            .any(|(at, _)| starts(&name[at..]))
    }];
    let passing = |test: &dyn Fn(&str) -> bool| -> Vec<usize> {
        (0..choices.len())
            .filter(|&index| test(&choices[index].name))
            .collect()
    };
    tests
        .into_iter()
        .map(passing)
        .find(|found| !found.is_empty())
        .unwrap_or_default()
}

fn complaint(fitting: &[usize], choices: &[Choice], view: View) -> String {
    if fitting.is_empty() {
        let count = &choices.iter().filter_map(|choice| choice.number).count();
        return view.say(Message::NoSuchChoice { count });
    }
    let names = fitting
        .iter()
        .take(MAX_NAMED)
        .map(|&index| choices[index].label());
    let names = &Vec::from_iter(names).join(", ");
    view.say(Message::WhichChoice { names })
}
