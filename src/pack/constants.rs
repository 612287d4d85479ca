//! What a project's bundler would change in its sources: constants put in, and labelled code taken out.

use std::collections::BTreeMap;
use std::path::Path;

use oxc::allocator::Allocator;
use oxc::ast::ast::{Program, Statement};
use oxc::ast::builder::AstBuilder;
use oxc::ast_visit::{VisitMut, walk_mut};
use oxc::semantic::Scoping;
use oxc::transformer_plugins::{ReplaceGlobalDefines, ReplaceGlobalDefinesConfig};
use serde::Deserialize;
use serde_json::Value;

use super::files::Files;
use super::regolith::Regolith;
use crate::{Error, ErrorKind};

/// A name such as `DEBUG` or `process.env.MODE`, and the JavaScript to put in its place.
pub(crate) type Define = (String, String);

#[derive(Default)]
pub(super) struct Constants {
    defines: BTreeMap<String, String>,
    replacements: Option<ReplaceGlobalDefinesConfig>,
    dropped_labels: Vec<String>,
}

#[derive(Deserialize)]
struct Package {
    beforehand: Option<Settings>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with `define`")]
struct Settings {
    #[serde(default)]
    define: BTreeMap<String, Value>,
}

impl Constants {
    /// Takes those of esbuild's options in a Regolith project.
    pub(super) fn add_regolith(&mut self, regolith: &Regolith) -> Result<(), Error> {
        let Some(options) = regolith.gametests().map(|it| &it["buildOptions"]) else {
            return Ok(());
        };
        let labels = options["dropLabels"].as_array().into_iter().flatten();
        self.dropped_labels.extend(labels.filter_map(Value::as_str).map(str::to_owned));
        let defines = options["define"].as_object().into_iter().flatten();
        self.add(defines.filter_map(|(name, code)| Some((name.clone(), code.as_str()?.to_owned()))))
            .map_err(|error| regolith.place(error, "\"define\""))
    }

    /// Takes those under `beforehand` in a project's `package.json`.
    pub(super) fn add_project(&mut self, files: &Files, project: &Path) -> Result<(), Error> {
        let text = files.text(&project.join("package.json")).ok();
        let Some(text) = text.filter(|text| text.source.contains("\"beforehand\"")) else {
            return Ok(());
        };
        let defines = text.json::<Package>()?.beforehand.into_iter().flat_map(|it| it.define);
        self.add(defines.map(|(name, value)| (name, value.to_string())))
            .map_err(|error| text.place_at_first(error, "\"define\""))
    }

    /// A name that is there already gets the new value.
    pub(super) fn add(&mut self, defines: impl IntoIterator<Item = Define>) -> Result<(), Error> {
        self.defines.extend(defines);
        let all: Vec<_> = self.defines.iter().collect();
        let refuse = |faults: oxc::diagnostics::Diagnostics| {
            let why = faults.errors().next().map(|fault| fault.message.to_string());
            Error::new(
                ErrorKind::Input,
                format!("a constant cannot be defined: {}", why.unwrap_or_default()),
            )
        };
        let replacements = (!all.is_empty()).then(|| ReplaceGlobalDefinesConfig::new(&all));
        self.replacements = replacements.transpose().map_err(refuse)?;
        Ok(())
    }

    /// False if a script surely stays as it is.
    pub(super) fn may_change(&self, source: &str) -> bool {
        let last_parts = self.defines.keys().filter_map(|name| name.rsplit(['.', ' ']).next());
        last_parts
            .chain(self.dropped_labels.iter().map(String::as_str))
            .any(|it| source.contains(it))
    }

    pub(super) fn drop_labelled<'a>(&self, allocator: &'a Allocator, program: &mut Program<'a>) {
        LabelDropper { labels: &self.dropped_labels, ast: AstBuilder::new(allocator) }
            .visit_program(program);
    }

    pub(super) fn replace<'a>(
        &self,
        allocator: &'a Allocator,
        scoping: Scoping,
        program: &mut Program<'a>,
    ) -> Scoping {
        let Some(replacements) = self.replacements.clone() else { return scoping };
        ReplaceGlobalDefines::new(allocator, replacements).build(scoping, program).scoping
    }
}

struct LabelDropper<'a, 'l> {
    labels: &'l [String],
    ast: AstBuilder<'a>,
}

impl<'a> VisitMut<'a> for LabelDropper<'a, '_> {
    fn visit_statement(&mut self, it: &mut Statement<'a>) {
        match it {
            Statement::LabeledStatement(labelled)
                if self.labels.iter().any(|label| labelled.label.name == label.as_str()) =>
            {
                *it = Statement::new_empty_statement(labelled.span, &self.ast);
            }
            _ => walk_mut::walk_statement(self, it),
        }
    }
}
