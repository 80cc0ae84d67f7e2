//! Making the key events of a Windows console look like those of a Unix terminal. This
//! makes no system call, so its tests run on every system.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use unicode_normalization::char::decompose_canonical;

use super::typed_char;

/// The console does not mark a paste, but no hand types so many keys at one instant.
const PASTE_KEYS: usize = 3;

/// Windows reports AltGr as these two together.
const ALT_GR: KeyModifiers = KeyModifiers::CONTROL.union(KeyModifiers::ALT);

/// Ctrl-C is reported as the letter that the layout has on that key. These are the
/// letters of the Russian and Ukrainian layouts, each with its key's Latin name.
const CYRILLIC_KEYS: [(char, char); 9] = [
    ('ф', 'a'),
    ('с', 'c'),
    ('в', 'd'),
    ('у', 'e'),
    ('р', 'h'),
    ('д', 'l'),
    ('г', 'u'),
    ('ц', 'w'),
    ('я', 'z'),
];

/// Grave, acute, circumflex, tilde and diaeresis: what dead keys add under Shift or AltGr.
const DEAD_KEY_ACCENTS: [char; 5] = ['\u{300}', '\u{301}', '\u{302}', '\u{303}', '\u{308}'];

/// What has to be remembered from one event to the next.
#[derive(Default)]
pub struct ConsoleKeys {
    /// The characters whose keys are down, the oldest first.
    held: Vec<char>,
    /// Whether the last character typed may really have been a dead key.
    follows_doubtful_char: bool,
}

impl ConsoleKeys {
    /// What was typed, given the events that came at one instant.
    pub fn translate(&mut self, burst: Vec<Event>) -> Vec<Event> {
        let mut typed = Vec::new();
        for event in burst {
            let Event::Key(key) = event else {
                if event.is_resize() {
                    typed.push(event);
                }
                continue;
            };
            match (key.kind, key.code) {
                (KeyEventKind::Release, KeyCode::Char(c)) => typed.extend(self.release(c)),
                (KeyEventKind::Release, _) => {}
                (_, KeyCode::Char(c)) => typed.extend(self.press(c, key.modifiers)),
                (_, KeyCode::Backspace) if key.modifiers == KeyModifiers::CONTROL => {
                    typed.push(with_control('w'));
                }
                _ => {
                    self.follows_doubtful_char = false;
                    typed.push(event);
                }
            }
        }
        with_paste_joined(typed)
    }

    fn press(&mut self, c: char, modifiers: KeyModifiers) -> Vec<Event> {
        if !self.held.contains(&c) {
            self.held.push(c);
        }
        let follows_doubtful_char = std::mem::take(&mut self.follows_doubtful_char);
        let is_alt_gr = modifiers.contains(ALT_GR);
        if modifiers.contains(KeyModifiers::CONTROL) && !is_alt_gr {
            return vec![with_control(c)];
        }
        // For a key that types nothing, as a dead one, crossterm reports what the key
        // would type without Shift or AltGr. AltGr never gives a plain letter or digit.
        let is_chord = modifiers.contains(KeyModifiers::ALT) && !is_alt_gr;
        if c.is_control() || is_chord || (is_alt_gr && c.is_ascii_alphanumeric()) {
            return Vec::new();
        }
        // In other cases only the next key tells: Shift and 6 is a dead ^ on one layout, and
        // a true 6 on another. The one letter with a dead key under AltGr is the French é.
        self.follows_doubtful_char = if is_alt_gr {
            !c.is_alphabetic() || c == 'é'
        } else {
            modifiers.contains(KeyModifiers::SHIFT) && (c.is_ascii_digit() || c == '`')
        };
        if follows_doubtful_char && !is_alt_gr && has_dead_key_accent(c) {
            return vec![plain(KeyCode::Backspace), plain(KeyCode::Char(c))];
        }
        vec![plain(KeyCode::Char(c))]
    }

    /// A letter typed with Alt and the keypad is a release that had no press.
    fn release(&mut self, c: char) -> Option<Event> {
        if self.held.is_empty() {
            // A key that was down before the game began, or a dead one, is not meant.
            let is_spacing_accent = matches!(c, '\u{2b0}'..='\u{2ff}');
            let is_typed = c.is_alphabetic() && !c.is_ascii() && !is_spacing_accent;
            return is_typed.then(|| plain(KeyCode::Char(c)));
        }
        // A key that went down as É may come up as e.
        let index = self.held.iter().position(|&held| held == c).unwrap_or(0);
        self.held.remove(index);
        None
    }
}

fn plain(code: KeyCode) -> Event {
    Event::Key(code.into())
}

/// Ctrl with the key that types `c`, whatever the case or the layout.
fn with_control(c: char) -> Event {
    let small = c.to_lowercase().next().unwrap_or(c);
    let cyrillic_key = CYRILLIC_KEYS.iter().find(|(letter, _)| *letter == small);
    let letter = match cyrillic_key.map_or(small, |(_, name)| *name) {
        // Ctrl-Z is how input ends on Windows.
        'z' => 'd',
        letter => letter,
    };
    Event::Key(KeyEvent::new(KeyCode::Char(letter), KeyModifiers::CONTROL))
}

