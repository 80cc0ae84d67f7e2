//! What the system says of its user's languages and characters.

use std::env;

/// Names such as `pt_BR.UTF-8`, the most wanted first.
pub fn languages() -> Vec<String> {
    let locale = locale_for("LC_MESSAGES").or_else(display_language);
    in_order(locale.as_deref(), &env::var("LANGUAGE").unwrap_or_default())
}

/// Whether a terminal can be trusted to draw signs such as `─` and `■`, one column wide.
/// On Unix that takes UTF-8. In Chinese, Japanese and Korean they may be two columns wide.
pub fn has_narrow_box_signs() -> bool {
    let locale = locale_for("LC_CTYPE").or_else(display_language);
    let locale = locale.unwrap_or_default().to_ascii_lowercase();
    let is_utf8 = cfg!(windows) || locale.replace('-', "").contains("utf8");
    let language = locale.split(['_', '-', '.']).next();
    is_utf8 && !matches!(language, Some("zh" | "ja" | "ko"))
}

/// The locale that the environment sets for a category, such as `LC_CTYPE`.
fn locale_for(category: &str) -> Option<String> {
    let values = ["LC_ALL", category, "LANG"].map(env::var);
    values.into_iter().flatten().find(|value| !value.is_empty())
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
