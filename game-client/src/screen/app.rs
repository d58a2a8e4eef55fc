//! Which page is open, and what each key, action and piece of news does. No I/O.

use std::time::Duration;

use ratatui::layout::{Position, Rect};
use termina::Event;
use termina::event::{
    KeyCode, KeyEvent, KeyEventKind, Modifiers, MouseButton, MouseEvent, MouseEventKind,
};
use wordle_rules::Word;

use super::answers::Query;
use super::model::Model;
use super::pages::{self, Action, Page, Tab};
use super::typing::Typing;
use super::worker::{Request, Update};
use crate::player::{Choice, Notice, Setting, Verdict};
use crate::view::{Audience, rejection};

const TILE_REVEAL: Duration = Duration::from_millis(70);
const REFRESH: Duration = Duration::from_secs(3);
const PAGE_OF_LINES: usize = 8;

pub struct App {
    pub model: Model,
    pub audience: Audience,
    pub tab: Tab,
    page: Box<dyn Page>,
    /// Help, or the question for a name. It takes every key until it is closed.
    dialog: Option<Box<dyn Page>>,
    /// The first line of the page that is in view.
    pub scroll: usize,
    /// Shown until the next key.
    pub message: String,
    /// What can be clicked in the frame that was drawn last.
    pub targets: Vec<(Rect, Target)>,
    is_reconnecting: bool,
    /// `Some` while another game is on its way: the tab to open it on, if it has that one.
    opening_on: Option<Tab>,
    effects: Vec<Effect>,
}

#[derive(Clone, Copy)]
pub enum Target {
    Key(KeyCode),
    Tab(Tab),
}

#[derive(Debug, PartialEq, Eq)]
pub enum Effect {
    Request(Request),
    Query(Query),
    Save(Setting),
    Copy(String),
    Suspend,
    Quit,
}

impl App {
    pub fn new(model: Model, audience: Audience) -> Self {
        let tab = Tab::all(&model)[0];
        let page = pages::open(tab, &model);
        let mut app = Self {
            model,
            audience,
            tab,
            page,
            dialog: None,
            scroll: 0,
            message: String::new(),
            targets: Vec::new(),
            is_reconnecting: false,
            opening_on: None,
            effects: Vec::new(),
        };
        app.fetch(true);
        if app.model.state.has_yesterday_unfinished() {
            app.message = app.model.words.yesterday_waits();
        }
        app
    }

    pub fn page(&self) -> &dyn Page {
        self.dialog.as_deref().unwrap_or(&*self.page)
    }

