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

    pub fn start_with(home: &Home, args: &str, columns: u16, variables: &[(&str, &str)]) -> Self {
        let command = Command::new(BINARY).args(args.split_whitespace());
        Self::spawn(home, command, columns, variables)
    }

    /// In a shell with job control, where `$0` is the game.
    pub fn in_shell(home: &Home, script: &str) -> Self {
        Self::spawn(
            home,
            Command::new("/bin/sh").args(["-mc", script, BINARY]),
            80,
            &[],
        )
    }

    fn spawn(home: &Home, command: Command, columns: u16, variables: &[(&str, &str)]) -> Self {
        let (keyboard, device) = pty_process::blocking::open().unwrap();
        keyboard.resize(Size::new(ROWS, columns)).unwrap();
        let kept_device = device.as_fd().try_clone_to_owned().unwrap();
        let command = command
            .current_dir(home.path(""))
            .env_clear()
            .envs(home.variables())
            .envs(variables.iter().copied());
        let mut emulator = vt100::Parser::new(nonzero(ROWS), nonzero(columns), 0);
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

    /// Whether echo and line mode are on, and the cursor shows.
    pub fn is_normal(&self) -> bool {
        let modes = tcgetattr(&self.device).unwrap().local_modes;
        modes.contains(LocalModes::ECHO | LocalModes::ICANON)
            && !self.emulator.screen().hide_cursor()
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

    /// Waits for a `pattern` such as `- t t - -`, in tiles.
    #[track_caller]
    pub fn expect_word(&mut self, pattern: &str) -> &mut Self {
        self.expect(&format!("[ {} ]", pattern.replace(' ', " ]  [ ")))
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
