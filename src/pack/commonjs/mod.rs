//! Lets sources import CommonJS packages, as a bundler does.
//!
//! Such a file becomes two kinds of module. Its *body* exports one function, which runs the file
//! once and gives `module.exports`; `require` calls that of another body. A *facade* calls it too,
//! and exports the properties that one importer asks for.

mod imports;

use std::collections::BTreeSet;
use std::fmt::Write;
use std::path::Path;

use oxc::allocator::Allocator;
use oxc::ast::ast::{
    AssignmentExpression, BindingPattern, CallExpression, Expression, ImportDeclaration,
    ImportDeclarationSpecifier, StaticMemberExpression, VariableDeclarator,
};
use oxc::ast_visit::{Visit, walk};
use oxc::syntax::identifier::is_identifier_name;
use serde_json::Value;

use super::layout::has_extension;
use super::nesting::Depth;
use super::resolve::is_installed;
use super::text::Text;
use super::transpile::parse;

/// Starts the specifier with which a body imports what it may `require`.
pub(super) const REQUIRE: &str = "require:";
/// The specifier with which a facade imports its body.
pub(super) const BODY: &str = "commonjs:body";
/// The module that stands for one that cannot be found. Packages try for Node's, and do without.
pub(super) const MISSING: &str = "commonjs:missing";
/// Ends the name of the module that gives a JSON file to `require`.
pub(super) const AS_JSON: &str = "?require";
/// Parts the name of a facade's body from the names that it exports.
const FACADE: &str = "?import=";

/// What a CommonJS file asks for and gives, as far as reading it tells.
#[derive(Default)]
pub(super) struct CommonJs {
    required: BTreeSet<String>,
    pub exported: BTreeSet<String>,
    /// What it passes on whole, as in `module.exports = require("./lib")`.
    pub reexported: Vec<String>,
}

impl CommonJs {
    /// Reads a `.cjs` file, or an installed one that has no `import` or `export`.
    pub(super) fn of(text: &Text) -> Option<Self> {
        let may_be = may_be(&text.name)
            && ["exports", "require("].iter().any(|word| text.source.contains(word));
        let read = || {
            let allocator = Allocator::default();
            let (parsed, mut found) = (parse(&allocator, text), Self::default());
            found.visit_program(&parsed.program);
            let is_module = parsed.program.body.iter().any(|it| it.is_module_declaration());
            (!is_module).then_some(found)
        };
        may_be.then(|| Depth::of(text).and_then(|depth| depth.with_room(read)).ok())??
    }

    /// The file as a module. Each of its lines keeps its number.
    pub(super) fn body(&self, text: &Text) -> Text {
        let source = text
            .source
            .strip_prefix("#!")
            .map_or(text.source.to_string(), |rest| format!("//{rest}"));
        let mut code = format!("function $run(module, exports, require) {{{source}\n}}\n");
        let mut table = String::new();
        for (index, specifier) in self.required.iter().enumerate() {
            let (key, source) =
                (Value::from(&**specifier), Value::from(format!("{REQUIRE}{specifier}")));
            _ = writeln!(code, "import * as $required{index} from {source};");
            _ = write!(table, "[{key}, $required{index}],");
        }
        _ = write!(
            code,
            "const $required = new Map([{table}]);\n{}",
            include_str!("../../../js/commonjs/body.js")
        );
        Text { name: text.name.clone(), source: code.into() }
    }
}

/// Whether a file of this name can be CommonJS. An author's own `.js` file cannot, as in the game.
pub(super) fn may_be(name: &str) -> bool {
    let path = Path::new(name);
    has_extension(path, &["cjs"]) || (has_extension(path, &["js"]) && is_installed(path))
}

pub(super) fn facade_name(body: &str, names: &BTreeSet<String>) -> String {
    let names = names.iter().filter(|name| {
        is_identifier_name(name) && !matches!(name.as_str(), "default" | "__esModule")
    });
    format!("{body}{FACADE}{}", names.map(String::as_str).collect::<Vec<_>>().join(","))
}

/// The name of the body, if `name` is that of a facade or of required JSON.
pub(super) fn body_of(name: &str) -> Option<&str> {
    name.strip_suffix(AS_JSON).or_else(|| Some(name.rsplit_once(FACADE)?.0))
}

