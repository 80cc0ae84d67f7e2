//! `--category`: keeping the entries under some of a list's categories.

use std::collections::BTreeSet;

use anyhow::{Result, bail};

use crate::reader::{Entries, Id};
use crate::text::clean;
use crate::text::letter::{fold_case, is_combining};

/// The most categories that are named at one time.
const MAX_NAMED: usize = 50;

/// A test of whether a name holds the words of `text`, whole and in order.
pub fn matcher(text: &str) -> impl Fn(&str) -> bool {
    let wanted = words_of(&clean(text));
    move |name| {
        !wanted.is_empty()
            && words_of(name)
                .windows(wanted.len())
                .any(|run| run == wanted)
    }
}

/// The entries with a category that matches `text`.
pub fn matching(entries: &Entries, text: &str) -> Result<Vec<Id>> {
    let is_match = matcher(text);
    let [outer, middle, inner] = &entries.headings;
    let matchers = [&entries.prompts, outer, middle, inner].map(|runs| runs.matcher(&is_match));
    let ids: Vec<Id> = (0..entries.answers.len())
        .filter(|&id| matchers.iter().any(|matches| matches(id)))
        .collect();
    if !ids.is_empty() {
        return Ok(ids);
    }
    let names = category_names(entries);
    if names.is_empty() {
        bail!(
            "it has no categories; leave out --category, put a line such as [Week 2] above each, \
             or say which column has them, as in --columns 1,2,3"
        );
    }
    bail!(
        "no category has the words '{text}'; choose from: {}",
        names.join("; ")
    )
}

/// The categories that match `text`, by name: `Week 3`, whether "week 3" or "3" was typed.
pub fn name_of(entries: &Entries, text: &str) -> String {
    let is_match = matcher(text);
    let all = entries.headings.iter().chain([&entries.prompts]);
    let names = all.flat_map(|runs| runs.ranges(entries.answers.len()));
    let matching: BTreeSet<&str> = names
        .map(|(_, name)| name)
        .filter(|name| is_match(name))
        .collect();
    Vec::from_iter(matching.into_iter().take(MAX_NAMED)).join("; ")
}

/// The categories to offer in an error, each once.
fn category_names(entries: &Entries) -> Vec<&str> {
    let count = entries.answers.len();
    // A lone heading is a title, or the name of the only sheet.
    let headings = entries
        .headings
        .iter()
        .filter(|runs| runs.ranges(count).count() > 1);
    let mut names = Vec::new();
    for (_, name) in headings
        .chain([&entries.prompts])
        .flat_map(|runs| runs.ranges(count))
    {
        if name.is_empty() || names.contains(&name) {
            continue;
        }
        if names.len() == MAX_NAMED {
            names.push("and more");
            break;
        }
        names.push(name);
    }
    names
}

/// The words of a name, in lower case.
fn words_of(text: &str) -> Vec<String> {
    text.split(|c: char| !c.is_alphanumeric() && !is_combining(c))
        .filter(|word| !word.is_empty())
        .map(|word| word.chars().map(fold_case).collect())
        .collect()
}
