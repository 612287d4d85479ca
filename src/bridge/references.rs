//! The files that a pack's JSON names, and a warning for each that no loaded pack has.

use serde_json::Value;

use crate::definitions::Definitions;
use crate::pack::DataFile;
use crate::{Error, ErrorKind, Pack};

/// The loot tables that a pack names, each with the first file that does.
#[derive(Default)]
pub(super) struct LootReferences(std::collections::BTreeMap<String, DataFile>);

impl LootReferences {
    pub fn add(&mut self, mut file: DataFile) {
        let json = file.json.take();
        let mut pending = vec![&json];
        while let Some(value) = pending.pop() {
            match value {
                Value::String(path) if path.starts_with("loot_tables/") => {
                    self.0.entry(path.clone()).or_insert_with(|| file.clone());
                }
                Value::Array(items) => pending.extend(items),
                Value::Object(fields) => pending.extend(fields.values()),
                _ => {}
            }
        }
    }

    /// The game's own tables are not shipped, so one of those cannot be told from a misspelt name.
    pub fn missing(&self, definitions: &Definitions) -> impl Iterator<Item = Error> {
        let is_missing = |path: &str| {
            path.trim_end_matches(".json") != "loot_tables/empty"
                && definitions.loot_table(path).is_none()
        };
        self.0.iter().filter(move |(path, _)| is_missing(path)).map(|(path, file)| {
            let message =
                format!("no loaded pack has the loot table {path}, so it gives nothing here");
            let hint = "check the name; the game's own tables are not part of beforehand";
            file.place(Error::new(ErrorKind::Unmodelled, message).with_hint(hint), path)
        })
    }
}

/// A warning if none of `packs` has a function that `tick.json` lists.
pub(super) fn missing_function(path: &str, packs: &[&Pack]) -> Option<Error> {
    let file = format!("functions/{path}.mcfunction");
    let message = || format!("functions/tick.json lists `{path}`, but no loaded pack has {file}");
    let is_missing = packs.iter().all(|pack| matches!(pack.text_file(&file), Ok(None)));
    is_missing.then(|| Error::new(ErrorKind::Compatibility, message()))
}
