// standing: observed
// source: https://github.com/JSPrismarine/JSPrismarine/blob/b03ab71f7114e837907a61d3541c439706bb41a2/packages/parity/goldens/scripting/globals.json

const names = Object.getOwnPropertyNames(globalThis).sort();
while (names.length > 0) console.log(names.splice(0, 8).join(" "));

//> AggregateError Array ArrayBuffer BigInt BigInt64Array BigUint64Array Boolean DataView
//> Date Error EvalError FinalizationRegistry Float32Array Float64Array Function Infinity
//> Int16Array Int32Array Int8Array InternalError JSON Map Math NaN
//> Number Object Promise Proxy RangeError ReferenceError Reflect RegExp
//> Set SharedArrayBuffer String Symbol SyntaxError TypeError URIError Uint16Array
//> Uint32Array Uint8Array Uint8ClampedArray WeakMap WeakRef WeakSet console decodeURI
//> decodeURIComponent encodeURI encodeURIComponent escape globalThis isFinite isNaN parseFloat
//> parseInt print undefined unescape
