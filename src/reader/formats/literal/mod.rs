//! Lists in JSON, Python and JavaScript. Nothing is run.

mod data;
mod parser;
mod shapes;
mod source;

use anyhow::{Result, anyhow};

use crate::reader::block::Sink;
use crate::reader::options::Options;
use data::Data;
use parser::{Parser, SyntaxError, unfenced};

/// False if the text is neither JSON nor a program.
pub fn read(text: &str, options: &Options, sink: &mut dyn Sink) -> Result<bool> {
    let text = unfenced(text);
    let mut parser = Parser::new(text);
    let (form, parsed) = if is_json(text) {
        ("JSON", json(&mut parser))
    } else if source::is_program(text) {
        ("a program", source::lists(&mut parser))
    } else {
        return Ok(false);
    };
    let data = parsed.map_err(|error| anyhow!("line {}: {error}", parser.line))?;
    sink.notes().describe(form);
    shapes::Shapes { options, sink }.read(&data, 0);
    Ok(true)
}

/// `[Zoo]` starts with a bracket too, but no string or bracket follows that.
fn is_json(text: &str) -> bool {
    let text = text.trim();
    let Some(rest) = text.strip_prefix(['[', '{']) else {
        return false;
    };
    let rest = rest.trim_start();
    let is_closed = text.ends_with([']', '}']) && text.contains(['"', '\'']) && text.contains(',');
    rest.starts_with(['"', '[', '{', ']', '}'])
        || (is_closed && (text.starts_with('{') || rest.starts_with('\'')))
}

/// One value, or one to a line.
fn json<'a>(parser: &mut Parser<'a>) -> Result<Data<'a>, SyntaxError> {
    let mut values = Vec::new();
    while !parser.rest.is_empty() {
        values.push(parser.value()?);
        let _has_end = parser.eat(',') || parser.eat(';');
        parser.skip_space();
    }
    Ok(if values.len() == 1 {
        values.remove(0)
    } else {
        Data::List(values)
    })
}
