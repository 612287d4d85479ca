//! Rewrites the forms that Boa 0.22 gets wrong, and that published packs use. No line moves.

use oxc::allocator::Allocator;
use oxc::ast::ast::{
    ArrowFunctionExpression, ExportDefaultDeclaration, ExportDefaultDeclarationKind, Function,
    ThisExpression,
};
use oxc::ast_visit::{Visit, walk};
use oxc::parser::Parser;
use oxc::semantic::ScopeFlags;
use oxc::span::SourceType;

#[derive(Default)]
struct Repairs {
    insertions: Vec<(u32, &'static str)>,
    function: Enclosing,
}

/// What has been seen of the innermost function that has a `this` of its own.
#[derive(Default)]
struct Enclosing {
    open_arrows: u32,
    has_deep_this: bool,
}

impl<'a> Visit<'a> for Repairs {
    /// Boa keeps a function's `this` only if an arrow directly inside it uses that.
    fn visit_function(&mut self, function: &Function<'a>, flags: ScopeFlags) {
        let outer = std::mem::take(&mut self.function);
        walk::walk_function(self, function, flags);
        if std::mem::replace(&mut self.function, outer).has_deep_this {
            self.insertions.push((function.span.end - 1, ";()=>this"));
        }
    }

    fn visit_arrow_function_expression(&mut self, arrow: &ArrowFunctionExpression<'a>) {
        self.function.open_arrows += 1;
        walk::walk_arrow_function_expression(self, arrow);
        self.function.open_arrows -= 1;
    }

    fn visit_this_expression(&mut self, _: &ThisExpression) {
        self.function.has_deep_this |= self.function.open_arrows > 1;
    }

    /// After `export default async`, Boa expects `function`.
    fn visit_export_default_declaration(&mut self, export: &ExportDefaultDeclaration<'a>) {
        walk::walk_export_default_declaration(self, export);
        if let ExportDefaultDeclarationKind::ArrowFunctionExpression(arrow) = &export.declaration
            && arrow.r#async
        {
            self.insertions.extend([(arrow.span.start, "("), (arrow.span.end, ");")]);
        }
    }
}

pub(super) fn repair(code: &str) -> String {
    let (allocator, mut repairs) = (Allocator::new(), Repairs::default());
    repairs.visit_program(&Parser::new(&allocator, code, SourceType::mjs()).parse().program);
    repairs.insertions.sort_by_key(|&(at, _)| at);
    let (mut repaired, mut copied) = (String::with_capacity(code.len()), 0);
    for (at, text) in repairs.insertions {
        repaired.extend([&code[copied..at as usize], text]);
        copied = at as usize;
    }
    // Boa looks for a token after an export, and fails at the end of the file.
    repaired + &code[copied..] + "\n;"
}
