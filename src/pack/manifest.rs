//! `manifest.json`, formats 2 and 3.
//!
//! Build tools fill in names, versions and entries, so a source tree's manifest may lack them.

use std::path::Path;

use serde::Deserialize;
use serde_json::Value;

use super::files::Files;
use super::regolith::ScriptModule;
use super::text::Text;
use super::versions::Requests;
use crate::table::{SERVER, SERVER_UI, Versions};
use crate::{Error, ErrorKind};

pub(super) const FILE_NAME: &str = "manifest.json";

/// Importable without being declared, because every other module depends on it.
const COMMON: &str = "@minecraft/common";

/// The types that a manifest's modules have in any kind of pack.
const MODULE_TYPES: &[&str] = &[
    "script",
    "data",
    "resources",
    "javascript",
    "client_data",
    "interface",
    "plugin",
    "skin_pack",
    "persona_piece",
    "world_template",
];

/// The game's modules, with the uuids by which a manifest may also name them.
const GAME_MODULES: &[(&str, &str)] = &[
    (SERVER, "b26a4d4c-afdf-4690-88f8-931846312678"),
    (COMMON, "77ec12b4-1b2b-4c98-8d34-d1cd63f849d5"),
    ("@minecraft/debug-utilities", "1796ea86-0daf-4409-99ee-fd6467cf1203"),
    ("@minecraft/diagnostics", "b7b26c0f-2267-4713-8534-51ca98c51ee9"),
    ("@minecraft/server-admin", "53d7f2bf-bf9c-49c4-ad1f-7c803d947920"),
    ("@minecraft/server-editor", "1d565354-296d-11ed-a261-0242ac120002"),
    ("@minecraft/server-gametest", "6f4b6893-1bb6-42fd-b458-7fa3d0c89616"),
    ("@minecraft/server-graphics", "3c7acfd1-b8e2-48a3-98af-cfeb489d1457"),
    ("@minecraft/server-net", "777b1798-13a6-401c-9cba-0cf17e31a81b"),
    (SERVER_UI, "2bd50a27-ab5f-4f40-a596-3641627c635e"),
];

/// The game that players run does not have these.
const DEDICATED_SERVER_MODULES: [&str; 2] = ["@minecraft/server-admin", "@minecraft/server-net"];

pub(super) fn is_game_module(name: &str) -> bool {
    GAME_MODULES.iter().any(|(module, _)| *module == name)
}

#[derive(Clone)]
pub(super) struct Manifest {
    pub(super) name: Option<String>,
    pub(super) uuid: Option<String>,
    /// False for resource packs, skin packs and other programs' files of the same name.
    pub(super) is_behaviour_pack: bool,
    pub(super) has_script: bool,
    pub(super) module_types: Vec<String>,
    pub(super) entry: Option<String>,
    pub(super) versions: Versions,
    /// Why the game would not run its scripts.
    pub(super) refusals: Vec<Error>,
    pub(super) allows_eval: bool,
    pub(super) pack_dependencies: Vec<String>,
    pub(super) settings: Vec<(String, Value)>,
    pub(super) warnings: Vec<Error>,
    pub(super) text: Text,
    modules: Vec<&'static str>,
}

#[derive(Default, Deserialize)]
#[serde(default, expecting = "a manifest object")]
struct Document {
    header: Header,
    modules: Vec<PackModule>,
    dependencies: Vec<Dependency>,
    capabilities: Value,
    settings: Vec<Setting>,
    subpacks: Vec<Value>,
}

#[derive(Default, Deserialize)]
#[serde(expecting = "a header object")]
struct Header {
    name: Option<String>,
    uuid: Option<String>,
}

#[derive(Deserialize)]
#[serde(expecting = "a module object")]
struct PackModule {
    r#type: String,
    entry: Option<String>,
}

#[derive(Deserialize)]
#[serde(expecting = "a dependency object")]
struct Dependency {
    module_name: Option<String>,
    uuid: Option<String>,
    #[serde(default)]
    version: Value,
}

#[derive(Deserialize)]
#[serde(expecting = "a setting object")]
struct Setting {
    name: Option<String>,
    default: Option<Value>,
}

impl Document {
    /// Adds what a build would, unless it is there already.
    fn add(&mut self, script: &ScriptModule) {
        if !self.modules.iter().any(|module| module.r#type == "script") {
            self.modules.push(PackModule {
                r#type: "script".to_owned(),
                entry: Some(script.entry.clone()),
            });
        }
        for (name, version) in &script.dependencies {
            if !self.dependencies.iter().any(|known| known.module_name.as_ref() == Some(name)) {
                let (module_name, version) = (Some(name.clone()), version.as_str().into());
                self.dependencies.push(Dependency { module_name, uuid: None, version });
            }
        }
    }

    /// Refuses a slip that would make a pack look like another kind, and so be passed over.
    fn check_modules(&self, text: &Text) -> Result<(), Error> {
        let refuse = |message: String, word: &str| {
            let hint = r#"a pack with scripts has { "type": "script", "entry": "scripts/main.js", … } in "modules""#;
            Err(text.place_at_first(Error::new(ErrorKind::Input, message).with_hint(hint), word))
        };
        // Other programs have files of this name too.
        if self.header.name.is_none() && self.header.uuid.is_none() {
            return Ok(());
        }
        if self.modules.is_empty() {
            return refuse("the manifest has no modules".to_owned(), "\"module");
        }
        for PackModule { r#type: kind, entry } in &self.modules {
            if !MODULE_TYPES.contains(&&**kind) {
                return refuse(
                    format!("the game has no module type \"{kind}\""),
                    &format!("\"{kind}\""),
                );
            }
            if entry.is_some()
                && matches!(&**kind, "data" | "resources")
                && !self.modules.iter().any(PackModule::is_script)
            {
                return refuse(
                    format!("a module of the type \"{kind}\" runs no entry"),
                    "\"entry\"",
                );
            }
        }
        Ok(())
    }

