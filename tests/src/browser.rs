//! As much of a browser as a test of the routes needs: one connection, forms and cookies.

use std::collections::BTreeMap;

use axum::body::{Body, Bytes, to_bytes};
use axum::http::{HeaderMap, Request};
use flate2::read::GzDecoder;
use hyper::client::conn::http1::{SendRequest, handshake};
use hyper_util::rt::TokioIo;
use tokio::net::TcpStream;

#[derive(Default)]
pub struct Browser {
    pub address: String,
    pub cookies: BTreeMap<String, String>,
    /// Sent with every request.
    pub headers: Vec<(&'static str, String)>,
    connection: Option<SendRequest<Body>>,
}

#[derive(Debug)]
pub struct Page {
    pub status: u16,
    pub headers: HeaderMap,
    pub text: String,
    /// The body, if it came with gzip. Then `text` is empty until it is [`Page::inflated`].
    pub compressed: Bytes,
}

impl Browser {
    pub fn at(address: String) -> Self {
        Self { address, ..Self::default() }
    }

    /// The same visitor, at another replica.
    #[must_use]
    pub fn moved_to(&self, address: String) -> Self {
        Self { cookies: self.cookies.clone(), ..Self::at(address) }
    }

    pub async fn get(&mut self, path: &str) -> Page {
        self.send("GET", path, "").await
    }

    /// `form` is encoded already.
    pub async fn post(&mut self, path: &str, form: &str) -> Page {
        self.send("POST", path, form).await
    }

    /// As [`Self::get`], and on to the page that it ends at.
    pub async fn open(&mut self, path: &str) -> Page {
        let page = self.get(path).await;
        self.follow(page).await
    }

    /// As [`Self::post`], and on to the page that it ends at.
    pub async fn submit(&mut self, path: &str, form: &str) -> Page {
        let page = self.post(path, form).await;
        self.follow(page).await
    }

    async fn follow(&mut self, mut page: Page) -> Page {
        for _ in 0..5 {
            let Some(next) = page.headers.get("location") else { return page };
            let next = next.to_str().unwrap().trim_start_matches(['.', '/']);
            page = self.get(&format!("/{next}")).await;
        }
        panic!("it redirects for ever: {page:?}");
    }

    async fn send(&mut self, method: &str, path: &str, form: &str) -> Page {
        let is_open = match &mut self.connection {
            Some(connection) => connection.ready().await.is_ok(),
            None => false,
        };
        if !is_open {
            let socket = TcpStream::connect(&self.address).await.unwrap();
            socket.set_nodelay(true).unwrap();
            let (sender, connection) = handshake(TokioIo::new(socket)).await.unwrap();
            tokio::spawn(connection);
            self.connection = Some(sender);
        }
        let cookies: Vec<_> =
            self.cookies.iter().map(|(name, it)| format!("{name}={it}")).collect();
        let request = Request::builder().method(method).uri(path).header("host", &self.address);
        let request = request
            .header("content-type", "application/x-www-form-urlencoded")
            .header("cookie", cookies.join("; "));
        let request =
            self.headers.iter().fold(request, |request, (name, it)| request.header(*name, it));
        let sent = self
            .connection
            .as_mut()
            .unwrap()
            .send_request(request.body(Body::from(form.to_owned())).unwrap());
        let (head, body) = sent.await.unwrap().into_parts();
        for line in head.headers.get_all("set-cookie") {
            let (name, value) =
                line.to_str().unwrap().split(';').next().unwrap().split_once('=').unwrap();
            if line.to_str().unwrap().contains("Max-Age=0") {
                self.cookies.remove(name);
            } else {
                self.cookies.insert(name.into(), value.into());
            }
        }
        let body = to_bytes(Body::new(body), usize::MAX).await.unwrap();
        let (text, compressed) = if head.headers.contains_key("content-encoding") {
            (String::new(), body)
        } else {
            (str::from_utf8(&body).unwrap_or("no text").into(), Bytes::new())
        };
        Page { status: head.status.as_u16(), headers: head.headers, text, compressed }
    }
}

impl Page {
    #[must_use]
    pub fn inflated(mut self) -> Self {
        if !self.compressed.is_empty() {
            self.text = std::io::read_to_string(GzDecoder::new(&*self.compressed)).unwrap();
        }
        self
    }

    /// The value of a form's hidden field.
    #[track_caller]
    pub fn field(&self, name: &str) -> String {
        self.between(&format!("name=\"{name}\" value=\""), "\"").into()
    }

    /// The hidden fields of the game's form, each followed by `&`. Empty once the game is over.
    pub fn guess_form(&self) -> String {
        let form = self.text.split_once("<form id=\"guess\"").map_or("", |(_, rest)| rest);
        let form = form.split("id=\"plain\"").next().unwrap();
        let field = |input: &str| {
            let parts: Vec<_> = input.splitn(4, '"').collect();
            format!("{}={}&", parts[0], parts[2])
        };
        form.split("type=\"hidden\" name=\"").skip(1).map(field).collect()
    }

    /// The text between the first `start` and the `end` after it.
    #[track_caller]
    pub fn between(&self, start: &str, end: &str) -> &str {
        let (_, rest) =
            self.text.split_once(start).unwrap_or_else(|| panic!("no {start}: {self:?}"));
        rest.split(end).next().unwrap()
    }
}
