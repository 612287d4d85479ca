// What the command supplies to the test library. See src/cli/test/library.rs.

export interface Flags {
  skip?: boolean;
  only?: boolean;
  todo?: boolean;
  fails?: boolean;
  timeout?: number;
  strict?: boolean;
}

/** The address of the test that is to run, unless all are being listed. */
export function wantedTest(): number[] | undefined;
/** Says whether callbacks of `describe` are still to run. */
export function setCollecting(isCollecting: boolean): void;
export function declare(path: string[], address: number[], flags: Flags, run: () => Promise<void>): void;
export function loadPacks(...paths: string[]): void;
/** Fails the test with something that it threw. */
export function fail(thrown: unknown): void;
export function hasFailed(): boolean;
/** Throws an error that fails the test even if it is caught. */
export function refuse(message: string): never;
export function finish(isSkipped: boolean): void;
export function tick(count?: number): Promise<void>;
/** Drops the problems whose message `matches` accepts, and says whether there were any. */
export function forgive(matches: (message: string) => boolean): boolean;
/** Whether the nearest caller outside the library is the test file. */
export function isCalledByTest(): boolean;
/** A place in the code that the engine runs, as `file:line:column` of the author's source. */
export function locate(module: string, line: number, column: number): string | undefined;
/** The game's prototypes and classes that have a method of this name. */
export function ownersOfMethod(name: string): object[];
/** The files that match, each as its path from the test file and its path from the project. */
export function findFiles(pattern: string): [path: string, url: string][];
export function readFile(path: string): string;
export function diff(expected: string, received: string): string;
/** A few words on one of the game's objects; `undefined` for any other value. */
export function describeNative(value: unknown): string | undefined;
/** Whether two of the game's objects are equal; `undefined` if neither value is one. */
export function compareNative(left: unknown, right: unknown): boolean | undefined;
