// The clock of the built-in world. See src/cli/test/clock.rs.

export function now(): number;
/** Without a time, goes back to what the ticks alone give. */
export function setNow(milliseconds?: number): void;
