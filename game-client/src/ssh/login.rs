//! Who gets in, and what they may ask for. russh refuses whatever is not answered here, which
//! includes every kind of forwarding.

use std::time::Duration;

use russh::keys::{Certificate, PrivateKey};
use russh::server::{
    Auth, ChannelOpenHandle, Config, Handler, Msg, Response, Session, VerifiedPublicKey,
};
use russh::{Channel, ChannelId, Error, MethodKind, MethodSet, Pty, kex};
use tokio::sync::mpsc::UnboundedSender;
use wordle_proto::MAX_NAME_CHARS;

use super::profiles::VisitorId;

#[derive(Clone, Default)]
pub struct Visitor {
    /// `None` for a guest, who has no key.
    pub id: Option<VisitorId>,
    /// Whatever they like. It only suggests a name.
    pub user: String,
}

pub struct Login {
    pub visitor: Visitor,
    pub channels: UnboundedSender<(Visitor, Channel<Msg>)>,
}

pub fn config(host_key: PrivateKey) -> Config {
    let mut config = Config::default();
    config.keys = vec![host_key];
    // For older apps, after those that are preferred.
    let nist = [kex::ECDH_SHA2_NISTP256, kex::ECDH_SHA2_NISTP384, kex::ECDH_SHA2_NISTP521];
    config.preferred.kex.to_mut().extend(nist);
    // Not `none`: OpenSSH tries that first, and would never show its key.
    config.methods = MethodSet::from(&[MethodKind::PublicKey, MethodKind::KeyboardInteractive][..]);
    // Everyone gets in, so there is no secret that a wait would guard.
    config.auth_rejection_time = Duration::ZERO;
    // A visitor only types, so little may be sent ahead.
    (config.window_size, config.maximum_packet_size) = (32 * 1024, 32 * 1024);
    (config.max_channels, config.channel_buffer_size) = (10, 16);
    // Keepalives would count as activity, so the terminal keeps its own idle timeout.
    (config.keepalive_interval, config.inactivity_timeout) = (Some(Duration::from_mins(1)), None);
    config
}

impl Login {
    fn accept(&mut self, user: &str, id: Option<VisitorId>) -> Auth {
        self.visitor = Visitor { id, user: user.chars().take(MAX_NAME_CHARS).collect() };
        Auth::Accept
    }
}

/// These only say yes or no. What was asked arrives on the channel as well, where a visit reads it.
impl Handler for Login {
    type Error = Error;

    /// Called only once the visitor has proved that the key is theirs.
    async fn auth_publickey(
        &mut self,
        user: &str,
        key: VerifiedPublicKey<'_>,
    ) -> Result<Auth, Error> {
        Ok(self.accept(user, Some(VisitorId::of(key.public_key))))
    }

    /// Nothing is granted by a certificate, so its signer does not matter: only the key inside.
    async fn auth_openssh_certificate(
        &mut self,
        user: &str,
        certificate: &Certificate,
    ) -> Result<Auth, Error> {
        Ok(self.accept(user, Some(VisitorId::of(&certificate.public_key().clone().into()))))
    }

    /// With no question to answer, this lets a guest in without a prompt.
    async fn auth_keyboard_interactive<'a>(
        &'a mut self,
        user: &str,
        _: &str,
        _: Option<Response<'a>>,
    ) -> Result<Auth, Error> {
        Ok(self.accept(user, None))
    }

    async fn channel_open_session(
        &mut self,
        channel: Channel<Msg>,
        reply: ChannelOpenHandle,
        _: &mut Session,
    ) -> Result<(), Error> {
        reply.accept().await;
        self.channels.send((self.visitor.clone(), channel)).map_err(|_| Error::SendError)
    }

    async fn pty_request(
        &mut self,
        channel: ChannelId,
        _: &str,
        _: u32,
        _: u32,
        _: u32,
        _: u32,
        _: &[(Pty, u32)],
        session: &mut Session,
    ) -> Result<(), Error> {
        session.channel_success(channel)
    }

    async fn env_request(
        &mut self,
        channel: ChannelId,
        _: &str,
        _: &str,
        session: &mut Session,
    ) -> Result<(), Error> {
        session.channel_success(channel)
    }

    async fn shell_request(
        &mut self,
        channel: ChannelId,
        session: &mut Session,
    ) -> Result<(), Error> {
        session.channel_success(channel)
    }

    async fn exec_request(
        &mut self,
        channel: ChannelId,
        _: &[u8],
        session: &mut Session,
    ) -> Result<(), Error> {
        session.channel_success(channel)
    }

    async fn subsystem_request(
        &mut self,
        channel: ChannelId,
        _: &str,
        session: &mut Session,
    ) -> Result<(), Error> {
        session.channel_failure(channel)
    }

    async fn x11_request(
        &mut self,
        channel: ChannelId,
        _: bool,
        _: &str,
        _: &str,
        _: u32,
        session: &mut Session,
    ) -> Result<(), Error> {
        session.channel_failure(channel)
    }
}
