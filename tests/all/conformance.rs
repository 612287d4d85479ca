//! The conformance suite, on the built-in world and on hosts that are partial or wrong.
#![cfg(feature = "conformance")]

use beforehand::actions::{BreakBlock, Hurt, Spawn};
use beforehand::conformance::{self, Finding, Host, Results, Standing, Suite};
use beforehand::host::catalog::{Catalog, Permutation};
use beforehand::host::*;
use beforehand::pipeline::Attempt;
use beforehand::{Bridge, Engine, Sim};

/// The built-in suite, with the cases that this build's engine is known to fail.
fn suite() -> Suite {
    let suite = Suite::built_in();
    if cfg!(feature = "deno-stand-in") && Engine::default() == Engine::Deno {
        return suite.expecting("tests/conformance/deno-stand-in.txt").unwrap();
    }
    suite
}

#[derive(Clone, Copy, PartialEq)]
enum Flaw {
    None,
    IgnoresVetoes,
    DropsReplacements,
    CommitsTwice,
    /// It records a hit, and nothing that follows from it.
    RecordsOnlyTheHit,
    SetsBlocksItself,
    SpawnsInSilence,
    ForgetsTheRecords,
}

/// The built-in world with only some of its parts, which commits its own hurts.
struct Server {
    sim: Sim,
    parts: Vec<&'static str>,
    flaw: Flaw,
}

impl Server {
    fn new(parts: impl IntoIterator<Item = &'static str>, flaw: Flaw) -> Self {
        Self { sim: Sim::new(0), parts: parts.into_iter().collect(), flaw }
    }
}

macro_rules! offer {
    (&$($accessor:ident: $part:ident),+) => {$(
        fn $accessor(&self) -> Option<&dyn $part> {
            self.sim.$accessor().filter(|_| self.parts.contains(&stringify!($accessor)))
        }
    )+};
    (mut $($accessor:ident: $part:ident),+) => {$(
        fn $accessor(&mut self) -> Option<&mut dyn $part> {
            let name = stringify!($accessor).trim_end_matches("_mut");
            self.sim.$accessor().filter(|_| self.parts.contains(&name))
        }
    )+};
}

impl World for Server {
    fn entity(&self, id: EntityId) -> Option<EntityInfo> {
        self.sim.entity(id)
    }

    fn entities(&self, of: DimensionId, near: Option<Aabb>, visit: &mut dyn FnMut(EntityId)) {
        self.sim.entities(of, near, visit);
    }

    fn health(&self, id: EntityId) -> Option<Health> {
        self.sim.health(id)
    }

    offer!(& behaviours: Behaviours, blocks: Blocks, clocks: Clocks, effects: Effects,
        equipment: Equipment, inventories: Inventories, motion: Motion, players: Players,
        properties: Properties, scoreboard: Scoreboard, settings: Settings, states: States, tags: Tags);
}

impl WorldMut for Server {
    fn set_health(&mut self, id: EntityId, health: Health) {
        self.sim.set_health(id, health);
    }

    fn begin_tick(&mut self, tick: u64) {
        self.sim.begin_tick(tick);
    }

    offer!(mut behaviours_mut: BehavioursMut, blocks_mut: BlocksMut, clocks_mut: ClocksMut,
        effects_mut: EffectsMut, equipment_mut: EquipmentMut, forms: Forms,
        inventories_mut: InventoriesMut, lifecycle: Lifecycle, motion_mut: MotionMut,
        players_mut: PlayersMut, properties_mut: PropertiesMut, scoreboard_mut: ScoreboardMut,
        settings_mut: SettingsMut, states_mut: StatesMut, storage: Storage, tags_mut: TagsMut);
}

impl Host for Server {
    fn hurt(&mut self, bridge: &mut Bridge, hurt: Hurt) {
        let mut attempt = Attempt::new(hurt);
        let is_vetoed = !bridge.stages(self).review(&mut attempt);
        if is_vetoed && self.flaw != Flaw::IgnoresVetoes {
            return;
        }
        let damage = match self.flaw {
            Flaw::DropsReplacements => hurt.amount,
            _ => attempt.get(Hurt::DAMAGE).unwrap() as f32,
        };
        let mut health = self.health(hurt.target).unwrap();
        if is_vetoed || matches!(self.flaw, Flaw::CommitsTwice | Flaw::RecordsOnlyTheHit) {
            health.current -= damage;
            self.set_health(hurt.target, health);
        }
        let change = Change::Hurt { entity: hurt.target, damage, source: hurt.source };
        match self.flaw {
            Flaw::RecordsOnlyTheHit => bridge.stages(self).record(attempt, [change]),
            _ => bridge.stages(self).commit_with(attempt, |hurt, commit| hurt.land(commit, damage)),
        };
    }

