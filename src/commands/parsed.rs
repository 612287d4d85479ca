//! Keeps lines and functions parsed, since packs run the same ones every tick.

use std::cell::RefMut;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::function::Function;
use super::prelude::*;

/// Once the texts come to this many bytes, the next line starts afresh.
const CAPACITY: usize = 1 << 21;
/// What an entry counts for beside its text. It leaves room for two thousand lines.
const ENTRY_BYTES: usize = 1 << 10;

/// What a text means depends on the packs, so it must go when they change.
#[derive(Default)]
pub(crate) struct Parsed {
    lines: FxHashMap<Name, Run>,
    /// `None` for a path that no pack has.
    functions: FxHashMap<Name, Option<Rc<Function>>>,
    bytes: usize,
    /// Whether these were parsed for a host that is offered each command first.
    asks_host: bool,
}

impl Shell<'_, '_> {
    fn parsed(&mut self) -> RefMut<'_, Parsed> {
        let asks_host = self.stages.world.commands().is_some();
        let mut parsed = self.packs.parsed().borrow_mut();
        if parsed.asks_host != asks_host {
            *parsed = Parsed { asks_host, ..Parsed::default() };
        }
        parsed
    }

    /// The command that a line is.
    pub fn line(&mut self, text: &str) -> Result<Run> {
        let mut parsed = self.parsed();
        if parsed.bytes > CAPACITY {
            *parsed = Parsed { asks_host: parsed.asks_host, ..Parsed::default() };
        }
        if let Some(known) = parsed.lines.get(text) {
            return Ok(known.clone());
        }
        drop(parsed);
        let run = self.reading(text, |reader| reader.command())?;
        let mut parsed = self.parsed();
        parsed.bytes += ENTRY_BYTES + text.len();
        parsed.lines.insert(Name::new(text), run.clone());
        Ok(run)
    }

    pub fn find_function(&mut self, path: &Name) -> Result<Option<Rc<Function>>> {
        if let Some(known) = self.parsed().functions.get(path) {
            return Ok(known.clone());
        }
        let file = self.packs.function(path)?;
        let bytes = ENTRY_BYTES + path.len() + file.as_ref().map_or(0, |file| file.text.len());
        let function = file.map(|file| self.parse_function(file)).transpose()?.map(Rc::new);
        let mut parsed = self.parsed();
        parsed.bytes += bytes;
        parsed.functions.insert(path.clone(), function.clone());
        Ok(function)
    }

    /// Whether a pack has the function, even if that does not parse.
    pub fn has_function(&mut self, path: &Name) -> Result<bool> {
        let known = self.parsed().functions.get(path).map(Option::is_some);
        match known {
            Some(exists) => Ok(exists),
            None => Ok(self.packs.function(path)?.is_some()),
        }
    }
}
