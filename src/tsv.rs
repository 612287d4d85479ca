//! Reads the tab-separated tables that are compiled into the crate, without copying their text.
//!
//! A malformed table is a fault of the build, not of any input, so reading one panics. Tests read
//! every row of every table.

use std::str::FromStr;

/// The rows of `table`, without its `#` comments. Each must end in a line feed.
pub(crate) fn rows(table: &'static str) -> impl Iterator<Item = Row> {
    // A process reads thousands of rows as it starts, and this is faster than `lines`.
    let mut start = 0;
    let lines = memchr::memchr_iter(b'\n', table.as_bytes()).map(move |end| {
        let line = &table[std::mem::replace(&mut start, end + 1)..end];
        line.strip_suffix('\r').unwrap_or(line)
    });
    lines.filter(|line| !line.starts_with('#')).map(Row)
}

/// The cells of a row that have not been read yet. Cells past the end read as empty.
#[derive(Clone)]
pub(crate) struct Row(&'static str);

impl Row {
    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn text(&mut self) -> &'static str {
        // Cells are a few bytes long, and a plain scan beats `split_once` on those.
        let end = self.0.bytes().position(|byte| byte == b'\t').unwrap_or(self.0.len());
        let cell = &self.0[..end];
        self.0 = self.0.get(end + 1..).unwrap_or_default();
        cell
    }

    pub(crate) fn optional_text(&mut self) -> Option<&'static str> {
        Some(self.text()).filter(|cell| !cell.is_empty())
    }

    pub(crate) fn number<T: FromStr>(&mut self) -> T {
        number(self.text())
    }

    pub(crate) fn optional_number<T: FromStr>(&mut self) -> Option<T> {
        self.optional_text().map(number)
    }
}

pub(crate) fn number<T: FromStr>(cell: &str) -> T {
    cell.parse().unwrap_or_else(|_| panic!("a built-in table has `{cell}` in place of a number"))
}
