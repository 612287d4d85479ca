import { type Block, type Player, PlayerPermissionLevel, system, world } from "@minecraft/server";
import { MessageFormData } from "@minecraft/server-ui";
import { ownerOf, setOwner } from "./claims";

/** Cancels what a stranger does on claimed land. */
function protect(event: { block: Block; player: Player; cancel: boolean }): void {
  const { block, player } = event;
  const owner = ownerOf(block);
  if (owner === undefined || owner === player.name) return;
  if (player.playerPermissionLevel === PlayerPermissionLevel.Operator) return;
  event.cancel = true;
  system.run(() => player.onScreenDisplay.setActionBar(`This is ${owner}'s land`));
}

async function offerToAbandon(player: Player, block: Block): Promise<void> {
  const form = new MessageFormData().title("Abandon this claim?").button1("Keep").button2("Abandon");
  const { selection } = await form.show(player);
  if (selection === 1 && ownerOf(block) === player.name) setOwner(block, undefined);
}

world.beforeEvents.playerBreakBlock.subscribe(protect);
world.beforeEvents.playerInteractWithBlock.subscribe(protect);

world.beforeEvents.playerInteractWithBlock.subscribe((event) => {
  const { block, player } = event;
  if (event.cancel || !event.isFirstEvent || event.itemStack?.typeId !== "minecraft:golden_shovel") return;
  event.cancel = true;
  if (ownerOf(block) === undefined) {
    // Even a before-event may set dynamic properties and send messages.
    setOwner(block, player.name);
    player.sendMessage("You have claimed this chunk");
  } else {
    // The form is rejected if the player leaves, and then there is nothing to do.
    system.run(() => offerToAbandon(player, block).catch(() => {}));
  }
});
