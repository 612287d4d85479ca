//! Options that several commands take.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};

use crate::pack::{Define, Opener};
use crate::{ApiVersion, Engine, Error, Pack, PackOptions};

#[derive(Clone, Copy, ValueEnum)]
enum Api {
    Stable,
    Beta,
}

/// Takes the name of any engine, so that one which was not built is refused with its feature.
fn engine_parser() -> impl TypedValueParser<Value = Engine> {
    PossibleValuesParser::new(Engine::ALL.map(Engine::name)).try_map(|name| {
        let engine =
            Engine::ALL.into_iter().find(|engine| engine.name() == name).unwrap_or_default();
        engine.adapter().map(|_| engine)
    })
}

fn parse_define(argument: &str) -> Result<Define, String> {
    let (name, value) = argument.split_once('=').ok_or("write NAME=JSON, such as DEBUG=false")?;
    let value: serde_json::Value = serde_json::from_str(value).map_err(|_| {
        format!(
            "{value} is not JSON. A text needs quotes that your shell does not remove: '{name}=\"{value}\"'. \
             Or put it in package.json: \"beforehand\": {{ \"define\": {{ \"{name}\": \"{value}\" }} }}"
        )
    })?;
    Ok((name.to_owned(), value.to_string()))
}

#[derive(Args)]
pub(super) struct EngineChoice {
    /// The script engine. On boa, a script that hangs cannot always be stopped
    #[arg(long, value_parser = engine_parser(), default_value = Engine::default().name())]
    pub engine: Engine,
}

/// How packs are read and run.
#[derive(Args)]
pub(super) struct Loading {
    /// Use the newest stable or beta @minecraft/server, not the exact version in the manifest
    #[arg(long, value_enum)]
    api: Option<Api>,
    /// Seeds the world's randomness and Math.random
    #[arg(long, default_value_t = 0, value_name = "N", allow_negative_numbers = true)]
    pub seed: i64,
    /// A constant that the project's bundler would supply, such as DEBUG=false
    #[arg(long, value_name = "NAME=JSON", value_parser = parse_define)]
    define: Vec<Define>,
    #[command(flatten)]
    choice: EngineChoice,
}

impl Loading {
    pub fn engine(&self) -> Engine {
        self.choice.engine
    }

    /// The arguments that give these options again, each after a space.
    pub fn arguments(&self) -> String {
        let api = self.api.and_then(|api| api.to_possible_value());
        let api = api.map(|api| format!(" --api {}", api.get_name()));
        let seed = (self.seed != 0).then(|| format!(" --seed {}", self.seed));
        let defines = self.define.iter().map(|(name, json)| format!(" --define '{name}={json}'"));
        api.into_iter().chain(seed).chain(defines).collect()
    }

    pub fn opener(&self) -> Opener {
        let api = Some(match self.api {
            Some(Api::Stable) => ApiVersion::Stable,
            Some(Api::Beta) => ApiVersion::Beta,
            None => ApiVersion::Declared,
        });
        Opener {
            options: PackOptions { api, entry: None },
            prefers_sources: true,
            defines: self.define.clone(),
        }
    }
}

/// The packs that a command is given.
#[derive(Args)]
pub(super) struct Packs {
    /// A pack folder, a project folder, a .mcpack, a .mcaddon, or one .ts or .js file
    #[arg(required = true, value_name = "PACK")]
    pub paths: Vec<PathBuf>,
    /// The script to start from, where it cannot be inferred
    #[arg(long, value_name = "FILE")]
    entry: Option<PathBuf>,
}

impl Packs {
    pub fn open(&self, loading: &Loading) -> Result<Vec<Pack>, Error> {
        let mut opener = loading.opener();
        opener.options.entry = self.entry.clone();
        opener.open_all(&self.paths)
    }
}
