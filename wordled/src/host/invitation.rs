//! The invite code, and what the host is given to send round.

use std::fmt::Write;
use std::net::{SocketAddr, UdpSocket};
use std::path::Path;

use wordle_platform::{Failure, read_secret, replace_file};

use super::codes::Codes;
use crate::program::sibling;
use crate::settings::HostFlags;
use crate::supervisor::Supervised;

/// Reserved for documentation, so only the default route leads there.
const FAR_AWAY: [(&str, &str); 2] = [("0.0.0.0:0", "203.0.113.1:9"), ("[::]:0", "[2001:db8::1]:9")];

pub struct Invitation {
    pub codes: Codes,
    /// Of the web pages.
    pub url: Option<String>,
    pub domain: Option<String>,
    pub ssh: Option<Supervised>,
    /// Its address, if installed clients may come.
    pub game_server: Option<String>,
}

/// Makes one if the file is missing or empty.
pub fn invite_code(file: &Path) -> Result<String, Failure> {
    if !file.metadata().is_ok_and(|it| it.len() > 0) {
        let code = rand::random::<[u16; 3]>().map(|group| format!("{group:04x}")).join("-");
        replace_file(file, format!("{code}\n").as_bytes())
            .map_err(|error| Failure::cannot_create(file, &error))?;
    }
    Ok(String::from_utf8_lossy(&read_secret(file, "--invite-file")?).trim().into())
}

/// Where others reach a web gateway that listens on `address`.
pub fn web_url(flags: &HostFlags, address: &str) -> String {
    let scheme = if flags.tls_cert.is_some() { "https" } else { "http" };
    // An authority comes to port 443, so that leads here whichever port this machine listens on.
    let secure = flags.domain.as_ref().map(|domain| format!("https://{domain}/"));
    secure.unwrap_or_else(|| format!("{scheme}://{}/", as_others_know(address, None)))
}

impl Invitation {
    pub fn link(&self, code: &str) -> Option<String> {
        let query = serde_urlencoded::to_string([("invite", code)]).ok()?;
        Some(format!("{}/?{query}", self.url.as_ref()?.trim_end_matches('/')))
    }

    pub fn text(&self, state_dir: &Path) -> String {
        let (code, domain) = (&self.codes.invite, self.domain.as_deref());
        let mut lines = Vec::new();
        if let Some(ssh) = &self.ssh {
            let address = as_others_know(ssh.address(), domain);
            let (host, port) = address.rsplit_once(':').unwrap_or_default();
            lines.push(format!("ssh -p {port} {}", host.trim_matches(['[', ']'])));
            lines.push(format!("Invite code: {code}"));
            lines.push(ssh.lines[1].replace("host key", "Host key:"));
        }
        if let Some(address) = &self.game_server {
            let address = as_others_know(address, domain);
            lines.push(format!("game-client join {address} --invite {code} --name NAME"));
        }

        let mut text = String::new();
        if let Some(link) = self.link(code) {
            let picture = qr_code(&link, state_dir).unwrap_or_default();
            let _ = write!(text, "\nSend this link to your group, or let them scan it:\n\n");
            let _ = write!(text, "    {link}\n\n{picture}");
        }
        if let Some((url, claim)) = self.url.as_ref().zip(self.codes.claim.as_ref()) {
            let _ = write!(
                text,
                "\nOpen this one yourself, to be the group's host. It works once:\n\n"
            );
            let _ = writeln!(text, "    {}/host?claim={claim}", url.trim_end_matches('/'));
        }
        if !lines.is_empty() {
            let lines = lines.join("\n    ");
            let _ = write!(text, "\nFor a terminal, send these lines:\n\n    {lines}\n");
        }
        text + "\nCtrl-C stops hosting. Everything is kept for next time."
    }
}

fn qr_code(link: &str, state_dir: &Path) -> Option<String> {
    // The machine's other users could read the invite code on a command line.
    let mut client = sibling("game-client", state_dir).ok()?;
    let drawn = client.arg("qr-code").env("WORDLE_QR_TEXT", link).output();
    String::from_utf8(drawn.ok()?.stdout).ok()
}

/// Puts the domain, or else this machine's address, in the place of "any interface".
fn as_others_know(address: &str, domain: Option<&str>) -> String {
    let any = address.parse::<SocketAddr>().ok().filter(|it| it.ip().is_unspecified());
    let Some(any) = any else { return address.into() };
    let outward = || Some(SocketAddr::new(outward_address(any.is_ipv6())?.ip(), any.port()));
    match domain {
        Some(domain) => format!("{domain}:{}", any.port()),
        None => outward().map_or(format!("localhost:{}", any.port()), |it| it.to_string()),
    }
}

/// Connecting a UDP socket sends nothing, but has the system choose the address to send from.
fn outward_address(takes_ipv6: bool) -> Option<SocketAddr> {
    FAR_AWAY.iter().take(if takes_ipv6 { 2 } else { 1 }).find_map(|(here, there)| {
        let socket = UdpSocket::bind(here).ok()?;
        socket.connect(there).and_then(|()| socket.local_addr()).ok()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_any_interface_is_replaced() {
        let known = |address| as_others_know(address, Some("example.org"));
        assert_eq!(
            ["0.0.0.0:22", "[::]:22", "10.0.0.7:22"].map(known),
            ["example.org:22", "example.org:22", "10.0.0.7:22"]
        );
    }
}
