//! A value of JSON or of a program.

use std::borrow::Cow;

pub enum Data<'a> {
    /// A string, and the line that it starts on.
    Text(Cow<'a, str>, u32),
    /// A number, `null` or a name.
    Bare(&'a str),
    List(Vec<Data<'a>>),
    Map(Vec<Field<'a>>),
}

pub struct Field<'a> {
    pub key: Cow<'a, str>,
    pub line: u32,
    pub value: Data<'a>,
}

impl<'a> Data<'a> {
    pub fn is_scalar(&self) -> bool {
        matches!(self, Self::Text(..) | Self::Bare(_))
    }

    pub fn into_key_of(self, value: Self, line: u32) -> Field<'a> {
        let key = match self {
            Self::Text(text, _) => text,
            Self::Bare(name) => name.into(),
            Self::List(_) | Self::Map(_) => "".into(),
        };
        Field { key, line, value }
    }

    pub fn items(&self) -> &[Self] {
        match self {
            Self::List(items) => items,
            _ => &[],
        }
    }

    pub fn fields(&self) -> &[Field<'a>] {
        match self {
            Self::Map(fields) => fields,
            _ => &[],
        }
    }

    /// Every string in it, keys aside.
    pub fn all_texts(&self) -> Box<dyn Iterator<Item = &str> + '_> {
        match self {
            Self::Text(text, _) => Box::new([text.as_ref()].into_iter()),
            Self::Bare(_) => Box::new([].into_iter()),
            Self::List(items) => Box::new(items.iter().flat_map(Self::all_texts)),
            Self::Map(fields) => Box::new(fields.iter().flat_map(|field| field.value.all_texts())),
        }
    }

    /// As one cell, in which several hints are joined.
    pub fn cell(&self) -> Cow<'_, str> {
        match self {
            Self::Text(text, _) => text.as_ref().into(),
            Self::Bare(number) if number.parse::<f64>().is_ok() => (*number).into(),
            _ => self.all_texts().collect::<Vec<_>>().join("; ").into(),
        }
    }

    /// The line of its first string or key, or 0 if it has none.
    pub fn line(&self) -> u32 {
        match self {
            Self::Text(_, line) => *line,
            Self::Bare(_) => 0,
            Self::List(items) => {
                let mut lines = items.iter().map(Self::line);
                lines.find(|&line| line > 0).unwrap_or(0)
            }
            Self::Map(fields) => fields.first().map_or(0, |field| field.line),
        }
    }
}
