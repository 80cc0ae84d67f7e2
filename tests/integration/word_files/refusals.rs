//! Files that cannot be played, or could do harm.

use std::fs;

use crate::common::{Home, finish};

#[test]
fn a_guessed_encoding_shows_its_words_and_a_given_one_draws_no_notice() {
    let read = |bytes: &[u8], language: &str, flags: &str| {
        let home = Home::with("w", bytes);
        finish(
            home.command(&format!("list -w w {flags}"))
                .env("LANG", language),
            "",
        )
    };
    assert_eq!(
        read(b"\xfe\xff\x04\x34\x04\x30\x00\x0a", "C", "").stdout,
        "да\n"
    );
    let legacy = [
        ("Windows-1252", "café\nété\nfenêtre"),
        ("Windows-1250", "żółw\nksiążka\nłódź\nśnieg"),
        ("Windows-1253", "γάτα\nσκύλος\nθάλασσα"),
        ("Windows-1251", "книжка\nвікно\nсонце"),
        ("Shift_JIS", "ねこ\nありがとう\nさくら"),
    ];
    for (name, words) in legacy {
        let encoding = encoding_rs::Encoding::for_label(name.as_bytes()).unwrap();
        let (bytes, word) = (&encoding.encode(words).0, words.lines().next().unwrap());
        let guessed = read(bytes, "C", "");
        assert_eq!(guessed.stdout.trim(), words, "{guessed:?}");
        for language in ["de_DE.UTF-8", "ru_RU", "zh_TW"] {
            assert_eq!(read(bytes, language, "").stdout, guessed.stdout);
        }
        for part in [&format!("\"{word}\""), "--encoding macintosh or utf-8"] {
            assert!(guessed.stderr.contains(part), "{guessed:?}");
        }
        let told = read(bytes, "C", &format!("--encoding {name}"));
        assert_eq!(
            (told.stdout.trim(), told.stderr.lines().count()),
            (words, 1)
        );
    }
    assert_eq!(
        read(b"caf\x8e\n", "C", "--encoding macintosh").stdout,
        "café\n"
    );
    let damaged = read(b"\xc3\xa9t\xc3\xa9\ncaf\xe9\n", "C", "--encoding utf-8");
    assert_eq!(damaged.stdout, "été\n");
    assert!(
        damaged
            .stderr
            .contains("line 2 is not played, as it has a damaged character")
    );
    read(b"o\0x\0", "C", "").assert_error(&["--encoding utf-16le"]);
    assert_eq!(read(b"o\0x\0", "C", "--encoding utf-16le").stdout, "ox\n");
}

#[test]
fn other_formats_are_named_with_a_cure() {
    let kinds: [(&[u8], &str); _] = [
        (b"%PDF-1.7\n", "PDF"),
        (b"{\\rtf1 otter}", "RTF"),
        (b"<?xml version=\"1.0\"?>\n<words/>", "XML"),
        (b"<words>\n\t<w>otter</w>\n</words>\n", "XML"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "binary"),
    ];
    for (bytes, kind) in kinds {
        Home::with("list.txt", bytes)
            .run("-w list.txt", "")
            .assert_error(&["list.txt", kind, "; "]);
    }
}

#[test]
fn an_unusable_file_gets_one_clear_line() {
    let home = Home::with("folder/comments.txt", "# nothing\n");
    home.run("-w missing.txt", "")
        .assert_error(&["missing.txt", "check the name"]);
    home.run("-w folder", "")
        .assert_error(&["folder", "is a folder"]);
    home.run("-w folder/comments.txt", "")
        .assert_error(&["comments.txt", "no words"]);

    home.write("anki.txt", "#columns:a,\"b\n#html:true\"");
    home.run("-w anki.txt", "")
        .assert_error(&["anki.txt", "no words"]);

    home.write("big.txt", "otter\n".repeat(20_000));
    home.run("--gallows big.txt", "")
        .assert_error(&["big.txt", "64 KB"]);
    let big = fs::File::options()
        .write(true)
        .open(home.path("big.txt"))
        .unwrap();
    big.set_len((256 << 20) + 1).unwrap();
    home.run("-w big.txt", "")
        .assert_error(&["big.txt", "256 MB"]);
}

#[cfg(unix)]
#[test]
fn the_file_may_be_a_pipe_but_not_an_endless_one() {
    use std::io::Write;

    let home = Home::new();
    assert_eq!(
        home.run("list -w /dev/stdin", "otter\nbadger\n").stdout,
        "otter\nbadger\n"
    );
    home.run("-w /dev/zero", "").assert_error(&["binary"]);

    let mut child = home.command("list -w /dev/stdin").spawn().unwrap();
    let (mut stream, words) = (child.stdin.take().unwrap(), "otter\n".repeat(10_000));
    while stream.write_all(words.as_bytes()).is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert!(String::from_utf8(output.stderr).unwrap().contains("256 MB"));
}

#[test]
fn no_control_character_reaches_the_terminal() {
    let home = Home::with(
        "list.txt",
        "#win: \x1b]0;x\x07Yes\u{9b}\n[A\x1b[2Jsk]\not\x08ter | Swi\u{202e}ms\n",
    );
    home.write("figure.txt", "\x1b[31ma\x07\n%\nb\n");
    let played = home.run("-w list.txt --gallows figure.txt", "ti\x1b[1mger\notter\n");
    assert_eq!(played.values("Prompt")[0], "Ask");
    let named = [
        "-w a\x1b[31m\x07",
        "--gallows a\x1b[31m",
        "--tries \x1b[31m\x07",
        "a\x1b]0;\x07",
        "--secret \x07",
    ];
    for run in named
        .map(|args| home.run(args, ""))
        .into_iter()
        .chain([played])
    {
        let text = run.stdout + &run.stderr;
        assert!(!text.is_empty(), "{text:?}");
        assert!(
            !text.contains(|c: char| c.is_control() && c != '\n' || c == '\u{202e}'),
            "{text:?}"
        );
    }
}
