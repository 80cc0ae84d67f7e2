//! A parser for JSON that also takes what programs add to it:
//! comments, other quotes, bare keys, tuples, trailing commas and `.split()`.

use std::borrow::Cow;
use std::fmt;

use super::data::Data;

const MAX_DEPTH: usize = 64;

/// This many fit in half a gigabyte.
const MAX_VALUES: usize = 4_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SyntaxError {
    Expected(&'static str),
    TooDeep,
    TooMany,
    NoList,
}

impl fmt::Display for SyntaxError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Expected(what) => write!(
                f,
                "{what} is missing; mend it, or give --separator none if this is a plain list"
            ),
            Self::NoList => write!(
                f,
                "the program ends, and no list of quoted words was found; \
                 copy the words into a text file, or give --separator none if it is one"
            ),
            Self::TooDeep => write!(
                f,
                "lists are nested more than {MAX_DEPTH} deep; flatten them"
            ),
            Self::TooMany => write!(
                f,
                "more than 4 million values; split the file, or put one word on each line"
            ),
        }
    }
}

/// A value, or else a line and its fault.
pub type Parsed<'a> = Result<Data<'a>, (u32, SyntaxError)>;

#[derive(Clone, Copy)]
pub struct Parser<'a> {
    pub rest: &'a str,
    pub line: u32,
    /// How many have been made, and in how many lists the next will stand.
    values: usize,
    depth: usize,
}

fn is_name(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '$'
}

impl<'a> Parser<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            rest: text,
            line: 1,
            values: 0,
            depth: 0,
        }
    }

    pub fn advance(&mut self, bytes: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(bytes);
        self.line += taken.bytes().filter(|&byte| byte == b'\n').count() as u32;
        self.rest = rest;
        taken
    }

    pub fn take_while(&mut self, is_taken: impl Fn(char) -> bool) -> &'a str {
        self.advance(self.rest.len() - self.rest.trim_start_matches(is_taken).len())
    }

    pub fn name(&mut self) -> &'a str {
        self.take_while(is_name)
    }

    /// Passes over white space and comments.
    pub fn skip_space(&mut self) {
        loop {
            self.take_while(char::is_whitespace);
            let end = match self.rest.as_bytes() {
                [b'#', ..] | [b'/', b'/', ..] | [b'\\', b'\n', ..] => "\n",
                [b'/', b'*', ..] => "*/",
                _ => return,
            };
            self.advance(
                self.rest
                    .find(end)
                    .map_or(self.rest.len(), |at| at + end.len()),
            );
        }
    }

    /// Passes over `sign` if it comes next, and says whether it did.
    pub fn eat(&mut self, sign: char) -> bool {
        self.skip_space();
        let is_next = self.rest.starts_with(sign);
        if is_next {
            self.advance(1);
        }
        is_next
    }

    pub fn at_string(&self) -> bool {
        self.rest
            .strip_prefix(['r', 'u', 'f'])
            .unwrap_or(self.rest)
            .starts_with(['"', '\'', '`'])
    }

    pub fn value(&mut self) -> Result<Data<'a>, SyntaxError> {
        self.skip_space();
        self.count(1)?;
        let value = if self.at_string() {
            self.strings()?
        } else if self.rest.starts_with(['[', '{', '(']) {
            self.collection()?
        } else {
            let name = self.take_while(|c| is_name(c) || "+-.".contains(c));
            if name.is_empty() {
                return Err(SyntaxError::Expected("a value"));
            }
            if name == "new" || self.rest.starts_with("::") {
                self.take_while(|c| is_name(c) || " :".contains(c));
            }
            if !self.rest.starts_with('(') {
                return Ok(Data::Bare(name));
            }
            // What a call is given is the nearest that we come to its result.
            self.collection()?
        };
        self.methods(value)
    }

    fn count(&mut self, values: usize) -> Result<(), SyntaxError> {
        self.values += values;
        match self.values {
            ..=MAX_VALUES => Ok(()),
            _ => Err(SyntaxError::TooMany),
        }
    }

    /// Takes calls such as `.lower()`, of which only a split makes a difference.
    fn methods(&mut self, mut value: Data<'a>) -> Result<Data<'a>, SyntaxError> {
        while self.rest.starts_with('.') {
            self.advance(1);
            let name = self.name();
            let argument = if self.rest.starts_with('(') {
                self.collection()?
            } else {
                Data::Bare("")
            };
            if let (Data::Text(text, line), "split" | "splitlines") = (&value, name) {
                let sign = argument.all_texts().next();
                let pieces: Box<dyn Iterator<Item = &str>> = match (name, sign) {
                    // This makes a list of letters, which are no words.
                    (_, Some("")) => Box::new([].into_iter()),
                    ("splitlines", None) => Box::new(text.lines()),
                    (_, None | Some(" ")) => Box::new(text.split_whitespace()),
                    (_, Some(sign)) => Box::new(text.split(sign)),
                };
                let pieces: Vec<Data> = pieces
                    .filter(|piece| !piece.trim().is_empty())
                    .take(MAX_VALUES)
                    .map(|piece| Data::Text(piece.to_owned().into(), *line))
                    .collect();
                self.count(pieces.len())?;
                value = Data::List(pieces);
            }
        }
        Ok(value)
    }

    fn collection(&mut self) -> Result<Data<'a>, SyntaxError> {
        let (close, missing) = match self.advance(1) {
            "[" => (']', "a comma or ]"),
            "{" => ('}', "a comma or }"),
            _ => (')', "a comma or )"),
        };
        self.depth += 1;
        if self.depth > MAX_DEPTH {
            return Err(SyntaxError::TooDeep);
        }
        let (mut items, mut fields, mut has_comma) = (Vec::new(), Vec::new(), false);
        while !self.eat(close) {
            let line = self.line;
            let first = self.value()?;
            self.skip_space();
            if self.rest.starts_with("=>")
                || (close != ']' && first.is_scalar() && self.rest.starts_with(':'))
            {
                self.take_while(|c| "=>:".contains(c));
                fields.push(first.into_key_of(self.value()?, line));
            } else if matches!(first, Data::Bare(_)) && self.eat('=') {
                // Python names an argument so, and JavaScript an item on its way into a list.
                let value = self.value()?;
                if close == ']' || !value.fields().is_empty() {
                    items.push(value);
                } else {
                    fields.push(first.into_key_of(value, line));
                }
            } else {
                items.push(first);
            }
            if self.eat(',') {
                has_comma = true;
            } else if !self.rest.starts_with(close) {
                return Err(SyntaxError::Expected(missing));
            }
        }
        self.depth -= 1;
        items.shrink_to_fit();
        fields.shrink_to_fit();
        let is_only_brackets = close == ')' && !has_comma;
        if is_only_brackets && let Some(inside) = items.pop() {
            Ok(inside)
        } else if items.is_empty() && !fields.is_empty() {
            Ok(Data::Map(fields))
        } else {
            Ok(Data::List(items))
        }
    }

    /// A string, and any that a `+` or, as in Python's brackets, mere space joins to it.
    fn strings(&mut self) -> Result<Data<'a>, SyntaxError> {
        let (line, mut text) = (self.line, self.string()?);
        loop {
            let mut ahead = *self;
            let is_added = ahead.eat('+');
            ahead.skip_space();
            // Without a space at the seam, it is a comma that has been forgotten.
            let is_joined_by_space = self.depth > 0 && text.ends_with([' ', ',', '\n']);
            if !ahead.at_string() || !(is_added || is_joined_by_space) {
                return Ok(Data::Text(text, line));
            }
            *self = ahead;
            text.to_mut().push_str(&self.string()?);
        }
    }

    /// After a fault the parser stands where the string should have ended.
    pub fn string(&mut self) -> Result<Cow<'a, str>, SyntaxError> {
        let is_raw = self.take_while(char::is_alphabetic) == "r";
        let is_triple = self.rest.starts_with("\"\"\"") || self.rest.starts_with("'''");
        let quote = self.advance(if is_triple { 3 } else { 1 });
        let (bytes, mut end) = (self.rest.as_bytes(), 0);
        while !bytes[end..].starts_with(quote.as_bytes()) {
            match bytes[end..] {
                [b'\\', _, ..] => end += 2,
                [byte, ..] if byte != b'\n' || is_triple || quote == "`" => end += 1,
                _ => {
                    self.advance(end);
                    return Err(SyntaxError::Expected("a closing quote"));
                }
            }
        }
        let text = self.advance(end);
        self.advance(quote.len());
        Ok(if is_raw || !text.contains('\\') {
            text.into()
        } else {
            unescaped(text).into()
        })
    }
}

