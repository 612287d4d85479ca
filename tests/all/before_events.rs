//! Every before-event, from one table: pass, veto, each replacement, forbidden writes, filters.

use beforehand::actions::*;
use beforehand::host::catalog::EffectType;
use beforehand::host::*;
use beforehand::pipeline::{Outcome, Status};

use crate::action_scene::{GAP, STONE, Scene, block};

struct Row {
    event: &'static str,
    act: fn(&mut Scene) -> Outcome,
    /// Describes the part of the world that the action changes.
    state: fn(&mut Scene, &Outcome) -> String,
    /// The state after a veto, if there can be one.
    vetoed: Option<&'static str>,
    committed: &'static str,
    /// Expressions over the before-event `e`, and what they print.
    before: (&'static str, &'static str),
    /// Likewise for the after-event.
    after: (&'static str, &'static str),
    read_only: &'static str,
    /// A slot, a value for it, and the state that results.
    replacements: &'static [(&'static str, &'static str, &'static str)],
    /// Options that admit the event, and options that do not.
    filters: &'static [(&'static str, &'static str)],
}

fn health(scene: &mut Scene, _: &Outcome) -> String {
    scene.game.health(scene.cow).to_string()
}

/// For actions whose commit only announces them.
fn status(_: &mut Scene, outcome: &Outcome) -> String {
    outcome.status().to_string()
}

fn presence(scene: &Scene, id: EntityId) -> String {
    if scene.game.world.entity(id).is_some() { "here" } else { "gone" }.to_owned()
}

fn hand(scene: &Scene) -> String {
    let held = scene.held().unwrap();
    format!("{} {}", held.kind.id(), held.details().damage)
}

const SPEED: Effect =
    Effect { kind: EffectType::SPEED, amplifier: 1, duration: 100, show_particles: true };
const COW: (&str, &str) =
    ("{ entityFilter: { type: 'cow' } }", "{ entityFilter: { type: 'pig' } }");