    fn break_block(&mut self, bridge: &mut Bridge, mining: BreakBlock) {
        let is_flawed = self.flaw == Flaw::SetsBlocksItself;
        bridge.stages(self).commit_with(Attempt::new(mining), |mining, commit| {
            match commit.world.blocks_mut().filter(|_| is_flawed) {
                Some(blocks) => blocks.set_block(mining.block, Permutation::air()),
                None => _ = commit.set_block(mining.block, Permutation::air()),
            }
            Ok(())
        });
    }

    fn spawn_mob(&mut self, bridge: &mut Bridge, mob: EntityInfo) {
        let entity = self.sim.spawn(mob).unwrap();
        if self.flaw != Flaw::SpawnsInSilence {
            bridge.perform(self, Spawn::new(entity));
        }
    }

    fn restart(&mut self, catalog: &Catalog) -> Result<(), beforehand::Error> {
        let storage = self.sim.storage().unwrap();
        for (key, _) in storage.records()?.iter().filter(|_| self.flaw == Flaw::ForgetsTheRecords) {
            storage.set_record(key, None);
        }
        self.sim.restart(catalog)
    }
}

fn failures(results: &Results) -> Vec<&str> {
    let failed = results.cases().iter().filter(|result| !result.faults().is_empty());
    failed.map(|result| result.case.name()).collect()
}

#[test]
fn the_built_in_world_passes_every_case() {
    let results = suite().run(|| Sim::new(0));
    assert!(results.is_ok(), "{results}");
    assert!(results.passed() >= 200 && results.skipped() == 0, "{results}");
}

#[test]
fn every_case_states_its_standing_and_source() {
    for case in Suite::built_in().cases() {
        let is_sound = case.standing() != Standing::Unstated && !case.sources().is_empty();
        assert!(is_sound, "{}", case.name());
    }
}

#[test]
fn a_case_needs_no_more_than_it_says() {
    let suite = suite();
    let mut cases = suite.cases().iter();
    let results = suite.run(|| Server::new(cases.next().unwrap().needs(), Flaw::None));
    assert!(results.is_ok() && results.skipped() == 0, "{results}");
}

#[test]
fn cases_are_skipped_and_counted_for_missing_parts() {
    let results = conformance::run(|| Server::new([], Flaw::None));
    let needy = results.cases().iter().filter(|result| result.case.needs().next().is_some());
    assert_eq!(results.skipped(), needy.count());
    let veto = results.cases().iter().find(|r| r.case.name() == "host/hurt-honours-a-veto.js");
    assert!(matches!(&veto.unwrap().finding, Finding::Skipped(part) if part == "lifecycle"));
    assert!(results.passed() > 0);
}

#[test]
fn a_case_that_reaches_for_a_missing_part_is_skipped_too() {
    let folder = tempfile::tempdir().unwrap();
    let case = "import { world, system } from '@minecraft/server';
        system.run(() => console.log(world.getDynamicProperty('a')));\n//> undefined";
    std::fs::write(folder.path().join("reads.js"), case).unwrap();
    let run = |parts: &[_]| {
        Suite::open([&folder]).unwrap().run(|| Server::new(parts.to_vec(), Flaw::None))
    };
    assert!(run(&["properties"]).is_ok());
    let bare = run(&[]);
    assert!(matches!(&bare.cases()[0].finding, Finding::Skipped(part) if part == "Properties"));
    assert!(!bare.is_ok(), "a run in which nothing passed proves nothing");
}

