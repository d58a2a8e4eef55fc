//! The contract: the generated messages and services, and their conversions to the rules' types.

mod convert;
mod date;
mod error_reason;
mod invite_needed;
mod link_code;
mod record;

pub use convert::parse_challenge_id;
pub use date::{MalformedDate, parse_date};
pub use invite_needed::InviteNeeded;
pub use link_code::{LINK_CODE_ALPHABET, is_unlike_a_name};
pub use record::{weekday_numbers, weekdays_of};

/// Generated from `wordle/v1/*.proto`.
#[allow(missing_docs, clippy::pedantic)]
pub mod v1 {
    tonic::include_proto!("wordle.v1");
}

/// What both servers serve by.
pub const CONTRACT: wordle_transport::Contract = wordle_transport::Contract {
    descriptors: tonic::include_file_descriptor_set!("descriptors"),
    add_details: v1::ErrorReason::add_to,
};

/// The most `more_words` that one `ValidateWord` may carry.
pub const MAX_MORE_WORDS: usize = 500;

/// The most `more_timezones` that one `GetWord` may carry.
pub const MAX_MORE_TIMEZONES: usize = 50;

/// The most guesses that one `Guesses` may carry.
pub const MAX_GUESSES_AT_ONCE: usize = 32;

/// The most characters of a player's name.
pub const MAX_NAME_CHARS: usize = 24;

/// What the interfaces call somebody without a name, in each language. No player may take these.
pub const GUEST_NAMES: [&str; 5] = ["Guest", "Invitado", "Invité", "Gast", "Convidado"];

/// The most characters of a group's name.
pub const MAX_GROUP_NAME_CHARS: usize = 40;

/// The most players that one `Hosting` lists, and that one `RemovePlayers` removes.
pub const MAX_MEMBERS_AT_ONCE: usize = 100;

/// The header of a Play call that is only one request of its game, whose end abandons nothing.
pub const BRIEF_STREAM: &str = "wordle-brief";
