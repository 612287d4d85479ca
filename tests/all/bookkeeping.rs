//! Tags, subscriptions and the byte count of properties, against the plain lists that they stand for.

use proptest::prelude::*;

use crate::support::{Game, seeded};

/// Each step adds or removes one of a few things, and then perhaps looks at them all.
fn steps() -> impl Strategy<Value = Vec<(bool, u8, bool)>> {
    prop::collection::vec((any::<bool>(), 0..12u8, prop::bool::weighted(0.2)), 0..120)
}

/// Plays `steps` in a pack that defines `add`, `remove` and `look`, and gives what `look` printed.
fn play(functions: &str, steps: &[(bool, u8, bool)]) -> Vec<String> {
    let step = |&(adds, thing, looks): &(bool, u8, bool)| {
        format!(
            "{}({thing}); {}",
            if adds { "add" } else { "remove" },
            if looks { "look();" } else { "" }
        )
    };
    let body: String = steps.iter().map(step).collect();
    let spawn = "world.getDimension('overworld').spawnEntity('cow', { x: 0, y: 64, z: 0 })";
    Game::new(&format!("system.run(() => {{ const cow = {spawn}; {functions}; {body} }})"))
        .console()
}

/// What is there at each look, in the order in which it was added.
fn expected(steps: &[(bool, u8, bool)], show: impl Fn(&[u8]) -> String) -> Vec<String> {
    let (mut things, mut looks) = (Vec::new(), Vec::new());
    for &(adds, thing, is_looked_at) in steps {
        if !adds {
            things.retain(|&other| other != thing);
        } else if !things.contains(&thing) {
            things.push(thing);
        }
        looks.extend(is_looked_at.then(|| show(&things)));
    }
    looks
}

fn joined(things: &[u8]) -> String {
    things.iter().map(u8::to_string).collect::<Vec<_>>().join(",")
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn tags_keep_their_order(steps in steps()) {
        let functions = "const add = (n) => cow.addTag(`${n}`), remove = (n) => cow.removeTag(`${n}`),
            look = () => console.log(cow.getTags().join())";
        prop_assert_eq!(play(functions, &steps), expected(&steps, joined));
    }

    #[test]
    fn subscribers_run_once_each_and_in_order(steps in steps()) {
        let functions = "const signal = world.beforeEvents.entityHurt, called = [];
            const listeners = Array.from({ length: 12 }, (_, n) => () => called.push(n));
            signal.subscribe((e) => { e.cancel = true });
            const add = (n) => signal.subscribe(listeners[n]), remove = (n) => signal.unsubscribe(listeners[n]);
            const look = () => { cow.applyDamage(1); console.log(called.splice(0).join()) }";
        prop_assert_eq!(play(functions, &steps), expected(&steps, joined));
    }

    #[test]
    fn the_byte_count_is_right_inside_a_before_event_and_after_it(steps in steps()) {
        // The writes of every other batch are made in a listener, where they are held back.
        let functions = "const batch = []; let inside, isHeld = false;
            const add = (n) => batch.push([n, 'x'.repeat(n)]), remove = (n) => batch.push([n]);
            const write = () => {
                for (const [n, text] of batch.splice(0)) cow.setDynamicProperty('abcdefghijkl'[n], text);
                inside = cow.getDynamicPropertyTotalByteCount();
            };
            world.beforeEvents.entityHurt.subscribe((e) => { write(); e.cancel = true });
            const look = () => {
                (isHeld = !isHeld) ? cow.applyDamage(1) : write();
                console.log(inside, cow.getDynamicPropertyTotalByteCount());
            }";
        let bytes = |things: &[u8]| {
            let total: usize = things.iter().map(|&length| usize::from(length) + 3).sum();
            format!("{total} {total}")
        };
        prop_assert_eq!(play(functions, &steps), expected(&steps, bytes));
    }
}
