// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/487aa8d3b20b6109b9f3b1e60127767ea0bd2560/packages/parity/goldens/scripting/block-world-components.json
// needs: blocks
import { world } from "@minecraft/server";

const overworld = () => world.getDimension("overworld");
const at = (x, y, z) => ({ x, y, z });

world.afterEvents.worldLoad.subscribe(() => {
  const block = overworld().getBlock(at(0, 70, 0));
  block.setType("minecraft:standing_sign");
  const sign = block.getComponent("sign");
  console.log(`"${sign.getText()}", waxed ${sign.isWaxed}`);
  sign.setText("Keep out");
  sign.setWaxed(true);
  console.log(`"${sign.getText()}", waxed ${sign.isWaxed}`);
});

//> "", waxed false
//> "Keep out", waxed true
