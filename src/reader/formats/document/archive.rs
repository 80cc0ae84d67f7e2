//! The zip archive that an xlsx, ods or docx file is.

use std::collections::HashMap;
use std::io::{self, Cursor, Read};

use anyhow::{Result, ensure};
use zip::ZipArchive;

use super::budget::{Budget, damaged, locked, too_big};
use super::xml::{self, Node, Then};
use crate::reader::decode::WORD_LIST;

pub struct Archive<'a> {
    pub bytes: &'a [u8],
    zip: ZipArchive<Cursor<&'a [u8]>>,
    /// The index and the size of each, by its name in the form that `normalised` gives.
    parts: HashMap<String, (usize, u64)>,
}

/// A link from one part to another.
pub struct Relationship {
    pub id: String,
    kind: String,
    /// The name of the part that it leads to.
    pub target: String,
}

impl<'a> Archive<'a> {
    /// Unpacks everything once to nowhere, as the sizes that it states may be false.
    pub fn open(bytes: &'a [u8]) -> Result<Self> {
        let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
        let mut budget = Budget::default();
        let mut parts = HashMap::new();
        for index in 0..zip.len() {
            ensure!(
                !zip.by_index_raw(index).map_err(damaged)?.encrypted(),
                locked()
            );
            let part = zip.by_index(index).map_err(damaged)?;
            ensure!(part.size() <= WORD_LIST.bytes, too_big());
            let name = normalised(&part.name().map_err(damaged)?);
            let size =
                io::copy(&mut part.take(WORD_LIST.bytes + 1), &mut io::sink()).map_err(damaged)?;
            budget.spend(size)?;
            parts.insert(name, (index, size));
        }
        Ok(Self { bytes, zip, parts })
    }

    pub fn has(&self, name: &str) -> bool {
        self.parts.contains_key(&normalised(name))
    }

    /// The name and the unpacked size of each part.
    pub fn parts(&self) -> impl Iterator<Item = (&str, u64)> {
        self.parts
            .iter()
            .map(|(name, &(_, size))| (name.as_str(), size))
    }

    /// Empty if there is no such part.
    pub fn text(&mut self, name: &str) -> Result<String> {
        let Some(&(index, size)) = self.parts.get(&normalised(name)) else {
            return Ok(String::new());
        };
        let mut text = String::with_capacity(size as usize);
        self.zip
            .by_index(index)
            .map_err(damaged)?
            .read_to_string(&mut text)
            .map_err(damaged)?;
        Ok(text)
    }

    /// The links from the part `source`, or from the whole file if that is "".
    pub fn relationships(&mut self, source: &str) -> Result<Vec<Relationship>> {
        let (folder, file) = source.rsplit_once('/').unwrap_or(("", source));
        let mut budget = Budget::default();
        let mut links = Vec::new();
        xml::walk(
            &self.text(&format!("{folder}/_rels/{file}.rels"))?,
            |node| {
                if let Node::Open("Relationship", tag) = node {
                    budget.spend((size_of::<Relationship>() * 4 + folder.len()) as u64)?;
                    let target = tag.get("Target");
                    let target = if target.starts_with('/') {
                        target
                    } else {
                        format!("{folder}/{target}")
                    };
                    links.push(Relationship {
                        id: tag.get("Id"),
                        kind: tag.get("Type"),
                        target: normalised(&target),
                    });
                }
                Ok(Then::GoOn)
            },
        )?;
        Ok(links)
    }

    /// The part that `source` links to with a type that ends in `kind`.
    pub fn related_part(&mut self, source: &str, kind: &str) -> Result<Option<String>> {
        let link = self
            .relationships(source)?
            .into_iter()
            .find(|link| link.kind.ends_with(kind));
        Ok(link.map(|link| link.target))
    }
}

/// Names of parts ignore case, and some Windows programs write them with backslashes.
fn normalised(name: &str) -> String {
    let mut steps = Vec::new();
    for step in name.split(['/', '\\']) {
        match step {
            "" | "." => {}
            ".." => steps.truncate(steps.len().saturating_sub(1)),
            _ => steps.push(step),
        }
    }
    steps.join("/").to_lowercase()
}
