//! A folder of files, and the command run inside it.
#![cfg(feature = "cli")]

use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value as Json;

pub struct Project(tempfile::TempDir);

pub struct Ended {
    pub status: i32,
    /// Standard output, and then standard error.
    pub text: String,
}

impl Ended {
    #[track_caller]
    pub fn assert(&self, status: i32, parts: &[&str]) {
        assert_eq!(self.status, status, "{}", self.text);
        parts
            .iter()
            .for_each(|part| assert!(self.text.contains(part), "no {part:?} in:\n{}", self.text));
    }

    pub fn json(&self) -> Vec<Json> {
        self.text.lines().map(|line| serde_json::from_str(line).expect(line)).collect()
    }
}

pub fn command(folder: impl AsRef<Path>, arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_beforehand"));
    command.current_dir(folder).args(arguments);
    command
}

pub fn run_in(folder: impl AsRef<Path>, arguments: &[&str]) -> Ended {
    let output = command(folder, arguments).output().unwrap();
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    Ended { status: output.status.code().unwrap(), text }
}

impl Project {
    pub fn new(files: &[(&str, &str)]) -> Self {
        let project = Self(tempfile::Builder::new().prefix("mön pack ").tempdir().unwrap());
        files.iter().for_each(|(name, text)| project.write(name, text));
        project
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), text).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn run(&self, arguments: &[&str]) -> Ended {
        run_in(&self.0, arguments)
    }
}
