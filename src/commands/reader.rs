//! Reads the arguments of a command from left to right.

use std::ops::RangeInclusive;

use compact_str::CompactString;

use super::packs::Packs;
use super::shell::{Result, unmodelled};
use crate::host::catalog::{Catalog, EntityType, ItemType, bare, old};
use crate::host::{Name, ScriptEnum};
use crate::{Error, ErrorKind};

/// How many characters an error shows on each side of its cause.
const CONTEXT: usize = 10;

/// The starts of names that commands take though scripts have no such type: those of Education
/// Edition, and of the game's inner workings.
const UNLISTED: [&str; 8] = [
    "chemistry_table",
    "colored_torch_",
    "element_",
    "hard_",
    "invisiblebedrock",
    "movingblock",
    "pistonarmcollision",
    "stickypistonarmcollision",
];

/// An item as a command names it.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct ItemName {
    /// What it means by itself.
    pub kind: ItemType,
    /// What it means with each data value, if it is an old name.
    varieties: Vec<(i32, ItemType)>,
    /// Whether no type has this name now, so that a test for it admits every variety.
    is_old: bool,
}

impl ItemName {
    pub fn variety(&self, data: i32) -> Option<&ItemType> {
        self.varieties.iter().find(|(own, _)| *own == data).map(|(_, kind)| kind)
    }

    pub fn admits(&self, kind: &ItemType) -> bool {
        *kind == self.kind || (self.is_old && self.varieties.iter().any(|(_, own)| own == kind))
    }
}

/// What gives words their meaning.
#[derive(Clone, Copy)]
pub(super) struct Vocabulary<'a> {
    pub catalog: &'a Catalog,
    pub packs: &'a dyn Packs,
    /// Whether the host is offered each command first.
    pub asks_host: bool,
}

pub(super) struct CommandReader<'a> {
    line: &'a str,
    /// What is left of the line. It never starts with a space.
    rest: &'a str,
    pub vocabulary: Vocabulary<'a>,
    /// How many clauses of `execute` have been read.
    pub clauses: u32,
    pub is_in_function: bool,
}

/// Punctuation ends a word too, so the game needs no space in `as@s[r=1]` or `~~1~`.
fn leading_word(text: &str) -> &str {
    let ends_word = |letter: char| {
        letter.is_whitespace()
            || matches!(letter, '"' | '[' | ']' | '{' | '}' | ',' | '=' | '@' | '~' | '^')
    };
    &text[..text.find(ends_word).unwrap_or(text.len())]
}

/// Names of commands and types are read in any case.
pub(super) fn lowercase(word: &str) -> CompactString {
    CompactString::new(word).to_ascii_lowercase()
}

/// A number that the game's `f32` can hold.
pub(super) fn number(word: &str) -> Option<f64> {
    word.parse().ok().filter(|&number: &f64| (number as f32).is_finite())
}

/// The value of a script enum, as commands write it: in any case, with or without underscores.
pub(super) fn spelled<T: ScriptEnum>(word: &str) -> Option<T> {
    let word = word.replace('_', "");
    T::ALL.iter().copied().find(|value| value.spelling().eq_ignore_ascii_case(&word))
}

/// The value beside `word` in a list of keywords.
pub(super) fn look_up<T: Copy>(choices: &[(&str, T)], word: &str) -> Option<T> {
    choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(word)).map(|&(_, value)| value)
}

impl<'a> CommandReader<'a> {
    pub fn new(line: &'a str, vocabulary: Vocabulary<'a>) -> Self {
        Self { line, rest: line.trim_start(), vocabulary, clauses: 0, is_in_function: false }
    }

    fn advance(&mut self, bytes: usize) {
        self.rest = self.rest[bytes..].trim_start();
    }

