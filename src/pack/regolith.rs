//! Regolith projects, whose `gametests` filter adds the script module to the manifest as it builds.

use std::path::{Path, PathBuf};

use oxc_resolver::PathUtil;
use serde_json::Value;

use super::files::Files;
use super::layout::{self, SEARCH_DEPTH};
use super::text::Text;
use crate::{Error, ErrorKind};

const CONFIGURATION: &str = "config.json";
const GAMETESTS: &str = "gametests";

/// What the profile of a Regolith project does to its behaviour pack.
pub(super) struct Regolith {
    /// The project's folder.
    pub root: PathBuf,
    /// The behaviour pack's.
    pack: PathBuf,
    data: PathBuf,
    /// Each filter of the profile, in order.
    filters: Vec<Value>,
    text: Text,
}

/// What the `gametests` filter builds.
pub(super) struct ScriptModule {
    /// The manifest's entry.
    pub entry: String,
    /// The source of that.
    pub source: PathBuf,
    /// The name and version of each of the game's modules.
    pub dependencies: Vec<(String, String)>,
}

impl Regolith {
    /// The project that `folder` lies in.
    pub(super) fn around(files: &Files, folder: &Path) -> Result<Option<Self>, Error> {
        for root in folder.ancestors().take(SEARCH_DEPTH) {
            // Many other programs have a file of this name.
            let text = files.text(&root.join(CONFIGURATION)).ok();
            if let Some(text) = text.filter(|text| text.source.contains("\"regolith\"")) {
                return Ok(Self::read(files, root, &text.json()?, text));
            }
        }
        Ok(None)
    }

    /// The project whose behaviour pack is `pack`.
    pub(super) fn of_pack(files: &Files, pack: &Path) -> Result<Option<Self>, Error> {
        let Some(project) = Self::around(files, pack)? else { return Ok(None) };
        let own =
            files.real(&project.pack).map_err(|error| project.place(error, "\"behaviorPack\""))?;
        Ok((own == files.real(pack)?).then_some(project))
    }

    fn read(files: &Files, root: &Path, configuration: &Value, text: Text) -> Option<Self> {
        let pack = layout::configured_pack(files, root)?;
        let regolith = &configuration["regolith"];
        let profiles = regolith["profiles"].as_object()?;
        // `regolith run` takes the default profile, but some projects build scripts only in another.
        let names = ["default"].into_iter().chain(profiles.keys().map(String::as_str));
        let mut all = names.map(|name| filters(&regolith["profiles"], name, &mut Vec::new()));
        let default = all.next()?;
        let has_scripts = |filters: &Vec<Value>| filters.iter().any(|it| it["filter"] == GAMETESTS);
        let filters = if has_scripts(&default) { None } else { all.find(has_scripts) };
        let data = root.join(regolith["dataPath"].as_str().unwrap_or("packs/data")).normalize();
        Some(Self { root: root.to_owned(), pack, data, filters: filters.unwrap_or(default), text })
    }

    /// The settings of the `gametests` filter, if the profile has it.
    pub(super) fn gametests(&self) -> Option<&Value> {
        self.filters.iter().find(|it| it["filter"] == GAMETESTS).map(|it| &it["settings"])
    }

    pub(super) fn script_module(&self) -> Option<ScriptModule> {
        let settings = self.gametests()?;
        let outfile = settings["outfile"].as_str().unwrap_or("BP/scripts/main.js");
        let entry = outfile.split_once('/').map_or(outfile, |(_, inside)| inside);
        let input = settings["buildOptions"]["entryPoints"][0].as_str();
        let source = match input.unwrap_or("data/gametests/src/main.ts").split_once('*') {
            // Each file is compiled alone, and keeps its name.
            Some((folder, _)) => {
                let name = entry.strip_prefix("scripts/").unwrap_or(entry);
                self.path(folder).join(name).with_extension("ts")
            }
            None => self.path(input.unwrap_or("data/gametests/src/main.ts")),
        };
        let default = [Value::from("@minecraft/server@1.0.0")];
        let modules = settings["modules"].as_array().map_or(&default[..], Vec::as_slice);
        let dependency = |module: &str| {
            let split = module.rsplit_once('@').filter(|(name, _)| !name.is_empty());
            let (name, version) = split.unwrap_or((module, ""));
            (name.to_owned(), version.to_owned())
        };
        let dependencies = modules.iter().filter_map(Value::as_str).map(dependency).collect();
        Some(ScriptModule { entry: entry.to_owned(), source: source.normalize(), dependencies })
    }

    /// Filters work in a copy of the project, where the pack is `BP` and the data folder is `data`.
    fn path(&self, in_copy: &str) -> PathBuf {
        match in_copy.trim_start_matches("./").split_once('/') {
            Some(("BP", rest)) => self.pack.join(rest),
            Some(("data", rest)) => self.data.join(rest),
            // Early releases of the filter took paths from its own folder.
            _ => self.data.join(GAMETESTS).join(in_copy),
        }
    }

    /// Places an error at a word of the configuration.
    pub(super) fn place(&self, error: Error, word: &str) -> Error {
        self.text.place_at_first(error, word)
    }

    /// Names the steps of the build that do not happen here.
    pub(super) fn skipped_steps(&self, files: &Files) -> Option<Error> {
        let others = self.filters.iter().filter_map(|it| it["filter"].as_str());
        let mut steps: Vec<_> = others.filter(|name| *name != GAMETESTS).collect();
        if self.gametests().is_some() && files.is_folder(&self.path("data/gametests/extra_files")) {
            steps.push("the extra_files of gametests");
        }
        let message =
            format!("these steps of the Regolith build are not run: {}", steps.join(", "));
        let hint =
            "files that they make or change are not seen; to have those, give the built pack";
        let warning = Error::new(ErrorKind::Compatibility, message).with_hint(hint);
        (!steps.is_empty()).then(|| self.place(warning, "\"profiles\""))
    }
}

/// The filters of a profile, with those of the profiles that it includes in their places.
fn filters<'a>(profiles: &'a Value, name: &'a str, seen: &mut Vec<&'a str>) -> Vec<Value> {
    if seen.contains(&name) {
        return Vec::new();
    }
    seen.push(name);
    let list = |value: &'a Value| value.as_array().into_iter().flatten();
    let steps = list(&profiles[name]["filters"]).filter(|step| step["disabled"] != true);
    let steps = steps.flat_map(|step| list(&step["asyncFilters"]).chain([step]));
    let expand = |step: &'a Value| match step["profile"].as_str() {
        Some(included) => filters(profiles, included, seen),
        None => vec![step.clone()],
    };
    steps.flat_map(expand).collect()
}
