//! The languages that the user has told the system of.

use std::env;

/// Names such as `pt_BR.UTF-8`, the most wanted first.
pub fn languages() -> Vec<String> {
    let variable = |name| env::var(name).ok().filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"]
        .into_iter()
        .find_map(variable)
        .or_else(display_language);
    in_order(locale.as_deref(), &variable("LANGUAGE").unwrap_or_default())
}

/// As in gettext, a list of `preferences` such as `pt_BR:es` comes before the
/// `locale`, unless that is C or is not set.
fn in_order(locale: Option<&str>, preferences: &str) -> Vec<String> {
    let is_c = |name: &str| matches!(name.split('.').next(), Some("C" | "POSIX"));
    let Some(locale) = locale.filter(|name| !is_c(name)) else {
        return Vec::new();
    };
    let names = preferences
        .split(':')
        .filter(|name| !name.is_empty())
        .chain([locale]);
    names
        .take_while(|name| !is_c(name))
        .map(str::to_owned)
        .collect()
}

/// Windows and macOS have a language even where no variable names it.
#[cfg(any(windows, target_os = "macos"))]
fn display_language() -> Option<String> {
    sys_locale::get_locale()
}

#[cfg(not(any(windows, target_os = "macos")))]
fn display_language() -> Option<String> {
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_list_of_preferences_is_honoured_unless_the_locale_is_c() {
        assert_eq!(in_order(Some("de-AT"), ""), ["de-AT"]);
        assert_eq!(in_order(Some("de"), "ca:pt_BR"), ["ca", "pt_BR", "de"]);
        for locale in [None, Some("C"), Some("C.UTF-8"), Some("POSIX")] {
            assert!(in_order(locale, "fr").is_empty());
        }
    }
}
