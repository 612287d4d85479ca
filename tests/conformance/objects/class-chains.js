// standing: documented
// source: the typings of @minecraft/server 2.11.0-rc
import {
  BlockVolume,
  BlockVolumeBase,
  Component,
  Entity,
  EntityAttributeComponent,
  EntityComponent,
  EntityHealthComponent,
  Player,
} from "@minecraft/server";

for (const [child, parent] of [
  [Player, Entity],
  [EntityHealthComponent, EntityAttributeComponent],
  [EntityComponent, Component],
  [BlockVolume, BlockVolumeBase],
]) {
  console.log(`${child.name} extends ${parent.name}: ${child.prototype instanceof parent}`);
}

//> Player extends Entity: true
//> EntityHealthComponent extends EntityAttributeComponent: true
//> EntityComponent extends Component: true
//> BlockVolume extends BlockVolumeBase: true
