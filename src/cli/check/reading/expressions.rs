//! Follows expressions.

use oxc::ast::ast::{
    ArrayExpression, ArrayExpressionElement, AssignmentExpression, AssignmentOperator,
    BinaryExpression, BinaryOperator, ChainElement, Expression, LogicalExpression, LogicalOperator,
    ObjectExpression, ObjectMethodKind, ObjectPropertyKind, PropertyKey, SimpleAssignmentTarget,
    UnaryOperator,
};

use super::heap::Shape;
use super::reader::{Analyzer, Phase};
use super::value::{ObjectId, Value};

impl<'a> Analyzer<'a> {
    pub(super) fn expression(&mut self, expression: &'a Expression<'a>) -> Value<'a> {
        self.step(|reader| reader.follow_expression(expression))
    }

    fn follow_expression(&mut self, expression: &'a Expression<'a>) -> Value<'a> {
        match expression {
            Expression::BooleanLiteral(literal) => Value::Bool(literal.value),
            Expression::NullLiteral(_) => Value::Nullish,
            Expression::StringLiteral(literal) => {
                literal.value.as_str().map_or(Value::Unknown, Value::Text)
            }
            Expression::TemplateLiteral(template) => {
                template.expressions.iter().for_each(|part| _ = self.expression(part));
                template
                    .single_quasi()
                    .and_then(|text| text.as_str())
                    .map_or(Value::Unknown, Value::Text)
            }
            Expression::Identifier(name) => self.variable(name),
            Expression::ThisExpression(_) => self.scope().this,
            Expression::Super(_) => self.super_prototype(),
            Expression::ArrayExpression(array) => self.array(array),
            Expression::ObjectExpression(object) => self.object(object),
            Expression::FunctionExpression(function) => self.function(function),
            Expression::ArrowFunctionExpression(arrow) => self.arrow(arrow),
            Expression::ClassExpression(class) => self.class(class),
            Expression::CallExpression(call) => self.call_expression(call),
            Expression::NewExpression(new) => self.new_expression(new),
            Expression::AssignmentExpression(assignment) => self.assignment(assignment),
            Expression::UpdateExpression(update) => self.store(&update.argument, Value::Unknown),
            Expression::LogicalExpression(logical) => self.logical(logical),
            Expression::BinaryExpression(binary) => self.binary(binary),
            Expression::UnaryExpression(unary) => {
                match (unary.operator, self.expression(&unary.argument)) {
                    (UnaryOperator::LogicalNot, Value::Has(map, when)) => Value::Has(map, !when),
                    (UnaryOperator::LogicalNot, value) => {
                        value.truth().map_or(Value::Unknown, |t| Value::Bool(!t))
                    }
                    (UnaryOperator::Typeof, Value::Absent(..) | Value::NoSuchMember(..)) => {
                        Value::Text("undefined")
                    }
                    (UnaryOperator::Typeof, Value::Function(_)) => Value::Text("function"),
                    _ => Value::Unknown,
                }
            }
            Expression::ConditionalExpression(choice) => {
                let test = self.expression(&choice.test);
                match test.truth() {
                    Some(true) => self.expression(&choice.consequent),
                    Some(false) => self.expression(&choice.alternate),
                    None => {
                        let one = self.given(test, true, |it| it.expression(&choice.consequent));
                        let other = self.given(test, false, |it| it.expression(&choice.alternate));
                        self.heap.either(one, other)
                    }
                }
            }
            Expression::SequenceExpression(sequence) => {
                sequence.expressions.iter().fold(Value::Unknown, |_, part| self.expression(part))
            }
            // A promise stands for its result.
            Expression::AwaitExpression(wait) => {
                let value = self.expression(&wait.argument);
                (self.at.phase, self.at.has_key) = (Phase::Later, None);
                value
            }
            Expression::ImportExpression(import) => match self.expression(&import.source) {
                Value::Text(specifier) => self.source().namespace(specifier),
                _ => Value::Unknown,
            },
            Expression::ChainExpression(chain) => match &chain.expression {
                ChainElement::CallExpression(call) => self.call_expression(call),
                ChainElement::TSNonNullExpression(inner) => self.expression(&inner.expression),
                other => other.as_member_expression().map_or(Value::Unknown, |m| self.member(m)),
            },
            Expression::TSAsExpression(cast) => {
                let value = self.expression(&cast.expression);
                self.annotated(value, Some(&cast.type_annotation))
            }
            Expression::TSTypeAssertion(inner) => self.expression(&inner.expression),
            Expression::TSSatisfiesExpression(inner) => self.expression(&inner.expression),
            Expression::TSNonNullExpression(inner) => self.expression(&inner.expression),
            other => {
                other.as_member_expression().map_or(Value::Unknown, |member| self.member(member))
            }
        }
    }

    fn logical(&mut self, logical: &'a LogicalExpression<'a>) -> Value<'a> {
        let left = self.expression(&logical.left);
        let takes_right = match logical.operator {
            LogicalOperator::And => left.truth(),
            LogicalOperator::Or => left.truth().map(|truth| !truth),
            LogicalOperator::Coalesce => left.truth().map(|_| left.is_nullish()),
        };
        if takes_right == Some(false) {
            return left;
        }
        let goes_on = logical.operator == LogicalOperator::And;
        let right = self.given(left, goes_on, |reader| reader.expression(&logical.right));
        if let Some(map) = right.proves_key(goes_on).or(left.proves_key(goes_on)) {
            return Value::Has(map, goes_on);
        }
        match (logical.operator, right.truth()) {
            _ if takes_right == Some(true) => right,
            // Either operand would make it false.
            (LogicalOperator::And, Some(false)) => Value::Bool(false),
            (LogicalOperator::And, _) => Value::Unknown.or(right),
            (LogicalOperator::Or, _) if right == Value::Bool(true) => right,
            _ if left.is_reference() => left,
            _ => self.heap.either(Value::Unknown, right),
        }
    }

    fn binary(&mut self, binary: &'a BinaryExpression<'a>) -> Value<'a> {
        use BinaryOperator::{Equality, In, Inequality, StrictEquality, StrictInequality};
        let (left, right) = (self.expression(&binary.left), self.expression(&binary.right));
        let is_equal = left == right || (left.is_nullish() && right.is_nullish());
        let is_known = left.is_literal() && right.is_literal();
        match (binary.operator, left, right.api_class()) {
            (Equality | StrictEquality, ..) if is_known => Value::Bool(is_equal),
            (Inequality | StrictInequality, ..) if is_known => Value::Bool(!is_equal),
            (In, Value::Text(name), Some(class)) if self.absent_member(class, name).is_some() => {
                Value::Bool(false)
            }
            _ => Value::Unknown,
        }
    }

    fn assignment(&mut self, assignment: &'a AssignmentExpression<'a>) -> Value<'a> {
        let value = self.expression(&assignment.right);
        let value = match assignment.operator {
            AssignmentOperator::Assign => value,
            operator if operator.is_logical() && value.is_reference() => value,
            _ => Value::Unknown,
        };
        assignment
            .left
            .as_simple_assignment_target()
            .map_or(value, |target| self.store(target, value))
    }

    fn store(&mut self, target: &'a SimpleAssignmentTarget<'a>, value: Value<'a>) -> Value<'a> {
        if let SimpleAssignmentTarget::AssignmentTargetIdentifier(name) = target {
            self.assign(name, value);
        } else if let Some(member) = target.as_member_expression() {
            self.store_member(member, value);
        }
        value
    }

    fn array(&mut self, array: &'a ArrayExpression<'a>) -> Value<'a> {
        let mut items = Vec::new();
        let mut is_exact = true;
        for element in &array.elements {
            if let ArrayExpressionElement::SpreadElement(spread) = element {
                let list = self.expression(&spread.argument);
                items.extend(self.heap.elements(list));
                is_exact = false;
            } else {
                items.push(element.as_expression().map_or(Value::Nullish, |e| self.expression(e)));
            }
        }
        self.heap.list(items, is_exact)
    }

    fn object(&mut self, object: &'a ObjectExpression<'a>) -> Value<'a> {
        let id = self.heap.add(Shape::Plain);
        for property in &object.properties {
            match property {
                ObjectPropertyKind::SpreadProperty(spread) => {
                    let from = self.expression(&spread.argument);
                    self.heap.copy_fields(from, id);
                }
                ObjectPropertyKind::ObjectProperty(property) => {
                    let value = self.expression(&property.value);
                    self.define_member(id, &property.key, ObjectMethodKind::Method, value);
                }
                ObjectPropertyKind::MethodProperty(method) => {
                    let value = self.function(&method.value);
                    self.define_member(id, &method.key, method.kind, value);
                }
            }
        }
        Value::Object(id)
    }

    /// Adds a property, method or accessor, as an object literal or a class does.
    pub(super) fn define_member(
        &mut self,
        id: ObjectId,
        key: &'a PropertyKey<'a>,
        kind: ObjectMethodKind,
        value: Value<'a>,
    ) {
        let Some(name) = self.key(key) else { return self.heap.push(id, value) };
        let mut field = self.heap[id].fields.get(name).copied().unwrap_or_default();
        match (kind, value) {
            (ObjectMethodKind::Get, Value::Function(getter)) => field.getter = Some(getter),
            (ObjectMethodKind::Set, Value::Function(setter)) => field.setter = Some(setter),
            _ => field.value = value,
        }
        if let Value::Function(method) = value {
            self.closures[method.0].owner.get_or_insert(id);
        }
        self.heap.define(id, name, field);
    }

    pub(super) fn key(&mut self, key: &'a PropertyKey<'a>) -> Option<&'a str> {
        match key {
            PropertyKey::StaticIdentifier(name) => Some(name.name.as_str()),
            PropertyKey::PrivateIdentifier(name) => {
                Some(name.span.source_text(&self.source().text.source))
            }
            computed => match self.expression(computed.as_expression()?) {
                Value::Text(name) => Some(name),
                _ => None,
            },
        }
    }
}