    pub fn remaining(&self) -> &'a str {
        self.rest
    }

    pub fn is_done(&self) -> bool {
        self.rest.is_empty()
    }

    /// The game's error for whatever comes next.
    #[cold]
    pub fn unexpected(&self) -> Error {
        let first = self.rest.chars().next().map_or(0, char::len_utf8);
        let (token, after) = self.rest.split_at(leading_word(self.rest).len().max(first));
        let before = &self.line[..self.line.len() - self.rest.len()];
        let start = before.char_indices().rev().nth(CONTEXT - 1).map_or(0, |(index, _)| index);
        let (before, after) = (&before[start..], after.chars().take(CONTEXT).collect::<String>());
        let message =
            format!("Syntax error: Unexpected \"{token}\": at \"{before}>>{token}<<{after}\"");
        Error::new(ErrorKind::Syntax, message)
    }

    pub fn finish(&self) -> Result<()> {
        if self.is_done() { Ok(()) } else { Err(self.unexpected()) }
    }

    /// Takes a symbol, if it comes next.
    pub fn eat(&mut self, symbol: &str) -> bool {
        self.rest.starts_with(symbol).then(|| self.advance(symbol.len())).is_some()
    }

    pub fn expect(&mut self, symbol: &str) -> Result<()> {
        if self.eat(symbol) { Ok(()) } else { Err(self.unexpected()) }
    }

    /// Whether a word comes next, in any case.
    pub fn is_at(&self, word: &str) -> bool {
        leading_word(self.rest).eq_ignore_ascii_case(word)
    }

    /// Takes a word, if it comes next.
    pub fn keyword(&mut self, word: &str) -> bool {
        self.is_at(word).then(|| self.advance(word.len())).is_some()
    }

    /// Takes `sigil` with the word, perhaps empty, that touches it, if `read` makes sense of that.
    pub fn marked<T>(&mut self, sigil: &str, read: impl FnOnce(&str) -> Option<T>) -> Option<T> {
        let word = leading_word(self.rest.strip_prefix(sigil)?);
        read(word).inspect(|_| self.advance(sigil.len() + word.len()))
    }

    /// Takes a word or a quoted string, if `read` makes sense of it.
    pub fn maybe<T>(&mut self, read: impl FnOnce(&str) -> Option<T>) -> Option<T> {
        let Some(quoted) = self.rest.strip_prefix('"') else {
            return self.marked("", |word| if word.is_empty() { None } else { read(word) });
        };
        let (mut text, mut letters) = (String::new(), quoted.chars());
        loop {
            match letters.next()? {
                '"' => break,
                '\\' if letters.as_str().starts_with(['"', '\\']) => text.extend(letters.next()),
                letter => text.push(letter),
            }
        }
        read(&text).inspect(|_| self.rest = letters.as_str().trim_start())
    }

    /// Like [`maybe`](Self::maybe), for an argument that must be there.
    pub fn value<T>(&mut self, read: impl FnOnce(&str) -> Option<T>) -> Result<T> {
        self.maybe(read).ok_or_else(|| self.unexpected())
    }

    pub fn text(&mut self) -> Result<Name> {
        self.value(|text| Some(Name::new(text)))
    }

    pub fn int(&mut self) -> Result<i32> {
        self.value(|word| word.parse().ok())
    }

    pub fn float(&mut self) -> Result<f64> {
        self.value(number)
    }

    pub fn boolean(&mut self) -> Result<bool> {
        self.choice(&[("true", true), ("false", false)])
    }

    pub fn choice<T: Copy>(&mut self, choices: &[(&str, T)]) -> Result<T> {
        self.value(|word| look_up(choices, word))
    }

    /// One of `keys`, and the `=` after it.
    pub fn key(&mut self, keys: &[&'static str]) -> Result<&'static str> {
        let key = self.value(|word| keys.iter().find(|key| key.eq_ignore_ascii_case(word)))?;
        self.expect("=").map(|()| *key)
    }

    /// Takes a `!`, and says whether there was none.
    pub fn is_wanted(&mut self) -> bool {
        !self.eat("!")
    }

    /// `1`, `1..`, `..5` or `1..5`.
    pub fn range(&mut self) -> Result<RangeInclusive<i32>> {
        self.value(|word| {
            let (low, high) = word.split_once("..").unwrap_or((word, word));
            let bound =
                |text: &str, open| if text.is_empty() { Some(open) } else { text.parse().ok() };
            (word != "..").then_some(bound(low, i32::MIN)?..=bound(high, i32::MAX)?)
        })
    }

    /// The id of a block or an item in lower case, with what `find` makes of it.
    pub fn id<T>(&mut self, find: fn(&Catalog, &str) -> Option<T>) -> Result<(Name, T)> {
        let catalog = self.vocabulary.catalog;
        let is_unlisted = |id: &str| {
            find(catalog, id).is_none() && UNLISTED.iter().any(|start| bare(id).starts_with(start))
        };
        if let Some(id) = self.maybe(|word| is_unlisted(word).then(|| Name::new(word))) {
            return Err(unmodelled(format_args!("the type `{id}`")));
        }
        self.value(|word| {
            let id = Name::new(&lowercase(word));
            find(catalog, &id).map(|found| (id, found))
        })
    }

    pub fn item(&mut self) -> Result<ItemName> {
        let (catalog, (id, kind)) = (self.vocabulary.catalog, self.id(Catalog::item_by_any_name)?);
        let varieties = old::item_varieties(&id)
            .filter_map(|(data, variety)| Some((data, catalog.item(&variety.id())?)));
        Ok(ItemName { kind, varieties: varieties.collect(), is_old: catalog.item(&id).is_none() })
    }

    pub fn entity_type(&mut self) -> Result<EntityType> {
        let catalog = self.vocabulary.catalog;
        self.value(|id| catalog.entity(&lowercase(id)))
    }

    /// The rest of the line, as it stands.
    pub fn rest(&mut self) -> &'a str {
        let rest = self.rest;
        self.advance(rest.len());
        rest
    }

    /// A JSON object.
    pub fn json(&mut self) -> Result<serde_json::Map<String, serde_json::Value>> {
        let mut values = serde_json::Deserializer::from_str(self.rest).into_iter();
        match values.next() {
            Some(Ok(object)) => {
                self.advance(values.byte_offset());
                Ok(object)
            }
            Some(Err(cause)) if self.rest.starts_with('{') => {
                Err(Error::new(ErrorKind::Syntax, format!("Syntax error in JSON: {cause}")))
            }
            _ => Err(self.unexpected()),
        }
    }

    /// An argument that may be left out at the end of the line.
    pub fn optional<T>(&mut self, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<Option<T>> {
        (!self.is_done()).then(|| read(self)).transpose()
    }

    /// Tries one of a command's forms, and takes nothing if it does not fit.
    pub fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Result<T>) -> Option<T> {
        let start = self.rest;
        read(self).inspect_err(|_| self.rest = start).ok()
    }

    /// Items between brackets, with commas between them.
    pub fn list(
        &mut self,
        [open, close]: [&str; 2],
        mut item: impl FnMut(&mut Self) -> Result<()>,
    ) -> Result<()> {
        self.expect(open)?;
        if self.eat(close) {
            return Ok(());
        }
        item(self)?;
        while self.eat(",") {
            item(self)?;
        }
        self.expect(close)
    }
}
