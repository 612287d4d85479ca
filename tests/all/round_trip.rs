//! Plays at random, restarts, and finds the same world.

use beforehand::Sim;
use beforehand::host::CommandSource;
use proptest::prelude::*;

use crate::restart::shop;
use crate::support::{Game, seeded};

/// `play` makes one move for each of its numbers, and `look` prints all that those can change.
const STEPS: &str = "
    play(numbers) {
        const spot = (n) => at(n % 3, 64, 0), block = (n) => here().getBlock(spot(n));
        const someone = (n) => { const all = here().getEntities({ excludeTypes: ['item'] }); return all[n % all.length]; };
        const item = (n) => {
            const stack = new mc.ItemStack(['shop:wand', 'bow'][n % 2]);
            stack.nameTag = `item ${n}`;
            stack.setLore([`é ${n}`]);
            stack.setDynamicProperty('n', n / 7);
            return stack;
        };
        const moves = [
            (n) => here().spawnEntity(['cow', 'shop:clerk', 'slime'][n % 3], spot(n)),
            (n) => here().spawnEntity('shop:clerk', spot(n), { spawnEvent: 'promote' }),
            (n) => here().spawnItem(item(n), spot(n)),
            (n) => someone(n)?.remove(),
            (n) => someone(n)?.addTag(`tag${n}`),
            (n) => someone(n)?.applyDamage(n % 40),
            (n) => someone(n)?.addEffect(['speed', 'health_boost'][n % 2], 100 + n),
            (n) => someone(n)?.setOnFire(n),
            (n) => someone(n)?.setRotation({ x: n % 90, y: n }),
            (n) => someone(n)?.setDynamicProperty(`key${n % 3}`, at(n, 0.1, -n)),
            (n) => someone(n)?.getComponent('inventory')?.container.addItem(item(n)),
            (n) => world.setDynamicProperty(`key${n % 3}`, [n / 3, `${n}`, true, undefined][n % 4]),
            (n) => block(n).setType(['chest', 'oak_log', 'standing_sign', 'air'][n % 4]),
            (n) => block(n).setPermutation(mc.BlockPermutation.resolve('shop:lamp', { 'shop:color': ['red', 'blue'][n % 2] })),
            (n) => block(n).getComponent('inventory')?.container.addItem(item(n)),
            (n) => block(n).getComponent('sign')?.setText(`sign ${n}`),
            (n) => { store().delete(`a:s${n % 2}`); store().createFromWorld(`a:s${n % 2}`, here(), spot(0), spot(2)); },
            (n) => store().delete(`a:s${n % 2}`),
            (n) => { for (const line of ['objectives add o dummy', `players set p${n % 3} o ${n}`]) here().runCommand(`scoreboard ${line}`); },
            (n) => here().runCommand([`time set ${n}`, 'weather rain 500', 'gamerule pvp false', 'difficulty hard'][n % 4]),
            (n) => here().runCommand(`schedule delay add close ${20 + n % 20} append`),
            (n) => here().runCommand(`tickingarea add ${n} 0 0 ${n} 0 0`),
        ];
        for (const n of numbers.split(' ').map(Number)) moves[n % moves.length](Math.floor(n / moves.length));
    },
    closed: () => log('closed at', system.currentTick),
    look() {
        const show = (value) => log(JSON.stringify(value));
        const properties = (of) => of.getDynamicPropertyIds().map((id) => [id, of.getDynamicProperty(id)]);
        const item = (it) => it && [it.typeId, it.maxAmount, it.nameTag, it.getLore(), properties(it)];
        const items = (of) => { const all = of.getComponent('inventory')?.container; return all && Array.from({ length: all.size }, (_, i) => item(all.getItem(i))); };
        store().getWorldStructureIds().forEach((id, i) => store().place(id, here(), at(0, 65 + i, 0)));
        for (let i = 0; i < 9; i++) {
            const block = here().getBlock(at(i % 3, 64 + Math.floor(i / 3), 0));
            show([block.typeId, block.permutation.getAllStates(), items(block), block.getComponent('sign')?.getText()]);
        }
        for (const it of here().getEntities()) show([
            it.id, it.typeId, it.location, it.getRotation(), it.getTags(), properties(it), items(it), it.getProperty('shop:mood'),
            it.getEffects().map((effect) => [effect.typeId, effect.duration]), it.matches({ families: ['boss'] }),
            it.getComponent('health')?.currentValue, it.getComponent('health')?.effectiveMax,
            it.getComponent('onfire')?.onFireTicksRemaining, item(it.getComponent('item')?.itemStack),
        ]);
        show(world.scoreboard.getObjective('o')?.getScores().map(({ participant, score }) => [participant.id, score]));
        show([properties(world), system.currentTick, world.getAbsoluteTime(), world.gameRules.pvp, world.getDifficulty()]);
        show(here().runCommand('tickingarea list').successCount);
    },";

fn played(rounds: &[Vec<u16>]) -> Game {
    let mut game = Game::with_packs([shop(STEPS, ["red", "blue"])]);
    for numbers in rounds {
        let numbers: Vec<_> = numbers.iter().map(u16::to_string).collect();
        let line = format!("scriptevent step:play {}", numbers.join(" "));
        game.bridge.run_command(&mut game.world, &CommandSource::server(), &line).unwrap();
        game.tick(3);
    }
    game.console();
    game
}

/// All that a script finds now, in the next 60 ticks, and after those.
fn future(mut game: Game) -> Vec<String> {
    let mut seen = game.step("look");
    game.tick(60);
    seen.extend(game.step("look"));
    seen
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn a_restarted_world_goes_on_as_if_it_had_never_stopped(
        rounds in prop::collection::vec(prop::collection::vec(0..4000u16, 1..25), 1..5),
    ) {
        let game = played(&rounds);
        let copy = Sim::from_bytes(&game.world.to_bytes().unwrap(), game.bridge.catalog()).unwrap();
        prop_assert!(copy == game.world);
        let restarted = played(&rounds).restarted(&[shop(STEPS, ["red", "blue"])]);
        prop_assert_eq!(future(restarted), future(game));
    }
}
