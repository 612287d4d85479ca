//! The strings in a pack's scripts that make good inputs: ids, tags and chat commands.

use std::collections::BTreeSet;

use oxc::allocator::Allocator;
use oxc::ast::ast::{Expression, ObjectProperty, StringLiteral};
use oxc::ast_visit::{Visit, walk};
use oxc::parser::Parser;
use oxc::span::SourceType;

use super::moves::MARKERS;
use crate::Pack;

const LONGEST: usize = 100;
/// What chat commands start with.
const PREFIXES: [char; 8] = ['!', '.', '-', '+', ';', '#', '$', '?'];

#[derive(Default)]
pub(super) struct Words {
    pub ids: BTreeSet<String>,
    /// The tags that queries ask for.
    pub tags: BTreeSet<String>,
    pub chat: BTreeSet<String>,
    /// An id in each namespace that a listener of script events asks for.
    pub namespaced: BTreeSet<String>,
}

impl Words {
    pub fn of(packs: &[Pack]) -> Self {
        let mut words = Self::default();
        for module in packs.iter().flat_map(Pack::reachable) {
            let allocator = Allocator::default();
            words.visit_program(
                &Parser::new(&allocator, &module.code, SourceType::mjs()).parse().program,
            );
        }
        words
    }
}

impl<'a> Visit<'a> for Words {
    fn visit_string_literal(&mut self, literal: &StringLiteral<'a>) {
        let Some(text) = literal.value.as_str().filter(|text| text.len() <= LONGEST) else {
            return;
        };
        let is_word = |text: &str| {
            !text.is_empty()
                && text.bytes().all(|it| it.is_ascii_alphanumeric() || b"_.".contains(&it))
        };
        match (text.split_once(':'), text.strip_prefix(PREFIXES)) {
            (Some((namespace, name)), _) if is_word(namespace) && is_word(name) => {
                self.ids.insert(text.to_owned())
            }
            (_, Some("")) => self.chat.insert(format!("{text}{}", MARKERS[0])),
            (_, Some(command)) => is_word(command.trim_end()) && self.chat.insert(text.to_owned()),
            _ => false,
        };
    }

    fn visit_object_property(&mut self, property: &ObjectProperty<'a>) {
        if let Expression::ArrayExpression(array) = &property.value {
            let texts =
                array.elements.iter().filter_map(|element| match element.as_expression()? {
                    Expression::StringLiteral(text) => text.value.as_str(),
                    _ => None,
                });
            if property.key.is_specific_static_name("tags") {
                self.tags.extend(texts.map(str::to_owned));
            } else if property.key.is_specific_static_name("namespaces") {
                self.namespaced.extend(texts.map(|it| format!("{it}:{}", MARKERS[0])));
            }
        }
        walk::walk_object_property(self, property);
    }
}
