// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/69bf6f8842f876f5a81366cf7ece4329297f60bb/docs/research/bedrock-script-api.md

console.log((1234567.5).toLocaleString());

//> 1234567.5
