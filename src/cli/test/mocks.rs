//! `vi.mock` and `vi.hoisted`, which run before the imports that stand above them.
//!
//! Each such statement is wrapped, where it stands, in an exported function. Functions exist before
//! their module runs, so the file's new first import can call them. Lines keep their numbers, imports
//! stay live, and a factory sees the file's variables.

use std::fmt::Write;
use std::sync::Arc;

use oxc::ast::ast::{CallExpression, Expression, Program, Statement};
use oxc::span::{GetSpan, Span};
use serde_json::json;

use crate::pack::text::Text;
use crate::pack::{ACTUAL, Module, Resolved, Substitutes};
use crate::{Error, ErrorKind, Pack};

/// The name of the module that calls those functions.
///
/// Bytecode is cached by name, and this module and the test file import each other. QuickJS cannot
/// compile one half of such a circle while it reads the other from bytecode, so each file has its own.
fn hoisted_name(test: &Module) -> String {
    format!("native:hoisted from {}", test.text.name)
}

/// A call of `vi.mock`.
struct Mock {
    path: String,
    has_options: bool,
    offset: u32,
}

/// Gives the rewritten file, if it has such statements, and adds its mocks to `substitutes`.
pub(super) fn hoist(
    pack: &Pack,
    module: &Module,
    program: &Program,
    substitutes: &mut Substitutes,
    warnings: &mut Vec<Error>,
) -> Result<Option<String>, Error> {
    let source = program.source_text;
    let (mut code, mut calls, mut copied) =
        (format!("import {};", json!(hoisted_name(module))), String::new(), 0);
    let (mut mocks, mut is_async) = (Vec::new(), false);
    for (index, statement) in program.body.iter().enumerate() {
        let Some(Hoistable { call, span, names, is_awaited }) = Hoistable::of(statement) else {
            continue;
        };
        let mut body = span.source_text(source).to_owned();
        if call.callee_name() == Some("mock") {
            let Some((mock, argument)) = Mock::of(call) else { continue };
            body = body.replacen(argument.source_text(source), &json!(mock.path).to_string(), 1);
            let factory = call.arguments.get(1).and_then(|factory| factory.as_expression());
            is_async |= !factory.is_some_and(|factory| is_plain_function(factory, source));
            mocks.push(mock);
        }
        let (keyword, wait) = if is_awaited { ("async", "await") } else { ("", "") };
        code += &source[copied..statement.span().start as usize];
        names.iter().for_each(|name| _ = write!(code, "var {name};"));
        _ = write!(code, "export {keyword} function __hoisted{index}() {{ ({body}); }}");
        _ = write!(calls, "{wait} test.__hoisted{index}();");
        copied = statement.span().end as usize;
    }
    if calls.is_empty() {
        return Ok(None);
    }
    let paths = json!(mocks.iter().map(|mock| &mock.path).collect::<Vec<_>>());
    let hoisted = format!(
        r#"import * as test from "{ACTUAL}"; import {{ hoistedPaths }} from "./mocks.js";
        for (const path of {paths}) hoistedPaths.add(path); {calls} hoistedPaths.clear();"#
    );
    substitutes.code.insert(hoisted_name(module).into(), hoisted.into());
    for mock in &mocks {
        let place = |error: Error| {
            let generated = Text { source: module.code.clone(), ..module.text.clone() };
            let at = generated.location(mock.offset);
            let at = pack.locate(&at.file, at.line, at.column).unwrap_or(at);
            error.at(at, Some(module.text.source.clone()))
        };
        match mock.redirect(pack, module, is_async, substitutes) {
            // vitest allows this, and nothing can import the module by mistake.
            Err(error) if error.kind() == ErrorKind::Import && mock.has_options => {
                let message = format!("vi.mock replaces nothing: {}", error.message());
                warnings.push(place(Error::new(ErrorKind::Compatibility, message)));
            }
            other => other.map_err(place)?,
        }
    }
    Ok(Some(code + &source[copied..]))
}

