mod archives;
mod imports;
mod layouts;
mod manifests;
mod scripts;

use std::collections::BTreeMap;
use std::fs;

use tempfile::TempDir;

use super::{Pack, Resolved};
use crate::Error;

/// A manifest that starts from `scripts/main.js`, with further members in `rest`.
fn manifest(name: &str, rest: &str) -> String {
    format!(
        r#"{{
  "header": {{ "name": "{name}", "uuid": "uuid-{name}" }},
  "modules": [{{ "type": "script", "entry": "scripts/main.js" }}],
  {rest}
}}"#
    )
}

fn folder(files: &[(&str, &str)]) -> TempDir {
    let root = TempDir::new().unwrap();
    for (path, contents) in files {
        let path = root.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }
    root
}

fn in_memory(files: &[(&str, &str)]) -> Pack {
    Pack::from_files("test", files.iter().copied()).unwrap()
}

fn only(mut packs: Vec<Pack>) -> Pack {
    assert_eq!(packs.len(), 1, "{packs:?}");
    packs.remove(0)
}

/// Loads all that the entry imports, as an engine does, and gives each module's code.
fn load(pack: &Pack) -> Result<BTreeMap<String, String>, Error> {
    pack.preload();
    let mut loaded = BTreeMap::new();
    let mut pending = vec![pack.entry().unwrap().to_owned()];
    while let Some(name) = pending.pop() {
        let module = pack.module(&name)?;
        if loaded.insert(name.clone(), module.code.to_string()).is_none() {
            for request in module.requests() {
                if let Resolved::File(next) = pack.resolve(&name, &request.specifier)? {
                    pending.push(next.to_string());
                }
            }
        }
    }
    Ok(loaded)
}

fn module_names(pack: &Pack) -> Vec<String> {
    load(pack).unwrap().into_keys().collect()
}

#[track_caller]
fn assert_says(error: &Error, expected: &str) {
    assert!(error.to_string().contains(expected), "{error}\ndoes not say\n{expected}");
}
