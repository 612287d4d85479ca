//! Follows calls into the pack's own functions.

use std::hash::{Hash, Hasher};
use std::mem;

use oxc::ast::ast::{
    Argument, ArrowFunctionExpression, CallExpression, Expression, FormalParameters, Function,
    NewExpression, Statement, TSTypeAnnotation,
};
use oxc::span::GetSpan;
use rustc_hash::{FxHashMap, FxHashSet, FxHasher};

use super::members::Key;
use super::reader::{Analyzer, Phase, SourceOffset};
use super::scopes::ScopeId;
use super::statements::Flow;
use super::value::{Arguments, ClosureId, ObjectId, Value};

/// How often one function is followed in one kind of phase, with different plain arguments.
const MOST_VISITS: usize = 32;
/// The same for calls that pass functions or objects, as each use of a command registry does.
const MOST_NOTABLE_VISITS: usize = 512;

#[derive(Clone, Copy)]
enum Body<'a> {
    Block(&'a [Statement<'a>]),
    Expression(&'a Expression<'a>),
}

#[derive(Clone, Copy)]
pub(super) struct Closure<'a> {
    place: SourceOffset,
    parameters: &'a FormalParameters<'a>,
    body: Body<'a>,
    returns: Option<&'a TSTypeAnnotation<'a>>,
    is_generator: bool,
    scope: ScopeId,
    /// Fixed for an arrow function, and by `bind`.
    this: Option<Value<'a>>,
    /// The object or prototype that it is a method of.
    pub(super) owner: Option<ObjectId>,
}

#[derive(Default)]
pub(super) struct Visits<'a> {
    /// By function and by a hash of all that it was given.
    results: FxHashMap<(SourceOffset, u64), Value<'a>>,
    counts: FxHashMap<(SourceOffset, mem::Discriminant<Phase<'a>>), usize>,
    called: FxHashSet<SourceOffset>,
    /// The functions being followed, outermost first.
    active: Vec<SourceOffset>,
}

