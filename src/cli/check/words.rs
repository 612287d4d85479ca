//! The strings in a pack's scripts that make good inputs: ids, tags and chat commands.

use std::collections::BTreeSet;

use oxc::allocator::Allocator;
use oxc::ast::ast::{Argument, CallExpression, StringLiteral};
use oxc::ast_visit::{Visit, walk};
use oxc::parser::Parser;
use oxc::span::SourceType;
use serde::Serialize;

use super::reading::sources;
use crate::Pack;

/// How many tags, and how many chat lines, are tried.
const MOST: usize = 40;
const LONGEST: usize = 100;
/// What chat commands start with.
const PREFIXES: [char; 8] = ['!', '.', '-', '+', ';', '#', '$', '?'];

#[derive(Default, Serialize)]
pub(super) struct Words {
    ids: BTreeSet<String>,
    tags: BTreeSet<String>,
    chat: BTreeSet<String>,
    #[serde(skip)]
    pub has_components: bool,
}

impl Words {
    pub fn of(packs: &[Pack]) -> Self {
        let mut words = Self::default();
        for module in packs.iter().flat_map(sources::reachable) {
            let allocator = Allocator::default();
            words.visit_program(
                &Parser::new(&allocator, &module.code, SourceType::mjs()).parse().program,
            );
        }
        words
    }
}

fn keep(words: &mut BTreeSet<String>, word: String) {
    if words.len() < MOST && word.len() <= LONGEST {
        words.insert(word);
    }
}

impl<'a> Visit<'a> for Words {
    fn visit_string_literal(&mut self, literal: &StringLiteral<'a>) {
        let Some(text) = literal.value.as_str() else { return };
        let is_word =
            |text: &str| text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
        match (text.split_once(':'), text.strip_prefix(PREFIXES)) {
            (Some((namespace, name)), _) if is_word(namespace) && is_word(name) => {
                self.ids.insert(text.to_owned());
            }
            (_, Some("")) => keep(&mut self.chat, format!("{text}help")),
            (_, Some(command)) if is_word(command.trim_end()) => {
                keep(&mut self.chat, text.to_owned())
            }
            _ => {}
        }
    }

    fn visit_call_expression(&mut self, call: &CallExpression<'a>) {
        self.has_components |= call.callee_name() == Some("registerCustomComponent");
        if call.callee_name() == Some("hasTag")
            && let Some(Argument::StringLiteral(tag)) = call.arguments.first()
            && let Some(tag) = tag.value.as_str().filter(|tag| !tag.is_empty())
        {
            keep(&mut self.tags, tag.to_owned());
        }
        walk::walk_call_expression(self, call);
    }
}
