//! The pack's modules as syntax trees, with their imports tied to exports.

use std::sync::Arc;

use oxc::allocator::Allocator;
use oxc::ast::ast::Program;
use oxc::semantic::{Scoping, SemanticBuilder, SymbolId};
use oxc::syntax::module_record::{
    ExportExportName, ExportImportName, ImportImportName, ModuleRecord,
};
use rustc_hash::FxHashMap;

use super::value::Value;
use crate::Pack;
use crate::pack::text::Text;
use crate::pack::{Module, Resolved, transpile};

pub(super) struct Source<'a> {
    pub(super) text: &'a Text,
    pub(super) program: &'a Program<'a>,
    pub(super) scoping: Scoping,
    pub(super) imports: FxHashMap<SymbolId, Link<'a>>,
    /// All but the default export, which is known once the module has been followed.
    pub(super) exports: FxHashMap<&'a str, Export<'a>>,
    /// The namespaces of `export * from`.
    pub(super) stars: Vec<Value<'a>>,
    /// The namespace that each specifier names.
    pub(super) namespaces: FxHashMap<&'a str, Value<'a>>,
    /// The modules that are evaluated before this one.
    pub(super) dependencies: Vec<usize>,
}

/// A name in another module's namespace, or the namespace itself.
#[derive(Clone, Copy)]
pub(super) struct Link<'a> {
    pub(super) namespace: Value<'a>,
    pub(super) name: Option<&'a str>,
}

#[derive(Clone, Copy)]
pub(super) enum Export<'a> {
    Local(SymbolId),
    Foreign(Link<'a>),
}

pub(super) fn parse<'a>(
    pack: &Pack,
    modules: &'a [Arc<Module>],
    allocator: &'a Allocator,
) -> Vec<Source<'a>> {
    let indexes: FxHashMap<_, _> =
        modules.iter().enumerate().map(|(index, module)| (&module.text.name, index)).collect();
    let parse_one = |module: &'a Arc<Module>| {
        let parsed = transpile::parse(allocator, &module.text);
        let program = &*allocator.alloc(parsed.program);
        let mut source = Source {
            text: &module.text,
            program,
            scoping: SemanticBuilder::new().build(program).semantic.into_scoping(),
            imports: FxHashMap::default(),
            exports: FxHashMap::default(),
            stars: Vec::new(),
            namespaces: FxHashMap::default(),
            dependencies: Vec::new(),
        };
        for request in module.requests() {
            if let Ok(Resolved::File(name)) = pack.resolve(&module.text.name, &request.specifier) {
                let index = indexes.get(&name).copied();
                source
                    .namespaces
                    .insert(&request.specifier, index.map_or(Value::Unknown, Value::Namespace));
                source.dependencies.extend(index.filter(|_| request.is_static));
            }
        }
        source.link(&parsed.module_record);
        source
    };
    modules.iter().map(parse_one).collect()
}

impl<'a> Source<'a> {
    /// Anything that is not a file counts as native, so that `import type` finds the API's classes.
    pub(super) fn namespace(&self, specifier: &'a str) -> Value<'a> {
        self.namespaces.get(specifier).copied().unwrap_or(Value::Native(specifier))
    }

    fn link(&mut self, record: &ModuleRecord<'a>) {
        for entry in &record.import_entries {
            let name = match &entry.import_name {
                ImportImportName::Name(name) => Some(name.name.as_str()),
                ImportImportName::Default(_) => Some("default"),
                ImportImportName::NamespaceObject | ImportImportName::Source(_) => None,
            };
            let namespace = self.namespace(entry.module_request.name.as_str());
            if let Some(symbol) = self.scoping.get_root_binding(entry.local_name.name.into()) {
                self.imports.insert(symbol, Link { namespace, name });
            }
        }
        let entries = record.local_export_entries.iter();
        for entry in
            entries.chain(&record.indirect_export_entries).chain(&record.star_export_entries)
        {
            let namespace = entry.module_request.as_ref().map(|m| self.namespace(m.name.as_str()));
            let export = match (namespace, &entry.import_name) {
                (Some(namespace), ExportImportName::AllButDefault) => {
                    self.stars.push(namespace);
                    continue;
                }
                (Some(namespace), ExportImportName::Name(name)) => {
                    Some(Export::Foreign(Link { namespace, name: Some(name.name.as_str()) }))
                }
                (Some(namespace), _) => Some(Export::Foreign(Link { namespace, name: None })),
                (None, _) => (entry.local_name.name())
                    .and_then(|name| self.scoping.get_root_binding(name.into()))
                    .map(Export::Local),
            };
            if let (ExportExportName::Name(name), Some(export)) = (&entry.export_name, export) {
                self.exports.insert(name.name.as_str(), export);
            }
        }
    }
}