impl<'a> Analyzer<'a> {
    pub(super) fn function(&mut self, function: &'a Function<'a>) -> Value<'a> {
        let Some(body) = &function.body else { return Value::Unknown };
        self.add_closure(Closure {
            place: self.place(function.span.start),
            parameters: &function.params,
            body: Body::Block(&body.statements),
            returns: function.return_type.as_deref(),
            is_generator: function.generator,
            scope: self.at.scope,
            this: None,
            owner: None,
        })
    }

    pub(super) fn arrow(&mut self, arrow: &'a ArrowFunctionExpression<'a>) -> Value<'a> {
        let statements = || arrow.get_function_body().map_or(&[][..], |body| &body.statements);
        self.add_closure(Closure {
            place: self.place(arrow.span.start),
            parameters: &arrow.params,
            body: arrow
                .get_expression()
                .map_or_else(|| Body::Block(statements()), Body::Expression),
            returns: arrow.return_type.as_deref(),
            is_generator: false,
            scope: self.at.scope,
            this: Some(self.scope().this),
            owner: None,
        })
    }

    fn add_closure(&mut self, closure: Closure<'a>) -> Value<'a> {
        self.closures.push(closure);
        Value::Function(ClosureId(self.closures.len() - 1))
    }

    pub(super) fn bound(&mut self, id: ClosureId, this: Value<'a>) -> Value<'a> {
        let closure = self.closures[id.0];
        self.add_closure(Closure { this: closure.this.or(Some(this)), ..closure })
    }

    pub(super) fn call_expression(&mut self, call: &'a CallExpression<'a>) -> Value<'a> {
        if call.callee.is_super() {
            let arguments = self.arguments(&call.arguments);
            return self.construct_super(&arguments, call.span.start);
        }
        let Some(member) = call.callee.get_inner_expression().as_member_expression() else {
            let callee = self.expression(&call.callee);
            let arguments = self.arguments(&call.arguments);
            return self.call(callee, Value::Unknown, &arguments, call.span.start);
        };
        let access = self.access(member);
        let callee = self.load(&access);
        if !call.optional {
            self.require(callee, access.offset);
        }
        let arguments = self.arguments(&call.arguments);
        let this = if member.object().is_super() { self.scope().this } else { access.receiver };
        match access.key {
            Key::Name(name) if !callee.is_reference() => {
                self.builtin_method(this, name, &arguments, access.offset)
            }
            _ => self.call(callee, this, &arguments, access.offset),
        }
    }

    pub(super) fn new_expression(&mut self, new: &'a NewExpression<'a>) -> Value<'a> {
        let class = self.expression(&new.callee);
        let arguments = self.arguments(&new.arguments);
        self.instantiate(class, &arguments, new.callee.span().start)
    }

    fn arguments(&mut self, written: &'a [Argument<'a>]) -> Arguments<'a> {
        let mut arguments = Arguments { values: Vec::new(), is_complete: true };
        for argument in written {
            let more = match argument {
                Argument::SpreadElement(spread) => {
                    let list = self.expression(&spread.argument);
                    self.heap.spread(list)
                }
                other => Arguments {
                    values: vec![self.expression(other.to_expression())],
                    is_complete: true,
                },
            };
            // After a spread of unknown length, positions are unknown too.
            if arguments.is_complete {
                arguments.values.extend(more.values);
                arguments.is_complete = more.is_complete;
            }
        }
        arguments
    }

    pub(super) fn call(
        &mut self,
        callee: Value<'a>,
        this: Value<'a>,
        arguments: &Arguments<'a>,
        offset: u32,
    ) -> Value<'a> {
        match callee {
            // A generator's body runs when it is stepped, usually by `system.runJob`.
            Value::Function(id) if !self.closures[id.0].is_generator => {
                self.callers.push(self.place(offset));
                let result = self.step(|reader| reader.enter(id, this, arguments));
                self.callers.pop();
                result
            }
            Value::ApiMethod(class, index) => self.call_api(class, index, this, arguments, offset),
            Value::Builtin("guard") => self.register_guard(arguments, offset),
            _ => Value::Unknown,
        }
    }

    pub(super) fn visit_if_uncalled(&mut self, id: ClosureId) {
        let closure = self.closures[id.0];
        if !self.visits.called.contains(&closure.place) {
            self.begin_task(closure.scope, Phase::Unsure);
            let this = closure.owner.map(|owner| self.heap[owner].instance.unwrap_or(owner));
            self.enter(id, this.map_or(Value::Unknown, Value::Object), &Arguments::default());
        }
    }

    fn enter(&mut self, id: ClosureId, this: Value<'a>, arguments: &Arguments<'a>) -> Value<'a> {
        let closure = self.closures[id.0];
        let this = closure.this.unwrap_or(this);
        let phase = mem::discriminant(&self.at.phase);
        let given = || arguments.values.iter().copied().chain([this]);

        let mut hasher = FxHasher::default();
        (
            closure.scope,
            phase,
            self.at.has_fallback,
            self.at.is_in_try,
            self.at.has_key,
            arguments.is_complete,
        )
            .hash(&mut hasher);
        given().for_each(|value| self.heap.fingerprint(value, &mut hasher));
        let key = (closure.place, hasher.finish());
        if let Some(&result) = self.visits.results.get(&key) {
            return result;
        }
        let is_own = |value| {
            matches!(value, Value::Function(_) | Value::Object(_)) && self.heap.is_notable(value)
        };
        let is_nested = closure.scope.0 >= self.sources.len();
        let most = if is_nested || given().any(is_own) { MOST_NOTABLE_VISITS } else { MOST_VISITS };
        let count = self.visits.counts.entry((closure.place, phase)).or_default();
        // One level of recursion lets a wrapper be wrapped in itself.
        let recursions = self.visits.active.iter().filter(|&&place| place == closure.place).count();
        if *count >= most || recursions > 1 {
            return Value::Unknown;
        }
        *count += 1;
        self.visits.called.insert(closure.place);
        self.visits.results.insert(key, Value::Unknown);

        self.visits.active.push(closure.place);
        let (outer, outer_returned) = (self.at, self.returned.take());
        self.at.scope = self.new_scope(closure.scope, Some(this));
        let result = self.follow_body(&closure, arguments);
        (self.at, self.returned) = (outer, outer_returned);
        self.visits.active.pop();

        // Only the reference is sure to be the same next time: flags may have changed.
        self.visits.results.insert(
            key,
            if result.is_reference() || matches!(result, Value::Has(..)) {
                result
            } else {
                Value::Unknown
            },
        );
        result
    }

    fn follow_body(&mut self, closure: &Closure<'a>, arguments: &Arguments<'a>) -> Value<'a> {
        let FormalParameters { items, rest, .. } = closure.parameters;
        for (index, parameter) in items.iter().enumerate() {
            let value = match (arguments.get(index), &parameter.initializer) {
                (Value::Nullish, Some(default)) => self.expression(default),
                (value, _) => value,
            };
            let value = self
                .annotated(value, parameter.type_annotation.as_ref().map(|a| &a.type_annotation));
            self.bind(&parameter.pattern, value);
            // TypeScript's `constructor(private player: Player)`.
            if let (true, Value::Object(this), Some(name)) = (
                parameter.has_modifier(),
                self.scope().this,
                parameter.pattern.get_identifier_name(),
            ) {
                self.heap.define_value(this, name.as_str(), value);
            }
        }
        if let Some(rest) = rest {
            let Arguments { values, is_complete } = arguments.after(items.len());
            let list = self.heap.list(values, is_complete);
            self.bind(&rest.rest.argument, list);
        }
        match closure.body {
            Body::Expression(expression) => self.returned = Some(self.expression(expression)),
            Body::Block(statements) if self.block(statements) == Flow::Continues => {
                self.record_return(Value::Nullish)
            }
            Body::Block(_) => {}
        }
        self.annotated(
            self.returned.unwrap_or_default(),
            closure.returns.map(|a| &a.type_annotation),
        )
    }
}