/// An escape that cannot be read becomes U+FFFD, so that its word is reported.
fn unescaped(mut text: &str) -> String {
    // In UTF-16, as JSON writes a rare character as two escapes.
    let mut units = Vec::new();
    while let Some((before, escape)) = text.split_once('\\') {
        units.extend(before.encode_utf16());
        let (code, length) = escaped(escape).unwrap_or((0xfffd, 0));
        match char::from_u32(code) {
            // A backslash at the end of a line only joins it to the next.
            Some('\n') if escape.starts_with('\n') => {}
            Some(c) => units.extend(&*c.encode_utf16(&mut [0; 2])),
            None => units.push(u16::try_from(code).unwrap_or(0xfffd)),
        }
        text = &escape[length..];
    }
    units.extend(text.encode_utf16());
    String::from_utf16_lossy(&units)
}

/// The code that follows a backslash, and the bytes that it is written in.
fn escaped(text: &str) -> Option<(u32, usize)> {
    let hex = |from: usize, to: usize| u32::from_str_radix(text.get(from..to)?, 16).ok();
    Some(match text.chars().next()? {
        'u' if text.starts_with("u{") => {
            let end = text.bytes().take(10).position(|byte| byte == b'}')?;
            (hex(2, end)?, end + 1)
        }
        '0'..='7' => {
            let digits = text
                .bytes()
                .take(3)
                .take_while(|byte| (b'0'..=b'7').contains(byte))
                .count();
            (u32::from_str_radix(&text[..digits], 8).ok()?, digits)
        }
        'x' => (hex(1, 3)?, 3),
        'u' => (hex(1, 5)?, 5),
        'U' => (hex(1, 9)?, 9),
        'n' => (u32::from('\n'), 1),
        't' => (u32::from('\t'), 1),
        'r' | 'f' | 'b' => (u32::from(' '), 1),
        other => (other.into(), other.len_utf8()),
    })
}

/// Text without the Markdown fence that it was copied with, but with all its lines.
pub fn unfenced(text: &str) -> &str {
    let inside = text
        .strip_prefix("```")
        .and_then(|rest| rest.trim_end().strip_suffix("```"));
    inside.map_or(text, |inside| {
        inside.trim_start_matches(char::is_alphanumeric)
    })
}
