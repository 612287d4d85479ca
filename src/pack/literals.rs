//! Takes a module's large tables of plain data out of its code, as JSON whose value it imports. An
//! engine reads JSON in under half the time that it takes to compile and run the literal, and the later
//! passes of the transpiler no longer walk it.

use std::io::Write;

use oxc::allocator::Allocator;
use oxc::ast::ast::{
    Declaration, Expression, ObjectPropertyKind, Program, PropertyKey, Statement, UnaryOperator,
};
use oxc::ast_visit::VisitMut;
use oxc::parser::Parser;
use oxc::span::{GetSpan, SPAN, SourceType, Span};

/// Smaller literals gain too little.
const LEAST_BYTES: u32 = 16 << 10;

/// With a table's index, this is the specifier by which its module imports it.
const PREFIX: &str = "beforehand:table/";

/// The JSON that has been taken out of one module.
#[derive(Default)]
pub(super) struct Tables(Vec<String>);

impl Tables {
    pub(super) fn get(&self, specifier: &str) -> Option<&str> {
        let index: usize = specifier.strip_prefix(PREFIX)?.parse().ok()?;
        self.0.get(index).map(String::as_str)
    }

    /// Gives the variable that stands for `json` in the module's code.
    pub(super) fn add(&mut self, json: String) -> String {
        self.0.push(json);
        variable(self.0.len() - 1)
    }

    /// The imports that those variables need. At the end of the code, they move no line.
    pub(super) fn imports(&self) -> String {
        let import = |index| format!("import {} from '{PREFIX}{index}';\n", variable(index));
        (0..self.0.len()).map(import).collect()
    }

    /// Takes the large literals that top-level variables start with.
    pub(super) fn take_from<'a>(&mut self, program: &mut Program<'a>, allocator: &'a Allocator) {
        let variables = program.body.iter_mut().filter_map(|statement| match statement {
            Statement::VariableDeclaration(variables) => Some(variables),
            Statement::ExportDeclaration(export) => match &mut export.declaration {
                Declaration::VariableDeclaration(variables) => Some(variables),
                _ => None,
            },
            _ => None,
        });
        let values =
            variables.flat_map(|all| &mut all.declarations).filter_map(|it| it.init.as_mut());
        for value in values.filter(|value| value.span().size() >= LEAST_BYTES) {
            let mut json = Vec::new();
            if let Some(json) = write(value, &mut json).and_then(|()| String::from_utf8(json).ok())
            {
                let parser =
                    Parser::new(allocator, allocator.alloc_str(&self.add(json)), SourceType::mjs());
                *value = parser.parse_expression().expect("it is a name");
                Unplace.visit_expression(value);
            }
        }
    }
}

/// Takes code out of the source map.
struct Unplace;

impl VisitMut<'_> for Unplace {
    fn visit_span(&mut self, span: &mut Span) {
        *span = SPAN;
    }
}

fn variable(index: usize) -> String {
    format!("__beforehand_table_{index}")
}

/// Gives `None` for anything that JSON cannot say exactly.
fn write(value: &Expression, json: &mut Vec<u8>) -> Option<()> {
    match value.get_inner_expression() {
        Expression::NullLiteral(_) => json.write_all(b"null").ok(),
        Expression::BooleanLiteral(flag) => write!(json, "{}", flag.value).ok(),
        Expression::NumericLiteral(number) => match (number.value, number.value as u32) {
            (value, whole) if value == f64::from(whole) => serde_json::to_writer(json, &whole).ok(),
            (value, _) => serde_json::to_writer(json, &value.is_finite().then_some(value)?).ok(),
        },
        Expression::UnaryExpression(negated)
            if negated.operator == UnaryOperator::UnaryNegation
                && negated.argument.is_number_literal() =>
        {
            json.push(b'-');
            write(&negated.argument, json)
        }
        Expression::StringLiteral(text) => serde_json::to_writer(json, text.value.as_str()?).ok(),
        Expression::TemplateLiteral(template) => {
            serde_json::to_writer(json, template.single_quasi()?.as_str()?).ok()
        }
        Expression::ArrayExpression(array) => {
            list(*b"[]", &array.elements, json, |item, json| write(item.as_expression()?, json))
        }
        Expression::ObjectExpression(object) => list(*b"{}", &object.properties, json, property),
        _ => None,
    }
}

fn property(property: &ObjectPropertyKind, json: &mut Vec<u8>) -> Option<()> {
    let property = property.as_property()?;
    let key = match &property.key {
        PropertyKey::StaticIdentifier(key) => key.name.as_str(),
        PropertyKey::StringLiteral(key) => key.value.as_str()?,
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
