// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/69bf6f8842f876f5a81366cf7ece4329297f60bb/docs/research/bedrock-script-api.md

const names = [
  "setTimeout",
  "queueMicrotask",
  "performance",
  "fetch",
  "atob",
  "TextEncoder",
  "structuredClone",
  "Intl",
];
console.log(`present: [${names.filter((name) => name in globalThis)}]`);

//> present: []
