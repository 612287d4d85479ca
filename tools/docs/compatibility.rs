//! Keeps docs/reference/compatibility.md equal to the code. With `UPDATE_DOCS` set, it rewrites the page.

use std::fmt::Write;
use std::fs;
use std::path::PathBuf;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{keep_generated, root};
use crate::api::binding::registry::MemberKey;
use crate::api::events::hooks::{BLOCK_HOOKS, ITEM_HOOKS};
use crate::api::events::published::EventSchema;
use crate::api::game_api::MODELS;
use crate::table::{Class, ExportKind, Member, MemberKind, Surface, Versions, surface};

/// Everything above this line of the page is written by hand.
const MARK: &str = "<!-- The rest is generated. -->\n";

/// Properties that need no model, since each object is made with their values.
const OWN_PROPERTIES: &[(&str, &str)] = &[
    ("BlockCustomComponentInstance", "customComponentParameters"),
    ("BlockPermutation", "localizationKey"),
    ("ClientSystemInfo", "locale maxRenderDistance platformType"),
    ("Component", "typeId"),
    ("CustomCommandOrigin", "initiator sourceBlock sourceEntity sourceType"),
    ("CustomComponentParameters", "params"),
    ("Dimension", "id"),
    ("DimensionType", "typeId"),
    ("EnchantmentType", "id"),
    ("Entity", "id typeId"),
    ("EntityType", "id localizationKey"),
    ("ItemCustomComponentInstance", "customComponentParameters"),
    ("PotionDeliveryType", "id"),
    ("PotionEffectType", "durationTicks id"),
    ("ScoreboardIdentity", "id"),
    ("SoundInstance", "durationInfo id recipient soundEventId"),
    ("SystemInfo", "memoryTier"),
];

/// The classes that are not the game's, and so are in no table.
const OUR_OWN: [&str; 4] = ["PendingChild", "PendingChildren", "babyEntitySpawn", "mobSplit"];

/// The methods of events that read or write a field.
const FIELD_METHODS: [&str; 5] =
    ["getBlockHit", "getEntityHit", "getImpactedBlocks", "getModifiers", "setImpactedBlocks"];

/// The folders whose code raises events.
const RAISERS: [&str; 8] = [
    "src/actions",
    "src/ops",
    "src/api/members",
    "src/bridge",
    "src/commands",
    "src/api/runtime/listeners.rs",
    "src/cli/test/sim/blocks.rs",
    "src/host/change.rs",
];

#[derive(Clone, Copy, PartialEq)]
enum Support {
    Modelled,
    Recorded,
    Missing,
}

struct Survey {
    models: FxHashMap<MemberKey, bool>,
    /// The text of [`RAISERS`].
    code: String,
}

fn read_all(path: PathBuf) -> String {
    match fs::read_dir(&path) {
        Ok(entries) => entries.map(|entry| read_all(entry.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path).unwrap(),
    }
}

fn key(member: &Member) -> MemberKey {
    (member.class, member.name, member.kind == MemberKind::Setter)
}

/// The exported functions of each module, and the members of each class.
fn owners(api: &Surface) -> Vec<(&'static str, &'static str, Vec<Member>)> {
    let mut modules: Vec<_> = api.classes().iter().map(|class| class.module).collect();
    modules.dedup();
    let of_module = |module| {
        let functions = api.exports(module).into_iter().flatten().filter_map(|export| {
            if let ExportKind::Function(member) = export.kind { Some(member) } else { None }
        });
        let classes = api.classes().iter().filter(move |class| class.module == module);
        let classes = classes.filter(|class| !class.is_error);
        [(module, "Functions", functions.collect())]
            .into_iter()
            .chain(classes.map(move |class| (module, class.name, class.members.to_vec())))
    };
    modules.into_iter().flat_map(of_module).collect()
}

fn class<'a>(api: &'a Surface, name: &str) -> Option<&'a Class> {
    api.class_id(name).map(|id| api.class(id))
}

fn is_signal(api: &Surface, name: &str) -> bool {
    api.class_id(name).and_then(|id| api.event_class(id)).is_some()
}

/// Its name, marked if the stable API lacks it.
fn label(member: &Member) -> String {
    let stable = class(surface(Versions::stable()), member.class).map(|class| class.members);
    let is_stable = member.class.starts_with('@')
        || stable.is_some_and(|all| all.iter().any(|own| own.name == member.name));
    format!("{}{}", member.name, if is_stable { "" } else { "ᵝ" })
}

fn row(page: &mut String, name: &str, cells: &[Vec<String>]) {
    if cells.iter().any(|cell| !cell.is_empty()) {
        let cells: Vec<_> = cells.iter().map(|cell| cell.join(", ")).collect();
        writeln!(page, "| {name} | {} |", cells.join(" | ")).unwrap();
    }
}

