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

#[test]
fn files_are_offered_only_where_a_file_is_wanted() {
    let (zsh, fish) = (generated("zsh"), generated("fish"));
    let offers_files = |flag: &str| {
        let in_zsh = zsh
            .lines()
            .find(|line| line.contains(&format!("--{flag}=[")));
        let in_fish = fish
            .lines()
            .find(|line| line.contains(&format!("-l {flag} ")));
        [
            in_zsh.unwrap().contains(":_"),
            !in_fish.unwrap().ends_with(" -f"),
        ]
    };
    for flag in ["rounds", "challenge", "seed", "category", "misses"] {
        assert_eq!(offers_files(flag), [false; 2], "{flag}");
    }
    for flag in ["words", "history", "save"] {
        assert_eq!(offers_files(flag), [true; 2], "{flag}");
    }
}

/// The mends depend on the exact form of what the generators write.
#[test]
fn each_mend_of_a_generated_script_takes_effect() {
    for (target, part) in [
        ("bash", "compopt -o filenames"),
        ("zsh", "'*:FILE:_files'"),
        ("fish", "or return 0"),
        ("powershell", "'--rounds' = @(\"$wordToComplete"),
        ("powershell", "'--save' = @()"),
        ("man", "Take turns"),
    ] {
        assert!(generated(target).contains(part), "{target}");
    }
}
