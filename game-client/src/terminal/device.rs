//! What any terminal can do. The interfaces are handed one, and do not know which.

use std::io;

use ratatui::layout::Size;

use crate::catalogue::Catalogue;

#[tonic::async_trait]
pub trait Terminal: Send + Sync {
    fn capabilities(&self) -> Capabilities;

    fn size(&self) -> Size;

    /// Safe to cancel. A shutdown is the end of input.
    async fn read(&self) -> io::Result<Input>;

    fn write(&self, stream: Stream, bytes: &[u8]) -> io::Result<()>;

    /// In raw mode, each key arrives at once and is not shown.
    fn set_raw(&self, is_raw: bool) -> io::Result<()>;

    /// Does what Ctrl-Z does, where that means anything. Returns when the player is back.
    fn suspend(&self) {}
}

#[derive(Clone, Copy)]
pub struct Capabilities {
    pub has_screen: bool,
    /// A pipe does not, so the plain interface repeats what it reads.
    pub shows_typing: bool,
    pub colours: Colours,
    /// `None` if the player's locale names no language that there is a catalogue for.
    pub locale: Option<&'static Catalogue>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Colours {
    None,
    Sixteen,
    Many,
}

pub enum Input {
    Bytes(Vec<u8>),
    /// The window has a new size, or something else has drawn in it.
    Redraw,
    End,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stream {
    Out,
    Err,
}

impl Capabilities {
    /// `variable` looks up the player's environment, and gives an empty string for what is unset.
    pub fn new(
        input_is_terminal: bool,
        output_is_terminal: bool,
        variable: impl Fn(&str) -> String,
    ) -> Self {
        let (name, has_many) = (variable("TERM"), !variable("COLORTERM").is_empty());
        let says = |parts: &[&str]| name.split('-').any(|part| parts.contains(&part));
        let colours = if !variable("NO_COLOR").is_empty() || says(&["m", "mono", "nc"]) {
            Colours::None
        } else if has_many || says(&["256color"]) {
            Colours::Many
        } else if name.strip_prefix("vt").is_some_and(|model| model.starts_with(char::is_numeric)) {
            Colours::None
        } else if says(&["linux", "ansi", "cons25", "color", "8color", "16color", "88color"]) {
            Colours::Sixteen
        } else {
            Colours::Many
        };
        let has_screen = input_is_terminal && output_is_terminal && variable("TERM") != "dumb";
        let locale =
            ["LC_ALL", "LC_MESSAGES", "LANG"].map(variable).into_iter().find(|it| !it.is_empty());
        let locale = locale.and_then(|name| Catalogue::find(&name));
        Self { has_screen, shows_typing: input_is_terminal, colours, locale }
    }

    /// The player's language, or else the game's.
    pub fn words(self, game: &str) -> &'static Catalogue {
        self.locale.unwrap_or_else(|| Catalogue::preferred(game))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_terminal_has_256_colours_unless_its_name_says_fewer() {
        for (names, colours) in [
            (
                "xterm xterm-ghostty xterm-kitty alacritty foot wezterm xterm-direct vte",
                Colours::Many,
            ),
            ("linux xterm-16color xterm-color ansi", Colours::Sixteen),
            ("vt100 vt220 xterm-mono linux-m", Colours::None),
        ] {
            for name in names.split(' ') {
                let variable = |it: &str| if it == "TERM" { name.into() } else { String::new() };
                assert_eq!(Capabilities::new(true, true, variable).colours, colours, "{name}");
            }
        }
    }
}
