// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/b03ab71f7114e837907a61d3541c439706bb41a2/packages/parity/goldens/scripting/contexts.json

const roll = Math.random();
console.log(`${roll >= 0 && roll < 1} ${Number.isInteger(Date.now())} ${new Date(86400000).toISOString()}`);

//> true true 1970-01-02T00:00:00.000Z
