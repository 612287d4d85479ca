//! One case: a one-file pack whose comments say what it needs and must print.

use crate::host::WorldMut;
use crate::host::catalog::Catalog;
use crate::pack::text::Text;
use crate::{ApiVersion, Bridge, Error, ErrorKind, Location, Pack};

/// How a case's expectation is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Standing {
    /// Mojang's documentation or typings say so.
    Documented,
    /// It was seen on a real server.
    Observed,
    /// The game's behaviour is unknown, or the feature is this crate's own.
    Decision,
    /// The case does not say.
    Unstated,
}

impl Standing {
    pub(super) const ALL: [Self; 4] =
        [Self::Documented, Self::Observed, Self::Decision, Self::Unstated];

    /// Its word in a case's `standing:` line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Documented => "documented",
            Self::Observed => "observed",
            Self::Decision => "decision",
            Self::Unstated => "unstated",
        }
    }
}

/// An opt-in part by its name in a `needs:` line, and whether a world has it.
type Part = (&'static str, fn(&mut dyn WorldMut) -> bool);

macro_rules! parts {
    ($($name:ident: $($accessor:ident)+,)+) => {
        &[$((stringify!($name), |world| $(world.$accessor().is_some())&&+)),+]
    };
}

const PARTS: &[Part] = parts! {
    behaviours: behaviours behaviours_mut,
    blocks: blocks blocks_mut,
    clocks: clocks clocks_mut,
    effects: effects effects_mut,
    equipment: equipment equipment_mut,
    forms: forms,
    inventories: inventories inventories_mut,
    lifecycle: lifecycle,
    mechanics: mechanics mechanics_mut,
    mobs: mobs mobs_mut,
    motion: motion motion_mut,
    players: players players_mut,
    properties: properties properties_mut,
    savepoints: savepoints,
    scoreboard: scoreboard scoreboard_mut,
    settings: settings settings_mut,
    states: states states_mut,
    storage: storage,
    tags: tags tags_mut,
};

const DATA_MANIFEST: &str = r#"{
    "format_version": 2,
    "header": { "name": "data", "uuid": "0b1f6c1e-52d4-4c0a-9d55-7a3e1c9b2f01", "version": [1, 0, 0], "min_engine_version": [1, 21, 90] },
    "modules": [{ "type": "data", "uuid": "0b1f6c1e-52d4-4c0a-9d55-7a3e1c9b2f02", "version": [1, 0, 0] }]
}"#;

/// A script, and the console output that it must give.
#[derive(Clone, Debug)]
pub struct Case {
    name: String,
    topic: String,
    standing: Standing,
    sources: Vec<String>,
    needs: Vec<&'static Part>,
    pack: Pack,
    /// The path and the text of each `file:` line.
    files: Vec<(String, String)>,
    /// A second pack, of just those files.
    data: Option<Pack>,
    /// Each line of output, with the line of the file that states it.
    pub(super) expected: Vec<(u32, String)>,
    pub(super) expects_error: bool,
    pub(super) is_known_to_fail: bool,
}

impl Case {
    pub(super) fn read(topic: &str, file: &str, pack: Pack) -> Result<Self, Error> {
        let text = pack.entry_text()?;
        let mut case = Self {
            name: format!("{topic}/{file}"),
            topic: topic.to_owned(),
            standing: Standing::Unstated,
            sources: Vec::new(),
            needs: Vec::new(),
            pack,
            files: Vec::new(),
            data: None,
            expected: Vec::new(),
            expects_error: false,
            is_known_to_fail: false,
        };
        let refuse =
            |message, number| at_line(Error::new(ErrorKind::Input, message), &text, number);
        for (number, line) in (1..).zip(text.source.lines()) {
            if let Some(output) = line.strip_prefix("//> ").or((line == "//>").then_some("")) {
                case.expected.push((number, output.to_owned()));
            } else if let Some((key, value)) =
                line.strip_prefix("// ").and_then(|comment| comment.split_once(':'))
            {
                case.read_header(key, value.trim()).map_err(|message| refuse(message, number))?;
            }
        }
        if case.expected.is_empty() {
            let error = refuse("the case expects nothing".to_owned(), 1);
            return Err(error.with_hint("state each line that it must print as `//> the line`"));
        }
        if !case.files.is_empty() {
            let manifest = ("manifest.json".to_owned(), DATA_MANIFEST.to_owned());
            case.data = Some(Pack::from_files("data", case.files.drain(..).chain([manifest]))?);
        }
        Ok(case)
    }

    /// Any other key is an ordinary comment.
    fn read_header(&mut self, key: &str, value: &str) -> Result<(), String> {
        match key {
            "source" | "also" => self.sources.push(value.to_owned()),
            "standing" => self.standing = choose(key, value, Standing::ALL.map(|s| (s.name(), s)))?,
            "exit" => self.expects_error = choose(key, value, [("0", false), ("1", true)])?,
            "api" => {
                let apis = [("stable", ApiVersion::Stable), ("beta", ApiVersion::Beta)];
                self.pack = self.pack.clone().with_api(choose(key, value, apis)?);
            }
            "file" => {
                let (path, text) =
                    value.split_once(' ').ok_or("`file` takes a path and its text")?;
                self.files.push((path.to_owned(), text.to_owned()));
            }
            "needs" => {
                for name in value.split(',').map(str::trim) {
                    self.needs.push(choose(key, name, PARTS.iter().map(|part| (part.0, part)))?);
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// Its topic and file name, such as `hurt/cancel-keeps-health.js`.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The name of its folder.
    pub fn topic(&self) -> &str {
        &self.topic
    }

    /// How its expectation is known.
    pub fn standing(&self) -> Standing {
        self.standing
    }

    /// Where its expectation comes from: addresses, or the reason for a decision.
    pub fn sources(&self) -> &[String] {
        &self.sources
    }

    /// The opt-in parts that it needs, each named as its accessor in [`World`](crate::host::World).
    pub fn needs(&self) -> impl Iterator<Item = &'static str> {
        self.needs.iter().map(|part| part.0)
    }

    /// The types that a world may hold after running it, for reading that world back.
    ///
    /// # Errors
    /// As for [`Bridge::catalog_with`].
    pub fn catalog(&self) -> Result<Catalog, Error> {
        Bridge::builder().build().catalog_with(&self.packs())
    }

    pub(super) fn packs(&self) -> Vec<Pack> {
        self.data.iter().chain([&self.pack]).cloned().collect()
    }

    pub(super) fn missing_part(&self, world: &mut dyn WorldMut) -> Option<&'static str> {
        self.needs.iter().find(|(_, has)| !has(world)).map(|part| part.0)
    }

    /// A failure at a line of this case.
    pub(super) fn failure(&self, message: String, line: u32) -> Error {
        let error = Error::new(ErrorKind::Conformance, message);
        match self.pack.entry_text() {
            Ok(text) => at_line(error, &text, line),
            Err(_) => error,
        }
    }
}

fn at_line(error: Error, text: &Text, line: u32) -> Error {
    error.at(Location::new(text.name.clone(), line, 1), Some(text.source.clone()))
}

fn choose<T>(
    key: &str,
    value: &str,
    choices: impl IntoIterator<Item = (&'static str, T)> + Clone,
) -> Result<T, String> {
    let chosen = choices.clone().into_iter().find(|(name, _)| *name == value);
    chosen.map(|(_, choice)| choice).ok_or_else(|| {
        let names: Vec<_> = choices.into_iter().map(|(name, _)| name).collect();
        format!("`{key}` takes {}, not {value:?}", names.join(", "))
    })
}
