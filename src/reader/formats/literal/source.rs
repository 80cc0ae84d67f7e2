//! Finding the lists of a Python or JavaScript program.

use std::collections::HashSet;

use super::data::{Data, Field};
use super::parser::{Parser, SyntaxError};
use crate::reader::shape::most;

/// A program shows what it is within so many lines.
const TOP_LINES: usize = 200;

pub fn is_program(text: &str) -> bool {
    text.lines().take(TOP_LINES).any(|line| {
        let is_function = (line.starts_with("def ") || line.starts_with("function "))
            && line.contains('(')
            && line.ends_with([':', '{', '}']);
        is_function || line.starts_with("export default ") || assigns_a_list(line)
    })
}

/// `words = [`, `const all = {` or `names = 'a b'.split()`, but not `otter = "Swims"`.
fn assigns_a_list(line: &str) -> bool {
    let Some((target, value)) = line.split_once('=') else {
        return false;
    };
    let name = target.split(':').next().unwrap_or(target);
    let keywords = ["export", "const", "let", "var"];
    let mut words = name
        .split_whitespace()
        .filter(|word| !keywords.contains(word));
    let is_name = words.next().is_some_and(|word| {
        word.chars()
            .all(|c| c.is_ascii_alphanumeric() || "_$.".contains(c))
    }) && words.next().is_none();
    let inside = value.trim().trim_start_matches(['[', '{', '(', ' ']);
    let opens_list = inside.len() < value.trim().len()
        && (inside.is_empty() || inside.contains(['"', '\'', '`']));
    let is_declared = keywords
        .iter()
        .any(|keyword| name.starts_with(&format!("{keyword} ")));
    is_name
        && (opens_list
            || is_declared
            || value.contains(".split")
            || inside.starts_with("'''")
            || inside.starts_with("\"\"\""))
}

/// Each list of words that is assigned, exported or chosen from, by its name.
pub fn lists<'a>(parser: &mut Parser<'a>) -> Result<Data<'a>, SyntaxError> {
    let mut fields = Vec::new();
    let mut list_names = HashSet::new();
    let mut name = "";
    loop {
        parser.skip_space();
        let Some(next) = parser.rest.chars().next() else {
            break;
        };
        if parser.at_string() {
            // An apostrophe in a pattern or in markup closes nothing.
            let _unclosed = parser.string();
            continue;
        }
        let word = parser.name();
        if ["append", "extend", "insert", "push", "update"].contains(&word) {
            // Only a list of words can be added to.
            if list_names.contains(name)
                && let Ok(added) = parser.value()
            {
                let value = match word {
                    "extend" | "update" => added,
                    "push" | "insert" if added.items().len() > 1 => added,
                    _ => Data::List(vec![added]),
                };
                fields.push(Field {
                    key: name.into(),
                    line: parser.line,
                    value,
                });
            }
            continue;
        }
        let starts_value = match word {
            "" => match parser.advance(next.len_utf8()) {
                "+" => parser.rest.trim_start().starts_with('['),
                sign => sign == "=",
            },
            _ => ["default", "choice"].contains(&word),
        };
        // In `WORDS: list[str] =`, the name comes before the type.
        if !word.is_empty() && !["list", "List", "str", "dict", "string"].contains(&word) {
            name = word;
        }
        if starts_value && let Some(value) = list_of_words(parser)? {
            list_names.insert(name);
            fields.push(Field {
                key: name.into(),
                line: parser.line,
                value,
            });
        }
    }
    if fields.is_empty() {
        return Err(SyntaxError::NoList);
    }
    Ok(Data::Map(fields))
}

/// Code that is no literal is passed over, but a fault in a list of strings is an error.
fn list_of_words<'a>(parser: &mut Parser<'a>) -> Result<Option<Data<'a>>, SyntaxError> {
    parser.skip_space();
    let mut inside = *parser;
    let is_list_of_strings = inside.eat('[') && {
        inside.skip_space();
        inside.at_string()
    };
    match parser.value() {
        Ok(value) => {
            // Neither the pictures of the gallows nor the alphabet.
            let is_word =
                |text: &str| text.matches(char::is_alphabetic).count() > 1 || !text.is_ascii();
            let has_words = !value.is_scalar()
                && most(value.all_texts(), |text| {
                    is_word(text) && !text.trim().contains('\n')
                });
            Ok(has_words.then_some(value))
        }
        Err(SyntaxError::Expected(_)) if !is_list_of_strings => Ok(None),
        Err(error) => Err(error),
    }
}
