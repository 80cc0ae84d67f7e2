//! Numbered choices: the menu, and the pages of topics.

use clap::builder::styling::Style;

use super::row::Row;
use super::{Drawing, Room, in_the_middle};
use crate::ui::line::{FAINT, Line, STRONG, width};

/// Between columns.
const GAP: usize = 2;

#[derive(Clone, Debug, Default)]
pub struct Choice {
    pub name: String,
    /// What it is or how it stands, in a few words.
    pub about: String,
    /// The heading that it is under, such as "Themes".
    pub group: String,
}

pub struct Choices {
    pub choices: Vec<Choice>,
    pub number_style: Style,
    /// Which page to show, from 0, if they take several.
    pub page: usize,
}

impl Choices {
    /// Each page has a row to spare for the news.
    pub fn pages(&self, room: Room) -> Vec<Vec<Row>> {
        let height = room.max_rows.saturating_sub(1).max(1);
        let has_abouts = self.choices.iter().all(|choice| !choice.about.is_empty());
        let rows = if has_abouts && self.choices.len() <= height {
            self.list(room.columns)
        } else {
            self.grid(room.columns)
        };
        rows.chunks(height).map(<[Row]>::to_vec).collect()
    }

    /// One to a row, with what each is if the window has room for all of that.
    fn list(&self, columns: usize) -> Vec<Row> {
        let items: Vec<Row> = (0..self.choices.len())
            .map(|index| self.item(index, GAP, STRONG))
            .collect();
        let column = items.iter().map(Row::width).max().unwrap_or(0) + GAP;
        let widest_about = self.choices.iter().map(|choice| width(&choice.about)).max();
        let Some(spare) = columns.checked_sub(column + widest_about.unwrap_or(0)) else {
            return items.iter().map(|item| item.cut(columns)).collect();
        };
        let rows = items.into_iter().zip(&self.choices);
        let about = |choice: &Choice| Row::new(&choice.about, FAINT);
        rows.map(|(item, choice)| item.and_at(column + spare.min(GAP), &about(choice)))
            .collect()
    }

    /// As many side by side as fit, under the headings of their groups.
    fn grid(&self, columns: usize) -> Vec<Row> {
        let items: Vec<Row> = (0..self.choices.len())
            .map(|index| self.item(index, 1, Style::new()))
            .collect();
        let pitch = items.iter().map(Row::width).max().unwrap_or(0) + 2 * GAP;
        let across = ((columns + 2 * GAP) / pitch).max(1);
        let mut rows = Vec::new();
        let mut items = items.as_slice();
        for group in self.choices.chunk_by(|a, b| a.group == b.group) {
            if !group[0].group.is_empty() {
                rows.push(Row::new(&group[0].group, STRONG));
            }
            for side_by_side in items
                .split_off(..group.len())
                .unwrap_or_default()
                .chunks(across)
            {
                rows.push(Row::spaced(0, pitch, side_by_side).cut(columns));
            }
        }
        rows
    }

    fn item(&self, index: usize, gap: usize, style: Style) -> Row {
        let digits = self.choices.len().to_string().len();
        let number = Row::new(&format!("{:>digits$}", index + 1), self.number_style);
        number.and_spaces(gap).and(&self.choices[index].name, style)
    }
}

impl Drawing for Choices {
    fn rows(&self, news: &[Line], room: Room) -> Vec<Row> {
        let mut pages = self.pages(room);
        let page = pages.swap_remove(self.page.min(pages.len() - 1));
        let page = in_the_middle(&page, room);
        let mut news = room.wrap(news);
        news.truncate(room.max_rows.saturating_sub(page.len()).max(1));
        room.fill(page, news)
    }
}
