//! What only scripts have: their own effects, and objects that outlive a callback.

use beforehand::actions::children::Listener;
use beforehand::pipeline::Status;

use super::*;

#[test]
fn packs_run_in_order_and_a_childs_properties_join_with_it() {
    let mut scene = Scene::new(
        "guard('mobSplit', ({ children, parent }) => {
           for (const child of children.getAll()) child.nameTag = parent.typeId;
           children.getAll()[0].setDynamicProperty('eldest', true);
         });
         world.afterEvents.entitySpawn.subscribe(({ entity }) => console.log(
           entity.nameTag, entity.getDynamicProperty('eldest'), entity.getComponent('variant').value));",
    );
    let later = "guard('mobSplit', ({ children }) => {
        const [first, second] = children.getAll();
        first.nameTag += `/${first.getDynamicPropertyIds().length}`;
        children.remove(second);
    });";
    scene.game.load([pack("later", later)]).unwrap();
    scene.split(0);
    scene.game.tick(1);
    assert_eq!(scene.game.console(), ["minecraft:slime/0 true 2", "minecraft:slime undefined 2"]);
}

#[test]
fn nothing_that_a_guard_keeps_reaches_the_children_later() {
    let mut scene = Scene::new(
        "let event, list, child;
         const probe = () => console.log(child.isValid, ...[() => list.length, () => (child.yaw = 9)]
           .map((use) => { try { return use(); } catch (error) { return `${error.name}:${error.reason}`; } }));
         guard('mobSplit', (own) => { event = own; list = own.children; [child] = list.getAll(); system.run(probe); });
         guard('mobSplit', probe);
         system.runTimeout(() => { try { event.children; } catch (error) { console.log(event.parent.typeId, error.reason); } }, 2);",
    );
    scene.split(0);
    scene.game.tick(2);
    let refused = "false PendingChildError:Expired PendingChildError:Expired";
    assert_eq!(scene.game.console(), [refused, refused, "minecraft:slime Expired"]);
    assert_eq!(scene.yaws(), YAWS);
}

#[test]
fn a_guard_can_neither_adopt_a_mob_of_the_world_nor_write_to_it() {
    let mut scene = Scene::new(
        "guard('mobSplit', ({ children, parent }) => {
           for (const use of [() => children.append(parent), () => children.append({}), () => parent.addTag('x')]) {
             try { use(); } catch (error) { console.log(error.name); }
           }
         });",
    );
    scene.split(0);
    assert_eq!(scene.game.console(), ["TypeError", "TypeError", "ReferenceError"]);
    assert_eq!(scene.yaws(), YAWS);
}

const OWN_EFFECTS: &str = "guard('mobSplit', () => {
    world.sendMessage('said');
    world.setDynamicProperty('count', 1);
    system.sendScriptEvent('test:sent', '');
    system.run(() => console.log('count', world.getDynamicProperty('count')));
    return veto();
});
system.afterEvents.scriptEventReceive.subscribe(() => console.log('received'));";

#[test]
fn a_veto_undoes_a_native_write_but_not_a_scripts_own_effects() {
    let mut scene = Scene::new(OWN_EFFECTS);
    scene.game.bridge.pipeline().listen::<Split>(Listener::new("writer", |birth| {
        birth.world_mut().map(|world| world.show(Cue::message(Audience::Everyone, "written")))
    }));
    assert_eq!(scene.split(0).status(), Status::Vetoed);
    scene.game.tick(1);
    assert_eq!(scene.cues(), ["said"]);
    assert_eq!(scene.game.console(), ["count 1", "received"]);
}

#[test]
fn an_abort_undoes_a_scripts_messages_but_not_its_tasks_and_properties() {
    let mut scene = Scene::new(OWN_EFFECTS);
    let split = dead_slime(&mut scene.game.world, 0);
    let mut outer = scene.game.bridge.transaction(&mut scene.game.world).unwrap();
    outer.transaction().unwrap().perform(split);
    outer.abort();
    scene.game.tick(1);
    assert_eq!((scene.cues(), scene.game.console()), (vec![], vec!["count 1".to_owned()]));
}
