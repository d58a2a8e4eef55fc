//! A group behind its web pages, for the tests that go through them. The word is always SPOON.

use wordle_tests::{Browser, Page, Process, Site};

use crate::web::{invited, web, with_invite};

pub struct Group {
    pub site: Site,
    pub servers: (Process, Process),
    pub gateway: Process,
}

impl Group {
    /// Its invite code is `sesame`.
    pub fn new() -> Self {
        Self::served_by(with_invite)
    }

    pub fn without_invite() -> Self {
        Self::served_by(Site::servers)
    }

    fn served_by(servers: fn(&Site) -> (Process, Process)) -> Self {
        let site = Site::with_answers("spoon").with_movable_clock();
        Self { servers: servers(&site), gateway: web(&site, ""), site }
    }

    pub fn stranger(&self) -> Browser {
        Browser::at(self.gateway.address())
    }

    pub async fn guest(&self) -> Browser {
        invited(&self.gateway).await
    }

    pub async fn member(&self, name: &str) -> Browser {
        let mut browser = self.guest().await;
        assert_eq!(who(&browser.submit("/join", &format!("name={name}")).await), name);
        browser
    }
}

#[track_caller]
pub fn who(page: &Page) -> &str {
    page.between("title=\"Who is playing?\"><bdi>", "<")
}
