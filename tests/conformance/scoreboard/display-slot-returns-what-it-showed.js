// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/492fff79c97f37c121d7551ed628ff1a059f353a/packages/parity/goldens/scripting/persistence.json
// needs: scoreboard
import { DisplaySlotId, ObjectiveSortOrder, world } from "@minecraft/server";

world.afterEvents.worldLoad.subscribe(() => {
  const board = world.scoreboard;
  const display = (id) =>
    board.setObjectiveAtDisplaySlot(DisplaySlotId.Sidebar, { objective: board.addObjective(id) });
  console.log(`${display("coins")} ${display("laps").id}`);
  console.log(
    `descending ${board.getObjectiveAtDisplaySlot(DisplaySlotId.Sidebar).sortOrder === ObjectiveSortOrder.Descending}`,
  );
  console.log(
    `${board.clearObjectiveAtDisplaySlot(DisplaySlotId.Sidebar).id} ${board.getObjectiveAtDisplaySlot(DisplaySlotId.Sidebar)}`,
  );
});

//> undefined coins
//> descending true
//> laps undefined
