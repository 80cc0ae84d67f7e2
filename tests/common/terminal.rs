//! The real binary on a pseudo-terminal, with an emulator to read its screen.

use std::io::{Read, Write};
use std::num::NonZero;
use std::os::fd::{AsFd, OwnedFd};
use std::process::{Child, ExitStatus};
use std::time::{Duration, Instant};

use pty_process::Size;
use pty_process::blocking::{Command, Pty};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Pid, Signal, kill_process};
use rustix::termios::{LocalModes, tcgetattr};

use super::{BINARY, Home};

/// Only a test that is failing waits this long.
const PATIENCE: Duration = Duration::from_secs(20);

const ROWS: u16 = 24;

fn nonzero(size: u16) -> NonZero<u16> {
    NonZero::new(size).unwrap()
}

pub struct Terminal {
    /// `None` once the terminal has gone.
    keyboard: Option<Pty>,
    device: OwnedFd,
    child: Child,
    emulator: vt100::Parser,
    /// Every byte that the game has written.
    pub transcript: Vec<u8>,
}

impl Terminal {
    /// 80 by 24. `args` are split at spaces.
    pub fn start(home: &Home, args: &str) -> Self {
        Self::start_with(home, args, 80, &[])
    }

    pub fn start_in(home: &Home, args: &str, (columns, rows): (u16, u16)) -> Self {
        let command = Command::new(BINARY).args(args.split_whitespace());
        Self::spawn(home, command, (columns, rows), &[])
    }

    pub fn start_with(home: &Home, args: &str, columns: u16, variables: &[(&str, &str)]) -> Self {
        let command = Command::new(BINARY).args(args.split_whitespace());
        Self::spawn(home, command, (columns, ROWS), variables)
    }

    /// In a shell with job control, where `$0` is the game.
    pub fn in_shell(home: &Home, script: &str) -> Self {
        Self::spawn(
            home,
            Command::new("/bin/sh").args(["-mc", script, BINARY]),
            (80, ROWS),
            &[],
        )
    }

    fn spawn(
        home: &Home,
        command: Command,
        (columns, rows): (u16, u16),
        variables: &[(&str, &str)],
    ) -> Self {
        let (keyboard, device) = pty_process::blocking::open().unwrap();
        keyboard.resize(Size::new(rows, columns)).unwrap();
        let kept_device = device.as_fd().try_clone_to_owned().unwrap();
        let command = command
            .current_dir(home.path(""))
            .env_clear()
            .envs(home.variables())
            .envs(variables.iter().copied());
        let mut emulator = vt100::Parser::new(nonzero(rows), nonzero(columns), 0);
        emulator.process(b"$ earlier command\r\n");
        Self {
            keyboard: Some(keyboard),
            device: kept_device,
            child: command.spawn(device).unwrap(),
            emulator,
            transcript: Vec::new(),
        }
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.keyboard
            .as_ref()
            .unwrap()
            .write_all(keys.as_bytes())
            .unwrap();
        self
    }

    /// Types each line when it is asked for. Where lines scroll, several at once are a paste.
    pub fn type_lines(&mut self, lines: &str) -> &mut Self {
        for line in lines.split_inclusive('\r') {
            if self.cells().alternate_screen() {
                self.press(line);
                continue;
            }
            let start = self
                .wait_until("a prompt", |it| it.transcript.ends_with(b" "))
                .transcript
                .len();
            self.press(line).wait_until("a reply", |it| {
                let reply = &it.transcript[start..];
                (reply.contains(&b'\n') && reply.ends_with(b" ")) || it.has_ended()
            });
        }
        self
    }

    /// Waits for long enough that the next key is not taken to belong to the last.
    pub fn pause(&mut self) -> &mut Self {
        std::thread::sleep(Duration::from_millis(700));
        self
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
    }

    pub fn resize(&mut self, rows: u16, columns: u16) {
        self.emulator
            .screen_mut()
            .set_size(nonzero(rows), nonzero(columns));
        self.keyboard
            .as_ref()
            .unwrap()
            .resize(Size::new(rows, columns))
            .unwrap();
    }

    /// Puts `output` on the screen, as another program might.
    pub fn scribble(&mut self, output: &str) {
        self.emulator.process(output.as_bytes());
    }

    pub fn hang_up(&mut self) {
        self.keyboard = None;
    }

    pub fn screen(&self) -> String {
        let screen = self.emulator.screen();
        let rows = screen
            .rows(0, screen.size().1.get())
            .map(|row| row.trim_end().to_owned() + "\n");
        rows.collect()
    }

    /// The screen without the margin that centres a board.
    pub fn text(&self) -> String {
        let screen = self.screen();
        screen
            .lines()
            .map(|row| row.trim_start().to_owned() + "\n")
            .collect()
    }

    /// The screen cell by cell, with its colours and its cursor.
    pub fn cells(&self) -> &vt100::Screen {
        self.emulator.screen()
    }

