//! Positions in source text, and JSON as people save it.

use std::sync::Arc;

use serde::de::DeserializeOwned;

use crate::{Error, ErrorKind, Location};

/// A file's name and text, without a byte order mark, and with a line feed in each line end.
#[derive(Clone)]
pub(crate) struct Text {
    pub(crate) name: Arc<str>,
    pub(crate) source: Arc<str>,
}

impl Text {
    pub(crate) fn location(&self, offset: u32) -> Location {
        let before = &self.source[..self.source.floor_char_boundary(offset as usize)];
        let line_start = before.rfind('\n').map_or(0, |newline| newline + 1);
        let line = before.bytes().filter(|&byte| byte == b'\n').count() + 1;
        let column = before[line_start..].chars().count() + 1;
        Location::new(self.name.clone(), line as u32, column as u32)
    }

    /// Places `error` at a byte offset in this file.
    pub(crate) fn place(&self, error: Error, offset: u32) -> Error {
        error.at(self.location(offset), Some(self.source.clone()))
    }

    /// Places `error` where `needle` first occurs, or else at the start.
    pub(super) fn place_at_first(&self, error: Error, needle: &str) -> Error {
        self.place(error, self.source.find(needle).unwrap_or(0) as u32)
    }

    /// Parses JSON that may have comments and trailing commas.
    pub(super) fn json<T: DeserializeOwned>(&self) -> Result<T, Error> {
        let options = jsonc_parser::ParseOptions {
            allow_loose_object_property_names: false,
            allow_missing_commas: false,
            allow_single_quoted_strings: false,
            ..Default::default()
        };
        jsonc_parser::parse_to_serde_value(&self.source, &options).map_err(|error| {
            if self.source.trim().is_empty() {
                return self.empty_json();
            }
            let message = format!("invalid JSON: {}", error.kind());
            self.place(Error::new(ErrorKind::Input, message), error.range().start as u32)
        })
    }

    pub(super) fn empty_json(&self) -> Error {
        self.place(Error::new(ErrorKind::Input, "invalid JSON: the file is empty"), 0)
    }
}