/// The source of a module that no file holds.
pub(super) fn generated(name: &str) -> Option<String> {
    if name == MISSING {
        return Some("export const $missing = true;".to_owned());
    }
    if name.ends_with(AS_JSON) {
        return Some(format!("import json from \"{BODY}\";\nexport const $load = () => json;"));
    }
    let (_, names) = name.rsplit_once(FACADE)?;
    let mut code = format!(
        "import {{ $load }} from \"{BODY}\";\nconst all = $load();\nexport default all?.__esModule ? all.default : all;\n"
    );
    for (index, name) in names.split_terminator(',').enumerate() {
        _ = writeln!(code, "const _{index} = all?.{name}; export {{ _{index} as {name} }};");
    }
    Some(code)
}

/// The specifier of `require("…")`.
fn required(call: &CallExpression) -> Option<String> {
    let Expression::StringLiteral(specifier) = call.arguments.first()?.as_expression()? else {
        return None;
    };
    call.callee.is_specific_id("require").then(|| specifier.value.display().to_string())
}

fn is_exports(object: &Expression) -> bool {
    object.is_specific_id("exports") || object.is_specific_member_access("module", "exports")
}

impl<'a> Visit<'a> for CommonJs {
    fn visit_call_expression(&mut self, it: &CallExpression<'a>) {
        self.required.extend(required(it));
        let mut arguments = it.arguments.iter().filter_map(|it| it.as_expression());
        match (arguments.next(), arguments.next()) {
            // `Object.defineProperty(exports, "name", …)`
            (Some(object), Some(Expression::StringLiteral(name))) if is_exports(object) => {
                self.exported.insert(name.value.display().to_string());
            }
            // TypeScript's `__exportStar(require("./lib"), exports)`
            (Some(Expression::CallExpression(call)), Some(object)) if is_exports(object) => {
                self.reexported.extend(required(call));
            }
            _ => {}
        }
        walk::walk_call_expression(self, it);
    }

    fn visit_assignment_expression(&mut self, it: &AssignmentExpression<'a>) {
        if let Some(target) = it.left.as_member_expression() {
            match &it.right {
                _ if is_exports(target.object()) => self
                    .exported
                    .extend(target.static_property_name().map(|it| it.display().to_string())),
                _ if !target.is_specific_member_access("module", "exports") => {}
                Expression::CallExpression(call) => self.reexported.extend(required(call)),
                Expression::ObjectExpression(object) => {
                    let keys = object
                        .properties
                        .iter()
                        .filter_map(|it| it.as_property()?.key.static_name());
                    self.exported.extend(keys.filter_map(|key| Some(key.as_str()?.to_owned())));
                }
                _ => {}
            }
        }
        walk::walk_assignment_expression(self, it);
    }
}

/// The properties that a module reads from its `import * as name` of `specifier`. They count too,
/// since many packages make their exports in ways that no reading can follow.
pub(super) fn used_from_namespace(importer: &Text, specifier: &str) -> Vec<String> {
    let read = || {
        let allocator = Allocator::default();
        let mut uses = NamespaceUses { specifier, namespaces: Vec::new(), names: Vec::new() };
        uses.visit_program(&parse(&allocator, importer).program);
        uses.names
    };
    Depth::of(importer).and_then(|depth| depth.with_room(read)).unwrap_or_default()
}

struct NamespaceUses<'s> {
    specifier: &'s str,
    namespaces: Vec<String>,
    names: Vec<String>,
}

impl NamespaceUses<'_> {
    fn is_namespace(&self, value: &Expression) -> bool {
        self.namespaces.iter().any(|name| value.is_specific_id(name.as_str()))
    }
}

impl<'a> Visit<'a> for NamespaceUses<'_> {
    fn visit_import_declaration(&mut self, it: &ImportDeclaration<'a>) {
        for specifier in it.specifiers.iter().flatten() {
            if let ImportDeclarationSpecifier::ImportNamespaceSpecifier(namespace) = specifier
                && it.source.value == self.specifier
            {
                self.namespaces.push(namespace.local.name.to_string());
            }
        }
    }

    fn visit_static_member_expression(&mut self, it: &StaticMemberExpression<'a>) {
        if self.is_namespace(&it.object) {
            self.names.push(it.property.name.to_string());
        }
        walk::walk_static_member_expression(self, it);
    }

    fn visit_variable_declarator(&mut self, it: &VariableDeclarator<'a>) {
        if let BindingPattern::ObjectPattern(pattern) = &it.id
            && it.init.as_ref().is_some_and(|value| self.is_namespace(value))
        {
            self.names.extend(
                pattern
                    .properties
                    .iter()
                    .filter_map(|it| Some(it.key.static_name()?.as_str()?.to_owned())),
            );
        }
        walk::walk_variable_declarator(self, it);
    }
}
