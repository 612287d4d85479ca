//! Follows statements, down both sides of each branch that cannot be decided.

use oxc::ast::ast::{
    Declaration, ExportDefaultDeclarationKind, ForStatementInit, ForStatementLeft, Statement,
    SwitchStatement, TryStatement, VariableDeclaration,
};

use super::reader::{Analyzer, Phase};
use super::value::Value;

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Flow {
    Continues,
    /// `break` or `continue`.
    Jumps,
    /// `return` or `throw`, or the reader gave up.
    #[default]
    Ends,
}

impl<'a> Analyzer<'a> {
    pub(super) fn block(&mut self, statements: &'a [Statement<'a>]) -> Flow {
        self.hoist(statements);
        self.given(Value::Unknown, true, |reader| reader.sequence(statements))
    }

    /// Declares the functions among `statements`, which can be called from above their place.
    pub(super) fn hoist(&mut self, statements: &'a [Statement<'a>]) {
        for statement in statements {
            let function = match statement {
                Statement::FunctionDeclaration(function) => function,
                Statement::ExportDeclaration(export) => match &export.declaration {
                    Declaration::FunctionDeclaration(function) => function,
                    _ => continue,
                },
                Statement::ExportDefaultDeclaration(export) => match &export.declaration {
                    ExportDefaultDeclarationKind::FunctionDeclaration(function) => function,
                    _ => continue,
                },
                _ => continue,
            };
            let value = self.function(function);
            if let Some(name) = &function.id {
                self.declare(name, value);
            }
            if let Statement::ExportDefaultDeclaration(_) = statement {
                self.export_default(value);
            }
        }
    }

    pub(super) fn sequence(&mut self, statements: &'a [Statement<'a>]) -> Flow {
        let mut flows = statements.iter().map(|statement| self.statement(statement));
        flows.find(|&flow| flow != Flow::Continues).unwrap_or(Flow::Continues)
    }

    fn statement(&mut self, statement: &'a Statement<'a>) -> Flow {
        self.step(|reader| reader.follow_statement(statement))
    }

    fn follow_statement(&mut self, statement: &'a Statement<'a>) -> Flow {
        match statement {
            Statement::BlockStatement(block) => return self.block(&block.body),
            Statement::BreakStatement(_) | Statement::ContinueStatement(_) => return Flow::Jumps,
            Statement::ReturnStatement(exit) => {
                let value = exit.argument.as_ref().map_or(Value::Nullish, |e| self.expression(e));
                self.record_return(value);
                return Flow::Ends;
            }
            Statement::ThrowStatement(throw) => {
                self.expression(&throw.argument);
                return Flow::Ends;
            }
            Statement::IfStatement(branch) => {
                let test = self.expression(&branch.test);
                let sides = [(true, Some(&branch.consequent)), (false, branch.alternate.as_ref())];
                let sides = match test.truth() {
                    Some(true) => &sides[..1],
                    Some(false) => &sides[1..],
                    None => &sides,
                };
                let mut ended = None;
                let flow = self.either(sides, |reader, &(outcome, side)| {
                    let follow = |it: &mut Self| side.map_or(Flow::Continues, |s| it.statement(s));
                    let flow = reader.given(test, outcome, follow);
                    ended = ended.or((flow != Flow::Continues).then_some(outcome));
                    flow
                });
                // What follows is reached only through the other side.
                self.at.has_key = ended.and_then(|side| test.proves_key(!side)).or(self.at.has_key);
                return flow;
            }
            Statement::TryStatement(attempt) => return self.try_statement(attempt),
            Statement::SwitchStatement(switch) => self.switch(switch),
            Statement::ExpressionStatement(statement) => _ = self.expression(&statement.expression),
            Statement::LabeledStatement(labeled) => _ = self.statement(&labeled.body),
            Statement::WhileStatement(repeat) => {
                self.expression(&repeat.test);
                self.statement(&repeat.body);
            }
            Statement::DoWhileStatement(repeat) => {
                self.statement(&repeat.body);
                self.expression(&repeat.test);
            }
            Statement::ForStatement(repeat) => {
                if let Some(ForStatementInit::VariableDeclaration(variables)) = &repeat.init {
                    self.variables(variables);
                }
                repeat.test.iter().for_each(|test| _ = self.expression(test));
                self.statement(&repeat.body);
            }
            Statement::ForInStatement(repeat) => {
                self.expression(&repeat.right);
                self.statement(&repeat.body);
            }
            Statement::ForOfStatement(repeat) => {
                let iterable = self.expression(&repeat.right);
                if repeat.r#await {
                    self.at.phase = Phase::Later;
                }
                for element in self.heap.elements(iterable) {
                    let scope = self.new_scope(self.at.scope, None);
                    self.in_scope(scope, |reader| {
                        if let ForStatementLeft::VariableDeclaration(variables) = &repeat.left {
                            variables.declarations.iter().for_each(|v| reader.bind(&v.id, element));
                        }
                        reader.statement(&repeat.body);
                    });
                }
            }
            Statement::ExportDeclaration(export) => self.declaration(&export.declaration),
            Statement::ExportDefaultDeclaration(export) => {
                let value = match &export.declaration {
                    ExportDefaultDeclarationKind::ClassDeclaration(class) => {
                        Some(self.class(class))
                    }
                    other => other.as_expression().map(|expression| self.expression(expression)),
                };
                value.into_iter().for_each(|value| self.export_default(value));
            }
            other => other.as_declaration().into_iter().for_each(|d| self.declaration(d)),
        }
        Flow::Continues
    }

    /// Follows each alternative from the same start. What comes next is late if any that leads
    /// there has awaited.
    fn either<T>(
        &mut self,
        alternatives: &[T],
        mut follow: impl FnMut(&mut Self, &T) -> Flow,
    ) -> Flow {
        let start = self.at.phase;
        let (mut phase, mut combined) = (start, Flow::Ends);
        for alternative in alternatives {
            self.at.phase = start;
            let flow = follow(self, alternative);
            if flow != Flow::Ends && self.at.phase != start {
                phase = self.at.phase;
            }
            if combined == Flow::Ends || flow == Flow::Continues {
                combined = flow;
            }
        }
        self.at.phase = phase;
        combined
    }

    fn switch(&mut self, switch: &'a SwitchStatement<'a>) {
        let subject = self.expression(&switch.discriminant);
        let tests: Vec<_> = switch
            .cases
            .iter()
            .map(|case| case.test.as_ref().map(|t| self.expression(t)))
            .collect();
        let mut starts: Vec<_> = (0..tests.len()).collect();
        if subject.is_literal() {
            let is_matched = tests.contains(&Some(subject));
            starts.retain(|&case| {
                tests[case].map_or(!is_matched, |test| test == subject || !test.is_literal())
            });
        }
        self.either(&starts, |reader, &start| {
            // Empty cases fall through to the first that has statements.
            let case = switch.cases[start..].iter().find(|case| !case.consequent.is_empty());
            case.map_or(Flow::Continues, |case| reader.block(&case.consequent))
        });
    }

    fn try_statement(&mut self, attempt: &'a TryStatement<'a>) -> Flow {
        let outer = self.at;
        if let Some(handler) = &attempt.handler {
            let written = handler.span.source_text(&self.source().text.source);
            let schedules = [".run(", ".runTimeout(", ".subscribe("];
            self.at.is_in_try = true;
            self.at.has_fallback |= schedules.iter().any(|call| written.contains(call));
        }
        let mut flow = self.block(&attempt.block.body);
        (self.at.is_in_try, self.at.has_fallback) = (outer.is_in_try, outer.has_fallback);
        if let Some(handler) = &attempt.handler
            && self.block(&handler.body.body) == Flow::Continues
        {
            flow = Flow::Continues;
        }
        attempt.finalizer.iter().for_each(|finalizer| _ = self.block(&finalizer.body));
        flow
    }

    fn declaration(&mut self, declaration: &'a Declaration<'a>) {
        match declaration {
            Declaration::VariableDeclaration(variables) if !variables.declare => {
                self.variables(variables)
            }
            Declaration::ClassDeclaration(class) => _ = self.class(class),
            _ => {}
        }
    }

    fn variables(&mut self, variables: &'a VariableDeclaration<'a>) {
        for variable in &variables.declarations {
            let value = variable.init.as_ref().map_or(Value::Nullish, |init| self.expression(init));
            let value = self
                .annotated(value, variable.type_annotation.as_ref().map(|a| &a.type_annotation));
            self.bind(&variable.id, value);
        }
    }

    fn export_default(&mut self, value: Value<'a>) {
        let module = self.scope().module;
        self.default_exports[module] = value;
    }

    pub(super) fn record_return(&mut self, value: Value<'a>) {
        self.returned =
            Some(self.returned.map_or(value, |earlier| self.heap.either(earlier, value)));
    }
}
