use std::collections::HashSet;

use super::*;

fn block(id: &str) -> BlockType {
    BlockType::vanilla(id).unwrap()
}

fn item(id: &str) -> ItemType {
    ItemType::vanilla(id).unwrap()
}

#[test]
fn types_are_small_and_cross_threads() {
    fn size<T: Send + Sync + Clone + Eq + std::hash::Hash>() -> usize {
        size_of::<T>()
    }
    assert!(size::<Permutation>() <= 24);
    assert!(size::<BlockType>().max(size::<ItemType>()).max(size::<EntityType>()) <= 16);
    assert_eq!((size::<EffectType>(), size::<EnchantmentType>()), (1, 1));
}

#[test]
fn every_vanilla_type_is_found_with_and_without_its_namespace() {
    fn check<T: PartialEq + std::fmt::Debug, Id: AsRef<str>>(
        all: impl Iterator<Item = T>,
        id: fn(&T) -> Id,
        find: fn(&str) -> Option<T>,
    ) -> usize {
        assert_eq!(find("other:stone"), None);
        all.inspect(|entry| {
            let id = id(entry);
            assert_eq!(find(id.as_ref()).as_ref(), Some(entry));
            assert_eq!(find(id.as_ref().strip_prefix("minecraft:").unwrap()).as_ref(), Some(entry));
        })
        .count()
    }
    assert_eq!(check(BlockType::all(), BlockType::id, BlockType::vanilla), 1463);
    assert_eq!(check(ItemType::all(), ItemType::id, ItemType::vanilla), 1624);
    assert_eq!(check(EntityType::all(), EntityType::id, EntityType::vanilla), 134);
    assert_eq!(check(EffectType::all(), |it| it.id(), EffectType::vanilla), 37);
    assert_eq!(check(EnchantmentType::all(), |it| it.id(), EnchantmentType::vanilla), 42);
    assert_eq!(check(BiomeType::all(), |it| it.id(), BiomeType::vanilla), 89);
}

#[test]
fn drops_and_placed_blocks_exist() {
    for id in BlockType::all().filter_map(|block| block.drop_item()) {
        assert!(ItemType::vanilla(&id).is_some(), "{id}");
    }
    for id in ItemType::all().filter_map(|item| item.block()) {
        assert!(BlockType::vanilla(&id).is_some(), "{id}");
    }
    assert_eq!(block("stone").drop_item().unwrap(), "minecraft:cobblestone");
    assert_eq!(item("wheat_seeds").block().unwrap(), "minecraft:wheat");
    assert_eq!(item("wheat").block(), None);
}

#[test]
fn setting_any_state_of_any_block_changes_that_state_alone() {
    for block in BlockType::all() {
        let mut permutation = Permutation::from(block.clone());
        for state in block.states() {
            assert_eq!(permutation.state(state.name()).as_ref(), Some(state.default_value()));
            for value in state.values() {
                let changed = permutation.with_state(state.name(), value).unwrap();
                let expected = (permutation.states())
                    .map(|(name, old)| (name, if name == state.name() { value } else { old }));
                assert!(changed.states().eq(expected), "{changed}");
                permutation = changed;
            }
        }
        let reset = |from: Permutation, state: &StateDefinition| {
            from.with_state(state.name(), state.default_value()).unwrap()
        };
        assert_eq!(block.states().iter().fold(permutation, reset), block.clone().into());
    }
}

#[test]
fn states_refuse_what_they_do_not_have() {
    let chest = Permutation::from(block("chest"));
    let direction = "minecraft:cardinal_direction";
    assert_eq!(chest.state(direction), Some("north".into()));
    assert_eq!(chest.with_state(direction, &"up".into()), Err(StateError::InvalidValue));
    assert_eq!(chest.with_state("growth", &1.into()), Err(StateError::UnknownState));
    assert_eq!(StateDefinition::vanilla("age").unwrap().values().len(), 16);
}

