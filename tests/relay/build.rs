//! Compiles the contract for the relay, with every default.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=../../proto/wordle");
    let files = ["wordle/v1/daily_word.proto", "wordle/v1/daily_wordle.proto"];
    Ok(tonic_prost_build::compile_fds(protox::compile(files, ["../../proto"])?)?)
}
