//! The forms of the host's pages.

use std::sync::Arc;

use axum::{Extension, Form};
use wordle_proto::{parse_date, weekdays_of};

use crate::player::{Chore, Denial, Error, Excused, Join, Parts, Player, Refusal};
use crate::web::problem::{Answer, Problem};
use crate::web::session::Session;
use crate::web::visitor::Visitor;

/// `member` and `day` may come several times.
#[derive(serde::Deserialize)]
#[serde(transparent)]
pub struct Fields(Vec<(String, String)>);

pub async fn send(Extension(session): Extension<Arc<Session>>, Form(form): Form<Fields>) -> Answer {
    if let Some(code) = form.get("claim") {
        return claim(&session, code, &form).await;
    }
    let visitor = Visitor::of(session).await.map_err(Problem::at_the_hosts_door)?;
    let (player, words) = (&visitor.player, &visitor.page);
    // The server checks too. This only keeps a question from being asked of someone who is no host.
    player.is_host().then_some(()).ok_or(Error::Denied(Denial::NotHost))?;
    let skip: u32 = form.text("skip").parse().unwrap_or(0);
    let members = form.all("member").filter(|id| id.chars().all(|it| it.is_ascii_alphanumeric()));
    let members = members.collect::<Vec<_>>().join(",");
    let chore = match form.get("chore") {
        Some("remove") if form.get("sure").is_none() => {
            return Ok(visitor.go_to(&format!("host?skip={skip}&remove={members}")));
        }
        Some("new_invite") => Chore::NewInvite(match form.get("old_code") {
            Some(code) => code.into(),
            None => present_invite(player).await?,
        }),
        _ => form.chore()?,
    };
    let back = match chore {
        Chore::Remove(_) | Chore::Excuse { .. } => "host".into(),
        Chore::Host { is_host: false, .. } if Some(&members) == player.id().as_ref() => {
            String::new()
        }
        _ if members.is_empty() => "host".into(),
        _ => format!("host?skip={skip}&member={members}"),
    };
    let bad_input = match chore {
        Chore::Rename { .. } => words.error_name(),
        Chore::GroupName(_) => words.error_group_name(),
        Chore::RestDays(_) => words.error_rest_days(),
        _ => words.error_days(),
    };
    match player.do_chore(chore).await {
        Ok(code) if code.is_empty() => Ok(visitor.go_with_note(&back, words.chore_done())),
        Ok(code) => Ok(visitor.go_to(&format!("{back}&link={code}"))),
        Err(Error::Refused(Refusal::Invalid, _)) => Err(Problem::BadInput(bad_input)),
        Err(Error::NameTaken) => Err(Problem::BadInput(words.error_name_in_use())),
        Err(error) => Err(error.into()),
    }
}

/// The code also opens the door, for somebody who has yet to take a name.
async fn claim(session: &Session, code: &str, form: &Fields) -> Answer {
    let (limit, address) = (&session.gateway.wrong_codes, session.origin.address);
    if !limit.is_left(address) {
        return Err(Problem::TooOften);
    }
    let claimed = async {
        if let Some(name) = form.get("name") {
            session.player.clone().with_invite(Some(code.into()));
            session.join(Join::typed(name), form.get("device").map(Into::into), "").await?;
        }
        Ok(session.with_guests_games().claim_host(code.into()).await?)
    };
    match claimed.await {
        Ok(()) => Ok(session.go_with_note("host", session.layout(true).now_host())),
        Err(
            Problem::Door | Problem::Core(Error::DoorClosed | Error::Denied(Denial::UnknownClaim)),
        ) => {
            limit.take(address);
            Err(Error::Denied(Denial::UnknownClaim).into())
        }
        Err(problem) => Err(problem),
    }
}

impl Fields {
    fn chore(&self) -> Result<Chore, Problem> {
        let member = self.text("member");
        let date = |name| parse_date(&self.text(name)).map_err(|_| Problem::BadDate);
        // With no button, it is the group's name or nothing.
        let unnamed = self.get("group_name").map(|_| "group_name");
        Ok(match self.get("chore").or(unnamed).unwrap_or_default() {
            name @ ("close_door" | "open_door") => Chore::Door { is_closed: name == "close_door" },
            "group_name" => Chore::GroupName(self.text("group_name")),
            "link" => Chore::Link(member),
            "sign_out" => Chore::SignOut(member),
            "rename" => Chore::Rename { member, name: self.text("name") },
            "free_name" => Chore::FreeName(member),
            name @ ("block" | "unblock") => Chore::Block { member, is_blocked: name == "block" },
            "remove" => Chore::Remove(self.all("member").map(Into::into).collect()),
            name @ ("make_host" | "unmake_host") => {
                Chore::Host { member, is_host: name == "make_host" }
            }
            "strike" => Chore::Strike { member, date: date("date")?, game: self.text("game") },
            name @ ("excuse" | "unexcuse") => {
                let first = date("first")?;
                let last = if self.text("last").is_empty() { first } else { date("last")? };
                Chore::Excuse {
                    days: Excused { first, last, member },
                    is_excused: name == "excuse",
                }
            }
            "rest_days" => {
                let numbers: Vec<_> = self.all("day").filter_map(|it| it.parse().ok()).collect();
                Chore::RestDays(weekdays_of(&numbers).ok_or(Problem::NotFound)?)
            }
            _ => return Err(Problem::NotFound),
        })
    }

    fn all(&self, name: &'static str) -> impl Iterator<Item = &str> {
        self.0.iter().filter(move |(field, _)| field == name).map(|(_, value)| value.trim())
    }

    fn get(&self, name: &'static str) -> Option<&str> {
        self.all(name).next()
    }

    fn text(&self, name: &'static str) -> String {
        self.get(name).unwrap_or_default().into()
    }
}

async fn present_invite(player: &Player) -> Result<String, Error> {
    let seen = player.overview(Parts { hosting: Some(0), ..Parts::default() }).await?;
    Ok(seen.hosting.and_then(|hosting| hosting.invite).unwrap_or_default())
}
