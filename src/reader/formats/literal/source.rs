//! Finding the lists of quoted strings in a program, whatever its language.

use super::data::{Data, Field};
use super::parser::{Parsed, Parser, SyntaxError};
use crate::reader::shape::{is_one_of, most};

const EXTENSIONS: &str =
    "py js mjs jsx ts tsx java kt scala cs c h cc cpp hpp go rs swift rb php pl lua dart r";

/// A line of code may end in a word if it has one of these.
const KEYWORDS: &str =
    "import def return pass break continue class namespace package end else php puts";
const ADDS_TO_A_LIST: &str = "append extend insert push update add push_back";

/// Text that has shown no list by this line is no program, unless its name says so.
const TOP_LINES: u32 = 2000;

/// Each list of words that is assigned, returned or chosen from, by its name. `None` unless
/// the `extension` is a program's, or there is a list and most lines end as code does.
pub fn lists<'a>(text: &'a str, extension: &str) -> Option<Parsed<'a>> {
    let is_named = is_one_of(extension, EXTENSIONS);
    let (mut parser, mut fields, mut fault) = (Parser::new(text), Vec::<Field>::new(), None);
    let (mut lines, mut plain_lines) = (0, 0);
    let has_list = |fields: &[Field]| fields.iter().any(|it| has_words(&it.value));
    while !parser.rest.is_empty() && (is_named || lines != TOP_LINES || has_list(&fields)) {
        match statement(&mut parser, &mut fields) {
            Ok(is_code) => plain_lines += u32::from(!is_code),
            Err(error @ SyntaxError::Expected(_)) => _ = fault.get_or_insert((parser.line, error)),
            Err(error) => return Some(Err((parser.line, error))),
        }
        lines += 1;
        parser.skip_space();
    }
    fields.retain(|field| has_words(&field.value));
    let is_code = (fault.is_some() || !fields.is_empty()) && plain_lines * 2 < lines;
    (is_named || is_code).then_some(match fault {
        Some(fault) => Err(fault),
        None if fields.is_empty() => Err((parser.line, SyntaxError::NoList)),
        None => Ok(Data::Map(fields)),
    })
}

/// Takes a line, with any list that starts on it. Returns whether it ends as code does.
fn statement<'a>(
    parser: &mut Parser<'a>,
    fields: &mut Vec<Field<'a>>,
) -> Result<bool, SyntaxError> {
    let (mut name, mut last, mut has_keyword) = ("", "", false);
    // The name is settled by the `=`, or by a `:` or `[` before a type or a size.
    let (mut is_name_settled, mut wants_value) = (false, false);
    loop {
        let (line, before) = (parser.line, parser.rest.len());
        parser.skip_space();
        let goes_on =
            last.is_empty() || last == "=" || (wants_value && parser.rest.starts_with('{'));
        let (Some(next), true) = (parser.rest.chars().next(), parser.line == line || goes_on)
        else {
            let is_plain = last.ends_with(|c: char| c.is_alphabetic() || ".?!".contains(c));
            return Ok(has_keyword || !is_plain);
        };
        let follows_name = parser.rest.len() == before
            && last.ends_with(|c: char| c.is_alphanumeric() || c == ']');
        let is_value = parser.at_string()
            || "({".contains(next)
            || (next == '[' && !follows_name && last != "/");
        wants_value |= parser.rest.starts_with("{\"");
        if is_one_of(last, ADDS_TO_A_LIST) && next == '(' {
            add_to(fields.iter_mut().rfind(|it| it.key == name), last, parser);
            last = ")";
        } else if is_value && wants_value {
            // A call with a few strings, as in `replace("ae", "oe")`, makes no list.
            let is_call = follows_name && next == '(' && last != "choice";
            let is_list = |value: &Data| !is_call || !(1..3).contains(&value.items().len());
            if let Some(value) = list_of_words(parser)?.filter(is_list) {
                let (key, line) = (name.into(), parser.line);
                fields.push(Field { key, line, value });
            }
            last = ")";
        } else if parser.at_string() && last != "&" {
            // An apostrophe in a pattern or in markup closes nothing.
            last = parser.string().map_or("word", |_| "'");
        } else if let word = parser.name()
            && !word.is_empty()
        {
            has_keyword |= is_one_of(word, KEYWORDS);
            wants_value |= is_one_of(word, "default choice return");
            if !is_name_settled && !is_one_of(word, ADDS_TO_A_LIST) {
                name = word;
            }
            last = word;
        } else {
            let is_pair = matches!(parser.rest.get(..2), Some("::" | "[]" | "==" | "!="));
            last = parser.advance(if is_pair { 2 } else { next.len_utf8() });
            is_name_settled = last != ";" && (is_name_settled || ["=", ":", "["].contains(&last));
            wants_value = last != ";" && (wants_value || last == "=");
        }
    }
}

/// Takes the arguments of a `method` such as `append`, and adds them to the `list` if there is one.
fn add_to<'a>(list: Option<&mut Field<'a>>, method: &str, parser: &mut Parser<'a>) {
    let (Ok(added), Some(Field { value, .. })) = (parser.value(), list) else {
        return;
    };
    match (value, added) {
        (Data::Map(fields), Data::Map(added)) => fields.extend(added),
        (Data::List(items), Data::List(added)) if method != "append" => items.extend(added),
        (Data::List(items), added) if has_words(&added) => items.push(added),
        _ => {}
    }
}

/// Code that is no literal is passed over, but a fault in a list of strings is an error.
/// An empty list counts, as it may be added to.
fn list_of_words<'a>(parser: &mut Parser<'a>) -> Result<Option<Data<'a>>, SyntaxError> {
    let mut inside = *parser;
    let is_list_of_strings = inside.eat('[') && {
        inside.skip_space();
        inside.at_string()
    };
    match parser.value() {
        Ok(Data::List(items)) if items.is_empty() => Ok(Some(Data::List(items))),
        Ok(value) => Ok((!value.is_scalar() && has_words(&value)).then_some(value)),
        Err(SyntaxError::Expected(_)) if !is_list_of_strings => Ok(None),
        Err(error) => Err(error),
    }
}

/// Neither the pictures of the gallows nor the alphabet.
fn has_words(value: &Data) -> bool {
    most(value.all_texts(), |text| {
        let is_word = text.matches(char::is_alphabetic).count() > 1 || !text.is_ascii();
        is_word && !text.trim().contains('\n')
    })
}
