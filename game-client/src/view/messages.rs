//! The sentence for each error and notice, and how much more its reader may hear.

use wordle_platform::{Failure, RareWarning};
use wordle_rules::{
    Alphabet, ImpossibleRecord, MAX_HINT_CHARS, MAX_IMPORTED_GAMES, MAX_OPEN_CHALLENGES,
    MalformedWord, Rejection,
};

use super::diagnosis::{command_for, diagnosis};
use super::results::foreign;
use crate::catalogue::Catalogue;
use crate::player::{ChallengeError, Denial, Error, Language, Notice, Refusal, Trouble};

static CONCEALED: RareWarning = RareWarning::new();

/// Who reads a terminal's messages.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Audience {
    /// The person who started this process.
    Owner,
    /// Someone over SSH, who must learn no path or address of the host.
    Visitor,
    /// A visitor of whom nothing is kept, and who so cannot join.
    Guest,
}

/// What happened, and what to do. It names no path, address or flag.
pub fn problem(error: &Error, words: &Catalogue) -> String {
    match error {
        Error::Unreachable(tried) if tried.iter().all(|it| it.trouble == Trouble::Full) => {
            words.error_busy()
        }
        Error::Unreachable(_) | Error::GuessNotTaken(_) | Error::Malformed => words.error_down(),
        Error::GameSaved(outage) => problem(outage, words),
        Error::Refused(Refusal::FutureDay, _) => words.error_future(),
        Error::Refused(Refusal::UnknownZone, _) => words.error_zone(),
        Error::Refused(Refusal::UnknownLanguage, _) => words.error_language(),
        Error::Refused(..) | Error::KeyTaken => words.error_refused(),
        Error::NoReview(..) => words.error_no_review(),
        Error::NeedsInvite => words.error_invite(),
        Error::DoorClosed => words.error_door_closed(),
        Error::Denied(Denial::NotHost) => words.error_not_host(),
        Error::Denied(Denial::LastHost) => words.error_last_host(),
        Error::Denied(Denial::NameHeld) => words.error_name_held(),
        Error::Denied(Denial::UnknownPlayer) => words.error_unknown_player(),
        Error::Denied(Denial::PlayerBlocked) => words.error_player_blocked(),
        Error::Denied(Denial::UnknownClaim) => words.error_claim(),
        Error::Denied(Denial::DayNotFinished) => words.error_react_too_soon(),
        Error::Denied(Denial::UnknownBoard) => words.error_unknown_board(),
        Error::Denied(Denial::NoInvite) => words.error_no_invite(),
        Error::Challenge(error) => challenge_problem(*error, words),
        Error::UnknownKey => words.error_key(),
        Error::Blocked => words.error_blocked(),
        Error::NameTaken => words.error_name_taken(),
        Error::CodeAsName => words.error_code_as_name(),
        Error::WouldReplace(name) => words.error_would_replace(name),
        Error::NoRoomToJoin => words.error_full(),
        Error::UnknownLinkCode => words.error_link(),
        Error::NoSuchDevice => words.error_no_such_device(),
        Error::NotTheirName => words.leave_mistyped(),
        Error::Impossible(why) => format!("{} {}", impossible(*why, words), words.check_figures()),
        Error::Guest => words.error_guest(),
        Error::NoKey => words.error_no_key(),
        Error::NoRecord => words.record_unavailable(),
        Error::NothingFinished => words.error_none_finished(),
        Error::NotFinished => words.error_not_finished(),
        Error::NoRows => words.error_no_rows(),
        Error::Profile(_) => words.error_profile(),
    }
}

fn challenge_problem(error: ChallengeError, words: &Catalogue) -> String {
    match error {
        ChallengeError::Unknown => words.error_no_challenge(),
        ChallengeError::Own => words.error_own_challenge(),
        ChallengeError::NotSetter => words.error_not_setter(),
        ChallengeError::TooMany => words.error_many_challenges(MAX_OPEN_CHALLENGES),
        ChallengeError::BadWord => words.error_challenge_word(),
        ChallengeError::HintTooLong => words.error_hint_length(MAX_HINT_CHARS),
        ChallengeError::HintHasWord => words.error_hint_has_word(),
    }
}