impl Survey {
    fn new() -> Self {
        let code = RAISERS.iter().map(|path| read_all(root().join(path))).collect();
        Self { models: MODELS.modelled(), code }
    }

    /// An event is raised where its name is written; a hook, where its cause's is.
    fn is_raised(&self, event: &str) -> bool {
        self.code.contains(&format!("\"{event}\""))
    }

    /// Whether it reads a field of a `Datum::Object`, which needs no model.
    fn is_field(&self, member: &Member) -> bool {
        member.kind == MemberKind::Getter
            && self.code.contains(&format!("Datum::Object(\"{}\"", member.class))
    }

    fn support(&self, member: &Member) -> Support {
        let is_own = |(class, names): &(&str, &str)| {
            *class == member.class && names.split(' ').any(|name| name == member.name)
        };
        match self.models.get(&key(member)) {
            Some(true) => Support::Recorded,
            Some(false) => Support::Modelled,
            None if OWN_PROPERTIES.iter().any(is_own) || self.is_field(member) => Support::Modelled,
            None => Support::Missing,
        }
    }

    fn events(&self, page: &mut String) {
        page.push_str("\n## Events\n\n| Of | Raised by the built-in world | Raised by `sim.raise` |\n|---|---|---|\n");
        let (api, mut never) = (surface(Versions::beta()), Vec::new());
        for (_, name, members) in owners(api) {
            let signals = members.iter().filter(|member| is_signal(api, member.ty));
            let (raised, mut rest): (Vec<_>, Vec<&Member>) =
                signals.partition(|it| self.is_raised(it.name));
            never.extend(rest.extract_if(.., |it| EventSchema::named(it.name).is_err()).map(label));
            row(page, name, &[raised, rest].map(|all| all.into_iter().map(label).collect()));
        }
        for (name, hooks) in
            [("BlockCustomComponent", BLOCK_HOOKS), ("ItemCustomComponent", ITEM_HOOKS)]
        {
            let (raised, rest): (Vec<_>, Vec<_>) =
                hooks.iter().partition(|it| self.is_raised(it.event));
            row(
                page,
                name,
                &[raised, rest].map(|all| all.iter().map(|it| it.name.to_owned()).collect()),
            );
        }
        writeln!(page, "\nThese before-events are never raised: {}.", never.join(", ")).unwrap();
    }

    fn members(&self, page: &mut String) {
        let (api, mut heading) = (surface(Versions::beta()), "");
        for (module, name, members) in owners(api) {
            let is_plain_event = |member: &Member| {
                name.ends_with("Event")
                    && !self.models.contains_key(&key(member))
                    && (member.kind != MemberKind::Method || FIELD_METHODS.contains(&member.name))
            };
            let mut cells = [const { Vec::new() }; 3];
            for member in &members {
                let is_listed = !matches!(member.kind, MemberKind::Constant(_))
                    && !is_plain_event(member)
                    && !is_signal(api, name)
                    && !is_signal(api, member.ty);
                if !is_listed {
                    continue;
                }
                let support = self.support(member);
                let getter = Member { kind: MemberKind::Getter, ..*member };
                match member.kind {
                    MemberKind::Setter if support == self.support(&getter) => {}
                    MemberKind::Setter => {
                        cells[support as usize].push(format!("setting {}", label(member)))
                    }
                    _ => cells[support as usize].push(label(member)),
                }
            }
            if heading != module && cells.iter().any(|cell| !cell.is_empty()) {
                heading = module;
                let head = "| Class | Modelled | Recorded only | Not modelled |\n|---|---|---|---|";
                writeln!(page, "\n## `{module}`\n\n{head}").unwrap();
            }
            row(page, name, &cells);
        }
    }
}

#[test]
fn every_model_is_of_a_member() {
    let members =
        [Versions::stable(), Versions::beta()].into_iter().flat_map(|it| owners(surface(it)));
    let known: FxHashSet<_> = members.flat_map(|(.., all)| all).map(|it| key(&it)).collect();
    let own = OWN_PROPERTIES
        .iter()
        .flat_map(|&(class, names)| names.split(' ').map(move |name| (class, name, false)));
    let claimed =
        MODELS.modelled().into_keys().chain(own).filter(|(class, ..)| !OUR_OWN.contains(class));
    assert_eq!(claimed.filter(|key| !known.contains(key)).collect::<Vec<_>>(), []);
}

#[test]
fn the_page_is_up_to_date() {
    let (survey, mut tables) = (Survey::new(), String::new());
    survey.events(&mut tables);
    survey.members(&mut tables);
    keep_generated("docs/reference/compatibility.md", MARK, None, &tables);
}
