//! XML as a stream of tags and text, with no namespaces.

use anyhow::{Result, ensure};
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion, escape};

use super::budget::damaged;

const MAX_DEPTH: usize = 256;

pub enum Node<'a> {
    Open(&'a str, Tag<'a>),
    Text(&'a str),
    Close(&'a str),
}

/// What a visitor wants next.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Then {
    GoOn,
    /// Pass over the element that has just opened, down to and with its end.
    SkipElement,
}

/// An opening tag, for its attributes.
#[derive(Clone, Copy)]
pub struct Tag<'a>(&'a BytesStart<'a>);

impl Tag<'_> {
    /// The value of an attribute, or "" if there is none.
    pub fn get(self, name: &str) -> String {
        self.all(name).into_iter().next().unwrap_or_default()
    }

    /// An attribute may come once in each namespace.
    pub fn all(self, name: &str) -> Vec<String> {
        let mut attributes = self.0.attributes();
        let attributes = attributes.with_checks(false).map_while(Result::ok);
        let named = attributes.filter(|it| it.key.local_name().as_ref() == name);
        let values = named.flat_map(|it| it.normalized_value(XmlVersion::default()));
        values.map(String::from).collect()
    }

    pub fn number(self, name: &str) -> Option<u32> {
        self.get(name).parse().ok()
    }
}

/// Visits every node in order.
pub fn walk(xml: &str, mut visit: impl FnMut(Node) -> Result<Then>) -> Result<()> {
    let mut reader = Reader::from_str(xml);
    reader.config_mut().expand_empty_elements = true;
    let mut depth = 0;
    // The depth of the element that is being passed over, if one is.
    let mut skipped = None;
    loop {
        match reader.read_event().map_err(damaged)? {
            Event::Start(tag) => {
                depth += 1;
                ensure!(
                    depth <= MAX_DEPTH,
                    "is nested more than {MAX_DEPTH} deep; save it as plain text"
                );
                if skipped.is_none()
                    && visit(Node::Open(tag.local_name().as_ref(), Tag(&tag)))? == Then::SkipElement
                {
                    skipped = Some(depth);
                }
            }
            Event::End(tag) => {
                if skipped.is_none() {
                    visit(Node::Close(tag.local_name().as_ref()))?;
                } else if skipped == Some(depth) {
                    skipped = None;
                }
                depth = depth.saturating_sub(1);
            }
            Event::Eof if depth > 0 => return Err(damaged("it ends too soon")),
            Event::Eof => return Ok(()),
            Event::Text(text) if skipped.is_none() => _ = visit(Node::Text(&text))?,
            Event::CData(text) if skipped.is_none() => _ = visit(Node::Text(&text))?,
            Event::GeneralRef(name) if skipped.is_none() => {
                let written = format!("&{};", &*name);
                visit(Node::Text(
                    &escape::unescape(&written).unwrap_or("\u{fffd}".into()),
                ))?;
            }
            _ => {}
        }
    }
}
