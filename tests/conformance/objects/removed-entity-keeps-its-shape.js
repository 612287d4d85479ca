// standing: observed
// source: https://github.com/twin-digital/plan-opus/blob/3ed70db10b1037f4580abac70eef0dfd274fa8e5/facts/minecraft/script-api.yml#L2177
// also: https://github.com/twin-digital/plan-opus/blob/3ed70db10b1037f4580abac70eef0dfd274fa8e5/facts/minecraft/script-api.yml#L2125
// needs: lifecycle
import { system, world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const spawn = (type, x = 0) => overworld().spawnEntity(`minecraft:${type}`, { x, y: 70, z: 0 });
function outcome(call) {
  try {
    call();
    return "allowed";
  } catch (error) {
    return error.name;
  }
}

world.afterEvents.worldLoad.subscribe(async () => {
  const pig = spawn("pig");
  const { kill } = pig;
  pig.remove();
  await system.waitTicks(1);
  console.log(`${"nameTag" in pig} ${typeof pig.teleport} ${Object.keys(pig)}`);
  console.log(outcome(() => kill.call(pig)));
});

//> true function typeId,id
//> InvalidEntityError
