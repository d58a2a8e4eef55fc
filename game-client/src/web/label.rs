//! What a browser is called in its player's list of devices.

/// Each browser also names those below it, so the first that is found stands.
const MACHINES: [(&str, &str); 7] = [
    ("iPhone", "iPhone"),
    ("iPad", "iPad"),
    ("Android", "Android"),
    ("CrOS", "Chromebook"),
    ("Windows", "Windows"),
    // An iPad says this too, unless it is set to ask for mobile sites.
    ("Macintosh", "Mac/iPad"),
    ("Linux", "Linux"),
];
const BROWSERS: [(&str, &str); 8] = [
    ("Edg", "Edge"),
    ("OPR/", "Opera"),
    ("SamsungBrowser/", "Samsung Internet"),
    ("Firefox/", "Firefox"),
    ("FxiOS/", "Firefox"),
    ("Chrome/", "Chrome"),
    ("CriOS/", "Chrome"),
    ("Safari/", "Safari"),
];

/// Such as `iPhone, Safari`.
pub fn label(user_agent: &str) -> String {
    let find = |known: &[(&str, &'static str)]| {
        known.iter().find(|(part, _)| user_agent.contains(part)).map(|&(_, name)| name)
    };
    let parts: Vec<_> = [find(&MACHINES), find(&BROWSERS)].into_iter().flatten().collect();
    if parts.is_empty() { "Web".into() } else { parts.join(", ") }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_browser_is_named_by_its_machine_and_its_make() {
        let agents = [
            "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) Version/17.5 Safari/604.1",
            "Mozilla/5.0 (Linux; Android 10; K) Chrome/126.0.0.0 Mobile Safari/537.36",
            "Mozilla/5.0 (Windows NT 10.0) Chrome/126.0.0.0 Safari/537.36 Edg/126.0.0.0",
            "curl/8.5.0",
        ];
        let expected = ["iPhone, Safari", "Android, Chrome", "Windows, Edge", "Web"];
        assert_eq!(agents.map(super::label), expected);
    }
}
