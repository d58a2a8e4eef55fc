//! Cargo builds no other package's binaries for a test, so the harness asks for them.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::OnceLock;

#[derive(Clone, Copy)]
pub enum Profile {
    Test,
    Release,
}

pub fn project_root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

/// The folder with the programs, built once for this process.
pub fn programs(profile: Profile) -> &'static Path {
    static GIVEN: OnceLock<PathBuf> = OnceLock::new();
    static TEST: OnceLock<PathBuf> = OnceLock::new();
    static RELEASE: OnceLock<PathBuf> = OnceLock::new();
    // As for the scripts, it names programs that are built already, such as an earlier release's.
    if let Some(folder) = std::env::var_os("WORDLE_BIN_DIR") {
        return GIVEN.get_or_init(|| std::path::absolute(folder).unwrap());
    }
    match profile {
        // The same selection as `cargo test`, so that no dependency is built a second time.
        Profile::Test => {
            TEST.get_or_init(|| build(".", &["--workspace", "--bins", "--tests"], "game-server"))
        }
        Profile::Release => RELEASE.get_or_init(|| build(".", &["--release"], "game-server")),
    }
}

/// Builds the workspace in `folder`, and returns the folder that holds `binary`.
pub fn build(folder: &str, arguments: &[&str], binary: &str) -> PathBuf {
    let mut cargo = Command::new(env!("CARGO"));
    // Cargo sets these for the running test. Build scripts that watch them would run again.
    for (name, _) in std::env::vars()
        .filter(|(name, _)| name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_"))
    {
        cargo.env_remove(name);
    }
    let output = cargo
        .args(["build", "--locked", "--message-format=json-render-diagnostics"])
        .args(arguments)
        .current_dir(project_root().join(folder))
        .stderr(Stdio::inherit())
        .output()
        .unwrap();
    assert!(output.status.success(), "the build failed");
    let mut messages =
        serde_json::Deserializer::from_slice(&output.stdout).into_iter::<serde_json::Value>();
    let executable = messages.find_map(|message| {
        let path = PathBuf::from(message.ok()?["executable"].as_str()?);
        path.ends_with(binary).then_some(path)
    });
    executable.unwrap().parent().unwrap().into()
}
