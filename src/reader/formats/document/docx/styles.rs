//! What the styles of a Word document make of a paragraph.

use std::collections::HashMap;

use anyhow::Result;

use crate::reader::fate::Why;
use crate::reader::formats::document::budget::{Budget, PARAGRAPH_BYTES};
use crate::reader::formats::document::xml::{self, Node, Tag, Then};

/// Word allows no longer chain of styles, and a loop must end somewhere.
const MAX_ANCESTORS: usize = 20;

/// The outline level that means body text.
const NO_OUTLINE_LEVEL: u32 = 9;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ParagraphStyle {
    #[default]
    Plain,
    /// It holds the depth in its list, from 0.
    Item(usize),
    /// It holds the level, from 1.
    Heading(usize),
    Skipped(Why),
}

/// The styles by their ids.
#[derive(Default)]
pub struct Styles(HashMap<String, Definition>);

/// What one style says itself. What it leaves open comes from the one it is based on.
#[derive(Default)]
struct Definition {
    based_on: String,
    paragraph: Option<ParagraphStyle>,
    is_hidden: Option<bool>,
}

impl Styles {
    pub fn parse(xml: &str) -> Result<Self> {
        let mut styles = Self::default();
        let mut budget = Budget::default();
        let mut id = String::new();
        xml::walk(xml, |node| {
            match node {
                Node::Open("latentStyles" | "docDefaults" | "tblStylePr", _) => {
                    return Ok(Then::SkipElement);
                }
                Node::Open("style", tag) => {
                    budget.spend(2 * PARAGRAPH_BYTES)?;
                    id = tag.get("styleId");
                }
                Node::Open(
                    name @ ("name" | "basedOn" | "vanish" | "outlineLvl" | "numId"),
                    tag,
                ) => {
                    styles.0.entry(id.clone()).or_default().set(name, tag);
                }
                _ => {}
            }
            Ok(Then::GoOn)
        })?;
        Ok(styles)
    }

    pub fn paragraph_style(&self, id: &str) -> ParagraphStyle {
        self.inherited(id, |style| style.paragraph)
            .unwrap_or_default()
    }

    pub fn is_hidden(&self, id: &str) -> bool {
        self.inherited(id, |style| style.is_hidden).unwrap_or(false)
    }

    fn inherited<T>(&self, id: &str, property: impl Fn(&Definition) -> Option<T>) -> Option<T> {
        let ancestors = std::iter::successors(self.0.get(id), |style| self.0.get(&style.based_on));
        ancestors.take(MAX_ANCESTORS).find_map(property)
    }
}

impl Definition {
    fn set(&mut self, element: &str, tag: Tag) {
        match element {
            "name" => {
                let name = tag.get("val").to_lowercase();
                self.paragraph = by_name(&name);
                if name == "placeholder text" {
                    self.is_hidden = Some(true);
                }
            }
            "basedOn" => self.based_on = tag.get("val"),
            "vanish" => self.is_hidden = Some(is_on(tag)),
            "outlineLvl" => self.paragraph = self.paragraph.or(heading_by_outline_level(tag)),
            "numId" if tag.number("val") > Some(0) => {
                self.paragraph = self.paragraph.or(Some(ParagraphStyle::Item(0)))
            }
            _ => {}
        }
    }
}

/// Word keeps the names of its own styles in English, whatever its language.
fn by_name(name: &str) -> Option<ParagraphStyle> {
    let family = name.trim_end_matches(|c: char| c.is_ascii_digit() || c == ' ');
    let number = name[family.len()..].trim().parse().unwrap_or(1);
    let number = number.min(NO_OUTLINE_LEVEL as usize);
    match family {
        "title" | "subtitle" | "date" => Some(ParagraphStyle::Skipped(Why::Outside)),
        "toc" | "toc heading" | "table of figures" => Some(ParagraphStyle::Skipped(Why::Outside)),
        "heading" => Some(ParagraphStyle::Heading(number)),
        "list bullet" | "list number" => Some(ParagraphStyle::Item(number.saturating_sub(1))),
        _ => None,
    }
}

pub fn heading_by_outline_level(tag: Tag) -> Option<ParagraphStyle> {
    let level = tag
        .number("val")
        .filter(|&level| level < NO_OUTLINE_LEVEL)?;
    Some(ParagraphStyle::Heading(level as usize + 1))
}

/// A property such as `<vanish/>` is on unless its value says otherwise.
pub fn is_on(tag: Tag) -> bool {
    !matches!(tag.get("val").as_str(), "0" | "false" | "off")
}
