//! Adds counters to a module's JavaScript.
//!
//! A counter tells Rust only the first time that a realm reaches it, so code in a loop stays fast and
//! nothing is lost when a realm is stopped.

use oxc::allocator::{Allocator, Vec as ArenaVec};
use oxc::ast::ast::*;
use oxc::ast_visit::{Visit, walk};
use oxc::parser::Parser;
use oxc::semantic::ScopeFlags;
use oxc::span::{GetSpan, SourceType};

use super::edits::Edits;
use super::{GLOBAL, Instrumented, Purpose, Site, SiteKind};
use crate::pack::Module;
use crate::pack::nesting::Depth;

/// `None` if there is no thread with room for it.
pub(super) fn module(module: &Module, purpose: Purpose) -> Option<Instrumented> {
    let work = || {
        let allocator = Allocator::default();
        let parsed = Parser::new(&allocator, &module.code, SourceType::mjs()).parse();
        let mut pass = Pass {
            code: &module.code,
            purpose,
            edits: Edits::default(),
            sites: Vec::new(),
            counters: 0,
            decisions: 0,
            statement_start: None,
        };
        pass.visit_program(&parsed.program);
        let (mut code, shifts) = pass.edits.apply(&module.code);
        // These are hoisted, since a module's functions can be called before it is evaluated.
        let (count, name) = (pass.counters, serde_json::json!(&*module.text.name));
        code += &format!(
            "\nvar __seen, __left; function __hit(i) {{ (__seen ??= {GLOBAL}.flags({count}))[i] = 1; {GLOBAL}.hit({name}, i); }}\n"
        );
        let counts = (0..count).map(|_| 0.into()).collect();
        Instrumented { code: code.into(), shifts, sites: pass.sites, counts }
    };
    Depth::of(&module.text).ok()?.with_room(work).ok()
}

struct Pass<'c> {
    code: &'c str,
    purpose: Purpose,
    edits: Edits,
    sites: Vec<Site>,
    counters: u32,
    decisions: u32,
    /// Where the latest expression statement starts.
    statement_start: Option<u32>,
}

impl Pass<'_> {
    /// Makes one counter for `sites`, and gives the expression that counts it.
    fn counter(&mut self, sites: impl IntoIterator<Item = (SiteKind, u32)>) -> String {
        let counter = self.counters;
        self.counters += 1;
        self.sites.extend(sites.into_iter().map(|(kind, offset)| Site { kind, offset, counter }));
        format!("__seen?.[{counter}]||__hit({counter})")
    }

    /// Makes a counter for each way out of the decision at `offset`.
    fn ways(&mut self, offset: u32, count: usize) -> Vec<String> {
        let decision = self.decisions;
        self.decisions += 1;
        let way = |way| self.counter([(SiteKind::Branch { decision, way }, offset)]);
        (0..count as u32).map(way).collect()
    }

    fn wrap(&mut self, expression: &Expression, open: &str, close: &str) {
        let span = expression.span();
        // After a line with no semicolon, a statement that starts with a bracket would be a call.
        if self.statement_start.take_if(|start| *start == span.start).is_some() {
            self.edits.insert(span.start, "0,");
        }
        self.edits.insert(span.start, open);
        self.visit_expression(expression);
        self.edits.insert(span.end, close);
    }

    fn count_expression(&mut self, expression: &Expression, counter: &str) {
        self.wrap(expression, &format!("({counter},"), ")");
    }

    /// Visits the body of an `if` or a loop, inside braces that make room for counters.
    fn body(&mut self, body: &Statement, counter: Option<&str>) {
        let span = body.span();
        self.edits.insert(span.start, counter.map_or("{".to_owned(), |it| format!("{{{it};")));
        self.listed(body);
        self.edits.insert(span.end, "}");
    }

    /// Visits a statement that another can be put in front of.
    fn listed(&mut self, statement: &Statement) {
        let mut starts = Vec::new();
        if self.purpose == Purpose::Report {
            statement_starts(statement, &mut starts);
        }
        if !starts.is_empty() {
            let counter = self.counter(starts.into_iter().map(|at| (SiteKind::Statement, at)));
            self.edits.insert(statement.span().start, format!(" {counter};"));
        }
        walk::walk_statement(self, statement);
    }

    fn function_body(&mut self, body: &FunctionBody, site: (SiteKind, u32)) {
        let counter = self.counter([site]);
        self.edits.insert(body.span.start + 1, counter + ";");
        self.visit_statements(&body.statements);
    }

    fn default_value(&mut self, start: u32, value: &Expression) {
        let ways = self.ways(start, 1);
        self.count_expression(value, &ways[0]);
    }

    /// Shows `right` to play, beside the value that was last put in `__left`.
    fn compared(&mut self, right: &Expression) {
        self.wrap(right, &format!(" {GLOBAL}.equal(__left,"), ")");
    }
}

