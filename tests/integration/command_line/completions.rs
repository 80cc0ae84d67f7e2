//! The scripts that complete flags in a shell, and the manual page.

use crate::common::Home;

fn generated(target: &str) -> String {
    Home::new().run(&format!("generate {target}"), "").stdout
}

#[test]
fn each_target_knows_the_flags_and_has_the_languages_as_one_list() {
    let codes = "en es fr de it pt nl sv pl ru tr uk";
    for target in ["bash", "zsh", "fish", "powershell", "man"] {
        // The manual page starts each item of a list with `.IP \(bu 2`.
        let text = generated(target)
            .replace(r".IP \(bu 2", "")
            .replace(r"\t", "");
        let words: Vec<&str> = text
            .split(|c: char| !c.is_alphabetic())
            .filter(|word| !word.is_empty())
            .collect();
        for known in ["practice", "misses", "stats", "wargames"] {
            assert!(words.contains(&known), "{target} lacks {known}");
        }
        assert!(words.join(" ").contains(codes), "{target}");
    }
}

/// The mends depend on the exact form of what the generators write.
#[test]
fn each_mend_of_a_generated_script_takes_effect() {
    for (target, part) in [
        ("bash", "compopt -o filenames"),
        ("zsh", "'*:FILE:_files'"),
        ("fish", "or return 0"),
        ("man", "Take turns"),
    ] {
        assert!(generated(target).contains(part), "{target}");
    }
}
