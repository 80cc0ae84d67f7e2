//! How quickly the game starts, and in how much memory.

use std::fs;
use std::io::Read;
use std::os::fd::AsFd;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use rand::RngExt;

use crate::common::terminal::Terminal;
use crate::common::{Bot, HEADER, Home, players};
use crate::{do_nothing, race, system_command, time_to_exit};

pub fn start() {
    let home = Home::new();
    let bsd = || {
        system_command("hangman")
            .filter(|bsd| Path::new(bsd.get_program()).starts_with("/usr/games"))
    };
    let [nothing, piped, drawn, translated, narrowed, theirs] = race(
        1001,
        [
            &mut do_nothing,
            &mut || first_board(&mut home.command("")).0,
            &mut || first_screen(home.command(""), "Guess"),
            &mut || first_screen(home.command("--locale uk"), "довідка"),
            &mut || first_screen(home.command("--category jobs"), "Guess"),
            &mut || bsd().map_or(Duration::ZERO, |bsd| first_screen(bsd, "Guess")),
        ],
    );
    println!("  an empty process: {:.2} ms", nothing * 1e3);
    println!("  first board in a pipe: {:.2} times that", piped / nothing);
    println!(
        "  first board at a terminal: {:.2} times that",
        drawn / nothing
    );
    println!("  in Ukrainian: {:.2} times English", translated / drawn);
    println!(
        "  with --category jobs: {:.2} times without",
        narrowed / drawn
    );
    match bsd() {
        Some(_) => println!(
            "  BSD hangman: {:.2} times that; ours takes {:.2} times BSD's",
            theirs / nothing,
            drawn / theirs
        ),
        None => println!("  BSD hangman: skipped, as bsdgames is not installed"),
    }
    match first_board(&mut home.command("")).1 {
        Some(bytes) => println!("  resident: {:.1} MB", bytes / 1e6),
        None => println!("  resident: skipped, as there is no /proc"),
    }
}

/// The time to the first board, and the most memory held until then.
fn first_board(command: &mut Command) -> (Duration, Option<f64>) {
    let started = Instant::now();
    let mut bot = Bot::start(command);
    bot.board();
    let elapsed = started.elapsed();
    let status = fs::read_to_string(format!("/proc/{}/status", bot.child.id())).unwrap_or_default();
    let peak = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"));
    (
        elapsed,
        peak.map(|kilobytes| kilobytes.trim().parse::<f64>().unwrap() * 1024.0),
    )
}

/// The time until either game has drawn its board, down to the `prompt`.
fn first_screen(mut command: Command, prompt: &str) -> Duration {
    let (mut keyboard, device) = pty_process::blocking::open().unwrap();
    keyboard.resize(pty_process::Size::new(24, 80)).unwrap();
    let stream = || device.as_fd().try_clone_to_owned().unwrap();
    command.stdin(stream()).stdout(stream()).stderr(stream());
    let started = Instant::now();
    let mut child = command.spawn().unwrap();
    // With our ends closed, a game that dies is an error below and not a hang.
    drop((command, device));
    let (mut screen, mut bytes) = (String::new(), [0; 4096]);
    while !screen.contains(prompt) {
        let count = keyboard.read(&mut bytes).ok().filter(|&count| count > 0);
        screen += &String::from_utf8_lossy(&bytes[..count.expect("the game ended")]);
    }
    let elapsed = started.elapsed();
    child.kill().unwrap();
    child.wait().unwrap();
    elapsed
}

pub fn large(named: Option<&Path>) {
    let home = Home::new();
    let files: Vec<PathBuf> = match named {
        Some(path) => vec![path.canonicalize().expect("the list to measure")],
        None => [1_075_000, 4_300_000]
            .map(|lines| generated(&home, lines))
            .into(),
    };
    home.write("guesses", "a\ne\no\n".to_owned() + &"zzzz\n".repeat(20));
    for file in files {
        let size = file.metadata().unwrap().len() as f64;
        println!("  {:.0} MB, beside LC_ALL=C sort -u:", size / 1e6);
        let mut sort = system_command("sort").expect("`sort` is the yardstick");
        sort.arg("-u").arg(&file);
        for (name, args, input) in LARGE_RUNS {
            let mut game = home.command(args);
            game.arg("--words").arg(&file).stderr(Stdio::null());
            let input = || fs::File::open(home.path(input)).unwrap();
            let mut run = || time_to_exit(game.stdin(input()));
            let [theirs, ours] = race(7, [&mut || time_to_exit(&mut sort), &mut run]);
            print!(
                "    {name}: {:.0} ms, {:.2} times",
                ours * 1e3,
                ours / theirs
            );
            match peak_memory(&game, input()) {
                Some(bytes) => println!("; memory {:.2} times the file", bytes / size),
                None => println!("; memory skipped, as there is no GNU time"),
            }
        }
    }
}

pub fn encoding() {
    let home = Home::new();
    let mut rng = players::rng(1);
    // In windows-1251 these bytes are the small Russian letters.
    let mut word =
        || Vec::from_iter((0..rng.random_range(7..17)).map(|_| rng.random_range(0xE0..=0xFF)));
    let words = Vec::from_iter((0..2_240_000).map(|_| word()));
    home.write("list.txt", words.join(&b'\n'));
    let start = |flags| first_board(&mut home.command(&format!("--words list.txt {flags}"))).0;
    let [guessed, given] = race(
        7,
        [&mut || start(""), &mut || start("--encoding windows-1251")],
    );
    println!(
        "  first board on 28 MB: guessed takes {:.2} times given",
        guessed / given
    );
}