const ROWS: &[Row] = &[
    Row {
        event: "chatSend",
        act: |scene| scene.act(|scene| Chat::new(scene.alex, "hi")),
        state: |scene, _| {
            let bo = Audience::Entity(scene.bo);
            let line = |cue: &Cue| format!("{} (to Bo: {})", cue.text(), cue.audience == bo);
            scene.game.world.take_cues().iter().map(line).collect()
        },
        vetoed: Some(""),
        committed: "<Alex> hi (to Bo: false)",
        before: ("e.sender.name, e.message, e.targets", "Alex hi undefined"),
        after: ("e.sender.name, e.message, e.targets", "Alex hi undefined"),
        read_only: "message",
        replacements: &[("targets", "[named('Bo')]", "<Alex> hi (to Bo: true)")],
        filters: &[],
    },
    Row {
        event: "effectAdd",
        act: |scene| scene.act(|scene| AddEffect { target: scene.cow, effect: SPEED }),
        state: |scene, _| {
            let effect = scene.game.world.effect(scene.cow, EffectType::SPEED);
            format!("{:?}", effect.map(|effect| effect.duration))
        },
        vetoed: Some("None"),
        committed: "Some(100)",
        before: ("e.entity.typeId, e.effectType, e.duration", "minecraft:cow Speed II 100"),
        after: ("e.entity.typeId, e.effect.amplifier", "minecraft:cow 1"),
        read_only: "entity",
        replacements: &[("duration", "7", "Some(7)")],
        filters: &[],
    },
    Row {
        event: "entityHeal",
        act: |scene| scene.act(|scene| Heal::new(scene.cow, 2.0, HealCause::Heal)),
        state: health,
        vetoed: Some("4"),
        committed: "6",
        before: ("e.healedEntity.typeId, e.healing, e.healSource.cause", "minecraft:cow 2 Heal"),
        after: ("e.healedEntity.typeId, e.healing, e.healSource.cause", "minecraft:cow 2 Heal"),
        read_only: "healSource",
        replacements: &[("healing", "0.5", "4.5"), ("healing", "99", "10"), ("healing", "-3", "4")],
        filters: &[COW, ("{ allowedHealCauses: ['Heal'] }", "{ allowedHealCauses: ['SelfHeal'] }")],
    },
    Row {
        event: "entityHurt",
        act: |scene| scene.act(|scene| Hurt::new(scene.cow, 3.0, DamageCause::Fall)),
        state: health,
        vetoed: Some("4"),
        committed: "1",
        before: ("e.hurtEntity.typeId, e.damage, e.damageSource.cause", "minecraft:cow 3 fall"),
        after: ("e.hurtEntity.typeId, e.damage, e.damageSource.cause", "minecraft:cow 3 fall"),
        read_only: "hurtEntity",
        replacements: &[("damage", "0.5", "3.5")],
        filters: &[COW, ("{ allowedDamageCauses: ['fall'] }", "{ allowedDamageCauses: ['lava'] }")],
    },
    Row {
        event: "entityItemPickup",
        act: |scene| scene.act(|scene| PickUpItem::new(scene.alex, scene.apples)),
        state: |scene, _| {
            let taken = scene.game.world.stack(ContainerId::Entity(scene.alex), 1);
            format!("{} {:?}", presence(scene, scene.apples), taken.map(|stack| stack.amount))
        },
        vetoed: Some("here None"),
        committed: "gone Some(3)",
        before: ("e.entity.name, e.item.typeId", "Alex minecraft:item"),
        after: ("e.entity.name, e.items[0].typeId, e.items[0].amount", "Alex minecraft:apple 3"),
        read_only: "item",
        replacements: &[],
        filters: &[
            ("{ entityFilter: { name: 'Alex' } }", "{ entityFilter: { name: 'Bo' } }"),
            (
                "{ itemFilter: { includeTypes: ['apple'] } }",
                "{ itemFilter: { includeTypes: ['egg'] } }",
            ),
        ],
    },
    Row {
        event: "entityRemove",
        act: |scene| scene.act(|scene| Remove { entity: scene.cow }),
        state: |scene, _| presence(scene, scene.cow),
        vetoed: None,
        committed: "gone",
        before: ("e.removedEntity.typeId, e.removedEntity.isValid", "minecraft:cow true"),
        after: ("e.typeId", "minecraft:cow"),
        read_only: "removedEntity",
        replacements: &[],
        filters: &[],
    },
    Row {
        event: "entityTamed",
        act: |scene| scene.act(|scene| Tame::new(scene.alex, scene.cow)),
        state: |scene, _| {
            let (world, cow) = (&scene.game.world, scene.cow);
            let is_alexs = world.link(cow, Link::Owner) == Some(scene.alex);
            format!("{} {is_alexs}", world.flag(cow, Flag::Tamed))
        },
        vetoed: Some("false false"),
        committed: "true true",
        before: ("e.entity.typeId, e.tamingEntity.name", "minecraft:cow Alex"),
        after: ("e.entity.typeId, e.tamingEntity.name", "minecraft:cow Alex"),
        read_only: "tamingEntity",
        replacements: &[],
        filters: &[
            COW,
            ("{ tamingEntityFilter: { name: 'Alex' } }", "{ tamingEntityFilter: { name: 'Bo' } }"),
        ],
    },
    Row {
        event: "explosion",
        act: |scene| scene.act(|_| Explosion::new(STONE.dimension, STONE.pos.center(), 4.0)),
        state: |scene, _| scene.block_id(STONE),
        vetoed: Some("minecraft:stone"),
        committed: "minecraft:air",
        before: (
            "e.dimension.id, e.source, e.getImpactedBlocks().length",
            "minecraft:overworld undefined 1",
        ),
        after: ("e.getImpactedBlocks()[0].typeId", "minecraft:air"),
        read_only: "dimension",
        replacements: &[("impactedBlocks", "[]", "minecraft:stone")],
        filters: &[],
    },
    Row {
        event: "itemUse",
        act: |scene| scene.act(|scene| UseItem::new(scene.alex)),
        state: |scene, outcome| format!("{} {}", outcome.status(), hand(scene)),
        vetoed: Some("vetoed minecraft:diamond_pickaxe 0"),
        committed: "committed minecraft:diamond_pickaxe 0",
        before: ("e.source.name, e.itemStack.typeId", "Alex minecraft:diamond_pickaxe"),
        after: ("e.source.name, e.itemStack.typeId", "Alex minecraft:diamond_pickaxe"),
        read_only: "source",
        replacements: &[("itemStack", "new mc.ItemStack('stick')", "committed minecraft:stick 0")],
        filters: &[],
    },
    Row {
        event: "playerBreakBlock",
        act: |scene| scene.act(|scene| BreakBlock::new(scene.alex, STONE)),
        state: |scene, _| {
            format!("{} {} {:?}", scene.block_id(STONE), hand(scene), scene.dropped())
        },
        vetoed: Some("minecraft:stone minecraft:diamond_pickaxe 0 []"),
        committed: r#"minecraft:air minecraft:diamond_pickaxe 1 ["minecraft:cobblestone"]"#,
        before: (
            "e.player.name, e.block.typeId, e.dimension.id, e.itemStack.typeId",
            "Alex minecraft:stone minecraft:overworld minecraft:diamond_pickaxe",
        ),
        after: (
            "e.player.name, e.block.typeId, e.dimension.id, e.brokenBlockPermutation.type.id, \
             ...[e.itemStackBeforeBreak, e.itemStackAfterBreak].map((s) => s.getComponent('durability').damage)",
            "Alex minecraft:air minecraft:overworld minecraft:stone 0 1",
        ),
        read_only: "block",
        replacements: &[(
            "itemStack",
            "new mc.ItemStack('iron_sword')",
            "minecraft:air minecraft:iron_sword 2 []",
        )],
        filters: &[("{ blockTypes: ['minecraft:stone'] }", "{ blockTypes: ['minecraft:air'] }")],
    },
    Row {
        event: "playerGameModeChange",
        act: |scene| scene.act(|scene| ChangeGameMode::new(scene.alex, GameMode::Creative)),
        state: |scene, _| format!("{:?}", scene.game.world.game_mode(scene.alex).unwrap()),
        vetoed: Some("Survival"),
        committed: "Creative",
        before: ("e.player.name, e.fromGameMode, e.toGameMode", "Alex Survival Creative"),
        after: ("e.player.name, e.fromGameMode, e.toGameMode", "Alex Survival Creative"),
        read_only: "fromGameMode",
        replacements: &[("toGameMode", "'Adventure'", "Adventure")],
        filters: &[],
    },
    Row {
        event: "playerInteractWithBlock",
        act: |scene| {
            scene.act(|scene| InteractWithBlock::new(scene.alex, STONE).on(Direction::West))
        },
        state: status,
        vetoed: Some("vetoed"),
        committed: "committed",
        before: (
            "e.player.name, e.block.x, e.blockFace, e.faceLocation.x, e.isFirstEvent, e.itemStack.amount",
            "Alex 2 West 0 true 1",
        ),
        after: (
            "e.player.name, e.block.x, e.blockFace, e.faceLocation.y, e.isFirstEvent, \
             e.itemStack.amount, e.beforeItemStack.amount",
            "Alex 2 West 0.5 true 1 1",
        ),
        read_only: "itemStack",
        replacements: &[],
        filters: &[],
    },
    Row {
        event: "playerInteractWithEntity",
        act: |scene| scene.act(|scene| InteractWithEntity::new(scene.bo, scene.cow)),
        state: status,
        vetoed: Some("vetoed"),
        committed: "committed",
        before: ("e.player.name, e.target.typeId, e.itemStack", "Bo minecraft:cow undefined"),
        after: ("e.player.name, e.target.typeId, e.beforeItemStack", "Bo minecraft:cow undefined"),
        read_only: "target",
        replacements: &[],
        filters: &[],
    },
    Row {
        event: "playerLeave",
        act: |scene| scene.act(|scene| Leave::new(scene.alex)),
        state: |scene, _| presence(scene, scene.alex),
        vetoed: None,
        committed: "gone",
        before: ("e.player.name, system.currentTick", "Alex 0"),
        after: (
            "e.playerName, world.getEntity(e.playerId), system.currentTick",
            "Alex undefined 1",
        ),
        read_only: "player",
        replacements: &[],
        filters: &[],
    },
    Row {
        event: "playerPlaceBlock",
        act: |scene| scene.act(|scene| PlaceBlock::new(scene.alex, GAP, block("glass"))),
        state: |scene, _| scene.block_id(GAP),
        vetoed: Some("minecraft:air"),
        committed: "minecraft:glass",
        before: (
            "e.player.name, e.block.typeId, e.face, e.faceLocation.y, e.permutationToPlace.type.id",
            "Alex minecraft:air Up 1 minecraft:glass",
        ),
        after: (
            "e.player.name, e.block.typeId, e.dimension.id",
            "Alex minecraft:glass minecraft:overworld",
        ),
        read_only: "permutationToPlace",
        replacements: &[],
        filters: &[("{ blockTypes: ['minecraft:glass'] }", "{ blockTypes: ['minecraft:air'] }")],
    },
    Row {
        event: "weatherChange",
        act: |scene| {
            let rain = ChangeWeather::new(DimensionId::OVERWORLD, Weather::Rain);
            scene.game.perform(ChangeWeather { duration: Some(50), ..rain })
        },
        // The weather now, and five ticks later.
        state: |scene, _| {
            let mut later = scene.game.world.clone();
            let ended: usize =
                (0..5).map(|_| later.settings_mut().unwrap().take_ended_weather().len()).sum();
            format!("{:?} {ended}", later.settings().unwrap().weather(DimensionId::OVERWORLD))
        },
        vetoed: Some("Clear 0"),
        committed: "Rain 0",
        before: ("e.previousWeather, e.newWeather, e.duration", "Clear Rain 50"),
        after: ("e.dimension, e.previousWeather, e.newWeather", "overworld Clear Rain"),
        read_only: "previousWeather",
        replacements: &[("newWeather", "'Thunder'", "Thunder 0"), ("duration", "5", "Rain 1")],
        filters: &[],
    },
    Row {
        event: "worldClockOnRestart",
        act: |scene| {
            let clocks = scene.game.world.clocks_mut().unwrap();
            let mut clock = Clock::overworld();
            (clock.time, clock.is_paused) = (i32::MAX, true);
            clocks.set_clock(clock);
            scene.game.perform(RestartClock::new(Clock::OVERWORLD))
        },
        state: |scene, _| scene.game.world.clocks().unwrap().all()[0].time.to_string(),
        vetoed: Some("2147483647"),
        committed: "0",
        before: ("e.clock === world.getClock('minecraft:overworld'), e.newTime", "true 0"),
        after: ("e.clock.name, e.clock.time", "minecraft:overworld 0"),
        read_only: "clock",
        replacements: &[("newTime", "6000", "6000")],
        filters: &[("{ clock: 'minecraft:overworld' }", "{ clock: 'town:bell' }")],
    },
];

