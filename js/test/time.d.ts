// The clock of the built-in world. See src/cli/clock.rs.

export function now(): number;
