//! A project's `package.json`, and npm.

use std::env;
use std::path::Path;
use std::process::Command;

use jsonc_parser::cst::{CstInputValue, CstRootNode};
use serde_json::{Value as Json, json};

use crate::{Error, ErrorKind};

pub(super) const FILE_NAME: &str = "package.json";
/// What `npm init` writes for `test`.
const NO_TEST: &str = "echo \"Error: no test specified\" && exit 1";

/// Where a project gets the command and its declarations from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Origin {
    /// The npm package is installed in it.
    Installed,
    /// `npx` has fetched the package for this one run.
    Npx,
    /// The command is on the path, so the project needs copies of the declarations.
    Path,
}

impl Origin {
    pub fn of(root: &Path) -> Self {
        let has_package = |folder: &Path| folder.join("node_modules/beforehand/bin").is_dir();
        if root.ancestors().any(has_package) {
            Self::Installed
        } else if env::current_exe().is_ok_and(|own| own.iter().any(|part| part == "_npx")) {
            Self::Npx
        } else {
            Self::Path
        }
    }
}

/// The `package.json` that a project needs.
pub(super) fn wanted(is_new_pack: bool, has_own: bool, origin: Origin) -> Json {
    let mut package: Json =
        serde_json::from_str(include_str!("template/package.json")).expect("the template is JSON");
    if !is_new_pack {
        // It has a build of its own, and may never have been type-checked.
        package["scripts"] = json!({ "test": "beforehand test", "check": "beforehand check ." });
        let tools = package["devDependencies"].as_object_mut().into_iter();
        tools.for_each(|tools| tools.retain(|name, _| !has_own && name.starts_with("@minecraft/")));
    }
    if origin == Origin::Npx {
        package["devDependencies"]["beforehand"] = concat!("^", env!("CARGO_PKG_VERSION")).into();
    }
    package
}

/// `text` with the scripts and packages of `wanted` that it lacks, and its layout kept.
pub(super) fn complete(text: &str, wanted: &Json) -> Result<String, Error> {
    let refuse =
        |why: String| Error::new(ErrorKind::Input, format!("{FILE_NAME} is invalid: {why}"));
    let (mark, text) = text.strip_prefix('\u{feff}').map_or(("", text), |rest| ("\u{feff}", rest));
    let root = CstRootNode::parse(text, &<_>::default()).map_err(|why| refuse(why.to_string()))?;
    let package =
        root.object_value_or_create().ok_or_else(|| refuse("it is not an object".to_owned()))?;
    // esbuild works without its install script, and npm asks about each one.
    if wanted["devDependencies"]["esbuild"].is_string() && package.get("allowScripts").is_none() {
        package.object_value_or_set("allowScripts").append("esbuild", false.into());
    }
    let find = |section, name| package.object_value(section)?.get(name);
    for section in ["scripts", "devDependencies"] {
        for (name, value) in wanted[section].as_object().into_iter().flatten() {
            let value = CstInputValue::from(value.as_str().unwrap_or_default());
            match find(section, name) {
                Some(own) => {
                    let text = own.value().and_then(|it| it.as_string_lit()?.decoded_value().ok());
                    if text.is_some_and(|text| text == NO_TEST) {
                        own.set_value(value);
                    }
                }
                None if section != "scripts" && find("dependencies", name).is_some() => {}
                None => _ = package.object_value_or_set(section).append(name, value),
            }
        }
    }
    Ok(format!("{mark}{root}"))
}

/// Has the package manager that started this command install the project's packages. `None` if none did.
pub(super) fn install(root: &Path) -> Option<Result<(), Error>> {
    let (node, manager) = (env::var_os("npm_node_execpath")?, env::var_os("npm_execpath")?);
    let ended = Command::new(node).arg(manager).arg("install").current_dir(root).status();
    let failure = || {
        Error::new(
            ErrorKind::Input,
            "the files are written, but their packages could not be installed",
        )
        .with_hint("run `npm install`")
    };
    Some(ended.is_ok_and(|status| status.success()).then_some(()).ok_or_else(failure))
}
