import { addMultipliedTotal, guard, veto } from "beforehand";

// The declared style: priorities fix the order, however the packs load.
guard("entityHurt", { priority: -10 }, (event) => (event.hurtEntity.hasTag("safe") ? veto("safe zone") : undefined));

guard("entityHurt", { priority: 10 }, (event) => {
  if (event.hurtEntity.hasTag("novice")) return { damage: addMultipliedTotal(-0.5) };
});
