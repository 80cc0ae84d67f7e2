//! The row that is being typed on, and the footer that says what may be typed there.

use super::row::Row;
use crate::ui::line::{FAINT, NBSP, head, width};

#[derive(Clone, Debug, Default)]
pub struct Prompt {
    /// The question, such as "Guess:".
    pub label: String,
    /// The commands that work here, the most needed last.
    pub footer: Vec<String>,
    /// The one that is named in the label, where there is no footer.
    pub aside: Option<String>,
    /// What has been typed, on either side of the cursor.
    pub before: String,
    pub after: String,
}

impl Prompt {
    /// For where there is no footer: "Guess (? for help):".
    pub fn label_with_aside(&self) -> String {
        let Some(aside) = &self.aside else {
            return self.label.clone();
        };
        let question = self
            .label
            .trim_end_matches(':')
            .trim_end_matches(NBSP)
            .trim_end();
        format!("{question} ({aside}){}", &self.label[question.len()..])
    }

    /// The `label` and what has been typed, on either side of the cursor, cut to `columns`.
    pub fn fit(&self, label: &str, columns: usize) -> (String, String) {
        let whole = match label {
            "" => self.before.clone(),
            _ => format!("{} {}", label.replace(NBSP, " "), self.before),
        };
        // Text after the cursor is sure of only a quarter of the row.
        let wanted = width(&whole) + width(&self.after).min(columns / 4);
        let mut before = whole.as_str();
        if wanted > columns {
            before = &before[head(before, wanted - columns + 1).len()..];
        }
        let mut after = head(&self.after, columns.saturating_sub(width(before)));
        if width(before) + width(after) > columns {
            after = "";
        }
        (before.to_owned(), after.to_owned())
    }

    /// As many of the commands as fit, counting from the last.
    pub fn footer_row(&self, columns: usize) -> Row {
        let tails = (0..self.footer.len()).map(|start| &self.footer[start..]);
        let mut forms = tails.flat_map(|items| ["   ", "  "].map(|gap| items.join(gap)));
        Row::new(
            &forms
                .find(|text| width(text) <= columns)
                .unwrap_or_default(),
            FAINT,
        )
    }
}
