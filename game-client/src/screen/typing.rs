//! The letters that are not on the board yet.

use wordle_rules::Word;

/// Far more than a game's keys. Any beyond are dropped.
const MAX_TYPED_AHEAD: usize = 256;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Edit {
    Letter(char),
    Backspace,
    Clear,
    Enter,
}

/// Keys pressed while a guess is with the server are shown at once, and replayed when it has
/// answered. So the same keys give the same game, however slow the server is.
#[derive(Debug, Default, Clone)]
pub struct Typing {
    draft: String,
    /// `Some` while the draft is with the server.
    typed_ahead: Option<Vec<Edit>>,
}

impl Typing {
    /// Returns a guess to send.
    pub fn edit(&mut self, edit: Edit) -> Option<String> {
        match (&mut self.typed_ahead, edit) {
            (Some(ahead), _) => ahead.extend((ahead.len() < MAX_TYPED_AHEAD).then_some(edit)),
            (None, Edit::Letter(letter)) if self.draft.chars().count() < Word::LENGTH => {
                self.draft.push(letter);
            }
            (None, Edit::Backspace) => drop(self.draft.pop()),
            (None, Edit::Clear) => self.draft.clear(),
            (None, Edit::Enter) if !self.draft.is_empty() => {
                self.wait();
                return Some(self.draft.clone());
            }
            (None, Edit::Letter(_) | Edit::Enter) => {}
        }
        None
    }

    /// Keeps keys from now on, until [`Self::resume`].
    pub fn wait(&mut self) {
        self.typed_ahead = Some(Vec::new());
    }

    pub fn is_waiting(&self) -> bool {
        self.typed_ahead.is_some()
    }

    pub fn clear_draft(&mut self) {
        self.draft.clear();
    }

    /// Replays the keys that were kept. Returns the next guess to send.
    pub fn resume(&mut self) -> Option<String> {
        let ahead = self.typed_ahead.take().unwrap_or_default();
        ahead.into_iter().fold(None, |guess, edit| guess.or(self.edit(edit)))
    }

    /// The rows to show, on the hope that every guess is accepted.
    pub fn rows(&self) -> impl Iterator<Item = String> {
        let next = |typing: &Self| {
            let mut next = Some(typing).filter(|typing| typing.typed_ahead.is_some())?.clone();
            next.clear_draft();
            next.resume();
            Some(next)
        };
        std::iter::successors(Some(self.clone()), next).map(|typing| typing.draft)
    }
}
