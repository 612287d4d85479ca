// standing: documented
// source: the typings of @minecraft/server 2.11.0-rc
import { system, world } from "@minecraft/server";

system.afterEvents.scriptEventReceive.subscribe((event) => console.log(event.id), {
  namespaces: ["mail", "shop"],
});

world.afterEvents.worldLoad.subscribe(() => {
  for (const id of ["shop:buy", "mailbox:open", "mail:read"]) system.sendScriptEvent(id, "");
});

//> shop:buy
//> mail:read
