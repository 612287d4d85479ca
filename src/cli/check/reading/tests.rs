use super::{Finding, findings};
use crate::{ApiVersion, ErrorKind, Pack};

const IMPORTS: &str =
    "import { world, system, Player, Entity, ItemStack } from '@minecraft/server';";
const MARK: &str = "// !";

/// Reads the files as a pack, and requires a finding on each marked line and on no other.
#[track_caller]
fn read_files(api: ApiVersion, files: &[(&str, &str)]) -> Vec<Finding> {
    let sources =
        files.iter().map(|(name, code)| (format!("src/{name}"), format!("{IMPORTS}{code}")));
    let found = findings(&Pack::from_files("test", sources).unwrap().with_api(api)).unwrap();
    let places: Vec<_> = found.iter().map(|f| f.error.location().unwrap().to_string()).collect();
    let mut marked = Vec::new();
    for (name, code) in files {
        let lines = (1..).zip(code.lines()).filter(|(_, line)| line.ends_with(MARK));
        marked.extend(lines.map(|(number, _)| format!("src/{name}:{number}")));
    }
    assert_eq!(places, marked);
    found
}

#[track_caller]
fn read(code: &str) -> Vec<Finding> {
    read_files(ApiVersion::Stable, &[("main.ts", code)])
}

#[test]
fn a_finding_has_its_event_its_call_chain_and_its_fix() {
    let found = read_files(
        ApiVersion::Stable,
        &[
            ("hud.ts", "export default (who) =>\n who.onScreenDisplay.setActionBar('no'); // !"),
            ("index.ts", "export { default as warn } from './hud';"),
            (
                "main.ts",
                "import * as hud from './index';
                world.beforeEvents.playerBreakBlock.subscribe(onBreak);
                function onBreak({ player }) { hud.warn(player); }",
            ),
        ],
    );
    let Finding { error, event, .. } = &found[0];
    assert_eq!((error.kind(), event.as_deref()), (ErrorKind::Privilege, Some("playerBreakBlock")));
    assert_eq!(
        error.message(),
        "ScreenDisplay.setActionBar() cannot be used in restricted execution, during playerBreakBlock"
    );
    let callers: Vec<_> = error.callers().iter().map(ToString::to_string).collect();
    assert_eq!(callers, ["src/main.ts:3", "src/main.ts:2"]);
    assert!(error.hint().unwrap().contains("system.run"));
}

#[test]
fn receivers_are_inferred_not_matched_by_name() {
    read(
        "const notes = { addTag() {} };
        function tag(player: Player) { player.addTag('a'); } // !
        world.beforeEvents.entityHurt.subscribe((event) => {
            notes.addTag('a');
            mystery().addTag('a');
            tag(mystery());
            event.hurtEntity.getComponent('minecraft:health')?.setCurrentValue(1); // !
            event.damageSource.damagingEntity!.nameTag = 'a'; // !
            world.getPlayers().filter((p) => p.isSneaking).forEach((p) => p.kill()); // !
            for (const player of world.getAllPlayers()) player.playSound('a'); // !
            event.hurtEntity.setDynamicProperty('allowed', new ItemStack('a').typeId);
        });",
    );
}

#[test]
fn deferred_work_is_not_reported() {
    read(
        "const later = (work) => system.run(work);
        const perhaps = (work, { defer }) => { if (defer) later(work); else work(); };
        function* job(player) { player.kill(); }
        async function slow(player) { await system.waitTicks(1); player.kill(); }
        world.beforeEvents.itemUse.subscribe(({ source }) => {
            later(() => source.kill());
            system.runJob(job(source));
            slow(source);
            mystery(() => source.kill());
            Promise.resolve().then(() => source.kill());
            perhaps(() => source.kill(), { defer: true });
            try { source.kill(); } catch { system.run(() => source.kill()); }
            perhaps(() => source.kill(), {}); // !
            new Promise(() => source.kill()); // !
            try { source.kill(); } catch {} // !
        });",
    );
}

