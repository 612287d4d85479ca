// Code in which a counter that is put in carelessly changes the meaning.
import { early } from "./early.js"
const Uint8Array = 0, seen = []
let one = 1
one === 1 && seen.push("no semicolon")
one == seen.length ? seen.push("comparison") : 0
outer: for (const a of [1, 2]) for (const b of [1, 2]) if (b > a) continue outer; else seen.push(a + b)
if (one) if (!one) seen.push("wrong"); else seen.push("dangling else")
do one++; while (one < 3) seen.push(one)
switch((0,"a")){case"b":case"a":seen.push("case");default:}
class Named { static count = 0
  method = () => {} }
const object = () => ({ key: "value" }), table = { key() { return this === table } }, key = "key"
seen.push(new Named().method.name, object.name, object().key, table[key](), Uint8Array, early)
seen.push(null ?? (undefined || "last"), null?.[key].length, (({ a = 5 }) => a)({}))
export function hoisted() { return true && "cycle" }
const expected = "no semicolon,comparison,2,3,4,dangling else,3,case,method,object,value,true,0,cycle,last,,5"
if (String(seen) !== expected) throw new Error(String(seen)) // No line break follows this.