//! The main part of a Word document, as paragraphs and tables.

use std::mem;

use anyhow::Result;

use super::styles::{ParagraphStyle, Styles, heading_by_outline_level, is_on};
use crate::reader::fate::Why;
use crate::reader::formats::document::budget::{Budget, PARAGRAPH_BYTES};
use crate::reader::formats::document::grid::Grid;
use crate::reader::formats::document::xml::{self, Node, Tag, Then};
use crate::reader::markup::{MARKUP_CHANGE, are_two_texts};

/// The old form of a drawing, tab stops, ruby, and what tracked changes have removed.
const NOT_TEXT: [&str; 9] = [
    "Fallback",
    "tabs",
    "rt",
    "del",
    "moveFrom",
    "pPrChange",
    "rPrChange",
    "tcPrChange",
    "trPrChange",
];

const MAX_LIST_DEPTH: u32 = 8;

pub enum Part {
    Paragraph(ParagraphStyle, String),
    Table(Box<Grid>),
}

pub fn parse(xml: &str, styles: &Styles, budget: &mut Budget) -> Result<Vec<Part>> {
    let mut body = BodyReader {
        styles,
        budget,
        parts: Vec::new(),
        tables: Vec::new(),
        paragraphs: Vec::new(),
        controls: Vec::new(),
    };
    xml::walk(xml, |node| {
        match node {
            Node::Open(name, _) if NOT_TEXT.contains(&name) => return Ok(Then::SkipElement),
            Node::Open(name, tag) => body.open(name, tag),
            Node::Text(text) if body.paragraphs.last().is_some_and(|open| open.is_in_text) => {
                body.add_text(text)
            }
            Node::Text(_) => {}
            Node::Close(name) => body.close(name)?,
        }
        Ok(Then::GoOn)
    })?;
    Ok(body.parts)
}

/// Each list of what is open has the innermost last.
struct BodyReader<'a> {
    styles: &'a Styles,
    budget: &'a mut Budget,
    parts: Vec<Part>,
    tables: Vec<OpenTable>,
    /// A text box has paragraphs within a paragraph.
    paragraphs: Vec<OpenParagraph>,
    /// For each content control, why its text is no part of the list, if it is not.
    controls: Vec<Option<Why>>,
}

#[derive(Default)]
struct OpenParagraph {
    style: ParagraphStyle,
    text: String,
    has_hidden_style: bool,
    is_run_hidden: bool,
    has_emphasis: bool,
    /// How much of the start of the text is in bold or italics.
    emphasised: usize,
    is_in_text: bool,
    /// Why some of its text was passed over, if any was.
    skipped: Option<Why>,
    /// The paragraphs of its text boxes, which follow it.
    boxed: Vec<(ParagraphStyle, String)>,
}

#[derive(Default)]
struct OpenTable {
    grid: Grid,
    row: u32,
    column: u32,
    /// How many columns the open cell covers.
    span: u32,
    text: String,
}

