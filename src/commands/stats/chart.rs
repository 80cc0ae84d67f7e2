//! A count for each of some labels, such as the words in each box.

use crate::ui::Renderer;
use crate::ui::View;
use crate::ui::line::Line;
use crate::ui::message::{Message, Value};

/// With a date before it and a count after, a bar still fits in 40 columns.
const MAX_BAR_COLUMNS: usize = 20;

pub struct Chart {
    pub title: Message<'static>,
    /// Makes the sentence for a label and its count, such as "Box 2, 5 words."
    pub sentence: for<'a> fn(Value<'a>, Value<'a>) -> Message<'a>,
    pub counts: Vec<(String, usize)>,
}

impl Chart {
    /// The title and a bar for each label, or for a screen reader a sentence.
    pub fn lines(&self, view: View) -> Vec<Line> {
        let counts = self.counts.iter().map(|&(_, count)| count);
        let full_bar = counts.fold(MAX_BAR_COLUMNS, usize::max);
        let widest = self
            .counts
            .iter()
            .map(|(label, _)| label.len())
            .max()
            .unwrap_or(0);
        let mut lines = vec![view.line(self.title)];
        for (label, count) in &self.counts {
            lines.push(if view.renderer == Renderer::Spoken {
                view.line((self.sentence)(label, count))
            } else {
                let bar = "#".repeat((count * MAX_BAR_COLUMNS).div_ceil(full_bar));
                Line::art(format!("  {label:>widest$} |{bar} {count}"))
            });
        }
        lines
    }

    pub fn json(&self) -> serde_json::Value {
        self.counts.iter().cloned().collect()
    }
}
