//! A whole game in Safari's engine, as GTK has it. It is driven by the W3C's `WebDriver` protocol.

use serde_json::{Value, json};
use wordle_tests::{Browser, Process, Site, TODAY, eventually, reserve_port};

use crate::web::{web, with_invite};

struct WebKit {
    http: Browser,
    session: String,
    _driver: Process,
    /// The browser ends with its display.
    display: Process,
}

impl WebKit {
    async fn start(site: &Site) -> Self {
        let display = Process::spawn(site.command("Xvfb").args(["-displayfd", "1"]));
        let (_reserved, port) = reserve_port();
        let mut driver = site.command("WebKitWebDriver");
        driver.args(["--host=127.0.0.1".into(), format!("--port={port}")]);
        let driver = Process::spawn(driver.env("DISPLAY", format!(":{}", display.line(0))));
        let address = format!("127.0.0.1:{port}");
        eventually(true, async || tokio::net::TcpStream::connect(&address).await.is_ok()).await;
        let mut it =
            Self { http: Browser::at(address), session: String::new(), _driver: driver, display };
        let wishes = json!({"alwaysMatch": {"timeouts": {"implicit": 50_000}}});
        let started = it.call("", json!({"capabilities": wishes})).await;
        it.session = format!("/{}", started["sessionId"].as_str().unwrap());
        it
    }

    async fn call(&mut self, command: &str, body: Value) -> Value {
        let path = format!("/session{}{command}", self.session);
        let answer = self.http.post(&path, &body.to_string()).await;
        assert_eq!(answer.status, 200, "{command} {body}: {}", answer.text);
        serde_json::from_str::<Value>(&answer.text).unwrap()["value"].take()
    }

    /// Waits for the element, and returns its id.
    async fn find(&mut self, selector: &str) -> String {
        let found =
            self.call("/element", json!({"using": "css selector", "value": selector})).await;
        found["element-6066-11e4-a52e-4f735466cecf"].as_str().unwrap().into()
    }

    async fn click(&mut self, selector: &str) {
        let element = self.find(selector).await;
        self.call(&format!("/element/{element}/click"), json!({})).await;
    }

    /// On a real keyboard, with Enter after it.
    async fn type_word(&mut self, word: &str) {
        let strokes = word.chars().chain(['\u{e007}']);
        let strokes = strokes
            .flat_map(|key| ["keyDown", "keyUp"].map(|kind| json!({"type": kind, "value": key})));
        let keyboard =
            json!({"type": "key", "id": "keyboard", "actions": strokes.collect::<Value>()});
        self.call("/actions", json!({"actions": [keyboard]})).await;
    }

    /// Waits for the element, and returns one of its properties.
    async fn read(&mut self, selector: &str, property: &str) -> Value {
        self.find(selector).await;
        let script = "return document.querySelector(arguments[0])[arguments[1]]";
        self.call("/execute/sync", json!({"script": script, "args": [selector, property]})).await
    }
}

#[tokio::test]
async fn a_whole_game_is_played_in_webkit() {
    let site = Site::with_answers("spoon");
    let (_servers, gateway) = (with_invite(&site), web(&site, ""));
    let mut browser = WebKit::start(&site).await;
    let link = format!("http://{}/?invite=sesame", gateway.address());
    browser.call("/url", json!({"url": link})).await;
    browser.click(".scripted #help button").await;
    assert!(browser.read("#board", "offsetWidth").await.as_u64() > Some(200));

    for key in ["c", "l", "o", "u", "x", "Backspace", "d", "Enter"] {
        browser.click(&format!("#keys [value={key}]")).await;
    }
    browser.find("#keys .correct[value=o]").await;
    browser.type_word("spoon").await;
    assert_eq!(browser.read(".verdict h2", "textContent").await, "Brilliant!");
    let grid = browser.read(".copy textarea", "value").await;
    assert!(grid.as_str().unwrap().ends_with("⬛⬛🟩⬛⬛\n🟩🟩🟩🟩🟩"), "{grid}");
    assert_eq!(site.day_file(TODAY), (1, [0, 1, 0, 0, 0, 0]));

    // After a click, the driver may look for the next element in the page that is going away.
    let review = browser.read("a[href^=review]", "href").await;
    browser.call("/url", json!({"url": review})).await;
    assert_eq!(browser.read(".turns", "childElementCount").await, 2);
    browser.display.terminate();
}
