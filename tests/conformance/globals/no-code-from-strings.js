// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/b03ab71f7114e837907a61d3541c439706bb41a2/packages/parity/goldens/scripting/globals.json

function show(read) {
  try {
    console.log(String(read()));
  } catch (error) {
    console.log(String(error).trimEnd());
  }
}

console.log(typeof globalThis.eval);
show(() => new Function("return 1"));
for (const sample of [
  () => {},
  async () => {},
  function* () {
    yield;
  },
])
  show(() => sample.constructor("return 1"));

//> undefined
//> TypeError: Function from string is not supported
//> TypeError: Function from string is not supported
//> TypeError: Function from string is not supported
//> TypeError: Function from string is not supported