impl Row {
    fn after_event(&self) -> &'static str {
        if self.event == "worldClockOnRestart" { "worldClockOnTimeModified" } else { self.event }
    }

    /// `body` as a listener and as a guard.
    fn both_styles(&self, listener: &str, guard: &str, options: &str) -> [String; 2] {
        let (event, comma) = (self.event, if options.is_empty() { "" } else { "," });
        [
            format!("world.beforeEvents.{event}.subscribe((e) => {{ {listener} }}, {options});"),
            format!("guard('{event}', {options}{comma} (e) => {{ {guard} }});"),
        ]
    }

    /// The action's status, the state that it leaves, and the console after a tick.
    fn run(&self, script: &str) -> (Status, String, Vec<String>) {
        let (event, (fields, _)) = (self.after_event(), self.after);
        let observer = format!("world.afterEvents.{event}.subscribe((e) => log({fields}));");
        let mut scene = Scene::new(&format!("{script} {observer}"));
        let outcome = (self.act)(&mut scene);
        let state = (self.state)(&mut scene, &outcome);
        (outcome.status(), state, scene.heard())
    }

    #[track_caller]
    fn assert_commits(&self, script: &str, lines: &[&str]) {
        let lines = lines.iter().chain([&self.after.1]).map(|line| (*line).to_owned()).collect();
        let expected = (Status::Committed, self.committed.to_owned(), lines);
        assert_eq!(self.run(script), expected, "{script}");
    }
}

