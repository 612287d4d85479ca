//! Turns a module's large tables of plain data into `JSON.parse("…")`, as some bundlers do. An engine
//! reads JSON in half the time that it takes to compile and run the literal, and the later passes of
//! the transpiler no longer walk it.

use std::io::Write;

use oxc::allocator::Allocator;
use oxc::ast::ast::{
    Argument, Declaration, Expression, ObjectPropertyKind, Program, PropertyKey, Statement,
    StringLiteral, UnaryOperator,
};
use oxc::ast_visit::VisitMut;
use oxc::parser::Parser;
use oxc::span::{GetSpan, SPAN, SourceType, Span};

/// Smaller literals gain too little.
const LEAST_BYTES: u32 = 16 << 10;

/// Replaces the large literals that top-level variables start with.
pub(super) fn condense<'a>(allocator: &'a Allocator, program: &mut Program<'a>) {
    // A module that mentions `JSON` may mean something else by it.
    if program.source_text.len() < LEAST_BYTES as usize || program.source_text.contains("JSON") {
        return;
    }
    let variables = program.body.iter_mut().filter_map(|statement| match statement {
        Statement::VariableDeclaration(variables) => Some(variables),
        Statement::ExportDeclaration(export) => match &mut export.declaration {
            Declaration::VariableDeclaration(variables) => Some(variables),
            _ => None,
        },
        _ => None,
    });
    let values = variables.flat_map(|all| &mut all.declarations).filter_map(|it| it.init.as_mut());
    for value in values.filter(|value| value.span().size() >= LEAST_BYTES) {
        let mut json = Vec::new();
        if let Some(parsing) = write(value, &mut json).and_then(|()| parsing(allocator, &json)) {
            *value = parsing;
        }
    }
}

/// Gives `None` for anything that JSON cannot say exactly.
fn write(value: &Expression, json: &mut Vec<u8>) -> Option<()> {
    match value.get_inner_expression() {
        Expression::NullLiteral(_) => json.write_all(b"null").ok(),
        Expression::BooleanLiteral(flag) => write!(json, "{}", flag.value).ok(),
        Expression::NumericLiteral(number) if number.value.is_finite() => {
            write!(json, "{}", number.value).ok()
        }
        Expression::UnaryExpression(negated)
            if negated.operator == UnaryOperator::UnaryNegation
                && negated.argument.is_number_literal() =>
        {
            json.push(b'-');
            write(&negated.argument, json)
        }
        Expression::StringLiteral(text) => serde_json::to_writer(json, unicode(text)?).ok(),
        Expression::TemplateLiteral(template) if !template.quasis[0].lone_surrogates => {
            serde_json::to_writer(json, template.single_quasi()?.as_str()).ok()
        }
        Expression::ArrayExpression(array) => {
            list(*b"[]", &array.elements, json, |item, json| write(item.as_expression()?, json))
        }
        Expression::ObjectExpression(object) => list(*b"{}", &object.properties, json, property),
        _ => None,
    }
}

fn unicode<'a>(text: &StringLiteral<'a>) -> Option<&'a str> {
    (!text.lone_surrogates).then_some(text.value.as_str())
}

fn property(property: &ObjectPropertyKind, json: &mut Vec<u8>) -> Option<()> {
    let property = property.as_property()?;
    let key = match &property.key {
        PropertyKey::StaticIdentifier(key) => key.name.as_str(),
        PropertyKey::StringLiteral(key) => unicode(key)?,
        _ => return None,
    };
    // In a literal this key sets the prototype.
    serde_json::to_writer(&mut *json, Some(key).filter(|key| *key != "__proto__")?).ok()?;
    json.push(b':');
    write(&property.value, json)
}

fn list<T>(
    [open, close]: [u8; 2],
    items: &[T],
    json: &mut Vec<u8>,
    write_item: fn(&T, &mut Vec<u8>) -> Option<()>,
) -> Option<()> {
    json.push(open);
    for (index, item) in items.iter().enumerate() {
        json.extend((index > 0).then_some(b','));
        write_item(item, json)?;
    }
    json.push(close);
    Some(())
}

/// Takes code out of the source map.
struct Unplace;

impl VisitMut<'_> for Unplace {
    fn visit_span(&mut self, span: &mut Span) {
        *span = SPAN;
    }
}

fn parsing<'a>(allocator: &'a Allocator, json: &[u8]) -> Option<Expression<'a>> {
    let parser = Parser::new(allocator, "JSON.parse('')", SourceType::mjs());
    let mut parsing = parser.parse_expression().ok()?;
    Unplace.visit_expression(&mut parsing);
    let Expression::CallExpression(call) = &mut parsing else { return None };
    let Argument::StringLiteral(text) = &mut call.arguments[0] else { return None };
    (text.value, text.raw) = (allocator.alloc_str(str::from_utf8(json).ok()?).into(), None);
    Some(parsing)
}
