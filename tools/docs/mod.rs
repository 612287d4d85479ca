//! Generates the parts of the docs and typings that follow from the code.
//!
//! They read the crate's private tables, so they are built as its unit tests. Each fails if its page is
//! out of date, and `UPDATE_DOCS=1 cargo test --lib up_to_date` rewrites the pages.

mod compatibility;
mod events;

use std::path::Path;
use std::{env, fs};

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// Checks that a file has `text` after `start`, up to `end` or its own. `UPDATE_DOCS` puts it there.
fn keep_generated(file: &str, start: &str, end: Option<&str>, text: &str) {
    let written = fs::read_to_string(root().join(file)).unwrap().replace("\r\n", "\n");
    let (before, rest) = written.split_once(start).expect(start);
    let (old, after) = rest.split_at(end.map_or(rest.len(), |end| rest.find(end).expect(end)));
    if old != text {
        let may_write = env::var_os("UPDATE_DOCS").is_some();
        assert!(may_write, "rewrite {file} with `UPDATE_DOCS=1 cargo test --lib up_to_date`");
        fs::write(root().join(file), [before, start, text, after].concat()).unwrap();
    }
}