#[test]
fn the_table_has_every_before_event_of_the_world() {
    let game = Scene::new("for (const name in world.beforeEvents) log(name)").game;
    let mut declared = game.console();
    declared.sort();
    assert_eq!(declared, ROWS.iter().map(|row| row.event).collect::<Vec<_>>());
}

#[test]
fn a_pass_commits_and_raises_the_after_event() {
    for row in ROWS {
        let body = format!("log({})", row.before.0);
        for script in row.both_styles(&body, &body, "") {
            row.assert_commits(&script, &[row.before.1]);
        }
    }
}

#[test]
fn a_veto_leaves_the_world_alone_and_raises_nothing() {
    for (row, vetoed) in ROWS.iter().filter_map(|row| Some((row, row.vetoed?))) {
        for script in row.both_styles("e.cancel = true", "return veto('no')", "") {
            assert_eq!(row.run(&script), (Status::Vetoed, vetoed.to_owned(), vec![]), "{script}");
        }
    }
}

#[test]
fn what_can_only_be_watched_goes_on() {
    for row in ROWS.iter().filter(|row| row.vetoed.is_none()) {
        let [listener, guard] = row.both_styles("e.cancel = true", "return veto('no')", "");
        row.assert_commits(&listener, &[]);
        let mut scene = Scene::new(&guard);
        assert_eq!((row.act)(&mut scene).status(), Status::Committed);
        assert_eq!(scene.game.errors().len(), 1, "{guard}");
    }
}