    /// Warns of what the game applies and we do not.
    fn unapplied(&self, text: &Text) -> impl Iterator<Item = Error> {
        let second = self.modules.iter().filter(|module| module.is_script()).nth(1);
        let second = second.map(|module| {
            (
                "only the first script module is run",
                module.entry.as_deref().unwrap_or("\"modules\""),
            )
        });
        let subpacks = self.subpacks.first().map(|_| ("subpacks are not applied", "\"subpacks\""));
        let warn =
            |(message, word)| text.place_at_first(Error::new(ErrorKind::Unmodelled, message), word);
        second.into_iter().chain(subpacks).map(warn)
    }
}

impl PackModule {
    fn is_script(&self) -> bool {
        matches!(&*self.r#type, "script" | "javascript")
    }
}

impl Manifest {
    /// `added` is the script module that the project's build puts into the manifest.
    pub(super) fn read(
        files: &Files,
        folder: &Path,
        added: Option<&ScriptModule>,
    ) -> Result<Self, Error> {
        let text = files.text(&folder.join(FILE_NAME))?;
        let mut document: Document = text.json()?;
        added.into_iter().for_each(|script| document.add(script));
        document.check_modules(&text)?;
        let warnings = document.unapplied(&text).collect();
        let script = document.modules.iter().find(|module| module.is_script());
        let has_data = document.modules.iter().any(|module| module.r#type == "data");
        let name = document.header.name.as_deref().and_then(|name| plain_name(files, folder, name));
        let capabilities = document.capabilities.as_array().map_or(&[][..], Vec::as_slice);
        let mut manifest = Self {
            name,
            uuid: document.header.uuid.map(|uuid| uuid.to_lowercase()),
            is_behaviour_pack: script.is_some() || has_data,
            has_script: script.is_some(),
            module_types: document.modules.iter().map(|module| module.r#type.clone()).collect(),
            entry: script.and_then(|module| module.entry.clone()),
            versions: Versions::stable(),
            refusals: Vec::new(),
            allows_eval: capabilities.iter().any(|capability| capability == "script_eval"),
            pack_dependencies: Vec::new(),
            settings: document.settings.into_iter().filter_map(|s| s.name.zip(s.default)).collect(),
            warnings,
            text,
            modules: vec![COMMON],
        };
        let mut requests = Requests::default();
        for dependency in document.dependencies {
            manifest.depend_on(dependency, &mut requests)?;
        }
        let (versions, conflict) = requests.finish();
        manifest.versions = versions;
        manifest.refusals.extend(conflict.map(|it| manifest.text.place_at_first(it, SERVER_UI)));
        manifest.warnings.extend(manifest.dedicated_server_warning());
        Ok(manifest)
    }

    pub(super) fn declares(&self, module_name: &str) -> bool {
        self.modules.contains(&module_name)
    }

    fn dedicated_server_warning(&self) -> Option<Error> {
        let mut modules = DEDICATED_SERVER_MODULES.to_vec();
        modules.retain(|module| self.has_script && self.declares(module));
        let (first, names) = (modules.first()?, modules.join(" and "));
        let message = format!("the pack runs only on a dedicated server, since it needs {names}");
        Some(self.text.place_at_first(Error::new(ErrorKind::Compatibility, message), first))
    }

    fn depend_on(
        &mut self,
        Dependency { module_name, uuid, version }: Dependency,
        requests: &mut Requests,
    ) -> Result<(), Error> {
        let Some(written) = module_name.as_ref().or(uuid.as_ref()) else { return Ok(()) };
        let quoted = format!("\"{written}\"");
        let known = GAME_MODULES
            .iter()
            .find(|(name, uuid)| name == written || uuid.eq_ignore_ascii_case(written));
        match known {
            Some(&(name, _)) => {
                self.modules.push(name);
                if self.has_script {
                    let place = |error| self.text.place_at_first(error, &quoted);
                    self.refusals.extend(requests.add(name, &version).map_err(place)?.map(place));
                }
            }
            None if module_name.is_none() => self.pack_dependencies.push(written.to_lowercase()),
            None if self.has_script => {
                let message =
                    format!("the manifest depends on {written}, which is not a module of the game");
                let error = Error::new(ErrorKind::Input, message).with_hint(
                    "remove it: npm packages are bundled into the scripts, not declared",
                );
                return Err(self.text.place_at_first(error, &quoted));
            }
            None => {}
        }
        Ok(())
    }
}

/// The header's name as players read it: translated if it is a key, and without `§` codes.
fn plain_name(files: &Files, folder: &Path, name: &str) -> Option<String> {
    const USUAL_KEY: &str = "pack.name";
    let english = name.contains('.').then(|| files.text(&folder.join("texts/en_US.lang")).ok());
    let english = english.flatten();
    let translated = english
        .iter()
        .flat_map(|text| text.source.lines())
        .find_map(|line| line.strip_prefix(name)?.strip_prefix('=')?.split('\t').next());
    let mut pieces = translated.or((name != USUAL_KEY).then_some(name))?.split('§');
    let mut plain = pieces.next()?.to_owned();
    plain.extend(pieces.flat_map(|piece| piece.chars().skip(1)));
    Some(plain.replace(char::is_control, " ").trim().to_owned()).filter(|plain| !plain.is_empty())
}
