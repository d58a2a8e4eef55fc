//! What can go wrong for a player. Each interface has its own words for it.

use wordle_platform::Failure;
use wordle_rules::ImpossibleRecord;

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Any text in it is the server's.
#[derive(Debug, Clone)]
pub enum Error {
    /// What went wrong with each server that was asked.
    Unreachable(Vec<Attempt>),
    GuessNotTaken(String),
    /// The outage lasted too long, and the game can be continued later.
    GameSaved(Box<Error>),
    /// The server's answer breaks the contract.
    Malformed,
    Refused(Refusal, String),
    NoReview(Refusal, String),
    NeedsInvite,
    /// To newcomers, so that no invite code would help.
    DoorClosed,
    Denied(Denial),
    Challenge(ChallengeError),
    UnknownKey,
    Blocked,
    NameTaken,
    CodeAsName,
    NoRoomToJoin,
    UnknownLinkCode,
    /// The key of this device is another player's.
    KeyTaken,
    /// The link is not that of this player, whom the device has now. It has not been used.
    WouldReplace(String),
    NoSuchDevice,
    NotTheirName,
    Impossible(ImpossibleRecord),
    /// It makes no sense unless it is kept, and nothing of a guest is.
    Guest,
    NoKey,
    /// The server answers, but cannot read what a record needs.
    NoRecord,
    NothingFinished,
    NotFinished,
    /// Only the result of that day was kept.
    NoRows,
    /// It names a file.
    Profile(Failure),
}

#[derive(Debug, Clone)]
pub struct Attempt {
    pub address: String,
    pub trouble: Trouble,
    pub cause: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Trouble {
    Down,
    Silent,
    Tls,
    AnotherService,
    Full,
    NoWordServer,
    Failing,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Refusal {
    Invalid,
    FutureDay,
    UnknownZone,
    UnknownLanguage,
    AnotherServers,
    NotNow,
}

/// Why a change was not made.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Denial {
    NotHost,
    LastHost,
    NameHeld,
    UnknownPlayer,
    PlayerBlocked,
    UnknownClaim,
    NoInvite,
    DayNotFinished,
    UnknownBoard,
}

/// Why a challenge cannot be set, played or deleted.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ChallengeError {
    Unknown,
    Own,
    NotSetter,
    TooMany,
    BadWord,
    HintTooLong,
    HintHasWord,
}

impl Error {
    /// The code or key that was shown does not open the door.
    pub fn is_shut_out(&self) -> bool {
        matches!(self, Self::NeedsInvite | Self::DoorClosed)
    }

    /// A server answers, and says that something of its own has failed.
    pub fn is_failing_server(&self) -> bool {
        matches!(self, Self::Unreachable(all) if all.iter().any(|it| it.trouble == Trouble::Failing))
    }

    /// A server answers, but cannot give all that it was asked for.
    pub fn is_in_part(&self) -> bool {
        let is_there = |it: &Attempt| matches!(it.trouble, Trouble::Failing | Trouble::Full);
        matches!(self, Self::Unreachable(all) if all.iter().any(is_there))
    }

    /// Trying again may help.
    pub fn is_outage(&self) -> bool {
        matches!(self, Self::Unreachable(_) | Self::GuessNotTaken(_))
    }
}