#[test]
fn each_replacement_reaches_the_world() {
    for row in ROWS {
        for (slot, value, expected) in row.replacements {
            let write = match *slot {
                "impactedBlocks" => format!("e.setImpactedBlocks({value})"),
                _ => format!("e.{slot} = {value}"),
            };
            for script in row.both_styles(&write, &format!("return {{ {slot}: set({value}) }}"), "")
            {
                let mut scene = Scene::new(&script);
                let outcome = (row.act)(&mut scene);
                assert_eq!((row.state)(&mut scene, &outcome), *expected, "{script}");
                assert_eq!(scene.game.console(), [""; 0]);
            }
        }
    }
}

#[test]
fn forbidden_writes_throw_and_change_nothing() {
    let attempt = |write: &str| format!("try {{ {write} }} catch (error) {{ log(error.name) }}");
    for row in ROWS {
        let mut writes = vec![
            ("world.setTimeOfDay(1)".to_owned(), "ReferenceError"),
            (format!("e.{0} = e.{0}", row.read_only), "TypeError"),
        ];
        let assignable = row.replacements.iter().filter(|(slot, ..)| *slot != "impactedBlocks");
        writes.extend(assignable.map(|(slot, ..)| (format!("e.{slot} = true"), "TypeError")));
        for (write, error) in writes {
            for script in row.both_styles(&attempt(&write), &attempt(&write), "") {
                row.assert_commits(&script, &[error]);
            }
        }
    }
}

#[test]
fn options_choose_who_hears_before_and_after() {
    for row in ROWS {
        for (options, count) in row.filters.iter().flat_map(|(yes, no)| [(yes, 1), (no, 0)]) {
            let after = format!(
                "world.afterEvents.{}.subscribe(() => {{ log('heard') }}, {options});",
                row.after_event()
            );
            let [listener, guard] = row.both_styles("log('heard')", "log('heard')", options);
            for script in [listener, guard, after] {
                let lines = row.run(&script).2;
                assert_eq!(lines.iter().filter(|line| *line == "heard").count(), count, "{script}");
            }
        }
    }
}

#[test]
fn each_example_in_the_manual_runs_and_has_an_effect() {
    let manual = include_str!("../../docs/reference/events.md").replace('\r', "");
    for row in ROWS {
        let (_, section) = manual.split_once(&format!("### {}\n", row.event)).expect(row.event);
        let (example, _) = section.split_once("```js").unwrap().1.split_once("```").unwrap();
        let [plain, changed] = ["", example].map(|script| {
            let mut scene =
                Scene::new(&format!("const {{ BlockPermutation, ItemStack }} = mc; {script}"));
            let outcome = (row.act)(&mut scene).to_string();
            assert_eq!((scene.heard(), scene.game.warnings().len()), (vec![], 0), "{example}");
            (outcome, scene.game.world)
        });
        assert!(plain != changed, "{example}");
    }
}
