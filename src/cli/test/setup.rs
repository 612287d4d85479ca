//! Reads a test file for what must be in place before it runs: globals, spies and mocks.

use std::fmt::Write;

use oxc::allocator::Allocator;
use oxc::ast::ast::{Argument, CallExpression, Expression, StaticMemberExpression};
use oxc::ast_visit::{Visit, walk};
use oxc::semantic::SemanticBuilder;

use super::library::GLOBALS;
use super::mocks;
use crate::pack::text::Text;
use crate::pack::{Module, Substitutes, transpile};
use crate::{Error, ErrorKind, Pack};

const PRELUDE: &str = "native:./prelude.js";
const GLOB: &str = "native:glob";
const END: &str = "native:end";
const SPY_MATCHERS: [&str; 6] =
    ["toHaveBeen", "toBeCalled", "toHaveRe", "toReturn", "toHaveLast", "toHaveNth"];

/// The pack that starts from a test file, with the code that sets that file up.
pub(super) fn prepare(pack: Pack, warnings: &mut Vec<Error>) -> Result<Pack, Error> {
    let Some(entry) = pack.entry() else { return Ok(pack) };
    let module = pack.module(entry)?;
    refuse_node(&module)?;
    let text = Text { name: "test.js".into(), source: module.code.clone() };
    let allocator = Allocator::default();
    let program = transpile::parse(&allocator, &text).program;

    let mut prelude = String::from(r#"import "./clock.js"; import "./debugging.js";"#);
    let scoping = SemanticBuilder::new().build(&program).semantic.into_scoping();
    let unbound = scoping.root_unresolved_references();
    if unbound.keys().any(|name| GLOBALS.contains(&name.as_str())) {
        let names = GLOBALS.join(",");
        _ = write!(prelude, r#"import {{ {names} }} from "vitest";"#);
        _ = write!(prelude, "Object.assign(globalThis, {{ {names} }});");
    }
    let mut spies = SpyUses::default();
    spies.visit_program(&program);
    spies.treated_as_spies.retain(|name| !spies.spied_on.contains(name));
    spies.treated_as_spies.sort_unstable();
    spies.treated_as_spies.dedup();
    if !spies.treated_as_spies.is_empty() {
        let names = serde_json::json!(spies.treated_as_spies);
        _ = write!(prelude, r#"import {{ spyOnGame }} from "./vi.js"; spyOnGame({names});"#);
    }
    let mut substitutes = Substitutes::default();
    let hoisted = mocks::hoist(&pack, &module, &program, &mut substitutes, warnings)?;
    prelude.extend(hoisted.is_some().then_some(r#"import "./vi.js";"#));
    let code = hoisted.as_deref().unwrap_or(&module.code);
    let mut start = String::new();
    if code.contains("import.meta.glob") {
        start = format!("import {{ glob as __glob }} from {GLOB:?}; import.meta.glob = __glob;");
        substitutes.code.insert(GLOB.into(), r#"export { glob } from "./glob.js";"#.into());
    }
    let code = format!("{start}{code}\nimport {{ endFile as __end }} from {END:?}; __end();");
    substitutes.code.insert(entry.into(), code.into());
    substitutes.code.insert(END.into(), r#"export { endFile } from "./suite.js";"#.into());
    substitutes.code.insert(PRELUDE.into(), prelude.into());
    Ok(pack.with_substitutes(substitutes))
}

fn refuse_node(module: &Module) -> Result<(), Error> {
    for request in module.requests().iter().filter(|request| request.is_static) {
        let hint = match &*request.specifier {
            "@jest/globals" | "node:test" => r#"import from "beforehand/test" instead"#,
            "fs" | "os" | "path" | "url" => "run this file with vitest",
            name if name.starts_with("node:") => "run this file with vitest",
            _ => continue,
        };
        let message = format!("{} needs Node, and cannot be loaded here", request.specifier);
        let error = Error::new(ErrorKind::Import, message).with_hint(hint);
        return Err(module.text.place(error, request.offset));
    }
    Ok(())
}

/// Packages of mocks make each of the game's methods a spy. Here only those are spies that a file
/// treats as one, since wrapping them all would slow every test.
#[derive(Default)]
struct SpyUses {
    /// The `name` of `a.name.mock…`, `vi.mocked(a.name).mock…` and `expect(a.name).toHaveBeen…`.
    treated_as_spies: Vec<String>,
    /// Those that the file passes to `vi.spyOn` itself.
    spied_on: Vec<String>,
}

impl<'a> Visit<'a> for SpyUses {
    fn visit_static_member_expression(&mut self, member: &StaticMemberExpression<'a>) {
        let name = member.property.name.as_str();
        if name.starts_with("mock") || SPY_MATCHERS.iter().any(|start| name.starts_with(start)) {
            self.treated_as_spies.extend(method_in(&member.object).map(str::to_owned));
        }
        walk::walk_static_member_expression(self, member);
    }

    fn visit_call_expression(&mut self, call: &CallExpression<'a>) {
        if call.callee_name() == Some("spyOn")
            && let Some(Argument::StringLiteral(name)) = call.arguments.get(1)
        {
            self.spied_on.push(name.value.display().to_string());
        }
        walk::walk_call_expression(self, call);
    }
}

fn method_in<'a>(subject: &Expression<'a>) -> Option<&'a str> {
    match subject {
        Expression::StaticMemberExpression(member) if member.property.name == "not" => {
            method_in(&member.object)
        }
        Expression::StaticMemberExpression(member) => Some(member.property.name.as_str()),
        Expression::CallExpression(call)
            if matches!(call.callee_name(), Some("expect" | "mocked")) =>
        {
            method_in(call.arguments.first()?.as_expression()?)
        }
        _ => None,
    }
}
