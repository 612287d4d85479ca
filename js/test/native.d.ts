// What the command supplies to the test library. See src/cli/test/library.rs.

export interface Flags {
  skip?: boolean;
  only?: boolean;
  todo?: boolean;
  fails?: boolean;
  timeout?: number;
}

/** The index of the test that is to run, unless all are being listed. */
export function wantedTest(): number | undefined;
export function declare(path: string[], flags: Flags, run: () => Promise<void>): void;
export function loadPacks(...paths: string[]): void;
/** Fails the test with something that it threw. */
export function fail(thrown: unknown): void;
export function finish(): void;
export function tick(count?: number): Promise<void>;
/** Drops the problems whose message `matches` accepts, and says whether there were any. */
export function forgive(matches: (message: string) => boolean): boolean;
export function diff(expected: string, received: string): string;
/** A few words on one of the game's objects; `undefined` for any other value. */
export function describeNative(value: unknown): string | undefined;
/** Whether two of the game's objects are equal; `undefined` if neither value is one. */
export function compareNative(left: unknown, right: unknown): boolean | undefined;
