//! Keys and signals, in the same form on every system.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// Never a control character. Bytes that are not UTF-8 are U+FFFD.
    Char(char),
    Enter,
    Esc,
    Backspace,
    Delete,
    Left,
    Right,
    Home,
    End,
    EraseWord,
    EraseLine,
    /// Ctrl-D.
    EndOfInput,
    /// The keys between these two were pasted.
    PasteStart,
    PasteEnd,
    /// Another arrow, a function key, an Alt chord or another control.
    Other,
}

impl Key {
    /// The key that is Ctrl with a small `letter`, as in a shell.
    pub fn with_control(letter: char) -> Self {
        match letter {
            'a' => Self::Home,
            'd' => Self::EndOfInput,
            'e' => Self::End,
            'h' => Self::Backspace,
            'j' | 'm' => Self::Enter,
            'u' => Self::EraseLine,
            'w' => Self::EraseWord,
            _ => Self::Other,
        }
    }

    /// Whether it leaves the page, when no line is being typed.
    pub fn leaves(self) -> bool {
        matches!(self, Self::Esc | Self::EndOfInput)
    }
}

/// Why a wait ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// The list is empty if the time ran out, or nothing came of the wait.
    Keys(Vec<Key>),
    Resize,
    /// The screen should be tidied, and then the `Tty` told to suspend.
    #[cfg(unix)]
    Suspend,
    /// Other programs may have written to the screen.
    #[cfg(unix)]
    Resume,
    /// The terminal has gone, or the program is to end when the `Tty` is dropped.
    Leave,
}
