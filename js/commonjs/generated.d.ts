// What src/pack/commonjs.rs puts before body.js.

declare function $run(module: { exports: unknown }, exports: unknown, require: (specifier: string) => unknown): void;

declare const $required: Map<string, { $missing?: true; $load?: () => unknown }>;
