//! Millions of short strings in little more memory than their text.

use std::ops::Range;

/// A list of strings in one buffer, which must stay under 4 GB.
#[derive(Clone, Debug, Default)]
pub struct Strings {
    /// The strings run together.
    text: String,
    /// Where in `text` each string ends.
    ends: Vec<u32>,
}

impl Strings {
    #[inline]
    pub fn push(&mut self, string: &str) {
        self.text.push_str(string);
        self.ends.push(self.text.len() as u32);
    }

    pub fn len(&self) -> u32 {
        self.ends.len() as u32
    }

    /// About how much memory it fills.
    pub fn bytes(&self) -> usize {
        self.text.len() + size_of_val(&self.ends[..])
    }

    #[inline]
    pub fn get(&self, index: u32) -> &str {
        let index = index as usize;
        let start = if index == 0 { 0 } else { self.ends[index - 1] };
        &self.text[start as usize..self.ends[index] as usize]
    }

    #[inline]
    fn last(&self) -> Option<&str> {
        Some(self.get(self.len().checked_sub(1)?))
    }

    pub fn iter(&self) -> impl Iterator<Item = &str> + Clone {
        (0..self.len()).map(|index| self.get(index))
    }
}

impl<'a> FromIterator<&'a str> for Strings {
    fn from_iter<I: IntoIterator<Item = &'a str>>(strings: I) -> Self {
        let mut all = Self::default();
        for string in strings {
            all.push(string);
        }
        all
    }
}

/// A string for each index, run-length encoded: one is stored only where it
/// differs from the one before. So a column that is empty throughout costs nothing.
#[derive(Clone, Debug, Default)]
pub struct Runs {
    /// The first index of each run. Indices before the first run have "".
    starts: Vec<u32>,
    strings: Strings,
}

impl Runs {
    /// Sets the string from `index` on. Each call's `index` must be at least the last's.
    #[inline]
    pub fn set_from(&mut self, index: u32, string: &str) {
        let last = self.strings.last().unwrap_or("");
        // Comparing with an empty `String` reads at its dangling pointer, which some
        // processors take a hundred times as long over.
        let are_both_empty = last.is_empty() && string.is_empty();
        if !are_both_empty && last != string {
            self.starts.push(index);
            self.strings.push(string);
        }
    }

    pub fn bytes(&self) -> usize {
        self.strings.bytes() + size_of_val(&self.starts[..])
    }

    /// The number of the run that holds `index`.
    fn run_at(&self, index: u32) -> Option<u32> {
        let runs_started = self.starts.partition_point(|&start| start <= index);
        (runs_started as u32).checked_sub(1)
    }

    pub fn get(&self, index: u32) -> &str {
        self.run_at(index).map_or("", |run| self.strings.get(run))
    }

    /// The indices below `end` of each run that has any, and its string.
    pub fn ranges(&self, end: u32) -> impl Iterator<Item = (Range<u32>, &str)> {
        let ends = self.starts.iter().copied().skip(1).chain([end]);
        let ranges = self.starts.iter().zip(ends).map(|(&start, end)| start..end);
        ranges
            .zip(self.strings.iter())
            .filter(|(range, _)| !range.is_empty())
    }

    /// Turns a test of strings into a test of indices. `passes` is called once
    /// for each run, however many indices are then tested.
    pub fn matcher(&self, passes: impl Fn(&str) -> bool) -> impl Fn(u32) -> bool {
        let results: Vec<bool> = self.strings.iter().map(&passes).collect();
        let result_for_empty = passes("");
        move |index| match self.run_at(index) {
            Some(run) => results[run as usize],
            None => result_for_empty,
        }
    }
}
