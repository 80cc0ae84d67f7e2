//! What a subcommand prints. The renderer decides between words and JSON.

use std::io::{self, Write};

use serde_json::Value;

use super::line::{Colour, Line};
use super::table::json_object;
use super::view::{Renderer, View};

/// One result, which can be put both ways.
pub trait Report {
    fn lines(&self, view: View) -> Vec<Line>;

    /// The fields of its JSON object, in order.
    fn fields(&self) -> Vec<(&'static str, Value)>;

    fn print(&self, view: View, output: &mut dyn Write) -> io::Result<()> {
        match view.renderer {
            Renderer::Json => writeln!(output, "{}", json_object(self.fields())),
            _ => view.print(output, &self.lines(view), Colour::Off),
        }
    }
}