#[test]
fn flags_hide_a_branch_only_when_they_cannot_change() {
    read(
        "const DEBUG = false;
        const config = { strict: false };
        let armed = false;
        export const arm = () => { armed = true; };
        function scan() { if (a) return { late: false }; if (b) return { late: true }; return { late: false }; }
        world.beforeEvents.itemUse.subscribe(({ source }) => {
            if (DEBUG) source.kill();
            if (armed) source.kill(); // !
            if (config.strict) source.kill(); // !
            if (scan().late) source.kill(); // !
        });",
    );
}

#[test]
fn early_execution_is_the_top_level_and_startup() {
    read(
        "let ready = false;
        world.afterEvents.worldLoad.subscribe(() => { ready = true; world.getDay(); });
        function day() { if (ready) world.getDay(); }
        function unused() { world.getDay(); }
        day();
        class Store { board = world.scoreboard; } // !
        new Store();
        system.beforeEvents.startup.subscribe(() => world.sendMessage('a')); // !
        await system.waitTicks(1);
        world.getDay();",
    );
}

#[test]
fn classes_and_patched_prototypes_are_followed() {
    read(
        "Player.prototype.punish = function () { this.kill(); }; // !
        Object.defineProperty(Entity.prototype, 'coins', { set(n) { this.addTag(n); } }); // !
        const removeTag = Entity.prototype.removeTag;
        Entity.prototype.removeTag = function (tag) { system.run(() => removeTag.call(this, tag)); };
        class Rule {
            constructor(private signal) { this.listener = this.handle.bind(this); }
            enable() { this.signal.subscribe(this.listener); }
            handle(event) { event.source.clearVelocity(); } // !
        }
        class Strict extends Rule {
            constructor() { super(world.beforeEvents.itemUse); }
            handle(event) { super.handle(event); this.#act(event.source); }
            #act(player) { player.punish(); player.coins = 1; player.removeTag('a'); }
        }
        export const rule = new Strict();",
    );
}

#[test]
fn commands_components_and_guards_are_restricted() {
    read(
        "import { guard } from 'beforehand';
        const commands = new Map();
        commands.set('a', { run: (who) => who.kill() }); // !
        commands.set('b', { run: (who) => who.addTag('b') }); // !
        system.beforeEvents.startup.subscribe((event) => {
            for (const [name, command] of commands)
                event.customCommandRegistry.registerCommand({ name }, (o) => command.run(o.sourceEntity));
            event.blockComponentRegistry.registerCustomComponent('a:b', {
                beforeOnPlayerPlace(e) { e.block.setType('air'); }, // !
                onPlace(e) { e.block.setType('air'); },
            });
        });
        guard('entityHurt', { priority: 1 }, (event) => { event.hurtEntity.kill(); }); // !
        guard('mobSplit', () => world.setTimeOfDay(1)); // !",
    );
}

#[test]
fn an_emitter_s_listeners_get_only_their_own_events() {
    read(
        "const listeners = {};
        const on = (name, listener) => { listeners[name] ??= []; listeners[name].push(listener); };
        const emit = (name, event) => listeners[name].forEach((listener) => listener(event));
        on('before', (event) => event.player.kill()); // !
        on('after', (event) => event.player.kill());
        world.beforeEvents.playerBreakBlock.subscribe((event) => emit('before', event));
        world.afterEvents.playerBreakBlock.subscribe((event) => emit('after', event));",
    );
}

#[test]
fn writes_after_the_event_are_late() {
    let found = read(
        "world.beforeEvents.entityHurt.subscribe(async (event) => {
            if (event.damage > 5) { await system.waitTicks(1); return; }
            event.cancel = true;
            mystery(() => { event.cancel = true; });
            system.run(() => { event.damage = 1; }); // !
            await system.waitTicks(1);
            event.cancel = true; // !
        });",
    );
    assert!(found.iter().all(|finding| finding.error.kind() == ErrorKind::LateWrite));
    assert_eq!(found[1].event.as_deref(), Some("entityHurt"));
}

