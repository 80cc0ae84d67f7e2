//! Lists in JSON, and in a program of any language. Nothing is run.

mod data;
mod parser;
mod shapes;
mod source;

use anyhow::{Result, anyhow};

use crate::reader::block::Sink;
use crate::reader::options::Options;
use data::Data;
use parser::{Parsed, Parser, unfenced};

/// False if the text is neither JSON nor a program.
pub fn read(text: &str, extension: &str, options: &Options, sink: &mut dyn Sink) -> Result<bool> {
    let text = unfenced(text);
    let (form, parsed) = match json(text) {
        Some(parsed) => ("JSON", parsed),
        None if let Some(parsed) = source::lists(text, extension) => ("a program", parsed),
        None => return Ok(false),
    };
    let data = parsed.map_err(|(line, error)| anyhow!("line {line}: {error}"))?;
    sink.notes().describe(form);
    shapes::Shapes { options, sink }.read(&data, 0);
    Ok(true)
}

/// One value, or one to a line. `None` if the text is something else.
fn json(text: &str) -> Option<Parsed<'_>> {
    let (mut parser, mut values) = (Parser::new(text), Vec::new());
    // A fault in a first line such as `['Tis true]` only shows that it is a section.
    let (first_line, rest) = text.trim().split_once('\n').unwrap_or_default();
    let may_be_section = first_line.ends_with(']') && !rest.ends_with([']', '}']);
    while values.is_empty() || !parser.rest.is_empty() {
        let start = parser.rest.trim_start();
        let inside = start.strip_prefix(['[', '{'])?.trim_start();
        if !inside.starts_with(['"', '\'', '[', '{', '(', ']', '}', '/']) && !start.starts_with('{')
        {
            return None;
        }
        match parser.value() {
            Ok(value) => values.push(value),
            Err(_) if values.is_empty() && may_be_section => return None,
            Err(_) if start.starts_with('{') && !inside.starts_with(['"', '\'']) => return None,
            Err(error) => return Some(Err((parser.line, error))),
        }
        let _has_end = parser.eat(',') || parser.eat(';');
        parser.skip_space();
    }
    Some(Ok(match values.len() {
        1 => values.remove(0),
        _ => Data::List(values),
    }))
}
