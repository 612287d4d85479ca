//! Lists the conformance cases, so that the feature `conformance` can embed them.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

const CASES: &str = "tests/conformance";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    if env::var_os("CARGO_FEATURE_CONFORMANCE").is_none() {
        return Ok(());
    }
    println!("cargo::rerun-if-changed={CASES}");
    let mut list = String::new();
    for topic in names(CASES)?.iter().filter(|name| Path::new(CASES).join(name).is_dir()) {
        let files = names(Path::new(CASES).join(topic))?;
        for file in files.iter().filter(|file| file.ends_with(".js") || file.ends_with(".ts")) {
            let path = format!("/{CASES}/{topic}/{file}");
            let text = format!(r#"include_str!(concat!(env!("CARGO_MANIFEST_DIR"), {path:?}))"#);
            writeln!(list, "({topic:?}, {file:?}, {text}),")?;
        }
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or("Cargo sets OUT_DIR")?);
    Ok(fs::write(out.join("cases.rs"), format!("&[{list}]"))?)
}

fn names(folder: impl AsRef<Path>) -> io::Result<Vec<String>> {
    let name = |entry: io::Result<fs::DirEntry>| Ok(entry?.file_name().display().to_string());
    let mut names = fs::read_dir(folder)?.map(name).collect::<io::Result<Vec<_>>>()?;
    names.sort();
    Ok(names)
}