    pub fn output(&self) -> String {
        String::from_utf8_lossy(&self.transcript).into_owned()
    }

    /// Whether echo and line mode are on, and the shell has its screen and its cursor.
    pub fn is_normal(&self) -> bool {
        let modes = tcgetattr(&self.device).unwrap().local_modes;
        modes.contains(LocalModes::ECHO | LocalModes::ICANON | LocalModes::ISIG)
            && !self.cells().hide_cursor()
            && !self.cells().alternate_screen()
    }

    /// Reads what there is, waiting a moment. False if there was nothing.
    fn read(&mut self) -> bool {
        let moment = Timespec {
            tv_sec: 0,
            tv_nsec: 10_000_000,
        };
        let Some(mut keyboard) = self.keyboard.as_ref() else {
            return false;
        };
        if poll(&mut [PollFd::new(keyboard, PollFlags::IN)], Some(&moment)) != Ok(1) {
            return false;
        }
        let mut bytes = [0; 1 << 16];
        let count = keyboard.read(&mut bytes).unwrap_or(0);
        self.emulator.process(&bytes[..count]);
        self.transcript.extend(&bytes[..count]);
        count > 0
    }

    #[track_caller]
    pub fn wait_until(
        &mut self,
        what: &str,
        mut is_so: impl FnMut(&mut Self) -> bool,
    ) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while !is_so(self) {
            assert!(
                Instant::now() < deadline,
                "waited for {what}:\n{}",
                self.screen()
            );
            self.read();
        }
        self
    }

    #[track_caller]
    pub fn expect(&mut self, text: &str) -> &mut Self {
        self.wait_until(text, |terminal| {
            terminal.screen().contains(text) || terminal.text().contains(text)
        })
    }

    /// Waits for the prompt of a round, with a footer or without.
    #[track_caller]
    pub fn expect_guess(&mut self) -> &mut Self {
        self.wait_until("a guess", |terminal| {
            let screen = terminal.screen();
            screen.contains("? help") || screen.contains("? for help")
        })
    }

    /// Waits until every key so far has been dealt with, by having the page drawn again.
    /// Returns false if the game has ended instead.
    pub fn settle(&mut self) -> bool {
        let start = self.transcript.len();
        self.press("\x0c").wait_until("a new page", |terminal| {
            let output = String::from_utf8_lossy(&terminal.transcript[start..]);
            let after_clearing = output.rsplit_once("\x1b[?2004h").map(|(_, rest)| rest);
            let after_page = after_clearing.and_then(|it| it.split_once("\x1b[?25h"));
            after_page.is_some_and(|(_, rest)| rest.contains('H')) || terminal.has_ended()
        });
        !self.has_ended()
    }

    fn has_ended(&mut self) -> bool {
        self.child.try_wait().unwrap().is_some()
    }

    /// Waits until a page is whole, which is when the cursor stands after its prompt.
    #[track_caller]
    pub fn expect_prompt(&mut self, prompt: &str) -> &mut Self {
        self.wait_until(prompt, |terminal| {
            let (row, column) = terminal.cells().cursor_position();
            let before = terminal.cells().contents_between(row, 0, row, column);
            before.trim_start().starts_with(prompt) && column > 0
        })
    }

    /// What stands on each dash of the board, with `-` for nothing: `- t t - -`.
    pub fn word(&self) -> String {
        let screen = self.screen();
        let rows: Vec<Vec<char>> = screen.lines().map(|row| row.chars().collect()).collect();
        let is_dashes = |row: &[char]| row.iter().all(|c| " ─═^_".contains(*c));
        let mut letters = Vec::new();
        for pair in rows.windows(2).filter(|pair| is_dashes(&pair[1])) {
            let mut column = 0;
            for run in pair[1].chunk_by(|a, b| a == b) {
                if run.len() == 3 && run[0] != ' ' {
                    let letter = pair[0].get(column + 1).filter(|&&c| c != ' ');
                    letters.push(letter.unwrap_or(&'-').to_string());
                }
                column += run.len();
            }
        }
        letters.join(" ")
    }

    #[track_caller]
    pub fn expect_word(&mut self, pattern: &str) -> &mut Self {
        self.wait_until(pattern, |terminal| terminal.word() == pattern)
    }

    /// Presses Enter at each page that only waits to be read, until the game ends.
    #[track_caller]
    pub fn finish(&mut self) -> ExitStatus {
        let mut answered = String::new();
        self.wait_until("the last page", |terminal| {
            let screen = terminal.screen();
            if ["Press Enter to go on.", "or Enter"]
                .iter()
                .any(|it| screen.contains(it))
                && screen != answered
            {
                terminal.press("\r");
                answered = screen;
            }
            terminal.child.try_wait().unwrap().is_some()
        });
        self.exit()
    }

    #[track_caller]
    pub fn exit(&mut self) -> ExitStatus {
        self.wait_until("the exit", |terminal| {
            terminal.child.try_wait().unwrap().is_some()
        });
        while self.read() {}
        self.child.wait().unwrap()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
