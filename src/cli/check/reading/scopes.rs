//! Variables: declaring them, reading them, and finding them in other modules.

use oxc::ast::ast::{BindingIdentifier, BindingPattern, IdentifierReference, TSType, TSTypeName};
use oxc::semantic::SymbolId;
use oxc::span::GetSpan;
use rustc_hash::{FxHashMap, FxHashSet};

use super::reader::Analyzer;
use super::sources::{Export, Link};
use super::value::{ObjectId, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct ScopeId(pub(super) usize);

/// The variables of a module, of one call, or of one turn of a loop.
pub(super) struct Scope<'a> {
    pub(super) module: usize,
    pub(super) this: Value<'a>,
    /// The class that the code is written in, for `super`.
    pub(super) class: Option<ObjectId>,
    parent: Option<ScopeId>,
    variables: FxHashMap<SymbolId, Value<'a>>,
    task: usize,
}

impl Scope<'_> {
    pub(super) fn of_module(module: usize) -> Self {
        let variables = FxHashMap::default();
        Self { module, this: Value::Unknown, class: None, parent: None, variables, task: 0 }
    }
}

impl<'a> Analyzer<'a> {
    pub(super) fn scope(&self) -> &Scope<'a> {
        &self.scopes[self.at.scope.0]
    }

    /// A scope inside `parent`, with its `this` unless another is given.
    pub(super) fn new_scope(&mut self, parent: ScopeId, this: Option<Value<'a>>) -> ScopeId {
        let outer = &self.scopes[parent.0];
        self.scopes.push(Scope {
            this: this.unwrap_or(outer.this),
            parent: Some(parent),
            variables: FxHashMap::default(),
            task: self.heap.task,
            ..*outer
        });
        ScopeId(self.scopes.len() - 1)
    }

    pub(super) fn declare(&mut self, name: &BindingIdentifier, value: Value<'a>) {
        if let Some(symbol) = name.symbol_id.get() {
            self.scopes[self.at.scope.0].variables.insert(symbol, value);
        }
    }

    pub(super) fn bind(&mut self, pattern: &'a BindingPattern<'a>, value: Value<'a>) {
        match pattern {
            BindingPattern::BindingIdentifier(name) => self.declare(name, value),
            BindingPattern::AssignmentPattern(pattern) => {
                let value =
                    if value.is_nullish() { self.expression(&pattern.right) } else { value };
                self.bind(&pattern.left, value);
            }
            BindingPattern::ObjectPattern(pattern) => {
                for property in &pattern.properties {
                    let name = self.key(&property.key);
                    let field = name.map(|name| self.get(value, name, property.key.span().start));
                    self.bind(&property.value, field.unwrap_or_default());
                }
            }
            BindingPattern::ArrayPattern(pattern) => {
                for (index, element) in pattern.elements.iter().enumerate() {
                    if let Some(element) = element.as_binding_pattern() {
                        self.bind(element, self.heap.item(value, Some(index)));
                    }
                }
            }
        }
    }

    pub(super) fn variable(&mut self, name: &IdentifierReference<'a>) -> Value<'a> {
        if let Some(symbol) = self.symbol(name) {
            return self.value_of(self.at.scope, symbol);
        }
        match name.name.as_str() {
            "undefined" => Value::Nullish,
            "globalThis" => Value::Object(self.global),
            name @ ("Array" | "Map" | "Object" | "Promise" | "Set" | "WeakMap") => {
                Value::Builtin(name)
            }
            name => self.heap.field(self.global, name).map(|field| field.value).unwrap_or_default(),
        }
    }

    pub(super) fn assign(&mut self, name: &IdentifierReference, new: Value<'a>) {
        let Some(symbol) = self.symbol(name) else { return };
        if let Some(holder) = self.holder(self.at.scope, symbol) {
            self.scopes[holder.0]
                .variables
                .entry(symbol)
                .and_modify(|old| *old = old.overwritten_by(new));
        }
    }

    fn symbol(&self, name: &IdentifierReference) -> Option<SymbolId> {
        self.source().scoping.get_reference(name.reference_id.get()?).symbol_id()
    }

    fn holder(&self, from: ScopeId, symbol: SymbolId) -> Option<ScopeId> {
        std::iter::successors(Some(from), |scope| self.scopes[scope.0].parent)
            .find(|scope| self.scopes[scope.0].variables.contains_key(&symbol))
    }

    fn value_of(&mut self, from: ScopeId, symbol: SymbolId) -> Value<'a> {
        let source = &self.sources[self.scopes[from.0].module];
        let Some(holder) = self.holder(from, symbol).map(|scope| &self.scopes[scope.0]) else {
            return source.imports.get(&symbol).map_or(Value::Unknown, |&link| self.follow(link));
        };
        let value = holder.variables[&symbol];
        // Any other task may have assigned to it since.
        let is_stale = holder.task != self.heap.task && source.scoping.symbol_is_mutated(symbol);
        if value.is_literal() && is_stale { Value::Unknown } else { value }
    }

    /// What an import is bound to, through any re-exports.
    pub(super) fn follow(&mut self, link: Link<'a>) -> Value<'a> {
        let mut seen = FxHashSet::default();
        let mut pending = vec![link];
        while let Some(Link { namespace, name }) = pending.pop() {
            let Some(name) = name else { return namespace };
            let module = match namespace {
                Value::Namespace(module) if seen.insert((module, name)) => module,
                Value::Native(module) => match self.native_export(module, name) {
                    Some(value) => return value,
                    None => continue,
                },
                _ => continue,
            };
            let source = &self.sources[module];
            match source.exports.get(name) {
                Some(&Export::Local(symbol)) => match source.imports.get(&symbol) {
                    Some(&link) => pending = vec![link],
                    None => return self.value_of(ScopeId(module), symbol),
                },
                Some(&Export::Foreign(link)) => pending = vec![link],
                None if name == "default" => return self.default_exports[module],
                None => pending.extend(
                    source.stars.iter().map(|&namespace| Link { namespace, name: Some(name) }),
                ),
            }
        }
        Value::Unknown
    }

    /// `value`, or what its TypeScript annotation says of it if nothing else is known.
    pub(super) fn annotated(
        &mut self,
        value: Value<'a>,
        annotation: Option<&'a TSType<'a>>,
    ) -> Value<'a> {
        let Some(annotation) = annotation.filter(|_| value == Value::Unknown) else { return value };
        self.step(|reader| match annotation {
            TSType::TSUnionType(union) => union
                .types
                .iter()
                .fold(value, |value, member| reader.annotated(value, Some(member))),
            TSType::TSArrayType(array) => {
                match reader.annotated(value, Some(&array.element_type)) {
                    Value::Unknown => Value::Unknown,
                    item => reader.heap.list(vec![item], false),
                }
            }
            TSType::TSTypeReference(reference) => match reader.type_name(&reference.type_name) {
                Value::ApiClass(class) => Value::Api(class),
                _ => Value::Unknown,
            },
            _ => Value::Unknown,
        })
    }

    fn type_name(&mut self, name: &'a TSTypeName<'a>) -> Value<'a> {
        match name {
            TSTypeName::IdentifierReference(name) => self.variable(name),
            TSTypeName::QualifiedName(name) => {
                let namespace = self.type_name(&name.left);
                self.follow(Link { namespace, name: Some(name.right.name.as_str()) })
            }
            TSTypeName::ThisExpression(_) => Value::Unknown,
        }
    }
}