/// Whether a factory surely gives its exports at once. Waiting for it would change the order in
/// which the other modules run.
fn is_plain_function(factory: &Expression, source: &str) -> bool {
    let text = factory.span().source_text(source);
    text.starts_with("()") && !text.contains("importActual") && !text.contains("import(")
}

/// A statement that calls `vi.mock` or `vi.hoisted`.
struct Hoistable<'a, 'b> {
    call: &'b CallExpression<'a>,
    /// The part that is an expression, once any `const` is gone.
    span: Span,
    /// The variables that it declares.
    names: Vec<&'a str>,
    is_awaited: bool,
}

impl<'a, 'b> Hoistable<'a, 'b> {
    fn of(statement: &'b Statement<'a>) -> Option<Self> {
        let (value, span, names) = match statement {
            Statement::ExpressionStatement(it) => (&it.expression, it.expression.span(), vec![]),
            Statement::VariableDeclaration(it) => {
                let [variable] = it.declarations.as_slice() else { return None };
                let names = variable.id.get_binding_identifiers();
                let names = names.iter().map(|binding| binding.name.as_str()).collect();
                (variable.init.as_ref()?, variable.span, names)
            }
            _ => return None,
        };
        let (value, is_awaited) = match value {
            Expression::AwaitExpression(awaited) => (&awaited.argument, true),
            _ => (value, false),
        };
        let Expression::CallExpression(call) = value else { return None };
        let is = |method| call.callee.is_specific_member_access("vi", method);
        (is("mock") || is("hoisted")).then_some(Self { call, span, names, is_awaited })
    }
}

impl Mock {
    /// With the span of its first argument, which is `"path"` or `import("path")`.
    fn of(call: &CallExpression) -> Option<(Self, Span)> {
        let argument = call.arguments.first()?.as_expression()?;
        let path = match argument {
            Expression::ImportExpression(import) => &import.source,
            plain => plain,
        };
        let Expression::StringLiteral(path) = path else { return None };
        let (path, has_options) = (path.value.display().to_string(), call.arguments.len() > 1);
        Some((Self { path, has_options, offset: call.span.start }, argument.span()))
    }

    fn redirect(
        &self,
        pack: &Pack,
        test: &Module,
        is_async: bool,
        substitutes: &mut Substitutes,
    ) -> Result<(), Error> {
        let resolve = |path: &str| pack.resolve(&test.text.name, path);
        // One that the manifest does not name is still the game's.
        let is_native = self.path.starts_with("@minecraft/server");
        let target = if is_native { Resolved::Native } else { resolve(&self.path)? };
        let Resolved::File(target) = target else {
            let message = format!("vi.mock cannot replace {}", self.path);
            let hint = "the game's modules are real here: delete the call, and act through `sim`";
            return Err(Error::new(ErrorKind::Unmodelled, message).with_hint(hint));
        };
        let beside = self.path.rsplit_once('/').filter(|_| !self.has_options);
        let stand_in =
            match beside.map(|(folder, file)| resolve(&format!("{folder}/__mocks__/{file}"))) {
                Some(Ok(Resolved::File(name))) => name,
                _ => {
                    let name =
                        Arc::<str>::from(format!("native:mock of {target} in {}", test.text.name));
                    let code = self.stand_in(test, &pack.export_names(&target)?, is_async);
                    substitutes.code.insert(name.clone(), code.into());
                    name
                }
            };
        substitutes.redirects.insert(target, stand_in);
        Ok(())
    }

    fn stand_in(&self, test: &Module, exports: &[Box<str>], is_async: bool) -> String {
        let hoisted = json!(hoisted_name(test));
        let (path, wait) = (json!(self.path), if is_async { "await" } else { "" });
        let mut code = format!(
            r#"import {hoisted}; import {{ exported, mocked }} from "./mocks.js";
            const all = {wait} mocked({path});"#
        );
        for (index, name) in exports.iter().map(|name| json!(name)).enumerate() {
            _ = write!(code, "const _{index} = exported(all, {path}, {name});");
            _ = write!(code, "export {{ _{index} as {name} }};");
        }
        code
    }
}
