//! Choices as a page: drawn for the eye, or as lines to be read out.

use super::View;
use crate::ui::frame::choices::{Choice, Choices};
use crate::ui::frame::{Page, Room};
use crate::ui::line::Line;
use crate::ui::message::Message;

/// A screen reader is read no more choices than this, unless it asks.
const MAX_SPOKEN: usize = 10;

impl View {
    /// `page` counts from 0.
    pub fn choices(&self, choices: &[Choice], page: usize) -> Page {
        let mut shown = self.page(Vec::new());
        if self.is_drawn() {
            shown.drawing = Some(Box::new(self.drawn_choices(choices, page)));
        } else if choices.len() <= MAX_SPOKEN {
            shown.lines = self.numbered(choices);
        } else {
            for group in choices.chunk_by(|a, b| a.group == b.group) {
                shown
                    .lines
                    .push(self.with_label(&group[0].group, group.len()));
            }
            shown.lines.push(self.line(Message::HearChoices));
        }
        shown
    }

    pub fn page_count(&self, choices: &[Choice], room: Room) -> usize {
        self.drawn_choices(choices, 0).pages(room).len()
    }

    fn drawn_choices(&self, choices: &[Choice], page: usize) -> Choices {
        Choices {
            choices: choices.to_vec(),
            number_style: self.scenery().bold(),
            page,
        }
    }

    /// A line for each choice, under the name of each group.
    pub fn numbered(&self, choices: &[Choice]) -> Vec<Line> {
        let mut lines = Vec::new();
        let mut group = "";
        for (number, choice) in (1..).zip(choices) {
            if choice.group != group {
                group = &choice.group;
                lines.push(self.with_label(group, ""));
            }
            let name = format!("{number} {}", choice.name);
            lines.push(match choice.about.as_str() {
                "" => Line::text(name),
                about => self.with_label(&name, about),
            });
        }
        lines
    }
}
