// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/b03ab71f7114e837907a61d3541c439706bb41a2/packages/parity/goldens/scripting/globals.json

console.log(JSON.stringify(Object.groupBy([1, 2, 3], (n) => (n % 2 ? "odd" : "even"))));
console.log(`${[3, 1, 2].toSorted()} ${[1, 2, 3].findLast((n) => n < 3)} ${"a-b-c".replaceAll("-", "+")}`);
console.log(`${typeof Promise.withResolvers().resolve} ${2n ** 64n}`);

//> {"odd":[1,3],"even":[2]}
//> 1,2,3 2 a+b+c
//> function 18446744073709551616
