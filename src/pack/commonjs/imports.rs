//! Leads `import` to a facade, and `require` to a body.

use std::collections::BTreeSet;
use std::sync::Arc;

use rustc_hash::FxHashSet;

use crate::pack::resolve::Spelling;
use crate::pack::{Pack, Resolved};

impl Pack {
    /// If `found` is a CommonJS file, the module that gives `importer` what it asks for.
    pub(in crate::pack) fn through_facade(
        &self,
        found: Resolved,
        importer: &str,
        specifier: &str,
    ) -> Resolved {
        let Resolved::File(body) = &found else { return found };
        if !super::may_be(body) {
            return found;
        }
        let Some(mut names) = self.commonjs_exports(body, &mut FxHashSet::default()) else {
            return found;
        };
        let importer = self.transpiled(importer).ok();
        if let Some((module, request)) =
            importer.as_ref().and_then(|it| Some((it, it.linkage.request(specifier)?)))
        {
            if request.takes_namespace {
                names.extend(super::used_from_namespace(&module.text, specifier));
            } else {
                names.clear();
            }
            names.extend(request.names.iter().map(|name| name.to_string()));
        }
        Resolved::File(super::facade_name(body, &names).into())
    }

    /// The names that a file is seen to export, if it is CommonJS.
    fn commonjs_exports(
        &self,
        name: &Arc<str>,
        seen: &mut FxHashSet<Arc<str>>,
    ) -> Option<BTreeSet<String>> {
        self.transpiled(name).ok().filter(|_| seen.insert(name.clone()))?;
        let file = self.contents.modules.commonjs(name)?;
        let mut names = file.exported.clone();
        for specifier in &file.reexported {
            if let Resolved::File(other) = self.required(name, specifier) {
                names.extend(self.commonjs_exports(&other, seen).into_iter().flatten());
            }
        }
        Some(names)
    }

    /// What `require(specifier)` gives. A file that is not found is a fault only when it is asked for.
    pub(in crate::pack) fn required(&self, importer: &str, specifier: &str) -> Resolved {
        match self.locate_import(importer, specifier, Spelling::Required) {
            Ok(Resolved::File(name)) if name.ends_with(".json") => {
                Resolved::File(format!("{name}{}", super::AS_JSON).into())
            }
            Ok(found) => found,
            Err(_) => Resolved::File(super::MISSING.into()),
        }
    }
}
