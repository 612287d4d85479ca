// The clock of the built-in world. See src/cli/test/clock.rs.

export function now(): number;
