// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/69bf6f8842f876f5a81366cf7ece4329297f60bb/docs/research/bedrock-script-api.md

console.log("log");
console.warn("warn");
globalThis.print("print");

//> log
//> warn
//> print