    /// The first page, with nothing over it.
    pub fn is_home(&self) -> bool {
        self.tab == Tab::all(&self.model)[0] && self.dialog.is_none()
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    pub fn handle(&mut self, event: &Event) {
        match event {
            Event::Key(key) if key.kind != KeyEventKind::Release => self.press(*key),
            Event::Mouse(mouse) => self.point(*mouse),
            Event::Paste(text) => {
                let page = self.dialog.as_mut().unwrap_or(&mut self.page);
                for action in page.paste(text, &self.model) {
                    self.act(action);
                }
            }
            _ => {}
        }
    }

    pub fn apply(&mut self, update: Update) {
        let words = self.model.words;
        match update {
            Update::Judged(state, verdict) => {
                let is_accepted = verdict == Verdict::Accepted;
                (self.model.state, self.model.hidden_marks) = (state, 0);
                if is_accepted {
                    self.model.hidden_marks = Word::LENGTH - 1;
                    self.model.typing.clear_draft();
                }
                self.resume_typing();
                match verdict {
                    Verdict::Rejected(message, reason) if !self.model.typing.is_waiting() => {
                        let language = &self.model.state.board.language;
                        self.message = reason.map_or(message, |it| rejection(it, language, words));
                    }
                    Verdict::MovedOn => {
                        self.message = words.moved_on();
                        self.turn_to(Tab::Game);
                    }
                    _ => {}
                }
            }
            Update::Gone => {
                self.model.typing = Typing::default();
                self.act(Action::Show(Box::new(pages::Gone)));
            }
            Update::Opened(Ok(state)) => {
                (self.model.state, self.model.hidden_marks) = (state, 0);
                self.resume_typing();
                let tab = self.opening_on.take();
                self.turn_to(tab.unwrap_or(Tab::Game));
            }
            Update::Opened(Err(error)) => {
                (self.model.typing, self.opening_on) = (Typing::default(), None);
                self.message = self.audience.describe(&error, words);
            }
            Update::Joined(Ok((state, games))) => {
                self.model.state = state;
                self.turn_to(if self.model.state.board.rows.is_empty() {
                    Tab::Game
                } else {
                    self.tab
                });
                self.message =
                    self.model.words.you_are(self.model.state.name.as_deref().unwrap_or(""));
                if !games.free.is_empty() || !games.outranked.is_empty() {
                    self.act(Action::Show(Box::new(pages::Whose(games))));
                }
            }
            Update::Joined(Err(error)) => {
                self.message = self.audience.describe_joining(&error, words);
            }
            Update::Changed(state) => {
                let is_another_game = state.board != self.model.state.board;
                self.model.state = state;
                if is_another_game {
                    self.turn_to(Tab::Game);
                }
            }
            Update::Answer(query, answer) => {
                self.model.answers.insert(query, answer);
                self.fetch(false);
            }
            Update::Notice(notice) => {
                self.is_reconnecting = matches!(notice, Notice::Reconnecting);
                self.message = self.audience.tell(&notice, words);
            }
        }
    }

    /// How long until something changes by itself.
    pub fn next_tick(&self) -> Option<Duration> {
        if self.model.hidden_marks > 0 {
            return Some(TILE_REVEAL);
        }
        (matches!(self.tab, Tab::Results | Tab::Leaderboard) && self.dialog.is_none())
            .then_some(REFRESH)
    }

    pub fn tick(&mut self) {
        if self.model.hidden_marks == 0 {
            return self.fetch(self.dialog.is_none());
        }
        self.model.hidden_marks -= 1;
        if let Some(ending) = self.model.ending().filter(|_| self.tab == Tab::Game) {
            self.turn_to(Tab::Results);
            if ending.won_in > 0 {
                self.message = ending.praise;
            }
        }
    }

    fn point(&mut self, mouse: MouseEvent) {
        let at = Position::new(mouse.column, mouse.row);
        let target = match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => {
                self.targets.iter().find(|(area, _)| area.contains(at)).map(|&(_, target)| target)
            }
            // A terminal that reports clicks no longer turns the wheel into arrows itself.
            MouseEventKind::ScrollUp => Some(Target::Key(KeyCode::Up)),
            MouseEventKind::ScrollDown => Some(Target::Key(KeyCode::Down)),
            _ => None,
        };
        match target {
            Some(Target::Key(code)) => self.press(code.into()),
            Some(Target::Tab(tab)) => self.turn_to(tab),
            None => {}
        }
    }

    fn press(&mut self, key: KeyEvent) {
        if !self.is_reconnecting {
            self.message.clear();
        }
        let code = match (key.code, key.modifiers - Modifiers::SHIFT) {
            (KeyCode::Char('c' | 'd'), Modifiers::CONTROL) => return self.emit(Effect::Quit),
            (KeyCode::Char('z'), Modifiers::CONTROL) => return self.emit(Effect::Suspend),
            (KeyCode::Char('u' | 'w'), Modifiers::CONTROL) => KeyCode::Home,
            // In raw mode, these are what some terminals send for Enter and Backspace.
            (KeyCode::Char('j'), Modifiers::CONTROL) => KeyCode::Enter,
            (KeyCode::Char('h'), Modifiers::CONTROL) | (KeyCode::Delete, _) => KeyCode::Backspace,
            (code, Modifiers::NONE) => code,
            _ => return,
        };
        let action = match &mut self.dialog {
            Some(dialog) => dialog.press(code, &self.model),
            // Keys are kept for the game that is on its way.
            None if self.opening_on.is_some() => {
                pages::open(Tab::Game, &self.model).press(code, &self.model)
            }
            None => self.page.press(code, &self.model),
        };
        match action {
            Some(action) => self.act(action),
            None => self.press_on_any_page(code),
        }
    }

    fn press_on_any_page(&mut self, code: KeyCode) {
        let tabs = Tab::all(&self.model);
        let at = tabs.iter().position(|&tab| tab == self.tab).unwrap_or(0);
        match code {
            // Drawing keeps it within the page.
            KeyCode::Up => self.scroll = self.scroll.saturating_sub(1),
            KeyCode::Down => self.scroll += 1,
            KeyCode::PageUp => self.scroll = self.scroll.saturating_sub(PAGE_OF_LINES),
            KeyCode::PageDown => self.scroll += PAGE_OF_LINES,
            KeyCode::Char('?') => self.act(Action::Show(Box::new(pages::Help))),
            KeyCode::Tab => self.turn_to(tabs[(at + 1) % tabs.len()]),
            KeyCode::BackTab => self.turn_to(tabs[(at + tabs.len() - 1) % tabs.len()]),
            KeyCode::Escape if at == 0 => self.emit(Effect::Quit),
            KeyCode::Escape => self.turn_to(tabs[0]),
            // Letters typed past the winning guess must choose nothing.
            KeyCode::Char(_) if self.tab == Tab::Game => {}
            KeyCode::Char(letter) => self.choose(letter.to_ascii_lowercase()),
            _ => {}
        }
    }