/// What each run is called, its arguments and its input.
const LARGE_RUNS: [(&str, &str, &str); 7] = [
    ("first board", "", "/dev/null"),
    ("20 rounds", "--rounds 20 --tries 1", "guesses"),
    ("list", "list", "/dev/null"),
    ("solve PATTERN", "solve _a_______", "/dev/null"),
    ("an evil round", "--evil --seed 1", "guesses"),
    ("--difficulty", "--difficulty hard", "/dev/null"),
    ("-m 38", "-m 38", "/dev/null"),
];

fn peak_memory(game: &Command, input: fs::File) -> Option<f64> {
    let mut time = system_command("time")?;
    time.arg("-f%M")
        .arg(game.get_program())
        .args(game.get_args());
    let report = time
        .stdin(input)
        .stdout(Stdio::null())
        .output()
        .ok()?
        .stderr;
    let kilobytes: f64 = str::from_utf8(&report).ok()?.lines().last()?.parse().ok()?;
    Some(kilobytes * 1024.0)
}

/// Sorted words with the length and the share of accents of a Polish dictionary.
fn generated(home: &Home, lines: usize) -> PathBuf {
    let letters: Vec<char> = "aaaaiiiioooeeennnzzwwyyrrccmmkksspptuldjbghłąęśż"
        .chars()
        .collect();
    let mut rng = players::rng(1);
    let mut word = || {
        String::from_iter(
            (0..rng.random_range(7..17)).map(|_| letters[rng.random_range(0..letters.len())]),
        )
    };
    let mut words: Vec<_> = (0..lines).map(|_| word() + "\n").collect();
    words.sort_unstable();
    let name = format!("{lines}.txt");
    home.write(&name, words.concat() + &"z".repeat(38));
    home.path(&name)
}

pub fn stats() {
    const TIME: &str = "2026-01-01T00:00:00.000000Z";
    const REST: &str = "english\tclassic\te+|a-|t+|o-|i-|n+|s-|r+\tv3\th01234567";
    let home = Home::new();
    for rounds in [10_000, 100_000] {
        let line = |round| match round % 3 {
            0 => format!("{TIME}\tword{round}\t6\t0\tlost\t{REST}\n"),
            score => format!("{TIME}\tword{round}\t6\t{score}\twon\t{REST}\n"),
        };
        home.write(
            &format!("{rounds}.tsv"),
            HEADER.to_owned() + &String::from_iter((0..rounds).map(line)),
        );
    }
    let stats = |file| time_to_exit(home.command("stats --history").arg(file));
    let round = |file| {
        time_to_exit(
            home.command("--secret a --history")
                .arg(file)
                .stdin(fs::File::open(home.path("a")).unwrap()),
        )
    };
    home.write("a", "a\n");
    let [nothing, small, big, fresh, long, practice] = race(
        51,
        [
            &mut do_nothing,
            &mut || stats("10000.tsv"),
            &mut || stats("100000.tsv"),
            &mut || round("new.tsv"),
            &mut || round("100000.tsv"),
            &mut || first_board(&mut home.command("--practice --history 100000.tsv")).0,
        ],
    );
    println!(
        "  10,000 rounds: {:.1} times an empty process",
        small / nothing
    );
    println!(
        "  --practice on 100,000: first board in {:.0} times an empty process",
        practice / nothing
    );
    println!("  100,000 rounds: {:.1} times that of 10,000", big / small);
    println!(
        "  a recorded --secret round on 100,000: {:.2} times that on a new record",
        long / fresh
    );
}

/// From the last key of a round to its result, for which the computer plays the word too.
pub fn contest() {
    const ROUNDS: usize = 60;
    let home = crate::skill::benchmark_list().unwrap_or_else(Home::new);
    let mut lists = vec!["--theme tricky".to_owned(), String::new()];
    if home.path("list.txt").exists() {
        lists.push("--words list.txt".to_owned());
    }
    for lines in [20_000, 190_000, 1_075_000] {
        lists.push(format!("--words {}", generated(&home, lines).display()));
    }
    let [nothing] = race(501, [&mut do_nothing]);
    for list in lists {
        let mut terminal = Terminal::start(&home, &format!("{list} --seed 1 --no-history"));
        let (mut times, mut contests) = (Vec::new(), 0);
        for _ in 0..ROUNDS {
            terminal.expect("Guess:").press("/skip").expect(": /skip");
            let started = Instant::now();
            terminal.press("\r").expect("Play again?");
            times.push(started.elapsed().as_secs_f64() / nothing);
            contests += usize::from(terminal.screen().contains("The computer"));
            terminal.press("y\r");
        }
        times.sort_by(f64::total_cmp);
        println!(
            "  hangman {}: median {:.0} and slowest {:.0} times an empty process; \
             {contests} of {ROUNDS} had a contest",
            list.replace(&home.path("").display().to_string(), ""),
            times[ROUNDS / 2],
            times[ROUNDS - 1]
        );
    }
}
