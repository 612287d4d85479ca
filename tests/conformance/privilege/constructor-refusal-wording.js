// standing: decision
// source: Only the start of this message was captured; the end follows the other privilege errors.
import { ItemStack } from "@minecraft/server";

function show(read) {
  try {
    console.log(String(read()));
  } catch (error) {
    console.log(String(error).trimEnd());
  }
}

show(() => new ItemStack("minecraft:stick"));

//> ReferenceError: Native constructor for [ItemStack] cannot be used in early execution.