/// The statements that start as this one does. A variable counts by its value, as in Istanbul.
fn statement_starts(statement: &Statement, starts: &mut Vec<u32>) {
    let variables = match statement {
        Statement::VariableDeclaration(variables) => Some(variables),
        Statement::ExportDeclaration(export) => match &export.declaration {
            Declaration::VariableDeclaration(variables) => Some(variables),
            _ => None,
        },
        Statement::BlockStatement(_) | Statement::EmptyStatement(_) => None,
        _ if statement.is_declaration() || statement.is_module_declaration() => None,
        _ => {
            starts.push(statement.span().start);
            match statement {
                Statement::ForStatement(repeat) => match &repeat.init {
                    Some(ForStatementInit::VariableDeclaration(variables)) => Some(variables),
                    _ => None,
                },
                Statement::LabeledStatement(labeled) => {
                    return statement_starts(&labeled.body, starts);
                }
                _ => None,
            }
        }
    };
    let values = variables.into_iter().flat_map(|it| &it.declarations).flat_map(|it| &it.init);
    starts.extend(values.map(|value| value.span().start));
}

/// The operands of a chain of `&&`, `||` and `??`.
fn operands<'e, 'a>(logical: &'e LogicalExpression<'a>, found: &mut Vec<&'e Expression<'a>>) {
    for side in [&logical.left, &logical.right] {
        match side.without_parentheses() {
            Expression::LogicalExpression(inner) => operands(inner, found),
            _ => found.push(side),
        }
    }
}

fn may_be_input(expression: &Expression) -> bool {
    !expression.is_literal()
        && !expression.is_undefined()
        && !matches!(expression, Expression::UnaryExpression(_) | Expression::BinaryExpression(_))
}

fn may_be_text(expression: &Expression) -> bool {
    may_be_input(expression) || matches!(expression, Expression::StringLiteral(_))
}

