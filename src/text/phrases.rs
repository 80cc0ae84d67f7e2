//! Pieces of English sentences, for errors, notices and reports.

use super::safe::printable_as_spaced;

/// A number with its noun: "1 try", "2 tries", "3 days".
pub fn counted(number: impl ToString, noun: &str) -> String {
    let number = number.to_string();
    if number == "1" {
        format!("1 {noun}")
    } else if let Some(stem) = noun.strip_suffix('y')
        && !stem.ends_with(['a', 'e', 'o'])
    {
        format!("{number} {stem}ies")
    } else if noun.ends_with('s') {
        format!("{number} {noun}es")
    } else {
        format!("{number} {noun}s")
    }
}

/// Items as in a sentence: "2", "2 and 3", "2, 3 and 5".
pub fn listed(items: impl IntoIterator<Item = impl ToString>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.as_slice() {
        [] | [_] => items.concat(),
        [most @ .., last] => format!("{} and {last}", most.join(", ")),
    }
}

/// An argument, quoted so that it can be pasted into this system's shells.
pub fn for_shell(text: &str) -> String {
    // PowerShell takes a bare comma for an array.
    let is_harmless =
        |c: char| c.is_alphanumeric() || "-_./:".contains(c) || (c == ',' && !cfg!(windows));
    if !text.is_empty() && text.chars().all(is_harmless) {
        text.to_owned()
    } else if cfg!(windows) {
        quoted_for_windows(text)
    } else {
        quoted_for_unix(text)
    }
}

/// `--name value`, if there is a value. One that could pass for a flag is joined on.
pub fn flag(name: &str, value: Option<impl ToString>) -> Option<String> {
    let value = printable_as_spaced(&value?.to_string());
    let joint = if value.is_empty() || value.starts_with('-') {
        '='
    } else {
        ' '
    };
    Some(format!("--{name}{joint}{}", for_shell(&value)))
}

/// cmd knows only double quotes. Two of them stand for one.
fn quoted_for_windows(text: &str) -> String {
    format!("\"{}\"", text.replace('"', "\"\""))
}

/// Quoted for sh, bash, zsh and fish alike. Only a NUL cannot be, and no argument has one.
fn quoted_for_unix(text: &str) -> String {
    shlex::try_quote(text).unwrap_or_default().into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_and_lists_read_as_english() {
        assert_eq!(counted(1, "try"), "1 try");
        assert_eq!(counted(0, "try"), "0 tries");
        assert_eq!(counted(2, "miss"), "2 misses");
        assert_eq!(counted(2, "line"), "2 lines");
        assert_eq!(listed([2]), "2");
        assert_eq!(listed([2, 3, 5]), "2, 3 and 5");
    }

    #[test]
    fn each_system_gets_quotes_that_its_shells_remove() {
        assert_eq!(for_shell("week3.txt"), "week3.txt");
        assert_eq!(quoted_for_unix("week 3.txt"), "'week 3.txt'");
        assert_eq!(
            quoted_for_windows(r"C:\lists\go!.txt"),
            r#""C:\lists\go!.txt""#
        );
        assert_eq!(quoted_for_windows(r#"a "b""#), r#""a ""b""""#);
        assert_eq!(quoted_for_unix("it's $5"), r#""it's "'$5'"#);
        // Between single quotes, fish would take this backslash for an escape.
        assert_eq!(quoted_for_unix(r"a\"), r#""a\\""#);
    }
}
