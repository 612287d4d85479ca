// standing: observed
// source: https://github.com/twin-digital/plan-opus/blob/3ed70db10b1037f4580abac70eef0dfd274fa8e5/facts/minecraft/script-engine.yml#L46

console.log(`present: [${["require", "process", "Buffer", "module"].filter((name) => name in globalThis)}]`);
console.log(`import.meta.url is ${import.meta.url}`);

//> present: []
//> import.meta.url is undefined
