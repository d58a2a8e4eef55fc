//! What stays English about an error, since it names addresses, files, flags or commands.

use wordle_platform::Failure;

use super::messages::Audience;
use crate::player::{ChallengeError, Error, Refusal, Trouble};

/// For the person who started this process.
pub fn diagnosis(error: &Error) -> Option<Failure> {
    Some(match error {
        Error::Profile(failure) => failure.clone(),
        Error::Unreachable(attempts) => {
            let causes = attempts.iter().map(|it| match it.trouble {
                Trouble::Down | Trouble::Silent | Trouble::Tls => {
                    format!("cannot reach the game server at {} ({})", it.address, it.cause)
                }
                _ => format!("cannot play at {}: {}", it.address, it.cause),
            });
            let remedy = attempts.first().map_or("", |first| remedy_for(first.trouble));
            Failure::new(causes.collect::<Vec<_>>().join("; "), remedy)
        }
        Error::GuessNotTaken(cause) => Failure::new(
            format!("the game server did not take the guess ({cause})"),
            "Its log has the details.",
        ),
        Error::Malformed => Failure::new(
            "the game server's answer breaks the contract",
            "Check that --server names a Wordled game server.",
        ),
        _ => return None,
    })
}

/// The remedy for someone at a command line, where that is not the catalogue's.
pub fn command_for(error: &Error, audience: Audience) -> Option<&'static str> {
    Some(match error {
        Error::NeedsInvite if audience == Audience::Guest => {
            "Ask its host for the code, and connect with `ssh -t` to type it."
        }
        Error::NeedsInvite => "Ask its host for the code, and give it with `join --invite CODE`.",
        Error::UnknownKey => "Check the key, or take a name with `join --name NAME`.",
        Error::NoKey => "Make one with `join --name NAME`.",
        Error::NoRoomToJoin => {
            "Play without a name, or ask the host to make room with `game-server players forget NAME`."
        }
        Error::NameTaken => {
            "Choose another. If it is yours, use `join --link CODE` with a code from `link` on your \
             other device or from the host, or `join --key KEY` with the key that you saved."
        }
        Error::CodeAsName => "Give it with `join --link CODE` or `join --key KEY`.",
        Error::WouldReplace(_) => {
            "To hand the device over, save what `key` prints, and then give `join` --replace too."
        }
        Error::Challenge(ChallengeError::Unknown) => "`challenges` lists the open ones.",
        Error::Challenge(ChallengeError::Own) => "`challenges ID` shows how the others did.",
        Error::Challenge(ChallengeError::TooMany) => "Delete one with `challenges ID --delete`.",
        Error::NotTheirName => "Give the name that the leaderboard shows for you.",
        Error::NoSuchDevice => "`devices` lists them; this one cannot remove itself.",
        Error::NothingFinished | Error::NotFinished => {
            "Play it first; `history` lists the days that you have."
        }
        Error::Refused(Refusal::UnknownZone, _) => {
            "Give --timezone a name such as Europe/Paris, or an offset such as +05:30."
        }
        Error::Refused(Refusal::UnknownLanguage, _) => {
            "Give --language one of those, or leave it out."
        }
        Error::Refused(Refusal::AnotherServers, _) => "Resume it on the server where it began.",
        Error::Refused(Refusal::Invalid | Refusal::NotNow, _) => "Correct that, and try again.",
        Error::NoReview(Refusal::AnotherServers | Refusal::Invalid, _) => {
            "Review it on the server where it was played."
        }
        _ => return None,
    })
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
