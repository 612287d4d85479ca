// standing: documented
// source: the typings of @minecraft/server 2.11.0-rc
import {
  CommandPermissionLevel,
  EntityComponentTypes,
  EntityInventoryComponent,
  EquipmentSlot,
  GameMode,
  TicksPerDay,
  TicksPerSecond,
} from "@minecraft/server";

console.log(
  `${GameMode.Creative} ${EquipmentSlot.Mainhand} ${EntityComponentTypes.Health} ${CommandPermissionLevel.Admin}`,
);
console.log(`${TicksPerSecond} ${TicksPerDay} ${EntityInventoryComponent.componentId}`);

//> Creative Mainhand minecraft:health 2
//> 20 24000 minecraft:inventory