impl BodyReader<'_> {
    fn open(&mut self, name: &str, tag: Tag) {
        match name {
            "p" => self.paragraphs.push(OpenParagraph::default()),
            "tbl" => self.tables.push(OpenTable::default()),
            "sdt" => self.controls.push(None),
            "showingPlcHdr" if is_on(tag) => self.skip_control(Why::Hidden),
            "docPartGallery" if tag.get("val") == "Table of Contents" => {
                self.skip_control(Why::Outside)
            }
            "tab" | "ptab" => self.add_text("\t"),
            "br" | "cr" => self.add_text("\n"),
            // The parts of an equation, or else a half would be 12.
            "den" => self.add_text("/"),
            "sup" => self.add_text("^"),
            "sub" => self.add_text("_"),
            "rad" => self.add_text("√"),
            "noBreakHyphen" => self.add_text("-"),
            "symEx" => {
                let code = u32::from_str_radix(&tag.get("char"), 16).ok();
                self.add_text(&String::from_iter(code.and_then(char::from_u32)));
            }
            "sym" => self.add_text(&symbol(tag).to_string()),
            "tc" | "gridSpan" | "gridBefore" => {
                if let Some(table) = self.tables.last_mut() {
                    table.open(name, tag);
                }
            }
            _ => {
                if let Some(paragraph) = self.paragraphs.last_mut() {
                    paragraph.open(name, tag, self.styles);
                }
            }
        }
    }

    fn skip_control(&mut self, why: Why) {
        if let Some(control) = self.controls.last_mut() {
            *control = Some(why);
        }
    }

    fn add_text(&mut self, text: &str) {
        let Some(paragraph) = self.paragraphs.last_mut() else {
            return;
        };
        if let Some(&why) = self.controls.iter().flatten().next() {
            paragraph.skipped = Some(why);
        } else if paragraph.is_run_hidden {
            paragraph.skipped = Some(Why::Hidden);
        } else {
            let start = paragraph.text.len();
            // Typing `-->` may also leave Wingdings' arrow as a character of the text.
            paragraph.text += &text
                .replace(['\u{f0e0}', '\u{f0e8}'], "→")
                .replace('\u{a0}', " ");
            if paragraph.has_emphasis && paragraph.emphasised == start {
                paragraph.emphasised = paragraph.text.len();
            }
        }
    }

    fn close(&mut self, name: &str) -> Result<()> {
        match (name, self.tables.last_mut()) {
            ("t", _) => {
                if let Some(paragraph) = self.paragraphs.last_mut() {
                    paragraph.is_in_text = false;
                }
            }
            ("p", _) => self.close_paragraph()?,
            ("sdt", _) => _ = self.controls.pop(),
            ("tc", Some(table)) => {
                table.grid.push(
                    (table.row, table.column),
                    &mem::take(&mut table.text),
                    self.budget,
                )?;
                table.column = table.column.saturating_add(table.span);
            }
            ("tr", Some(table)) => {
                table.row += 1;
                table.column = 0;
            }
            ("tbl", Some(table)) => {
                self.budget.spend(2 * PARAGRAPH_BYTES)?;
                self.parts
                    .push(Part::Table(Box::new(mem::take(&mut table.grid))));
                self.tables.pop();
            }
            _ => {}
        }
        Ok(())
    }

    fn close_paragraph(&mut self) -> Result<()> {
        let Some(closed) = self.paragraphs.pop() else {
            return Ok(());
        };
        let (word, hint) = closed.text.split_at(closed.emphasised);
        let has_space = word.ends_with(' ') || hint.starts_with(' ');
        let text = match (word.trim(), hint.trim()) {
            (word, hint) if has_space && self.tables.is_empty() && are_two_texts(word, hint) => {
                [word, hint].join(MARKUP_CHANGE)
            }
            _ => closed.text.trim().to_owned(),
        };
        self.budget.spend(PARAGRAPH_BYTES + text.len() as u64)?;
        let style = match closed.skipped {
            Some(why) if text.is_empty() => ParagraphStyle::Skipped(why),
            _ => closed.style,
        };
        let paragraphs = [(style, text)].into_iter().chain(closed.boxed);
        match (self.paragraphs.last_mut(), self.tables.last_mut()) {
            (_, Some(table)) => table.text.extend(paragraphs.map(|(_, text)| text + "\n")),
            (Some(host), None) => host.boxed.extend(paragraphs),
            (None, None) => self
                .parts
                .extend(paragraphs.map(|(style, text)| Part::Paragraph(style, text))),
        }
        Ok(())
    }
}

impl OpenParagraph {
    fn open(&mut self, name: &str, tag: Tag, styles: &Styles) {
        let number = || tag.number("val").unwrap_or(0);
        let depth = || number().min(MAX_LIST_DEPTH) as usize;
        match (name, self.style) {
            ("t", _) => self.is_in_text = true,
            ("r", _) => (self.is_run_hidden, self.has_emphasis) = (self.has_hidden_style, false),
            ("b" | "i", _) => self.has_emphasis = is_on(tag),
            ("rStyle", _) => self.is_run_hidden |= styles.is_hidden(&tag.get("val")),
            ("vanish", _) => self.is_run_hidden = is_on(tag),
            ("pStyle", _) => {
                self.style = styles.paragraph_style(&tag.get("val"));
                self.has_hidden_style = styles.is_hidden(&tag.get("val"));
            }
            ("outlineLvl", ParagraphStyle::Plain) => {
                self.style = heading_by_outline_level(tag).unwrap_or_default()
            }
            ("ilvl", ParagraphStyle::Plain) => self.style = ParagraphStyle::Item(depth()),
            ("ilvl", ParagraphStyle::Item(by_style)) => {
                self.style = ParagraphStyle::Item(by_style.max(depth()))
            }
            // Number 0 is for a paragraph that has left its style's list.
            ("numId", ParagraphStyle::Item(_)) if number() == 0 => {
                self.style = ParagraphStyle::Plain
            }
            ("numId", ParagraphStyle::Plain) if number() > 0 => {
                self.style = ParagraphStyle::Item(0)
            }
            _ => {}
        }
    }
}

impl OpenTable {
    fn open(&mut self, name: &str, tag: Tag) {
        let number = tag.number("val").unwrap_or(1);
        if name == "gridBefore" {
            self.column = number;
        } else {
            self.span = number;
        }
    }
}

/// What a character of a symbol font shows. Of the pictures, only arrows mean
/// anything in a list, and the rest become a space.
fn symbol(tag: Tag) -> char {
    /// The Symbol font has these where other fonts have a to z.
    const GREEK: &str = "αβχδεφγηιϕκλμνοπθρστυϖωξψζ";
    let code = u32::from_str_radix(&tag.get("char"), 16).unwrap_or(0);
    match (tag.get("font").as_str(), code as u8) {
        ("Wingdings", 0xdf..=0xf8) | ("Symbol", 0xab..=0xaf | 0xdb..=0xdf) => '→',
        ("Symbol", letter @ b'a'..=b'z') => {
            GREEK.chars().nth(usize::from(letter - b'a')).unwrap_or(' ')
        }
        ("Symbol", b'-' | 0xbe) => '–',
        ("Symbol", b'=') => '=',
        (font, _) if font.starts_with("Wingdings 3") => '→',
        _ => ' ',
    }
}