fn impossible(why: ImpossibleRecord, words: &Catalogue) -> String {
    match why {
        ImpossibleRecord::Played => words.impossible_played(words.thousands(MAX_IMPORTED_GAMES)),
        ImpossibleRecord::WinPercent => words.impossible_percent(),
        ImpossibleRecord::Distribution => words.impossible_counts(),
        ImpossibleRecord::StreakAboveLongest => words.impossible_streak(),
        ImpossibleRecord::LongestAboveWins => words.impossible_longest(),
        ImpossibleRecord::Streaks => words.impossible_streaks(),
    }
}

/// Why a guess was not taken.
pub fn rejection(reason: Rejection, language: &Language, words: &Catalogue) -> String {
    match reason {
        Rejection::Malformed(MalformedWord::WrongLength) => words.guess_length(),
        Rejection::Malformed(MalformedWord::NotLetters) => letters_rule(&language.alphabet, words),
        Rejection::NotAWord | Rejection::GameOver => match foreign(&language.code, words) {
            Some(code) => format!("{} {}", words.guess_unknown(), words.words_are_in(code)),
            None => words.guess_unknown(),
        },
        Rejection::HardMode(hint) => match hint.place() {
            Some(place) => words.guess_place(place + 1, hint.letter().to_uppercase()),
            None => words.guess_times(hint.times(), hint.letter().to_uppercase()),
        },
    }
}

pub fn letters_rule(alphabet: &Alphabet, words: &Catalogue) -> String {
    words.guess_letters(alphabet.own_letters().flat_map(|it| [',', ' ', it]).collect::<String>())
}

impl Audience {
    pub fn tell(self, notice: &Notice, words: &Catalogue) -> String {
        match notice {
            Notice::Reconnecting => words.reconnecting(),
            Notice::Reconnected => words.reconnected(),
            Notice::NothingToResume => words.nothing_to_resume(),
            Notice::Saved if self == Self::Owner => words.saved_to_resume(),
            Notice::Saved => words.saved_for_visit(),
            Notice::Guest => words.guest(),
            Notice::Replay => words.replay_begins(),
            Notice::HostsWord => words.hosts_word_means(),
            Notice::Forgotten => words.forgotten(),
            Notice::NotJoinedEverywhere => words.not_joined_everywhere(),
            Notice::KeyExposed => words.warning(words.key_exposed()),
            Notice::OnlyThisDevice => words.warning(words.only_this_device()),
            Notice::Warning(error) => words.warning(self.describe(error, words)),
            // Only the plain screen has these, and it is English.
            Notice::GameWaiting { is_newest } => {
                let way = if *is_newest { "--resume" } else { "the full screen" };
                format!("You have an unfinished game of today's word: {way} continues it.")
            }
            Notice::YesterdayUnfinished => {
                "Yesterday's game is unfinished: --date yesterday continues it in the full screen."
                    .into()
            }
        }
    }

    /// For a screen or a prompt, where no command can be given.
    pub fn describe(self, error: &Error, words: &Catalogue) -> String {
        self.diagnose(error).map_or_else(|| problem(error, words), |it| it.to_string())
    }

    /// The same, where a name was asked for.
    pub fn describe_joining(self, error: &Error, words: &Catalogue) -> String {
        match error {
            Error::Refused(Refusal::Invalid, _) => words.error_name(),
            error => self.describe(error, words),
        }
    }

    /// As a command ends with it: in English, and with the command that helps.
    pub fn explain(self, error: &Error) -> Failure {
        let english = Catalogue::english();
        match error {
            Error::GameSaved(outage) => {
                return self.explain(outage).and_then(self.tell(&Notice::Saved, english));
            }
            Error::NoKey if self == Self::Guest => return self.explain(&Error::Guest),
            _ => {}
        }
        self.diagnose(error).unwrap_or_else(|| {
            let sentence = problem(error, english);
            let (cause, remedy) = sentence.split_once(". ").unwrap_or((&sentence, ""));
            let remedy = command_for(error, self).unwrap_or(remedy);
            match error {
                Error::Refused(_, cause) | Error::NoReview(_, cause) => Failure::new(cause, remedy),
                _ => Failure::new(cause.to_lowercase(), remedy),
            }
        })
    }

    /// What names a place is for the owner. A visitor's goes to the log.
    fn diagnose(self, error: &Error) -> Option<Failure> {
        let failure = diagnosis(error)?;
        if self == Self::Owner {
            return Some(failure);
        }
        CONCEALED.log(failure);
        None
    }
}