#[test]
fn flawed_hosts_are_caught() {
    let suite = Suite::built_in().filter(|case| case.topic() == "host");
    let run = |flaw| suite.run(|| Server::new(["lifecycle"], flaw));
    let [replacement, veto, once] = ["honours-a-replacement", "honours-a-veto", "lands-once"]
        .map(|name| format!("host/hurt-{name}.js"));
    assert!(run(Flaw::None).is_ok());
    assert_eq!(failures(&run(Flaw::IgnoresVetoes)), [&veto]);
    assert_eq!(failures(&run(Flaw::DropsReplacements)), [&replacement]);
    let twice = run(Flaw::CommitsTwice);
    assert!([&replacement, &once].iter().all(|case| failures(&twice).contains(&case.as_str())));
    assert!(!twice.is_ok());
    assert!(twice.to_string().contains(r#"expected "health 6", but it printed "health 2""#));
}

#[test]
fn hosts_that_leave_out_what_follows_are_caught() {
    let suite = Suite::built_in().filter(|case| ["host", "restart"].contains(&case.topic()));
    for (flaw, caught) in [
        (Flaw::RecordsOnlyTheHit, "host/lethal-hurt-kills.js"),
        (Flaw::SetsBlocksItself, "host/broken-block-hears-on-break.js"),
        (Flaw::SpawnsInSilence, "host/spawned-mob-runs-its-event.js"),
        (Flaw::ForgetsTheRecords, "restart/structures-last-by-their-mode.js"),
    ] {
        let mut cases = suite.cases().iter();
        let results = suite.run(|| Server::new(cases.next().unwrap().needs(), flaw));
        assert!(failures(&results).contains(&caught), "{caught}: {results}");
    }
}

#[cfg(feature = "cli")]
mod command {
    use crate::project::Project;

    fn project() -> Project {
        Project::new(&[
            (
                "mine/good.ts",
                "\u{feff}// standing: decision\r\nconsole.log(1 as number);\r\n//> 1\r\n",
            ),
            ("mine/bad.js", "console.log('<a>');\n//> b\n"),
            ("mine/throws.js", "// exit: 1\nconsole.log('a'); throw 1;\n//> a\n"),
        ])
    }

    #[test]
    fn tabulates_the_built_in_suite() {
        let ended = project().run(&["conformance", "-t", "host/"]);
        ended.assert(0, &["documented", "host", "12/12", "12 passed"]);
        project().run(&["conformance", "-t", "no such case"]).assert(1, &["no tests ran"]);
    }

    #[test]
    fn reports_a_users_cases_in_each_format() {
        let project = project();
        let parts = ["unstated", "1/2", r#"expected "b", but it printed "<a>""#, "mine/bad.js:2"];
        project.run(&["conformance", "mine", "--junit", "out.xml"]).assert(1, &parts);
        let xml = project.read("out.xml");
        assert!(xml.contains(r#"tests="3" failures="1""#) && xml.contains("&lt;a&gt;"), "{xml}");
        assert!(xml.contains(r#"<property name="standing" value="decision"/>"#), "{xml}");
        let lines = project.run(&["conformance", "mine", "--format", "json"]).json();
        assert_eq!([&lines[1]["name"], &lines[1]["standing"]], ["mine/good.ts", "decision"]);
        assert_eq!([&lines[3]["passed"], &lines[3]["failed"]], [2, 1]);
    }

    #[test]
    fn errors_fail_a_case_unless_it_expects_one() {
        let project = Project::new(&[
            ("surprise.js", "console.log('a'); throw new Error('boom');\n//> a\n"),
            ("calm.js", "// exit: 1\nconsole.log('a');\n//> a\n"),
        ]);
        project.run(&["conformance", "."]).assert(1, &["boom", "none came", "2 failed"]);
    }

    #[test]
    fn expectations_fail_on_any_drift() {
        let project = project();
        let run = |listed: &str| {
            project.write("known", listed);
            project.run(&["conformance", "mine", "--expectations", "known"])
        };
        run("\u{feff}# Known.\r\n\r\nmine/bad.js # on purpose\r\n").assert(0, &["1 skipped"]);
        run("").assert(1, &["1 failed"]);
        run("mine/bad.js\nmine/good.ts").assert(1, &["it passes, but is listed"]);
        run("mine/bad.js\nmine/gone.js").assert(2, &["no case is named mine/gone.js", "known:2"]);
    }

    #[test]
    fn bad_cases_are_refused_with_their_place() {
        let project = Project::new(&[
            ("silent.js", "console.log(1);"),
            ("typo.js", "\n// needs: blokcs\n//> 1"),
            ("empty/notes.txt", ""),
        ]);
        project.run(&["conformance", "silent.js"]).assert(2, &["expects nothing"]);
        project.run(&["conformance", "typo.js"]).assert(2, &["blokcs", "typo.js:2"]);
        project.run(&["conformance", "empty"]).assert(2, &["no .js or .ts file"]);
        project.run(&["conformance", "absent"]).assert(2, &["absent"]);
    }
}
