//! A record that another program has open, as Excel does on Windows.

use std::fs::File;
use std::os::windows::fs::OpenOptionsExt;

use crate::common::{Bot, Home, history};

fn hold(home: &Home) -> File {
    File::options()
        .read(true)
        .share_mode(0)
        .open(home.path("h"))
        .unwrap()
}

#[test]
fn before_play_it_is_refused_with_the_program_to_close() {
    let home = Home::with("h", history("w", []));
    let _held = hold(&home);
    home.run("--secret ox --history h", "ox\n")
        .assert_error(&["Excel"]);
}

#[test]
fn a_round_that_met_it_is_saved_with_the_next() {
    let home = Home::with("h", history("w", []));
    let mut bot = Bot::start(&mut home.command("--secret ox --rounds 2 --history h"));
    bot.board();
    let held = hold(&home);
    bot.say("ox");
    bot.read_to(&["Score:"]);
    bot.board();
    drop(held);
    bot.say("ox");
    assert!(bot.child.wait().unwrap().success());
    assert_eq!(home.run("stats --history h", "").values("Played"), ["2"]);
}
