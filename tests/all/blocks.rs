//! Blocks, volumes, rays, ticking areas and dimensions.

use beforehand::host::catalog::Permutation;
use beforehand::host::*;
use beforehand::{ApiVersion, Bridge};

use crate::support::{Game, pack};

fn run(script: &str) -> Vec<String> {
    Game::with_alex().run(script)
}

#[test]
fn a_block_keeps_what_it_holds_until_its_type_changes() {
    let lines = run("const block = overworld.getBlock(at(0, 70, 0));
         block.setType('chest'); block.setWaterlogged(true);
         const held = block.getComponent('inventory'), count = () => held.container.emptySlotsCount;
         held.container.addItem(new mc.ItemStack('egg'));
         block.setPermutation(block.permutation.withState('minecraft:cardinal_direction', 'east'));
         log(count(), block.isWaterlogged, held.isValid, held.block.y);
         block.setType('stone'); log(block.isWaterlogged, held.isValid, fails(count));
         block.setType('chest'); log(count());");
    let gone = "false false Error: Failed to get property 'container'.";
    assert_eq!(lines, ["26 true true 70", gone, "27"]);
}

#[test]
fn signs_have_two_sides_and_cauldrons_a_level() {
    let lines = run("const block = overworld.getBlock(at(0, 70, 0));
         block.setType('wall_sign');
         const sign = block.getComponent('sign');
         sign.setText({ translate: 'a.b' }, 'Back'); sign.setTextDyeColor('Lime', 'Back');
         log(JSON.stringify([sign.getText(), sign.getText('Back'), sign.getRawText('Back'), sign.getTextDyeColor('Back')]));
         block.setType('cauldron');
         const [pot] = block.getComponents();
         pot.fillLevel = 4; pot.setFluidType('Lava');
         const undyed = pot.fluidColor.red; pot.fluidColor = { red: 0.5, green: 0, blue: 0, alpha: 1 };
         log(pot.fillLevel, pot.getFluidType(), block.permutation.getState('cauldron_liquid'), undyed, pot.fluidColor.red);");
    assert_eq!(
        lines,
        [r#"["",null,{"rawtext":[{"translate":"a.b"}]},"Lime"]"#, "4 Lava lava 0 0.5"]
    );
}

#[test]
fn types_are_shared_and_carry_their_names() {
    let lines = run("const of = id => mc.BlockPermutation.resolve(id), stone = of('stone');
         log(JSON.stringify([stone, stone.type]), mc.BlockTypes.getAll().includes(stone.type));
         log(['wheat', 'wall_sign', 'oak_double_slab'].map(id => of(id).getItemStack().typeId));
         log(mc.BlockStates.get('pillar_axis').validValues, overworld.getBiome(at(0, 0, 0)) === mc.BiomeTypes.get('plains'));");
    let key = r#""localizationKey":"tile.stone.stone.name""#;
    let expected = [
        &format!(r#"[{{{key}}},{{{key},"id":"minecraft:stone"}}] true"#),
        "minecraft:wheat_seeds,minecraft:oak_sign,minecraft:oak_slab",
        "y,x,z true",
    ];
    assert_eq!(lines, expected);
}

#[test]
fn light_comes_from_the_sky_and_from_blocks() {
    let seen = Game::with_alex().run(
        "const light = (x) => [overworld.getSkyLightLevel(at(x, 70, 0)), overworld.getLightLevel(at(x, 70, 0))];
        world.setTimeOfDay(6000); console.log(light(0));
        overworld.runCommand('fill -2 71 -2 2 71 2 stone'); console.log(light(0), light(2));
        world.setTimeOfDay(18000); console.log(light(9));
        overworld.setBlockType(at(9, 70, 0), 'torch'); console.log(light(9), light(6));
        overworld.runCommand('fill 5 69 -1 7 71 1 stone hollow'); console.log(light(6));",
    );
    assert_eq!(seen, ["15,15", "12,12 14,14", "15,4", "15,14 15,11", "0,0"]);
}

#[test]
fn rays_choose_what_stops_them() {
    let lines = run("['stone', 'glass', 'short_grass', 'water'].forEach((id, up) => overworld.setBlockType(at(0, 70 + up, 0), id));
         const below = options => overworld.getBlockBelow(at(0.5, 400, 0.5), options)?.y;
         log([{}, { includeLiquidBlocks: true }, { includePassableBlocks: false }, { includeTypes: ['stone'] }, { maxDistance: 9 }].map(below));
         log(overworld.getTopmostBlock({ x: 0, z: 0 }).y, overworld.getBlockAbove(at(0, 70, 0)).y);
         const from = (origin, way) => overworld.getBlockFromRay(origin, way, { maxDistance: 1e30 })?.face;
         log(from(at(0.5, 70.5, 9), at(0, 0, -3)), from(at(5, 90, 0), at(1, 0, 0)), from(at(5, 90, 0), at(0, 0, 0)));");
    assert_eq!(lines, ["72,73,71,70,", "71 70", "South undefined undefined"]);
}

#[test]
fn searches_rank_and_refuse_what_is_too_large() {
    let lines = run("const list = volume => [...volume.getBlockLocationIterator()].map(({ x }) => x);
         const row = new mc.BlockVolume(at(0, 70, 0), at(5, 70, 0));
         overworld.fillBlocks(new mc.ListBlockVolume([1, 2, 4].map(x => at(x, 70, 0))), mc.BlockTypes.get('oak_log'));
         log(list(overworld.getBlocks(row, { includeTags: ['log'], closest: 2, location: at(9, 70, 0) })));
         log(list(overworld.fillBlocks(row, 'oak_log')), row.getFarthest(2, at(0, 70, 0)).map(xyz));
         const vast = new mc.BlockVolume(at(-2e9, -2e9, -2e9), at(2e9, 2e9, 2e9));
         log([() => overworld.fillBlocks(vast, 'stone'), () => overworld.containsBlock(vast, {}), () => vast.getClosest(1, at(0, 0, 0))]
             .map(call => fails(call).split(':')[0]), vast.getBlockLocationIterator().next().done);");
    assert_eq!(lines, ["2,4", "0,3,5 5 70 0,4 70 0", "RangeError,RangeError,RangeError false"]);
}

#[test]
fn a_list_can_be_changed_while_it_is_walked() {
    let lines = run("const list = new mc.ListBlockVolume([at(0, 0, 0), at(1, 0, 0)]);
         for (const { x } of list.getBlockLocationIterator()) list.add([at(x + 2, 0, 0)]);
         list.translate(at(0, 5, 0));
         log(list.getCapacity(), xyz(list.getMax()), xyz(list.getSpan()));");
    assert_eq!(lines, ["4 3 5 0 4 1 1"]);
}

#[test]
fn the_center_of_a_bounding_box_rounds_up() {
    let script = "system.run(() => {
        const { createValid, getCenter, dilate } = mc.BlockBoundingBoxUtils;
        const box = createValid({ x: 3, y: 3, z: 3 }, { x: 0, y: 0, z: -0.9 });
        console.log(`${getCenter(box).z} ${dilate(box, { x: 1, y: 0, z: 0 }).min.x}`);
    });";
    assert_eq!(
        Game::with_packs([pack("main", script).with_api(ApiVersion::Beta)]).console(),
        ["2 -1"]
    );
}

#[test]
fn an_added_dimension_holds_blocks_and_entities() {
    let mut game = Game::with_alex();
    let register = "system.beforeEvents.startup.subscribe(e => e.dimensionRegistry.registerCustomDimension('sky:isles'));";
    game.load([pack("sky", register)]).unwrap();
    let lines = game.run("const isles = world.getDimension('sky:isles');
         isles.setBlockType(at(0, 300, 0), 'stone'); alex.teleport(at(0, 0, 0), { dimension: isles });
         log(isles.getBlock(at(0, 300, 0)).typeId, overworld.getBlock(at(0, 300, 0)).isAir, isles.getPlayers().length);
         log(mc.DimensionTypes.getAll().at(-1).typeId);");
    assert_eq!(lines, ["minecraft:stone true 1", "sky:isles"]);
}

/// A world of air that loads what it is asked to two ticks later, and nothing else.
#[derive(Default)]
struct Lazy {
    tick: u64,
    kept: Option<(BlockBox, u64)>,
}

impl World for Lazy {
    fn entity(&self, _: EntityId) -> Option<EntityInfo> {
        None
    }

    fn entities(&self, _: DimensionId, _: Option<Aabb>, _: &mut dyn FnMut(EntityId)) {}

    fn health(&self, _: EntityId) -> Option<Health> {
        None
    }

    fn blocks(&self) -> Option<&dyn Blocks> {
        Some(self)
    }
}

impl WorldMut for Lazy {
    fn set_health(&mut self, _: EntityId, _: Health) {}

    fn begin_tick(&mut self, tick: u64) {
        self.tick = tick;
    }

    fn blocks_mut(&mut self) -> Option<&mut dyn BlocksMut> {
        Some(self)
    }
}

impl Blocks for Lazy {
    fn block(&self, at: BlockAt) -> Option<Permutation> {
        self.kept.filter(|(area, from)| area.contains(at.pos) && self.tick >= *from)?;
        Some(Permutation::air())
    }
}

impl BlocksMut for Lazy {
    fn set_block(&mut self, _: BlockAt, _: Permutation) {}

    fn keep_loaded(&mut self, _: DimensionId, area: BlockBox, keep: bool) {
        self.kept = keep.then_some((area, self.tick + 2));
    }
}

#[test]
fn a_ticking_area_waits_for_the_host_to_load_it() {
    let script = "system.run(async () => {
        const dimension = world.getDimension('overworld'), areas = world.tickingAreaManager;
        const from = { x: -1, y: 0, z: 0 }, to = { x: 15, y: 0, z: 0 }, far = { x: 16, y: 0, z: 0 };
        const report = () => console.log(`${system.currentTick} ${dimension.isChunkLoaded(from)} ${dimension.getBlock(to)?.isAir}`);
        report();
        await areas.createTickingArea('farm', { dimension, from, to });
        report();
        const { isFullyLoaded, chunkCount, boundingBox } = areas.getTickingArea('farm');
        console.log(`${isFullyLoaded} ${chunkCount} ${boundingBox.min.x} ${boundingBox.max.z}`);
        try { dimension.fillBlocks(new mc.BlockVolume(from, far), 'stone'); } catch (error) { console.log(`${error}`); }
        try { areas.createTickingArea('all', { dimension, from, to: { x: 2e9, y: 0, z: 2e9 } }); } catch (error) { console.log(error.reason); }
        areas.removeAllTickingAreas();
        report();
    });";
    let (mut game, mut world) = (Game::empty(Bridge::builder()), Lazy::default());
    game.bridge.load(&mut world, [pack("main", script)]).unwrap();
    (0..4).for_each(|_| game.bridge.tick(&mut world));
    let expected = [
        "0 false undefined",
        "2 true true",
        "true 2 -16 15",
        "UnloadedChunksError: Block Volume contains (1) unloaded chunk(s) out of (3).",
        "OverChunkLimit",
        "2 false undefined",
    ];
    assert_eq!(game.console(), expected);
}

#[test]
fn a_kept_block_stays_where_it_is_while_thousands_of_others_come_and_go() {
    let lines = run("const kept = [];
         for (let x = 0; x < 5000; x++) {
           const block = overworld.getBlock(at(x, 70, 0));
           if (x % 7 === 0) kept.push(block);
         }
         log(kept.length, kept.filter((block, index) => block.location.x !== 7 * index).length);");
    assert_eq!(lines, ["715 0"]);
}
