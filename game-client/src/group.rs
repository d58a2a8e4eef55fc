//! Belonging to a server's group: which key goes there, joining, and results from other machines.

use chrono::{Days, NaiveDate};
use wordle_platform::Failure;
use wordle_proto::v1::Player;

use crate::notice::Notice;
use crate::profile::{Membership, Record};
use crate::remote::{Credentials, ErrorKind, RemoteError, RemoteGame};
use crate::session::{ServerChoice, Session};

/// A result can arrive this long after its day.
const LATE_RESULTS: Days = Days::new(2);

/// What `join` was given.
#[derive(Default)]
pub struct Joining {
    pub name: Option<String>,
    pub key: Option<String>,
    pub invite: Option<String>,
}

/// Gives the connection this server's key and invite code, if the player has them.
///
/// Any server can claim an installation, so a key goes only to the addresses that it was joined at.
/// A server that the host of the profile chose is believed, since its address may change.
pub async fn sign_in(session: &Session) -> Result<(), RemoteError> {
    let (memberships, server) = (session.profile.memberships(), &session.server);
    let mut installation = String::new();
    if server.is_trusted && !memberships.is_empty() {
        let mut own = memberships.iter().filter(|membership| membership.addresses.is_empty());
        let invite = own.find_map(|own| own.invite.clone());
        session.connection.set_credentials(Credentials { invite, ..Credentials::default() });
        installation = RemoteGame::ask_day(&session.connection).await?.installation;
    }
    let membership = membership_at(server, &memberships, &installation);
    let is_joined = |address| memberships.iter().any(|it| it.addresses.contains(address));
    if membership.is_none() && server.addresses.iter().any(is_joined) {
        session.notify(Notice::NotJoinedEverywhere);
    }
    use_membership(session, membership.unwrap_or_default());
    Ok(())
}

/// Returns the player's name, unless only an invite code was given.
pub async fn join(session: &Session, joining: Joining) -> Result<Option<String>, RemoteError> {
    let before = session.connection.credentials();
    let joined = try_joining(session, joining, before.invite.clone()).await;
    if joined.is_err() {
        session.connection.set_credentials(before);
    }
    joined
}

async fn try_joining(
    session: &Session,
    Joining { name, key, invite }: Joining,
    saved_invite: Option<String>,
) -> Result<Option<String>, RemoteError> {
    let invite = invite.or(saved_invite);
    session
        .connection
        .set_credentials(Credentials { invite: invite.clone(), ..Credentials::default() });
    let installation = RemoteGame::ask_day(&session.connection).await?.installation;
    let addresses =
        if session.server.is_trusted { Vec::new() } else { session.server.addresses.clone() };
    let known = membership_at(&session.server, &session.profile.memberships(), &installation);
    let mut membership =
        Membership { addresses, installation, invite, ..known.clone().unwrap_or_default() };

    if name.is_some() || key.is_some() {
        let is_new_key = key.is_none() && membership.key.is_none();
        let key = key.or(membership.key).unwrap_or_else(new_key);
        (membership.key, membership.filled_on) = (Some(key.clone()), None);
        // Stored before it is sent, or a crash could leave a name that nobody has the key to.
        if is_new_key {
            save(session, &membership)?;
        }
        let named =
            RemoteGame::join(&session.connection, Player { key, name: name.unwrap_or_default() })
                .await;
        if is_new_key && named.as_ref().is_err_and(|error| error.kind != ErrorKind::Outage) {
            session.profile.change_memberships(|all| {
                all.retain(|other| *other != membership);
                all.splice(..0, known);
            })?;
        }
        membership.name = Some(named?);
    }
    save(session, &membership)?;
    if !session.server.is_trusted {
        session.profile.save_server(session.server.addresses.clone(), session.server.ca.clone())?;
    }
    use_membership(session, membership.clone());
    Ok(membership.name)
}

/// Adds the results that the server has and this machine lacks. Without them, play goes on.
pub async fn fill_history(session: &Session, record: &Record, today: NaiveDate) {
    let Some(key) = session.connection.credentials().key else { return };
    let is_ours = |membership: &Membership| membership.key.as_ref() == Some(&key);
    let filled_on =
        session.profile.memberships().into_iter().find(is_ours).and_then(|ours| ours.filled_on);
    let since = filled_on.and_then(|date| date.min(today).checked_sub_days(LATE_RESULTS));
    let Ok(boards) = session.connection.own_results(since).await else { return };
    for board in &boards {
        record.add_from_server(board, board.date() == Some(today));
    }
    if filled_on != Some(today) {
        let note = |all: &mut Vec<Membership>| {
            all.iter_mut().filter(|it| is_ours(it)).for_each(|ours| ours.filled_on = Some(today));
        };
        session
            .profile
            .change_memberships(note)
            .unwrap_or_else(|failure| session.profile.warn(failure));
    }
}

pub fn own_key(session: &Session) -> Result<String, Failure> {
    session.connection.credentials().stored_key.ok_or_else(|| {
        Failure::new("you have no key for this server", "Make one with `join --name NAME`.")
    })
}

/// `installation` matters only for a trusted server.
fn membership_at(
    server: &ServerChoice,
    memberships: &[Membership],
    installation: &str,
) -> Option<Membership> {
    let is_for_server = |it: &&Membership| {
        if server.is_trusted {
            it.installation == installation && (it.addresses.is_empty() || !installation.is_empty())
        } else {
            server.addresses.iter().all(|address| it.addresses.contains(address))
        }
    };
    memberships.iter().find(is_for_server).cloned()
}

fn use_membership(session: &Session, Membership { key, invite, name, .. }: Membership) {
    let was_confirmed = name.is_some();
    session.connection.set_credentials(Credentials {
        stored_key: key.clone(),
        key,
        invite,
        was_confirmed,
    });
}

fn save(session: &Session, membership: &Membership) -> Result<(), Failure> {
    session.profile.change_memberships(|all| {
        let is_same = |other: &Membership| {
            other.addresses == membership.addresses && other.installation == membership.installation
        };
        all.retain(|other| {
            !(is_same(other) && (other.key.is_none() || other.key == membership.key))
        });
        all.insert(0, membership.clone());
    })
}

fn new_key() -> String {
    format!("{:032x}", rand::random::<u128>())
}
