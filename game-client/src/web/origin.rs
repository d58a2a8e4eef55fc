//! Who is calling, and at which address they see the pages, through any proxy.

use std::net::{IpAddr, SocketAddr};

use axum::http::request::Parts;
use axum::http::uri::{Authority, Uri};
use axum::http::{HeaderMap, Version};

use super::gateway::Gateway;
use super::guard::header;

/// As the visitor's browser has it.
#[derive(Clone)]
pub struct Origin {
    pub address: IpAddr,
    pub is_secure: bool,
    is_told_exposed: bool,
    pub host: String,
    /// It seems so, whether or not the host has said it.
    pub is_proxied: bool,
    /// Where the pages are, with a final slash.
    pub url: String,
}

impl Origin {
    pub fn of(request: &Parts, gateway: &Gateway) -> Self {
        let headers = &request.headers;
        let peer = *request.extensions.get::<IpAddr>().expect("each connection adds its peer");
        // The last entry is the proxy's own. The visitor could have written the others.
        let told = |name| {
            let last = headers.get_all(name).iter().next_back()?.as_bytes();
            Some(str::from_utf8(last.rsplit(|&byte| byte == b',').next()?).ok()?.trim())
        };
        let forwarded = |name| told(name).filter(|_| gateway.is_behind_proxy);
        let is_https = |scheme: &str| scheme.eq_ignore_ascii_case("https");
        let is_secure = forwarded("x-forwarded-proto").map_or(gateway.has_tls, is_https);
        // These are believed even unasked, but only to refuse: a forger shuts out nobody else.
        let is_told_public =
            told("x-forwarded-for").is_some_and(|it| !ip_address(it).is_some_and(is_private));
        let is_told_exposed = is_told_public && !told("x-forwarded-proto").is_some_and(is_https);
        let host = forwarded("x-forwarded-host").or(header(headers, "host")).unwrap_or_default();
        let public_url = gateway.server.public_url.as_ref();
        let own = || format!("http{}://{host}/", if is_secure { "s" } else { "" });
        let mut origin = Self {
            address: forwarded("x-forwarded-for").and_then(ip_address).unwrap_or(peer),
            is_secure,
            is_told_exposed,
            host: host.into(),
            // A bare nginx adds no header, but speaks HTTP/1.0.
            is_proxied: gateway.is_behind_proxy
                || headers.contains_key("x-forwarded-for")
                || request.version == Version::HTTP_10,
            url: public_url.cloned().unwrap_or_else(own),
        };
        if let Some(folder) = origin.referring_folder(headers).filter(|_| public_url.is_none()) {
            origin.url = folder;
        }
        origin
    }

    /// Whether strangers on the way could read the cookies, and so play as their owners.
    pub fn is_exposed(&self) -> bool {
        !self.is_secure && (self.is_told_exposed || !is_private(self.address))
    }

    /// Over plain HTTP a browser sends only `Origin`. What sends neither is no browser.
    pub fn is_source_of(&self, headers: &HeaderMap) -> bool {
        self.is_own(header(headers, "origin"), headers).unwrap_or(true)
    }

    /// A proxy hides its sub-path, and often its port, but the page before this one shows them.
    fn referring_folder(&self, headers: &HeaderMap) -> Option<String> {
        let page: Uri = header(headers, "referer")?.parse().ok()?;
        let site = format!("{}://{}", page.scheme()?, page.authority()?);
        let (folder, _) = page.path().rsplit_once('/')?;
        self.is_own(Some(&site), headers)?.then(|| format!("{site}{folder}/"))
    }

    /// Whether the request comes from these pages, if it says. `site` is `SCHEME://HOST[:PORT]`.
    fn is_own(&self, site: Option<&str>, headers: &HeaderMap) -> Option<bool> {
        if let Some(relation) = header(headers, "sec-fetch-site") {
            return Some(relation == "same-origin");
        }
        let site = site?;
        let authority = site.split_once("://").and_then(|(_, it)| it.parse::<Authority>().ok());
        // nginx's `Host $host` drops the port. Any port of this host is sent the cookies anyway.
        let is_host = authority.is_some_and(|it| it == *self.host || it.host() == self.host);
        Some(is_host || self.url.starts_with(&format!("{site}/")))
    }
}

/// Some proxies add the port.
fn ip_address(text: &str) -> Option<IpAddr> {
    text.parse().ok().or_else(|| text.parse::<SocketAddr>().ok().map(|it| it.ip()))
}

fn is_private(address: IpAddr) -> bool {
    // A socket for both kinds reports an IPv4 caller as `::ffff:a.b.c.d`.
    match address.to_canonical() {
        IpAddr::V4(it) => {
            let is_shared = matches!(it.octets(), [100, 64..128, ..]);
            it.is_loopback() || it.is_private() || it.is_link_local() || is_shared
        }
        IpAddr::V6(it) => it.is_loopback() || it.is_unique_local() || it.is_unicast_link_local(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_private_networks_end_where_their_standards_say() {
        let private = "127.0.0.1 10.255.255.255 172.16.0.0 172.31.255.255 192.168.0.1 100.64.0.0 \
                       100.127.255.255 169.254.1.1 ::1 fc00:: fdff::1 fe80::1 ::ffff:10.0.0.1";
        let public = "11.0.0.0 172.15.255.255 172.32.0.0 192.169.0.0 100.63.255.255 100.128.0.0 \
                      0.0.0.0 192.0.2.1 :: 2001:db8::1 fe00::1 fec0::1 ::ffff:192.0.2.1";
        for (addresses, expected) in [(private, true), (public, false)] {
            for address in addresses.split(' ') {
                assert_eq!(is_private(address.parse().unwrap()), expected, "{address}");
            }
        }
    }
}
