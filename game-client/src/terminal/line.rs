//! What a kernel does for a terminal outside raw mode: it shows the keys, and lets a line be edited.
//! Over SSH there is no kernel's terminal at this end.

use termina::Event;
use termina::event::{KeyCode, Modifiers};

use super::device::Input;
use super::keys::Keys;

/// Keys beyond this are dropped.
const MAX_LINE_BYTES: usize = 1024;

#[derive(Default)]
pub struct LineEditor {
    keys: Keys,
    line: String,
}

impl LineEditor {
    /// Takes the bytes of at most one line. Returns what to show, and the line once it is entered.
    pub fn edit(&mut self, bytes: &[u8]) -> (String, Option<Input>) {
        let mut echo = String::new();
        for event in self.keys.parse(bytes) {
            let Event::Key(key) = event else { continue };
            match (key.code, key.modifiers - Modifiers::SHIFT) {
                (KeyCode::Enter, _) | (KeyCode::Char('j'), Modifiers::CONTROL) => {
                    let line = std::mem::take(&mut self.line) + "\n";
                    return (echo + "\n", Some(Input::Bytes(line.into())));
                }
                (KeyCode::Char('d'), Modifiers::CONTROL) if self.line.is_empty() => {
                    return (echo, Some(Input::End));
                }
                (KeyCode::Backspace, _) | (KeyCode::Char('h'), Modifiers::CONTROL) => {
                    echo.extend(self.line.pop().map(erase));
                }
                (KeyCode::Char('u' | 'w'), Modifiers::CONTROL) => {
                    echo.extend(self.line.drain(..).map(erase));
                }
                (KeyCode::Char(typed), Modifiers::NONE)
                    if !typed.is_control() && self.line.len() < MAX_LINE_BYTES =>
                {
                    self.line.push(typed);
                    echo.push(typed);
                }
                _ => {}
            }
        }
        (echo, None)
    }
}

fn erase(typed: char) -> String {
    "\x08 \x08".repeat(textwrap::core::display_width(&typed.to_string()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn entered(keys: &str) -> (String, Vec<u8>) {
        let (echo, Some(Input::Bytes(line))) = LineEditor::default().edit(keys.as_bytes()) else {
            panic!("no line was entered");
        };
        (echo, line)
    }

    #[test]
    fn backspace_erases_a_whole_character_and_an_arrow_does_nothing() {
        assert_eq!(entered("A狸\x7f\x1b[Db\r"), ("A狸\x08 \x08\x08 \x08b\n".into(), "Ab\n".into()));
    }

    #[test]
    fn a_line_is_bounded() {
        assert_eq!(entered(&format!("{}\r", "a".repeat(5000))).1.len(), 1025);
    }
}
