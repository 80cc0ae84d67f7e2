//! The roles of columns that have names.

use super::columns::{Layout, Roles, Table};
use super::header::Names;
use crate::reader::names::{self, Meaning};
use crate::reader::options::Options;
use crate::reader::shape::is_list;

/// The layout that a header gives, if it names the words or their hints, or has a
/// heading such as "Week 3" over each column.
pub fn named_columns(table: &Table, header: &Names, options: &Options) -> Option<Layout> {
    let names = &header.cells;
    let filled: Vec<&String> = names.iter().filter(|name| !name.is_empty()).collect();
    if filled.len() > 1 && filled.iter().all(|name| names::is_numbered_heading(name)) {
        return Some(Layout::EachColumn);
    }
    let is_telling = |name: &&String| {
        [
            Meaning::Answer,
            Meaning::Hint,
            Meaning::Language,
            Meaning::Vague,
        ]
        .into_iter()
        .any(|meaning| names::mentions(name, meaning))
    };
    if !filled.iter().any(is_telling) || (!header.is_sure && names.len() > 2) {
        return None;
    }

    // Each role takes its column out of those that are free. Full ones go first.
    let name_of = |index: usize| names.get(index).map_or("", String::as_str);
    let mut free: Vec<_> = table.columns.iter().collect();
    let mut take = |meaning| {
        let ranked = free.iter().filter_map(|column| {
            Some((
                !column.is_full,
                names::rank(name_of(column.index), meaning)?,
                column.index,
            ))
        });
        let (.., index) = ranked.min()?;
        free.retain(|column| column.index != index);
        Some(index)
    };
    let named = [Meaning::Answer, Meaning::Hint, Meaning::Prompt].map(&mut take);
    let [named_answer, named_hint, prompt] = named;
    let mut others: Vec<usize> = Vec::new();
    for column in table.without_noise() {
        if column.is_full
            && !named.contains(&Some(column.index))
            && names::may_hold_text(name_of(column.index))
        {
            others.push(column.index);
        }
    }
    if named_answer.is_none() && others.is_empty() {
        return None;
    }
    let answer = named_answer.unwrap_or_else(|| others.remove(0));
    // "Word 2" beside "Word 1" starts another list.
    let is_same_name = |a, b| names::words_of(name_of(a)) == names::words_of(name_of(b));
    let is_again = |&other: &usize| !name_of(answer).is_empty() && is_same_name(other, answer);
    others.retain(|other| !is_again(other));
    others.sort_by_key(|&index| names::meaning(name_of(index)) != Some(Meaning::Language));
    // Beside a mere "Name", one other column is its hint, but several are just facts.
    let has_facts = names::meaning(name_of(answer)) == Some(Meaning::Vague) && others.len() > 1;
    let hint = if has_facts {
        named_hint
    } else {
        named_hint.or(others.first().copied())
    };

    let heading = names::position(names, "deck").or(asked_column(names, options));
    let has_lists = named_answer.is_some()
        && table
            .columns
            .iter()
            .any(|column| column.index == answer && column.is(is_list));
    let starts = [answer]
        .into_iter()
        .chain((answer + 1..names.len()).filter(is_again));
    // A list beside the first has hints of its own only if their name comes again too.
    let own_hint = |hint: usize, start: usize| {
        let shifted = hint + start - answer;
        if is_same_name(shifted, hint) {
            shifted
        } else {
            hint
        }
    };
    let roles = starts.map(|start| Roles {
        answer: start,
        hint: hint.map(|hint| own_hint(hint, start)),
        prompt,
        heading,
        has_lists,
    });
    Some(Layout::Roles(roles.collect()))
}

/// For `--category "week 3"`, the column called "Week".
fn asked_column(names: &[String], options: &Options) -> Option<usize> {
    let (name, _value) = options.category.as_ref()?.split_once(' ')?;
    names::position(names, &name.to_lowercase())
}

/// A card's first field that may hold text, and the next that is ever filled.
pub fn front_and_back(table: &Table, names: &[String]) -> Layout {
    let may_hold_text = |index: &usize| {
        names
            .get(*index)
            .is_none_or(|name| names::may_hold_text(name))
    };
    let answer = (0..).find(may_hold_text).unwrap_or(0);
    let later = table
        .columns
        .iter()
        .map(|column| column.index)
        .filter(|&index| index > answer);
    Layout::Roles(vec![Roles {
        answer,
        hint: later
            .chain([names.len().max(answer + 1)])
            .find(may_hold_text),
        heading: names::position(names, "deck"),
        ..Roles::default()
    }])
}
