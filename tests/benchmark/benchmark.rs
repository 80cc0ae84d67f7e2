//! `cargo bench [-- PART... [FILE]]`. `tests/README.md` gives the method.
//!
//! Every time is reported as a ratio to another, taken in the same run.

#[path = "../common/mod.rs"]
mod common;
mod learning;
mod levels;
mod skill;
#[cfg(unix)]
mod speed;

use std::env;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

const PARTS: [&str; 12] = [
    "start",
    "large",
    "encoding",
    "stats",
    "solver",
    "evil",
    "contest",
    "levels",
    "survival",
    "difficulty",
    "topics",
    "practice",
];

fn main() {
    // `cargo test --all-targets` runs this too, but without the flag.
    if !env::args().any(|arg| arg == "--bench") {
        return;
    }
    let args = env::args().skip(1).filter(|arg| !arg.starts_with("--"));
    let args = Vec::from_iter(args);
    let is_part = |arg: &&String| PARTS.contains(&arg.as_str());
    let parts: Vec<_> = args.iter().filter(is_part).collect();
    for part in PARTS
        .iter()
        .filter(|part| parts.is_empty() || parts.iter().any(|named| named == part))
    {
        println!("\n{part}");
        match *part {
            #[cfg(unix)]
            "start" => speed::start(),
            #[cfg(unix)]
            "large" => speed::large(args.iter().find(|arg| !is_part(arg)).map(Path::new)),
            #[cfg(unix)]
            "encoding" => speed::encoding(),
            #[cfg(unix)]
            "stats" => speed::stats(),
            #[cfg(unix)]
            "contest" => speed::contest(),
            "solver" => skill::solver(),
            "evil" => skill::evil(),
            "levels" => levels::levels(),
            "survival" => levels::survival(),
            "difficulty" => skill::difficulty(),
            "topics" => skill::topics(),
            "practice" => learning::practice(),
            _ => println!("  skipped: it needs Unix"),
        }
    }
}

/// The median seconds of each contestant. They take turns, so that a busy spell
/// of the machine falls on all alike.
fn race<const N: usize>(
    runs: usize,
    mut contestants: [&mut dyn FnMut() -> Duration; N],
) -> [f64; N] {
    let mut times = [(); N].map(|()| Vec::new());
    for _ in 0..runs {
        for (times, contestant) in times.iter_mut().zip(&mut contestants) {
            times.push(contestant());
        }
    }
    times.map(|mut times| {
        times.sort();
        times[runs / 2].as_secs_f64()
    })
}

fn time_to_exit(command: &mut Command) -> Duration {
    let started = Instant::now();
    assert!(command.stdout(Stdio::null()).status().unwrap().success());
    started.elapsed()
}

/// By its full path and with no environment, as a search of `PATH` or of cargo's
/// library folders would flatter everything that is compared with it.
fn system_command(name: &str) -> Option<Command> {
    let folders = ["/usr/bin", "/bin", "/usr/games"].map(Path::new);
    let path = folders
        .iter()
        .map(|folder| folder.join(name))
        .find(|path| path.exists())?;
    let mut command = Command::new(path);
    command.env_clear().env("TERM", "xterm");
    Some(command)
}

fn do_nothing() -> Duration {
    time_to_exit(&mut system_command("true").expect("`true` is the yardstick"))
}
