// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/b03ab71f7114e837907a61d3541c439706bb41a2/packages/parity/goldens/scripting/globals.json

const owners = {
  fromAsync: Array,
  try: Promise,
  escape: RegExp,
  captureStackTrace: Error,
  union: Set.prototype,
  transfer: ArrayBuffer.prototype,
  toArray: [].values(),
};
console.log(`present: [${Object.keys(owners).filter((member) => member in owners[member])}]`);

//> present: []