#[test]
fn a_custom_block_must_have_countable_permutations() {
    assert!(StateDefinition::custom("demo:empty".into(), Vec::new()).is_none());
    let with_flags = |count| {
        let flag = |at| {
            StateDefinition::custom(format!("demo:{at}").into(), vec![true.into(), false.into()])
        };
        let states = (0..count).filter_map(flag).collect();
        BlockType::custom(BlockDefinition { states, ..BlockDefinition::new("demo:panel") })
    };
    assert!(with_flags(64).is_none());
    let panel = Permutation::from(with_flags(63).unwrap());
    let panel = panel.with_state("demo:62", &false.into()).unwrap();
    assert_eq!(panel.state("demo:61"), Some(true.into()));
    assert_eq!(panel.state("demo:62"), Some(false.into()));
}

#[test]
fn blocks_have_the_games_figures() {
    assert_eq!(["stone", "water", "air"].map(|id| block(id).resistance()), [6.0, 100.0, 0.0]);
    assert_eq!(Permutation::air(), block("minecraft:air").into());
    let shapes = ["air", "lava", "torch", "oak_fence", "oak_slab", "oak_double_slab", "dirt"];
    use BlockShape::*;
    assert_eq!(
        shapes.map(|id| block(id).definition().shape),
        [Air, Liquid, Passable, Partial, Partial, Solid, Solid]
    );
}

#[test]
fn items_have_the_games_figures() {
    let pieces = ["helmet", "chestplate", "leggings", "boots"];
    let diamond = pieces.map(|piece| item(&format!("diamond_{piece}")).armor().unwrap());
    assert_eq!(diamond.iter().map(|armor| armor.points).sum::<f32>(), 20.0);
    assert_eq!(diamond.iter().map(|armor| armor.toughness).sum::<f32>(), 8.0);
    assert_eq!(diamond.iter().map(|armor| armor.slot).collect::<HashSet<_>>().len(), 4);

    let sword = item("diamond_sword");
    assert_eq!((sword.max_amount(), sword.max_durability()), (1, Some(1561)));
    assert_eq!(sword.attack_damage(), 7.0);
    assert!(sword.tags().contains(&"minecraft:is_sword".into()));
    assert_eq!(item("ender_pearl").max_amount(), 16);
    let food = Food { nutrition: 4, saturation_modifier: 1.2, can_always_eat: true };
    assert_eq!(item("golden_apple").food(), Some(food));
}

#[test]
fn enchantments_fit_some_items_and_exclude_some_others() {
    use EnchantmentType as E;
    let accepting = |enchantment| {
        ["iron_sword", "iron_boots", "compass", "book", "stick"]
            .map(|id| item(id).accepts(enchantment))
    };
    assert_eq!(accepting(E::SHARPNESS), [true, false, false, true, false]);
    assert_eq!(accepting(E::MENDING), [true, true, false, true, false]);
    assert!(E::LOYALTY.excludes(E::RIPTIDE) && !E::LOYALTY.excludes(E::CHANNELING));
    assert!(!E::SMITE.excludes(E::SMITE));
    assert_eq!((0..50).filter_map(E::by_number).collect::<HashSet<_>>().len(), E::all().count());
    for enchantment in E::all() {
        let fits = |item: ItemType| item.max_durability().is_some() && item.accepts(enchantment);
        assert!(ItemType::all().any(fits), "{enchantment:?}");
    }
}

#[test]
fn an_added_type_replaces_the_vanilla_one_and_still_equals_it() {
    let cow = EntityType::vanilla("cow").unwrap();
    assert_eq!(cow.max_health(), Some(10.0));
    let mut catalog = Catalog::default();
    let tough = EntityDefinition { max_health: Some(50.0), ..cow.definition().clone() };
    catalog.add_entity(EntityType::custom(tough));
    catalog.add_entity(EntityType::custom(EntityDefinition::new("demo:cow")));

    let found = catalog.entity("cow").unwrap();
    assert_eq!(found.max_health(), Some(50.0));
    assert!(HashSet::from([cow]).contains(&found));
    assert_eq!(catalog.entities().count(), EntityType::all().count() + 1);
}
