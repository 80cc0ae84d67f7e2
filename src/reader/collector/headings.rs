//! Whether the headings of a file are categories. That is known only at its end.

use std::collections::HashSet;
use std::mem;

use crate::reader::diagnostics::{Diagnostics, Skip};
use crate::reader::entries::Entries;
use crate::text::strings::Runs;

/// Past this many, likely headings go unreported.
const MAX_KEPT: usize = 10_000;

/// The rows that only looked like headings.
#[derive(Default)]
pub struct LikelyHeadings(Vec<LikelyHeading>);

pub struct LikelyHeading {
    pub unit: String,
    pub number: u32,
    /// What it is if it turns out to start no category.
    pub otherwise: Skip,
}

impl LikelyHeadings {
    pub fn push(&mut self, heading: LikelyHeading) {
        if self.0.len() < MAX_KEPT {
            self.0.push(heading);
        }
    }

    /// Shows headings as prompts where there are several, the inner ones first.
    /// One alone is a title.
    pub fn settle(self, entries: &mut Entries, diagnostics: &mut Diagnostics) {
        let count = entries.answers.len();
        let [outer, inner] = mem::take(&mut entries.headings);
        let groups = |headings: &Runs| headings.ranges(count).count();
        let has_sheets = are_several(&outer, count);
        let are_convincing = if self.0.is_empty() {
            true
        } else if has_sheets {
            // With one to a sheet, they are the sheets' titles.
            groups(&inner) > groups(&outer)
        } else {
            // Guessed headings must sort all the entries into groups.
            !inner.get(0).is_empty() && groups(&inner) < count as usize
        };
        let are_categories = are_convincing && are_several(&inner, count);
        if are_categories {
            entries.show_as_prompts(&inner);
        }
        if has_sheets {
            entries.show_as_prompts(&outer);
        }
        entries.headings = [outer, inner];

        for LikelyHeading {
            unit,
            number,
            otherwise,
        } in self.0
        {
            let why = if are_categories {
                Skip::Heading
            } else if has_sheets && !are_convincing {
                Skip::Title
            } else {
                otherwise
            };
            diagnostics.skip(&unit, number, why);
        }
    }
}

/// Whether two or more names have some of the first `count` entries under them.
fn are_several(headings: &Runs, count: u32) -> bool {
    let mut names = HashSet::new();
    for (_, name) in headings.ranges(count).filter(|(_, name)| !name.is_empty()) {
        names.insert(name);
        if names.len() > 1 {
            return true;
        }
    }
    false
}
