//! The notices that must go with the program, because the lists are compiled into it.

macro_rules! notices {
    ($($path:literal),+) => {
        concat!($("==> ", $path, " <==\n\n", include_str!(concat!("../", $path)), "\n"),+)
    };
}

pub const NOTICES: &str = notices!(
    "LICENSE",
    "data/NOTICE.txt",
    "data/LICENSE-scowl.txt",
    "data/LICENSE-wordnet.txt",
    "data/LICENSE-MPL-2.0.txt",
    "data/LICENSE-CC0-1.0.txt",
    "data/LICENSE-opentaal.txt"
);
