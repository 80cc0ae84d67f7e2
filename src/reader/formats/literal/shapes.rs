//! From nested values to blocks: lists of words, pairs or records, and categories of those.

use std::borrow::Cow;

use super::data::{Data, Field};
use crate::reader::block::{Block, Header, Kind, Row, Sink};
use crate::reader::fate::Why;
use crate::reader::names::{self, Meaning};
use crate::reader::options::Options;
use crate::reader::shape::{is_wordy, most, word_count};

/// A record's keys beyond these are passed over.
const MAX_KEYS: usize = 64;

pub struct Shapes<'a> {
    pub options: &'a Options,
    pub sink: &'a mut dyn Sink,
}

impl Shapes<'_> {
    /// `depth` is that of the next heading.
    pub fn read(&mut self, data: &Data, depth: usize) {
        match data {
            Data::List(items) => self.list(items, depth),
            Data::Map(_) => self.map(data, depth),
            Data::Text(..) | Data::Bare(_) => {}
        }
    }

    fn block<'a>(&mut self, kind: Kind, header: Header, rows: impl Iterator<Item = Row<'a>> + 'a) {
        self.sink.block(Block {
            header,
            ..Block::new("line", kind, rows)
        });
    }

    fn list(&mut self, items: &[Data], depth: usize) {
        let width = items.first().map_or(0, |item| item.items().len());
        let is_row =
            |item: &Data| (1..=width).contains(&item.items().len()) && item.items()[0].is_scalar();
        let is_pair = |item: &Data| match item.fields() {
            [only] => only.value.is_scalar() && names::meaning(&only.key).is_none(),
            _ => false,
        };
        let has_columns = |item: &Data| self.options.columns.is_some() && !item.fields().is_empty();
        if most(items, Data::is_scalar) {
            let texts = items.iter().filter(|item| !matches!(item, Data::Bare(_)));
            self.block(
                Kind::Cards,
                Header::Unknown,
                texts.map(|item| Row::line(item.line(), item.cell())),
            );
        } else if items.iter().all(is_row) {
            let rows = items
                .iter()
                .map(|item| Row::of_cells(item.line(), item.items().iter().map(Data::cell)));
            self.block(Kind::Cells, Header::Likely, rows);
        } else if items.iter().all(is_pair) {
            self.pairs(items.iter().flat_map(Data::fields));
        } else if most(items, |item| is_record(item) || has_columns(item)) {
            self.records(items.iter().map(|item| (None, item)));
        } else {
            for item in items {
                // An object that holds a list is named by its first string.
                let name = item
                    .fields()
                    .iter()
                    .find(|field| matches!(field.value, Data::Text(..)));
                self.sink
                    .heading(depth, &name.map_or("".into(), |field| field.value.cell()));
                self.read(item, depth + 1);
            }
        }
    }

    fn map(&mut self, data: &Data, depth: usize) {
        let fields = data.fields();
        let values = || fields.iter().map(|field| &field.value);
        let has_key = |value: &Data, meaning| {
            value
                .fields()
                .iter()
                .any(|field| names::meaning(&field.key) == Some(meaning))
        };
        let has_word = |value| has_key(value, Meaning::Answer) || has_key(value, Meaning::Vague);
        let are_records = fields.len() > 1 && most(values(), is_record);
        let is_hints = |value: &Data| {
            most(value.items(), |item| {
                item.is_scalar() && word_count(&item.cell()) > 2
            })
        };
        let are_hinted =
            fields.len() > 1 && values().all(is_hints) && !has_key(data, Meaning::Answer);

        if is_record(data)
            && has_key(data, Meaning::Answer)
            && has_key(data, Meaning::Hint)
            && fields
                .iter()
                .all(|field| names::meaning(&field.key).is_some())
        {
            self.records([(None, data)].into_iter());
        } else if are_hinted || values().all(Data::is_scalar) {
            self.pairs(fields.iter());
        } else if are_records && values().all(has_word) {
            self.records(values().map(|value| (None, value)));
        } else if are_records && most(values(), |value| has_key(value, Meaning::Hint)) {
            self.records(fields.iter().map(|field| (Some(&*field.key), &field.value)));
        } else {
            self.categories(fields, depth);
        }
    }

    /// Each key is a word with its hint, unless it is only a number.
    fn pairs<'a>(&mut self, fields: impl Iterator<Item = &'a Field<'a>> + 'a) {
        let row = |Field { key, line, value }: &'a Field| match value {
            _ if !is_wordy(key) => Row::line(*line, value.cell()),
            Data::Bare(_) => Row::line(*line, &**key),
            _ => Row::of_cells(*line, [Cow::from(&**key), value.cell()]),
        };
        self.block(Kind::Cards, Header::Unknown, fields.map(row));
    }

    /// Objects are rows, and their keys the header. Each may come with its word.
    fn records<'a>(
        &mut self,
        records: impl Iterator<Item = (Option<&'a str>, &'a Data<'a>)> + Clone + 'a,
    ) {
        let mut keys: Vec<&str> = Vec::new();
        for (word, record) in records.clone() {
            let own_keys = record.fields().iter().map(|field| &*field.key);
            for key in word.and(Some("word")).into_iter().chain(own_keys) {
                if keys.len() < MAX_KEYS && !keys.contains(&key) {
                    keys.push(key);
                }
            }
        }
        let header = Header::Given(keys.iter().map(ToString::to_string).collect());
        let row = move |(word, record): (Option<&'a str>, &'a Data)| {
            let cell = |key: &&str| match record.fields().iter().find(|field| field.key == *key) {
                Some(field) => field.value.cell(),
                None if *key == keys[0] && record.fields().is_empty() && word.is_none() => {
                    record.cell()
                }
                None if *key == "word" => word.unwrap_or_default().into(),
                None => "".into(),
            };
            Row::of_cells(record.line(), keys.iter().map(cell))
        };
        self.block(Kind::Cells, header, records.map(row));
    }

    /// Each list is a category. But where one is called "words", only such lists are played.
    fn categories(&mut self, fields: &[Field], depth: usize) {
        let (scalars, lists): (Vec<&Field>, Vec<&Field>) =
            fields.iter().partition(|field| field.value.is_scalar());
        for Field { key, .. } in scalars {
            self.sink
                .notes()
                .remark(format!("{key} is not played, as it is no list"));
        }
        let has_words_key = lists
            .iter()
            .any(|list| names::mentions(&list.key, Meaning::Answer));
        let is_unused = |list: &Field| {
            names::meaning(&list.key) == Some(Meaning::Unused)
                && !list.key.contains(char::is_numeric)
        };
        let is_hints = |list: &Field| names::meaning(&list.key) == Some(Meaning::Hint);
        let is_played = |list: &&Field| {
            // Among many categories, any name may be one.
            let is_beside =
                lists.len() == 2 && is_unused(list) || lists.len() > 1 && is_hints(list);
            self.options.asks_for(&list.key)
                || if has_words_key {
                    names::mentions(&list.key, Meaning::Answer)
                } else {
                    !is_beside
                }
        };
        let (mut played, mut others): (Vec<&Field>, Vec<&Field>) =
            lists.iter().partition(|list| is_played(list));
        if played.is_empty() {
            played.append(&mut others);
        }

        for Field { key, value, .. } in &played {
            let only_wraps = played.len() == 1 && depth > 0 && !self.options.asks_for(key);
            if !only_wraps {
                self.sink.heading(depth, key);
            }
            match others
                .iter()
                .position(|list| is_hints(list) && are_parallel(value, &list.value))
            {
                Some(at) => self.words_and_hints(value, &others.remove(at).value),
                None => self.read(value, depth + usize::from(!only_wraps)),
            }
        }
        for list in others {
            let why = if is_unused(list) && has_words_key {
                Why::Outside
            } else {
                Why::Beside
            };
            let field =
                |it: &Field| Row::of_cells(it.line, [it.key.to_string(), it.value.cell().into()]);
            let item = |it: &Data| Row::line(it.line(), it.cell().into_owned());
            let fields = list.value.fields().iter().map(field);
            let mut rows = fields.chain(list.value.items().iter().map(item));
            self.sink
                .leave_out(&format!("{}, line", list.key), why, &mut rows);
        }
    }

    fn words_and_hints(&mut self, words: &Data, hints: &Data) {
        let pairs = words.items().iter().zip(hints.items());
        let rows = pairs.map(|(word, hint)| Row::of_cells(word.line(), [word.cell(), hint.cell()]));
        self.block(Kind::Cards, Header::Unknown, rows);
    }
}

/// An object is one entry, unless it holds the list of words.
fn is_record(data: &Data) -> bool {
    let has_word = data.fields().iter().any(|field| {
        field.value.is_scalar() && names::meaning(&field.key) == Some(Meaning::Answer)
    });
    let holds_list = |field: &Field| {
        !field.value.items().is_empty()
            && !matches!(
                names::meaning(&field.key),
                Some(Meaning::Hint | Meaning::Language | Meaning::Unused)
            )
    };
    let holds_words = |field: &Field| {
        !field.value.is_scalar() && names::meaning(&field.key) == Some(Meaning::Answer)
    };
    let mut fields = data.fields().iter();
    fields.len() > 0 && (has_word || !fields.any(|field| holds_list(field) || holds_words(field)))
}

fn are_parallel(words: &Data, hints: &Data) -> bool {
    let (words, hints) = (words.items(), hints.items());
    !words.is_empty() && words.len() == hints.len() && words.iter().all(Data::is_scalar)
}
