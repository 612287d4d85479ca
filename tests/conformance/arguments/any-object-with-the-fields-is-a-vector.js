// standing: documented
// source: the typings of @minecraft/server 2.11.0-rc
// needs: lifecycle
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const xyz = ({ x, y, z }) => `${x} ${y} ${z}`;

class Point {
  get x() {
    return 3;
  }
  get y() {
    return 80;
  }
  get z() {
    return -2;
  }
}

world.afterEvents.worldLoad.subscribe(() => {
  console.log(xyz(overworld().spawnEntity("minecraft:cow", new Point()).location));
});

//> 3 80 -2
