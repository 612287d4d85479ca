// What the command supplies to play. See src/cli/check/play/stage.rs.

/** The code of the next step, given whether `sim` refused the last; `undefined` ends the play. */
export function nextStep(wasRefused: boolean): string | undefined;
/** The declarations that the code of a step may use. */
export function helpers(): string;
/** Has `listener` told the words that the players are about to use, and what for. */
export function onWatch(listener: (purpose: string, words: string[]) => void): void;
/** Tells play that a script compared one of those words with `other`. */
export function hint(how: "equal" | "start" | "part" | "tag", word: string, other: string): void;