impl<'a> Visit<'a> for Pass<'_> {
    fn visit_statements(&mut self, statements: &ArenaVec<'a, Statement<'a>>) {
        statements.iter().for_each(|statement| self.listed(statement));
    }

    /// Only the body of a loop comes here.
    fn visit_statement(&mut self, body: &Statement<'a>) {
        self.body(body, None);
    }

    /// Braces would part a loop from its label.
    fn visit_labeled_statement(&mut self, labeled: &LabeledStatement<'a>) {
        walk::walk_statement(self, &labeled.body);
    }

    fn visit_expression_statement(&mut self, statement: &ExpressionStatement<'a>) {
        self.statement_start = Some(statement.span.start);
        self.visit_expression(&statement.expression);
    }

    fn visit_if_statement(&mut self, branch: &IfStatement<'a>) {
        let ways = self.ways(branch.span.start, 2);
        self.visit_expression(&branch.test);
        self.body(&branch.consequent, Some(&ways[0]));
        match &branch.alternate {
            Some(alternate) => self.body(alternate, Some(&ways[1])),
            None => self.edits.insert(branch.span.end, format!("else{{{}}}", ways[1])),
        }
    }

    fn visit_switch_statement(&mut self, switch: &SwitchStatement<'a>) {
        let ways = self.ways(switch.span.start, switch.cases.len());
        let is_watched = self.purpose == Purpose::Play;
        match is_watched {
            true => self.wrap(&switch.discriminant, "__left=(", ")"),
            false => self.visit_expression(&switch.discriminant),
        }
        for (case, counter) in switch.cases.iter().zip(ways) {
            match &case.test {
                Some(test) if is_watched && may_be_text(test) => self.compared(test),
                Some(test) => self.visit_expression(test),
                None => {}
            }
            let start = case.consequent.first().map_or(case.span.end, |first| first.span().start);
            self.edits.insert(start, counter + ";");
            self.visit_statements(&case.consequent);
        }
    }

    fn visit_conditional_expression(&mut self, choice: &ConditionalExpression<'a>) {
        let ways = self.ways(choice.span.start, 2);
        self.visit_expression(&choice.test);
        self.count_expression(&choice.consequent, &ways[0]);
        self.count_expression(&choice.alternate, &ways[1]);
    }

    fn visit_logical_expression(&mut self, logical: &LogicalExpression<'a>) {
        let mut all = Vec::new();
        operands(logical, &mut all);
        for (counter, operand) in self.ways(logical.span.start, all.len()).iter().zip(all) {
            self.count_expression(operand, counter);
        }
    }

    fn visit_formal_parameter(&mut self, parameter: &FormalParameter<'a>) {
        self.visit_binding_pattern(&parameter.pattern);
        if let Some(value) = &parameter.initializer {
            self.default_value(parameter.span.start, value);
        }
    }

    fn visit_assignment_pattern(&mut self, pattern: &AssignmentPattern<'a>) {
        self.visit_binding_pattern(&pattern.left);
        self.default_value(pattern.span.start, &pattern.right);
    }

    fn visit_function(&mut self, function: &Function<'a>, _: ScopeFlags) {
        self.visit_formal_parameters(&function.params);
        let name = function.id.as_ref().map(|id| id.name.as_str().into());
        if let Some(body) = &function.body {
            self.function_body(body, (SiteKind::Function(name), function.span.start));
        }
    }

    fn visit_arrow_function_expression(&mut self, arrow: &ArrowFunctionExpression<'a>) {
        self.visit_formal_parameters(&arrow.params);
        let site = (SiteKind::Function(None), arrow.span.start);
        if let Some(body) = arrow.get_function_body() {
            self.function_body(body, site);
        } else if let Some(body) = arrow.get_expression() {
            let counter = self.counter([site, (SiteKind::Statement, body.span().start)]);
            self.count_expression(body, &counter);
        }
    }

    /// Brackets round the value would take its name from a function, so a private field counts it.
    fn visit_property_definition(&mut self, field: &PropertyDefinition<'a>) {
        if let Some(value) = field.value.as_ref().filter(|_| self.purpose == Purpose::Report) {
            let counter = self.counter([(SiteKind::Statement, value.span().start)]);
            let (prefix, id) = (if field.r#static { "static " } else { "" }, self.counters);
            self.edits.insert(field.span.start, format!(";{prefix}#__{id}={counter};"));
        }
        walk::walk_property_definition(self, field);
    }

    fn visit_binary_expression(&mut self, binary: &BinaryExpression<'a>) {
        let BinaryExpression { left, right, operator, .. } = binary;
        let compares_text = may_be_text(left) && may_be_text(right) && operator.is_equality();
        if self.purpose == Purpose::Play && compares_text {
            self.wrap(left, "(__left=", ")");
            return self.compared(right);
        }
        walk::walk_binary_expression(self, binary);
    }

    /// Shows play the table that `table[key]` looks into, where naming it twice can do no harm.
    fn visit_computed_member_expression(&mut self, member: &ComputedMemberExpression<'a>) {
        let ComputedMemberExpression { object, expression: key, .. } = member;
        let is_index = matches!(key, Expression::Identifier(name) if name.name.len() == 1);
        let is_watched = self.purpose == Purpose::Play && may_be_input(key) && !is_index;
        if !(is_watched && object.is_identifier_reference()) {
            return walk::walk_computed_member_expression(self, member);
        }
        let table = object.span().source_text(self.code);
        self.wrap(key, &format!("{GLOBAL}.key({table},("), "))");
    }

    fn visit_call_expression(&mut self, call: &CallExpression<'a>) {
        match call.arguments.first().and_then(Argument::as_expression) {
            Some(tag)
                if self.purpose == Purpose::Play
                    && call.callee_name() == Some("hasTag")
                    && call.arguments.len() == 1 =>
            {
                self.visit_expression(&call.callee);
                self.wrap(tag, &format!("{GLOBAL}.tag("), ")");
            }
            _ => walk::walk_call_expression(self, call),
        }
    }
}
