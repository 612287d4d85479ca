//! What a module imports and exports, read from its syntax tree once types are gone.

use std::sync::OnceLock;

use oxc::ast::ast::{
    Declaration, ImportDeclarationSpecifier, ModuleDeclaration, Program, StringLiteral,
};
use oxc::span::GetSpan;
use oxc::syntax::module_record::DynamicImport;
use rustc_hash::FxHashMap;

use super::Resolved;
use crate::Error;

#[derive(Default)]
pub(super) struct Linkage {
    /// One for each specifier, in source order.
    pub(super) requests: Vec<Request>,
    by_specifier: FxHashMap<Box<str>, usize>,
    /// Each exported name, with its origin if it is another module's.
    pub(super) exports: FxHashMap<Box<str>, Option<Import>>,
    /// The requests of `export * from`.
    pub(super) stars: Vec<usize>,
    pub(super) has_computed_import: bool,
}

/// All that a module takes from one specifier.
pub(crate) struct Request {
    pub(crate) specifier: Box<str>,
    pub(crate) offset: u32,
    pub(crate) names: Vec<Box<str>>,
    /// Where each of `names` is written.
    pub(crate) name_offsets: Vec<u32>,
    /// False if only `import()` asks for it.
    pub(crate) is_static: bool,
    pub(crate) takes_namespace: bool,
    pub(super) target: OnceLock<Result<Resolved, Error>>,
}

/// One name of one request.
#[derive(Clone, Copy)]
pub(super) struct Import {
    pub(super) request: usize,
    pub(super) name: usize,
}

impl Linkage {
    pub(super) fn of(program: &Program, dynamic_imports: &[DynamicImport]) -> Self {
        let mut linkage = Self::default();
        let declarations = || program.body.iter().filter_map(|s| s.as_module_declaration());
        let mut imported = FxHashMap::default();
        for declaration in declarations() {
            let ModuleDeclaration::ImportDeclaration(import) = declaration else { continue };
            let request = linkage.add_source(&import.source);
            for specifier in import.specifiers.iter().flatten() {
                let name = match specifier {
                    ImportDeclarationSpecifier::ImportSpecifier(s) => s.imported.name().as_str(),
                    ImportDeclarationSpecifier::ImportDefaultSpecifier(_) => "default",
                    ImportDeclarationSpecifier::ImportNamespaceSpecifier(_) => {
                        linkage.requests[request].takes_namespace = true;
                        continue;
                    }
                };
                let import = linkage.add_name(request, name, specifier.span().start);
                imported.insert(specifier.local().name.as_str(), import);
            }
        }
        for declaration in declarations() {
            linkage.add_exports(declaration, &imported);
        }
        for DynamicImport { module_request: span, .. } in dynamic_imports {
            match literal(span.source_text(program.source_text)) {
                Some(specifier) => {
                    let request = linkage.add_request(specifier, span.start);
                    linkage.requests[request].takes_namespace = true;
                }
                None => linkage.has_computed_import = true,
            }
        }
        linkage
    }

    pub(super) fn request(&self, specifier: &str) -> Option<&Request> {
        self.by_specifier.get(specifier).map(|&index| &self.requests[index])
    }

    fn add_exports(&mut self, declaration: &ModuleDeclaration, imported: &FxHashMap<&str, Import>) {
        match declaration {
            ModuleDeclaration::ExportAllDeclaration(all) => {
                let request = self.add_source(&all.source);
                self.requests[request].takes_namespace = true;
                match &all.exported {
                    Some(name) => self.export(&name.name(), None),
                    None => self.stars.push(request),
                }
            }
            ModuleDeclaration::ExportDefaultDeclaration(_) => self.export("default", None),
            ModuleDeclaration::ExportDeclaration(export) => match &export.declaration {
                Declaration::VariableDeclaration(variables) => {
                    let patterns = variables.declarations.iter().map(|variable| &variable.id);
                    for binding in patterns.flat_map(|pattern| pattern.get_binding_identifiers()) {
                        self.export(&binding.name, None);
                    }
                }
                other => other.id().into_iter().for_each(|id| self.export(&id.name, None)),
            },
            ModuleDeclaration::ExportNamedDeclaration(export) => {
                for specifier in &export.specifiers {
                    let origin = imported.get(specifier.local.name().as_str()).copied();
                    self.export(&specifier.exported.name(), origin);
                }
            }
            ModuleDeclaration::ExportFromDeclaration(export) => {
                let request = self.add_source(&export.source);
                for specifier in &export.specifiers {
                    let origin =
                        self.add_name(request, &specifier.local.name(), specifier.span.start);
                    self.export(&specifier.exported.name(), Some(origin));
                }
            }
            _ => {}
        }
    }

    fn export(&mut self, name: &str, origin: Option<Import>) {
        self.exports.insert(name.into(), origin);
    }

    fn add_source(&mut self, source: &StringLiteral) -> usize {
        let request = self.add_request(&source.value.display().to_string(), source.span.start);
        self.requests[request].is_static = true;
        request
    }

    fn add_request(&mut self, specifier: &str, offset: u32) -> usize {
        *self.by_specifier.entry(specifier.into()).or_insert_with(|| {
            self.requests.push(Request {
                specifier: specifier.into(),
                offset,
                names: Vec::new(),
                name_offsets: Vec::new(),
                is_static: false,
                takes_namespace: false,
                target: OnceLock::new(),
            });
            self.requests.len() - 1
        })
    }

    fn add_name(&mut self, request: usize, name: &str, offset: u32) -> Import {
        let Request { names, name_offsets, .. } = &mut self.requests[request];
        names.push(name.into());
        name_offsets.push(offset);
        Import { request, name: names.len() - 1 }
    }
}

/// The value of an expression that is one plain string.
fn literal(expression: &str) -> Option<&str> {
    const QUOTES: [char; 3] = ['"', '\'', '`'];
    let value = expression.strip_prefix(QUOTES)?.strip_suffix(QUOTES)?;
    (!value.contains(QUOTES) && !value.contains(['\\', '$'])).then_some(value)
}
