//! Compiles the contract with protox, so that nobody has to install `protoc`.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=wordle");

    let mut compiler = protox::Compiler::new(["."])?;
    compiler.include_imports(true).include_source_info(true).open_files([
        "wordle/v1/daily_word.proto",
        "wordle/v1/daily_wordle.proto",
        "wordle/v1/error_reason.proto",
    ])?;

    let descriptors = PathBuf::from(env::var("OUT_DIR")?).join("descriptors.bin");
    fs::write(descriptors, compiler.encode_file_descriptor_set())?;
    tonic_prost_build::configure()
        .codec_path("wordle_transport::SmallCodec")
        .compile_fds(compiler.file_descriptor_set())?;
    Ok(())
}
