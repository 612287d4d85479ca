//! Tells a member that does not exist from one that the pack adds itself.

use oxc::ast::ast::{
    Class, ObjectExpression, ObjectPropertyKind, PropertyKey, SimpleAssignmentTarget, StringLiteral,
};
use oxc::ast_visit::{Visit, walk};
use rustc_hash::FxHashSet;

use super::reader::Analyzer;
use crate::table::ClassId;

/// What every object has, and what the language looks for on any value.
const INHERITED: &[&str] = &[
    "__proto__",
    "catch",
    "constructor",
    "hasOwnProperty",
    "isPrototypeOf",
    "propertyIsEnumerable",
    "then",
    "toLocaleString",
    "toString",
    "valueOf",
];

impl Analyzer<'_> {
    /// Whether `name`, which `class` lacks, is surely undefined on a value that was taken for one.
    pub(super) fn is_made_up(&self, class: ClassId, name: &str) -> bool {
        let class = self.api.class(class);
        // Any other value may be of one class on one path, and of another on the next.
        let is_unique = matches!(class.name, "World" | "System") || class.name.ends_with("Events");
        let mut members = self.api.classes().iter().flat_map(|class| class.members);
        let gather = || {
            let mut names = OwnNames::default();
            self.sources.iter().for_each(|source| names.visit_program(source.program));
            names.0
        };
        !class.is_error
            && !INHERITED.contains(&name)
            && (is_unique || !members.any(|member| member.name == name))
            && !self.own_names.get_or_init(gather).contains(name)
    }
}

/// Each name that could become a property of one of the game's objects.
#[derive(Default)]
struct OwnNames<'a>(FxHashSet<&'a str>);

impl<'a> OwnNames<'a> {
    fn key(&mut self, key: &PropertyKey<'a>) {
        if let PropertyKey::StaticIdentifier(key) = key {
            self.0.insert(key.name.as_str());
        }
    }
}

impl<'a> Visit<'a> for OwnNames<'a> {
    fn visit_string_literal(&mut self, literal: &StringLiteral<'a>) {
        self.0.extend(literal.value.as_str());
    }

    fn visit_simple_assignment_target(&mut self, target: &SimpleAssignmentTarget<'a>) {
        if let SimpleAssignmentTarget::StaticMemberExpression(member) = target {
            self.0.insert(member.property.name.as_str());
        }
        walk::walk_simple_assignment_target(self, target);
    }

    fn visit_object_expression(&mut self, object: &ObjectExpression<'a>) {
        for property in &object.properties {
            match property {
                ObjectPropertyKind::ObjectProperty(property) => self.key(&property.key),
                ObjectPropertyKind::MethodProperty(method) => self.key(&method.key),
                ObjectPropertyKind::SpreadProperty(_) => {}
            }
        }
        walk::walk_object_expression(self, object);
    }

    fn visit_class(&mut self, class: &Class<'a>) {
        class
            .body
            .body
            .iter()
            .filter_map(|member| member.property_key())
            .for_each(|key| self.key(key));
        walk::walk_class(self, class);
    }
}
