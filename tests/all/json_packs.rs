//! Packs with JSON files, for the tests of what those define.

use beforehand::Pack;
use beforehand::host::{EntityId, World};
use serde_json::{Value, json};

use crate::support::{Game, entities};

const MANIFEST: &str = r#"{
    "format_version": 2,
    "header": { "name": "NAME", "uuid": "NAME", "version": [1, 0, 0] },
    "modules": [{ "type": "script", "uuid": "script", "version": [1, 0, 0], "entry": "scripts/main.js" }],
    "dependencies": [{ "module_name": "@minecraft/server", "version": "2.11.0" }]
}"#;

/// A pack on the stable API whose script has `mc`, `world` and `system`.
pub fn pack_of(name: &str, script: &str, files: &[(&str, String)]) -> Pack {
    let script = format!(
        "import * as mc from '@minecraft/server'; const {{ world, system }} = mc; {script}"
    );
    let own = [("manifest.json", MANIFEST.replace("NAME", name)), ("scripts/main.js", script)];
    Pack::from_files(name, own.iter().chain(files).cloned()).unwrap()
}

/// The text of a file that defines an `entity`, a `block` or an `item`.
pub fn file(kind: &str, id: &str, mut body: Value) -> String {
    body["description"]["identifier"] = id.into();
    json!({ "format_version": "1.21.90", format!("minecraft:{kind}"): body }).to_string()
}

impl Game {
    /// A game with Alex in it, and one pack.
    pub fn defining(script: &str, files: &[(&str, String)]) -> Self {
        let mut game = Self::with_alex();
        game.load([pack_of("data", script, files)]).unwrap();
        game
    }

    /// The entities of a type in the overworld.
    pub fn find(&self, kind: &str) -> Vec<EntityId> {
        let mut found = entities(&self.world, None);
        found.retain(|id| self.world.entity(*id).unwrap().kind.id() == kind);
        found
    }
}
