// standing: documented
// source: https://github.com/Mojang/bedrock-samples/blob/7844835b6baad4c0010f46901a4accf87413a022/metadata/engine_modules/engine-after-events-ordering.json
// needs: lifecycle
import { system, world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });

for (const type of ["entityRemove", "entityHealthChanged", "entityHurt"])
  world.afterEvents[type].subscribe(() => console.log(type));
system.afterEvents.scriptEventReceive.subscribe(() => console.log("scriptEventReceive"));

world.afterEvents.worldLoad.subscribe(async () => {
  const [pig, cow] = [spawn("pig"), spawn("cow", 4)];
  await system.waitTicks(2);
  pig.remove();
  cow.applyDamage(1);
  system.sendScriptEvent("farm:done", "");
});

//> scriptEventReceive
//> entityHurt
//> entityHealthChanged
//> entityRemove