    fn choose(&mut self, letter: char) {
        let Some(ending) = self.model.ending() else {
            // In mid-game a letter is more likely a guess, typed on the wrong page, than a choice.
            self.message = self.model.words.escape_to_game();
            return;
        };
        match letter {
            'c' => self.act(Action::Copy(ending.grid)),
            'n' => self.open(Request::OpenNext, Tab::Game),
            'p' => self.open(Request::Open(Choice::Practice(None)), Tab::Game),
            'l' => self.turn_to(Tab::Leaderboard),
            'r' => self.turn_to(Tab::Review),
            'q' => self.emit(Effect::Quit),
            _ => {}
        }
    }

    fn act(&mut self, action: Action) {
        match action {
            Action::Redraw => self.fetch(false),
            Action::Refresh => {
                self.scroll = 0;
                self.fetch(true);
            }
            Action::Say(message) => self.message = message,
            Action::Edit(edits) => {
                for edit in edits {
                    let guess = self.model.typing.edit(edit);
                    self.send_guess(guess);
                }
            }
            Action::TurnTo(tab) => self.turn_to(tab),
            Action::Open(choice, tab) => self.open(Request::Open(choice), tab),
            Action::Keep(boards, are_theirs) => {
                self.emit(Effect::Request(Request::Keep(boards, are_theirs)));
            }
            Action::Join(how) => self.emit(Effect::Request(Request::Join(how))),
            Action::Show(dialog) => {
                (self.dialog, self.scroll) = (Some(dialog), 0);
                self.fetch(true);
            }
            Action::Close => (self.dialog, self.scroll) = (None, 0),
            Action::Copy(text) => {
                self.message = self.model.words.copied_if_allowed();
                self.emit(Effect::Copy(text));
            }
            Action::SetLanguage(code) => {
                if !self.model.state.board.rows.is_empty() {
                    self.message = self.model.words.setting_for_next_game();
                }
                self.model.typing.clear_draft();
                self.emit(Effect::Request(Request::Language(code)));
            }
            Action::Set(setting) => {
                self.model.switches.set(setting);
                self.emit(Effect::Save(setting));
                let (is_guest, words) = (self.model.state.is_guest, self.model.words);
                self.message =
                    if is_guest { words.setting_for_visit() } else { words.setting_saved() };
                if let Setting::HardMode(is_on) = setting {
                    self.emit(Effect::Request(Request::HardMode(is_on)));
                    if !self.model.state.board.rows.is_empty() {
                        self.message = words.setting_for_next_game();
                    }
                }
            }
        }
    }

    /// Asks for another game, unless a guess or another game is on its way.
    fn open(&mut self, request: Request, tab: Tab) {
        if !self.model.typing.is_waiting() {
            self.model.typing.clear_draft();
            self.model.typing.wait();
            self.opening_on = Some(tab);
            self.emit(Effect::Request(request));
        }
    }

    /// To the first tab, if this board has no such one.
    fn turn_to(&mut self, tab: Tab) {
        let tabs = Tab::all(&self.model);
        self.tab = if tabs.contains(&tab) { tab } else { tabs[0] };
        (self.page, self.dialog, self.scroll) = (pages::open(self.tab, &self.model), None, 0);
        if tab == Tab::History {
            self.emit(Effect::Request(Request::History));
        }
        self.fetch(true);
    }

    /// Asks for what this page shows, if it lacks that or is to be refreshed.
    fn fetch(&mut self, refresh: bool) {
        for query in self.page().queries(&self.model) {
            if self.model.answers.should_ask(&query, refresh) {
                self.emit(Effect::Query(query));
            }
        }
    }

    /// Plays the keys that were typed during a wait, unless the game is over.
    fn resume_typing(&mut self) {
        if self.model.state.board.finish().is_some() {
            self.model.typing = Typing::default();
        }
        let guess = self.model.typing.resume();
        self.send_guess(guess);
    }

    fn send_guess(&mut self, guess: Option<String>) {
        self.effects.extend(guess.map(|guess| Effect::Request(Request::Guess(guess))));
    }

    fn emit(&mut self, effect: Effect) {
        // A key that is held down must not pile up work.
        self.effects.retain(|earlier| *earlier != effect);
        self.effects.push(effect);
    }
}
