// standing: decision
// source: No capture shows the game's formatting; primitives print as strings, joined by spaces.

console.info("score", 12, true, null, undefined);

//> score 12 true null undefined
