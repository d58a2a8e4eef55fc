//! The words for each notice and error, and how much of them a visitor may hear.

use wordle_platform::{Failure, RareWarning};
use wordle_proto::{NO_ROOM_TO_JOIN, NO_SUCH_LINK_CODE, TOO_MANY_KEYS};

use crate::player::{Error, Notice, Refusal, Trouble};

const NEEDS_INVITE: &str = "this server needs its invite code, which is missing or wrong";

static CONCEALED: RareWarning = RareWarning::new();

/// Who reads the messages.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Audience {
    /// The person who started this process.
    Owner,
    /// Someone over SSH, who must learn no path or address of the host.
    Visitor,
    /// A visitor of whom nothing is kept, and who so cannot join.
    Guest,
}

impl Audience {
    pub fn tell(self, notice: &Notice) -> String {
        match notice {
            Notice::Reconnecting => "Connection lost; reconnecting...",
            Notice::Reconnected => "Reconnected.",
            Notice::NothingToResume => "No game to resume; starting today's.",
            Notice::Saved if self != Self::Owner => "Your game is saved for your next visit.",
            Notice::Saved => "Your game is saved: continue it with --resume.",
            Notice::Guest => "You are a guest. With a key from ssh-keygen you could keep a streak.",
            Notice::GameWaiting { is_newest: true } => {
                "You have an unfinished game of today's word: --resume continues it."
            }
            Notice::GameWaiting { is_newest: false } => {
                "You have an unfinished game of today's word: the full screen continues it."
            }
            Notice::Replay => "This is a replay, and is not ranked: you have a game of that day.",
            Notice::YesterdayUnfinished => {
                "Yesterday's game is unfinished: --date yesterday continues it in the full screen."
            }
            Notice::Forgotten => {
                "This server has forgotten your name, so you play anonymously until you join again."
            }
            Notice::NotJoinedEverywhere => {
                "You have not joined at all of these addresses, so you play anonymously."
            }
            Notice::KeyExposed => {
                "warning: your key goes to this server without TLS, so others on the network \
                 could read it. Ask its host for an https:// address."
            }
            Notice::Warning(error) => return format!("warning: {}", self.explain(error)),
        }
        .into()
    }

    /// Where a name is being asked for, and no command can be given.
    pub fn explain_at_prompt(self, error: &Error) -> String {
        match error {
            Error::NameTaken => {
                "That name is taken. If it is yours, type a link code from your other device."
                    .into()
            }
            Error::UnknownKey => "No player here has that key.".into(),
            error => self.explain(error).to_string(),
        }
    }

    /// Of an error that names a place, a visitor is told a summary, and the rest goes to the log.
    pub fn explain(self, error: &Error) -> Failure {
        let summary = match error {
            Error::GameSaved(outage) => {
                return self.explain(outage).and_then(self.tell(&Notice::Saved));
            }
            _ if self == Self::Owner => return in_full(error),
            Error::Unreachable(tried) if tried.iter().all(|it| it.trouble == Trouble::Full) => {
                "the server is full"
            }
            Error::Unreachable(_) => "the game is not available now",
            Error::NeedsInvite if self == Self::Guest => {
                return Failure::new(
                    NEEDS_INVITE,
                    "Ask its host for the code, and connect with `ssh -t` to type it.",
                );
            }
            Error::NoKey if self == Self::Guest => return in_full(&Error::Guest),
            Error::Profile(_) => "the server cannot read or write your profile",
            _ => return in_full(error),
        };
        CONCEALED.log(in_full(error));
        Failure::new(summary, "Try again later, or tell the host.")
    }
}

fn in_full(error: &Error) -> Failure {
    const PLAY_FIRST: &str = "Play it first; `history` lists the days that you have.";

    let say = |cause: &str, remedy: &str| Failure::new(cause, remedy);
    match error {
        Error::Profile(failure) => failure.clone(),
        Error::GameSaved(outage) => in_full(outage),
        Error::Unreachable(attempts) => {
            let causes = attempts.iter().map(|it| match it.trouble {
                Trouble::Down | Trouble::Silent | Trouble::Tls => {
                    format!("cannot reach the game server at {} ({})", it.address, it.cause)
                }
                _ => format!("cannot play at {}: {}", it.address, it.cause),
            });
            let remedy = attempts.first().map_or("", |first| remedy_for(first.trouble));
            say(&causes.collect::<Vec<_>>().join("; "), remedy)
        }
        Error::GuessNotTaken(cause) => say(
            &format!("the game server did not take the guess ({cause})"),
            "Its log has the details.",
        ),
        Error::Malformed => say(
            "the game server's answer breaks the contract",
            "Check that --server names a Wordled game server.",
        ),
        Error::Refused(Refusal::FutureDay, cause) => say(cause, "Choose today or an earlier day."),
        Error::Refused(Refusal::AnotherServers, cause) => {
            say(cause, "Resume it on the server where it began.")
        }
        Error::Refused(_, cause) => say(cause, "Correct that, or start a new game."),
        Error::NoReview(refusal, cause) => {
            let remedy = match refusal {
                Refusal::AnotherServers | Refusal::Invalid => {
                    "Review it on the server where it was played."
                }
                _ => "Try again in a moment.",
            };
            say(&format!("there is no review: {cause}"), remedy)
        }
        Error::NeedsInvite => {
            say(NEEDS_INVITE, "Ask its host for the code, and give it with `join --invite CODE`.")
        }
        Error::UnknownKey => say(
            "no player on this server has that key",
            "Check the key, or take a name with `join --name NAME`.",
        ),
        Error::NameTaken => say(
            "another player has that name",
            "Choose another. If it is yours, run `link` on your other device and \
             `join --link CODE` here, or use `join --key KEY`.",
        ),
        Error::NoRoomToJoin => say(
            NO_ROOM_TO_JOIN,
            "Play without a name, or ask its host to make room with --forget-player.",
        ),
        Error::UnknownLinkCode => {
            say(NO_SUCH_LINK_CODE, "Make a new one on your other device, or ask the host for one.")
        }
        Error::Blocked => {
            say("the host has blocked this player", "Talk to them, if that is a mistake.")
        }
        Error::TooManyDevices => say(TOO_MANY_KEYS, "Use the key of one of them instead."),
        Error::Guest => {
            say("a guest cannot join", "Make a key with ssh-keygen, and connect again.")
        }
        Error::NoKey => say("you have no key for this server", "Make one with `join --name NAME`."),
        Error::NothingFinished => say("you have no finished game on this server", PLAY_FIRST),
        Error::NotFinished => say("you have not finished that game on this server", PLAY_FIRST),
        Error::NoRows => {
            say("release 1 kept that day's result, but not its rows", "Choose a later day.")
        }
    }
}

fn remedy_for(trouble: Trouble) -> &'static str {
    match trouble {
        Trouble::Down => "Start it with `game-server`, or choose another with --server.",
        Trouble::Silent => {
            "It may be starting or stopped: check its log, and the network on the way to it."
        }
        Trouble::Tls => {
            "For TLS, give --server an https:// address and --ca its CA certificate; \
             for plain text, http://."
        }
        Trouble::AnotherService => "Give --server the address of `game-server`.",
        Trouble::Full => "Try again later, or start `game-server` with a higher --max-games.",
        Trouble::NoWordServer => {
            "Start it with `word-server`, or give the game server another with --word-server."
        }
        Trouble::Failing => "The game server's log has the details.",
    }
}