fn has_dead_key_accent(c: char) -> bool {
    let mut has_one = false;
    decompose_canonical(c, |part| has_one |= DEAD_KEY_ACCENTS.contains(&part));
    has_one
}

/// A last Enter stays a key, so that it sends the line.
fn with_paste_joined(mut events: Vec<Event>) -> Vec<Event> {
    let text: String = events.iter().map_while(typed_char).collect();
    let text = text.trim_end_matches('\n');
    let count = text.chars().count();
    if count >= PASTE_KEYS {
        events.splice(..count, [Event::Paste(text.to_owned())]);
    }
    events
}

#[cfg(test)]
mod tests {
    use super::*;

    const NONE: KeyModifiers = KeyModifiers::NONE;
    const SHIFT: KeyModifiers = KeyModifiers::SHIFT;
    const CONTROL: KeyModifiers = KeyModifiers::CONTROL;

    fn down(c: char, modifiers: KeyModifiers) -> Event {
        Event::Key(KeyEvent::new_with_kind(
            KeyCode::Char(c),
            modifiers,
            KeyEventKind::Press,
        ))
    }

    fn up(c: char) -> Event {
        Event::Key(KeyEvent::new_with_kind(
            KeyCode::Char(c),
            NONE,
            KeyEventKind::Release,
        ))
    }

    /// The text that is left on the line, when the events come one at a time.
    fn typed(events: &[Event]) -> String {
        let mut keys = ConsoleKeys::default();
        let mut text = String::new();
        for event in events {
            for key in keys.translate(vec![event.clone()]) {
                match key.as_key_event().unwrap().code {
                    KeyCode::Char(c) => text.push(c),
                    KeyCode::Backspace => drop(text.pop()),
                    other => panic!("{other:?} is not text"),
                }
            }
        }
        text
    }

    #[test]
    fn control_keys_work_under_caps_lock_and_a_cyrillic_layout() {
        for (typed, meant) in [("cCсС", 'c'), ("dDвВzZяЯ", 'd'), ("Г", 'u'), ("д", 'l')] {
            for c in typed.chars() {
                let keys = ConsoleKeys::default().translate(vec![down(c, CONTROL), up(c)]);
                assert_eq!(keys, [down(meant, CONTROL)], "{c}");
            }
        }
    }

    #[test]
    fn a_letter_from_alt_and_the_keypad_is_typed() {
        let events = [down('t', NONE), up('t'), up('é'), up('é')];
        assert_eq!(typed(&events), "téé");
    }

    #[test]
    fn other_releases_type_nothing() {
        // The last letter of the command, and a dead caron.
        assert_eq!(typed(&[up('n'), up('ˇ')]), "");
        // Shift let go first, a key held until it repeats, and two keys down at once.
        assert_eq!(typed(&[down('Ж', SHIFT), up('ж')]), "Ж");
        assert_eq!(typed(&[down('ж', NONE), down('ж', NONE), up('ж')]), "жж");
        let overlapping = [down('д', NONE), down('а', NONE), up('д'), up('а')];
        assert_eq!(typed(&overlapping), "да");
    }

    #[test]
    fn a_dead_key_under_shift_or_alt_gr_leaves_only_its_letter() {
        for (base, modifiers, letter) in [
            ('6', SHIFT, 'ê'),
            ('`', SHIFT, 'ñ'),
            ('4', ALT_GR, 'ã'),
            ('é', ALT_GR, 'ñ'),
            ('+', ALT_GR, 'ü'),
        ] {
            let events = [down(base, modifiers), up(base), down(letter, NONE), up('e')];
            assert_eq!(typed(&events), letter.to_string());
        }
    }

    #[test]
    fn true_characters_under_shift_or_alt_gr_stay() {
        // Polish letters, the digits of a French keyboard, and a German bracket.
        assert_eq!(typed(&[down('ż', ALT_GR), down('ó', ALT_GR)]), "żó");
        assert_eq!(typed(&[down('ć', ALT_GR), down('m', NONE)]), "ćm");
        // On US-International, AltGr types ñ and a dead key then gives ó.
        assert_eq!(typed(&[down('ñ', ALT_GR), down('ó', NONE)]), "ñó");
        assert_eq!(typed(&[down('2', SHIFT), down('3', SHIFT)]), "23");
        assert_eq!(typed(&[down('(', SHIFT), down('ü', NONE)]), "(ü");
    }

    #[test]
    fn many_letters_at_one_instant_are_a_paste() {
        let mut events = vec![down('O', SHIFT), up('O')];
        events.extend("tter".chars().flat_map(|c| [down(c, NONE), up(c)]));
        events.push(plain(KeyCode::Enter));
        assert_eq!(
            ConsoleKeys::default().translate(events),
            [Event::Paste("Otter".to_owned()), plain(KeyCode::Enter)]
        );
    }
}