#[test]
fn beta_names_are_reported_unless_probed_for() {
    let code = "
        import { WatchdogTerminateReason, ChatSendBeforeEvent } from '@minecraft/server'; // !
        const listener = (event: ChatSendBeforeEvent) => [WatchdogTerminateReason];
        world.beforeEvents.chatSend.subscribe(listener); // !
        world.beforeEvents.chatSend?.subscribe(listener); // !
        if (world.beforeEvents.chatSend) world.beforeEvents.chatSend.subscribe(listener);
        if ('chatSend' in world.beforeEvents) world.beforeEvents.chatSend.subscribe(listener);
        try { world.beforeEvents.chatSend.subscribe(listener); } catch {}";
    assert!(
        read(code)[1].error.message().starts_with("WorldBeforeEvents.chatSend is only in the beta")
    );
    read_files(ApiVersion::Beta, &[("main.ts", &code.replace(MARK, ""))]);
}

#[test]
fn a_pack_with_a_manifest_may_not_import_beforehand() {
    let manifest = r#"{"header": {"uuid": "a"}, "modules": [{"type": "script"}]}"#;
    let files = [("manifest.json", manifest), ("src/main.js", "\nimport 'beforehand';")];
    let found = findings(&Pack::from_files("test", files).unwrap()).unwrap();
    assert!(found[0].error.to_string().starts_with("src/main.js:2: the game has no module"));
}

#[test]
fn tangled_scripts_are_read_to_the_end() {
    let doubling: String = (0..60)
        .map(|n| format!("function f{n}(a) {{ f{0}({{ a, f{n} }}); f{0}([a]); }}", n + 1))
        .collect();
    let long_chain: String =
        (0..3000).map(|n| format!("function g{n}() {{ g{}(); }}", n + 1)).collect();
    read(&format!(
        "{doubling} {long_chain} f0(world); g0();
        class Tree {{ left = new Tree(); right = new Tree(); }} new Tree();
        function tick() {{ system.run(() => tick()); }} tick();
        const ring = []; ring.push(ring); ring.forEach((item) => item.forEach(tick));
        world.getDay(); {MARK}"
    ));
}

#[test]
fn names_that_no_version_has_are_reported_unless_the_pack_adds_them() {
    let found = read(
        "world.afterEvents.blockBroke?.subscribe(() => {}); // !
        Object.assign(mystery(), { greet() {} });
        world.afterEvents.playerSpawn.subscribe(({ player }) => {
            world.getPlayer(player.id); // !
            player.sendMesage('a'); // !
            player.greet();
            if (player.wave) player.wave();
            player.visits ??= [];
            player.visits.push(player.toString());
        });",
    );
    assert_eq!(found.iter().map(|it| it.is_harmless).collect::<Vec<_>>(), [true, false, false]);
    assert_eq!(found[2].error.hint(), Some("the nearest name is `sendMessage`"));
}

#[test]
fn an_earlier_has_rules_out_the_branch_for_a_missing_key() {
    read(
        "const [seen, other] = [new Map(), new Set()];
        const isSeen = (player) => seen.has(player.id);
        function get(player) { if (!seen.has(player.id)) player.addTag('new'); }
        function getOther(player) { if (!other.has(player.id)) player.addTag('new'); } // !
        function getLater(player) { if (!seen.has(player.id)) player.addTag('new'); } // !
        const { itemUse } = world.beforeEvents;
        itemUse.subscribe(({ source }) => { if (!source || !isSeen(source)) return; get(source); getOther(source); });
        itemUse.subscribe(({ source }) => { if (isSeen(source)) get(source); getLater(source); });
        itemUse.subscribe(({ source }) => seen.has(source.id) && get(source));",
    );
}

#[test]
fn a_dynamic_import_that_would_fail_is_reported() {
    read_files(
        ApiVersion::Stable,
        &[
            ("broken.ts", "let let; // !"),
            ("main.ts", "export const later = () => import('./broken');"),
        ],
    );
}
