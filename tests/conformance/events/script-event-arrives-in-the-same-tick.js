// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/3fd98e89d5c0122454eb5433a8d928dea5ef61ca/packages/parity/goldens/scripting/world-settings.json
import { system } from "@minecraft/server";

const stamp = (text) => console.log(`tick ${system.currentTick}: ${text}`);

system.afterEvents.scriptEventReceive.subscribe((event) =>
  stamp(`${event.id} "${event.message}" from ${event.sourceType}`),
);

system.runTimeout(() => {
  system.sendScriptEvent("mail:note", "two words");
  system.sendScriptEvent("mail:blank", "");
  stamp("sent");
}, 2);

//> tick 2: sent
//> tick 2: mail:note "two words" from Server
//> tick 2: mail:blank "" from Server
