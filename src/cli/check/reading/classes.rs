//! The pack's own classes.

use oxc::ast::ast::{Class, ClassElement, MethodDefinitionKind, ObjectMethodKind};

use super::reader::Analyzer;
use super::value::{Arguments, ObjectId, Value};

/// Where a class's constructor is kept; no script can write this name.
const CONSTRUCTOR: &str = "[[Construct]]";

impl<'a> Analyzer<'a> {
    pub(super) fn class(&mut self, class: &'a Class<'a>) -> Value<'a> {
        let parent = match class.heritage_expression().map(|parent| self.expression(parent)) {
            Some(Value::Object(parent)) => Some(parent),
            _ => None,
        };
        let id = self.heap.derive(parent);
        let prototype = self.heap.derive(parent.and_then(|parent| self.prototype_of(parent)));
        self.heap.define_value(id, "prototype", Value::Object(prototype));
        self.heap.define_value(prototype, "constructor", Value::Object(id));
        if let Some(name) = &class.id {
            self.declare(name, Value::Object(id));
        }
        let scope = self.new_scope(self.at.scope, Some(Value::Object(id)));
        self.scopes[scope.0].class = Some(id);
        self.heap[id].class = Some((class, scope));
        self.in_scope(scope, |reader| {
            reader.define_methods(class, id, prototype);
            reader.initialize_fields(class, id, true);
        });
        Value::Object(id)
    }

    fn define_methods(&mut self, class: &'a Class<'a>, id: ObjectId, prototype: ObjectId) {
        for element in &class.body.body {
            let ClassElement::MethodDefinition(method) = element else { continue };
            let function = self.function(&method.value);
            let kind = match method.kind {
                MethodDefinitionKind::Constructor => {
                    self.heap.define_value(id, CONSTRUCTOR, function);
                    continue;
                }
                MethodDefinitionKind::Method => ObjectMethodKind::Method,
                MethodDefinitionKind::Get => ObjectMethodKind::Get,
                MethodDefinitionKind::Set => ObjectMethodKind::Set,
            };
            self.define_member(
                if method.r#static { id } else { prototype },
                &method.key,
                kind,
                function,
            );
        }
    }

    fn initialize_fields(&mut self, class: &'a Class<'a>, target: ObjectId, is_static: bool) {
        for element in &class.body.body {
            match element {
                ClassElement::PropertyDefinition(field) if field.r#static == is_static => {
                    if let Some(initializer) = &field.value {
                        let value = self.expression(initializer);
                        self.define_member(target, &field.key, ObjectMethodKind::Method, value);
                    }
                }
                ClassElement::StaticBlock(block) if is_static => _ = self.block(&block.body),
                _ => {}
            }
        }
    }

    pub(super) fn instantiate(
        &mut self,
        class: Value<'a>,
        arguments: &Arguments<'a>,
        offset: u32,
    ) -> Value<'a> {
        match class {
            Value::ApiClass(class) => self.construct_api(class, offset),
            Value::Builtin(name) => self.construct_builtin(name, arguments, offset),
            Value::Object(class) => {
                let this = self.heap.derive(self.prototype_of(class));
                // Methods that are never seen to be called are followed on the latest instance.
                for prototype in self.heap.chain(this).skip(1).collect::<Vec<_>>() {
                    self.heap[prototype].instance = Some(this);
                }
                self.construct(class, this, arguments, offset);
                Value::Object(this)
            }
            _ => Value::Unknown,
        }
    }

    fn construct(&mut self, id: ObjectId, this: ObjectId, arguments: &Arguments<'a>, offset: u32) {
        let Some((class, scope)) = self.heap[id].class else { return };
        let constructor = self.heap[id].fields.get(CONSTRUCTOR).map(|field| field.value);
        if let (None, Some(parent)) = (constructor, self.heap[id].prototype) {
            self.step(|reader| reader.construct(parent, this, arguments, offset));
        }
        // A field's initializer may make an instance of its own class.
        let place = self.place(offset);
        if !self.callers.contains(&place) {
            self.callers.push(place);
            let scope = self.new_scope(scope, Some(Value::Object(this)));
            self.in_scope(scope, |reader| reader.initialize_fields(class, this, false));
            self.callers.pop();
        }
        self.call(constructor.unwrap_or_default(), Value::Object(this), arguments, offset);
    }

    pub(super) fn construct_super(&mut self, arguments: &Arguments<'a>, offset: u32) -> Value<'a> {
        let this = self.scope().this;
        if let (Some(parent), Value::Object(this)) = (self.parent_class(), this) {
            self.construct(parent, this, arguments, offset);
        }
        this
    }

    /// Where `super.name` is looked up.
    pub(super) fn super_prototype(&self) -> Value<'a> {
        let is_static =
            matches!(self.scope().this, Value::Object(this) if self.heap[this].class.is_some());
        let holder = self
            .parent_class()
            .and_then(|parent| if is_static { Some(parent) } else { self.prototype_of(parent) });
        holder.map_or(Value::Unknown, Value::Object)
    }

    fn parent_class(&self) -> Option<ObjectId> {
        self.heap[self.scope().class?].prototype
    }

    fn prototype_of(&self, class: ObjectId) -> Option<ObjectId> {
        match self.heap.field(class, "prototype")?.value {
            Value::Object(prototype) => Some(prototype),
            _ => None,
        }
    }
}
