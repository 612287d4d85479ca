/**
 * Tests for `beforehand test`. For each test the file is evaluated afresh, in a new world. Its top
 * level runs in early execution, as a pack's does; tests and hooks have default privilege.
 */
declare module "beforehand/test" {
  import type {
    Block,
    BlockPermutation,
    Dimension,
    Direction,
    Entity,
    EntityDamageCause,
    EntityHealCause,
    EntitySwingSource,
    GameMode,
    InputMode,
    ItemStack,
    Player,
    SystemAfterEvents,
    Vector2,
    Vector3,
    WeatherType,
    WorldAfterEvents,
  } from "@minecraft/server";

  // Declaring tests

  export interface TestOptions {
    /** The time limit in milliseconds. The default is 5,000, or what `--timeout` says. */
    timeout?: number;
    /** Fails on caught privilege errors and late writes too, as `--strict` does. */
    strict?: boolean;
    skip?: boolean;
    only?: boolean;
    todo?: boolean;
    fails?: boolean;
  }

  export interface TestContext {
    task: { name: string };
    expect: typeof expect;
    /** Ends the test as skipped, unless `condition` is `false`. */
    skip(condition?: boolean | string): void;
    onTestFinished: typeof onTestFinished;
    onTestFailed: typeof onTestFailed;
  }

  /** Declares a test, or a group of them. */
  export interface Declare {
    (name: string, body?: (context: TestContext) => unknown, timeout?: number | TestOptions): void;
    (name: string, options: TestOptions, body: (context: TestContext) => unknown): void;
    /** Does not run it. */
    readonly skip: Declare;
    /** Skips the rest of the file. It is an error under `--strict`. */
    readonly only: Declare;
    /** Notes one that is still to be written. */
    readonly todo: Declare;
    /** Passes only if the test fails. */
    readonly fails: Declare;
    /** These change nothing, since every test has a world of its own. */
    readonly concurrent: Declare;
    readonly sequential: Declare;
    /** As `each`, but a row is never spread, and the context follows it. */
    for<Row>(rows: readonly Row[]): (name: string, body: (row: Row, context: TestContext) => unknown) => void;
    skipIf(condition: unknown): Declare;
    runIf(condition: unknown): Declare;
    /** One for each row. In the name, `%s` takes the next value, `%#` the index and `$key` a property. */
    each<Row extends readonly [unknown, ...unknown[]]>(
      rows: readonly Row[],
    ): (name: string, body: (...row: [...Row]) => unknown, timeout?: number | TestOptions) => void;
    each<Row>(rows: readonly Row[]): (name: string, body: (row: Row) => unknown, timeout?: number | TestOptions) => void;
  }

  export const test: Declare;
  export const it: Declare;
  /** Groups tests and their hooks. Its callback runs after the code around it, and may be async. */
  export const describe: Declare;

  /** Runs before each test, ahead of `beforeEach`: every test has a world of its own. */
  export function beforeAll(hook: () => unknown): void;
  /** Runs before each test. If it returns a function, that runs afterwards. */
  export function beforeEach(hook: () => unknown): void;
  /** Runs after each test, even one that failed. */
  export function afterEach(hook: () => unknown): void;
  /** Runs after each test, behind `afterEach`. */
  export function afterAll(hook: () => unknown): void;

  /** Runs when the current test has ended, behind `afterEach`. */
  export function onTestFinished(hook: () => unknown): void;
  /** The same, but only if the test threw. */
  export function onTestFailed(hook: () => unknown): void;

  /** Loads further packs in each test's world. Call it at the top level; paths start at the test file's folder. */
  export function loadPacks(...paths: string[]): void;

  /**
   * Expects a listener or task to throw, a promise to be rejected unhandled, or an unmodelled member
   * to be used, at any time in this test. That then does not fail the test, and its absence does.
   * @param message A part of the error's message. Without it, any error matches.
   */
  export function expectError(message?: string | RegExp): void;

  // Assertions

  /** Merge into this to declare matchers that `expect.extend` adds. */
  export interface Matchers<Result = void> {
    /** The same value, as by `Object.is`. */
    toBe(expected: unknown): Result;
    /** Equal throughout, apart from classes and `undefined` properties. */
    toEqual(expected: unknown): Result;
    toStrictEqual(expected: unknown): Result;
    /** Has at least these properties. It reads getters, so it suits the game's objects. */
    toMatchObject(expected: object): Result;
    toBeTruthy(): Result;
    toBeFalsy(): Result;
    toBeNull(): Result;
    toBeNullable(): Result;
    toBeUndefined(): Result;
    toBeDefined(): Result;
    toBeNaN(): Result;
    toBeGreaterThan(bound: number | bigint): Result;
    toBeGreaterThanOrEqual(bound: number | bigint): Result;
    toBeLessThan(bound: number | bigint): Result;
    toBeLessThanOrEqual(bound: number | bigint): Result;
    /** Equal to `digits` decimals, 2 by default. Use it for damage and health, which are float32. */
    toBeCloseTo(expected: number, digits?: number): Result;
    toBeInstanceOf(type: { prototype: unknown }): Result;
    toBeTypeOf(type: "bigint" | "boolean" | "function" | "number" | "object" | "string" | "symbol" | "undefined"): Result;
    toBeOneOf(options: readonly unknown[] | ReadonlySet<unknown>): Result;
    toSatisfy(predicate: (value: never) => unknown): Result;
    toMatch(pattern: string | RegExp): Result;
    toContain(item: unknown): Result;
    toContainEqual(item: unknown): Result;
    toHaveLength(length: number): Result;
    toHaveProperty(path: string | readonly PropertyKey[], value?: unknown): Result;
    /** Takes a part of the message, a pattern, a class, or an equal error. */
    toThrow(expected?: string | object): Result;
    toThrowError(expected?: string | object): Result;
    toHaveBeenCalled(): Result;
    toHaveBeenCalledOnce(): Result;
    toHaveBeenCalledTimes(count: number): Result;
    toHaveBeenCalledWith(...args: unknown[]): Result;
    toHaveBeenLastCalledWith(...args: unknown[]): Result;
    /** Calls count from 1. */
    toHaveBeenNthCalledWith(call: number, ...args: unknown[]): Result;
    toHaveReturned(): Result;
    toHaveReturnedTimes(count: number): Result;
    toHaveReturnedWith(value: unknown): Result;
    toHaveLastReturnedWith(value: unknown): Result;
    toHaveNthReturnedWith(call: number, value: unknown): Result;
    toHaveResolved(): Result;
    toHaveResolvedTimes(count: number): Result;
    toHaveResolvedWith(value: unknown): Result;
    toHaveLastResolvedWith(value: unknown): Result;
    toHaveNthResolvedWith(call: number, value: unknown): Result;
    toHaveBeenCalledExactlyOnceWith(...args: unknown[]): Result;
    toHaveBeenCalledBefore(other: Procedure, mustBeCalled?: boolean): Result;
    toHaveBeenCalledAfter(other: Procedure, mustBeCalled?: boolean): Result;
    readonly not: Matchers<Result>;
  }

  export interface Assertion extends Matchers {
    /** Asserts on what a promise resolves to. The test must await the assertion. */
    readonly resolves: Matchers<Promise<void>>;
    /** Asserts on what a promise is rejected with. */
    readonly rejects: Matchers<Promise<void>>;
  }

  /** Stands, inside an expected value, for anything that it accepts. */
  export interface Pattern {
    accepts(value: unknown): boolean;
  }

  export const expect: {
    /** @param note Goes in front of the message if the assertion fails. */
    (received: unknown, note?: string): Assertion;
    anything(): Pattern;
    any(type: { prototype: unknown }): Pattern;
    closeTo(expected: number, digits?: number): Pattern;
    stringContaining(text: string): Pattern;
    stringMatching(pattern: string | RegExp): Pattern;
    arrayContaining(items: readonly unknown[]): Pattern;
    objectContaining(fields: object): Pattern;
    /** Patterns that accept what the ones above refuse. */
    not: Pick<typeof expect, "arrayContaining" | "closeTo" | "objectContaining" | "stringContaining" | "stringMatching">;
    /** Fails the test, but lets it go on. */
    soft(received: unknown, note?: string): Assertion;
    unreachable(note?: string): never;
    addEqualityTesters(testers: ((a: unknown, b: unknown) => boolean | undefined)[]): void;
    /** Fails unless the test makes exactly this many assertions. */
    assertions(count: number): void;
    hasAssertions(): void;
    extend(matchers: Record<string, (...args: never[]) => Verdict | Promise<Verdict>>): void;
  };

  interface Verdict {
    pass: boolean;
    message(): string;
  }

  // Spies

  // eslint-disable-next-line @typescript-eslint/no-explicit-any
  type Procedure = (...args: any[]) => any;

  /** A function that records its calls. */
  export interface Mock<F extends Procedure = Procedure> {
    (...args: Parameters<F>): ReturnType<F>;
    readonly mock: {
      readonly calls: Parameters<F>[];
      readonly lastCall: Parameters<F> | undefined;
      readonly results: { type: "return" | "throw" | "incomplete"; value: unknown }[];
    };
    mockImplementation(behaviour: F): this;
    mockImplementationOnce(behaviour: F): this;
    mockReturnValue(value: ReturnType<F>): this;
    mockReturnValueOnce(value: ReturnType<F>): this;
    mockResolvedValue(value: Awaited<ReturnType<F>>): this;
    mockResolvedValueOnce(value: Awaited<ReturnType<F>>): this;
    mockRejectedValue(reason: unknown): this;
    mockRejectedValueOnce(reason: unknown): this;
    mockThrow(thrown: unknown): this;
    mockThrowOnce(thrown: unknown): this;
    mockReturnThis(): this;
    /** Forgets the calls. As in vitest 5, that also happens before each test. */
    mockClear(): this;
    /** Also goes back to the first behaviour. */
    mockReset(): this;
    /** Also puts back what `vi.spyOn` replaced. */
    mockRestore(): void;
  }

  /** Spies and mocks. The game's modules are always real, and `sim.tick` is their clock. */
  export const vi: {
    fn<F extends Procedure = Procedure>(behaviour?: F): Mock<F>;
    /** Wraps a method, which goes on working, privilege check included, until it is given a behaviour. */
    spyOn<T, Key extends keyof T>(object: T, method: Key): T[Key] extends Procedure ? Mock<T[Key]> : never;
    spyOn<T, Key extends keyof T>(object: T, property: Key, access: "get"): Mock<() => T[Key]>;
    mocked<F extends Procedure>(spy: F): Mock<F>;
    isMockFunction(value: unknown): value is Mock;
    clearAllMocks(): void;
    resetAllMocks(): void;
    /** Puts back what `vi.spyOn` replaced. The spies keep their calls. */
    restoreAllMocks(): void;
    /** Replaces one of the project's modules. Write it at the top level; it runs before the imports. */
    mock(path: string | Promise<unknown>, factory?: ((original: <T>() => Promise<T>) => object) | { spy?: boolean }): void;
    /** Makes values for the factories of `vi.mock`, before the imports run. */
    hoisted<T>(make: () => T): T;
    importActual<T>(path: string): Promise<T>;
    mockObject<T>(value: T, options?: { spy?: boolean }): T;
    stubGlobal(name: PropertyKey, value: unknown): void;
    unstubAllGlobals(): void;
    /** Sets `Date`, which then moves on with the ticks. */
    setSystemTime(time: Date | number | string): void;
    useFakeTimers(options?: { now?: Date | number }): void;
    useRealTimers(): void;
    /** Tries once a tick until `check` does not throw. The limit is in game time, 1,000 ms by default. */
    waitFor<T>(check: () => T | Promise<T>, options?: number | { timeout?: number }): Promise<T>;
    /** The same, until `check` gives something truthy. */
    waitUntil<T>(check: () => T | Promise<T>, options?: number | { timeout?: number }): Promise<T>;
  };

  // The world

  /** Who vetoed or changed something. */
  export interface Credit {
    /** The name of the pack or rule. */
    source: string;
    /** Where a script registered its listener. */
    file?: string;
    line?: number;
  }

  export interface AppliedModifier<T> extends Credit {
    /** A listener's write to its event is a `set` at priority 0. */
    operation: "set" | "add" | "addMultipliedBase" | "addMultipliedTotal";
    value: T;
    priority: number;
  }

  /** How a value came about. */
  export interface SlotHistory<T> {
    base: T;
    /** In the order in which they applied. */
    modifiers: AppliedModifier<T>[];
    value: T;
  }

  /** How an action ended. `Slots` are the values that guards could replace. */
  export interface Outcome<Slots = object> {
    /** The name of its event, such as `playerBreakBlock`. */
    action: string;
    status: "committed" | "vetoed" | "no-effect";
    /** Who vetoed it. `reason` is empty for a listener that set `cancel`. */
    veto?: Credit & { reason: string };
    /** Why it had no effect. */
    reason?: string;
    /** The slots that it got as far as setting. */
    slots: { [Name in keyof Slots]?: SlotHistory<Slots[Name]> };
    /** All of this in one line. */
    text: string;
  }

  export interface Growth {
    /** 1, 2 or 4, for a cube. */
    size?: number;
    /** Below 0, the ticks until a baby grows up. Above 0, those until it can breed again. */
    age?: number;
    /** The value of `minecraft:color`, for a sheep. */
    color?: number;
  }

  /** An entry of the change log. */
  export interface Change {
    tick: number;
    /**
     * An after-event's name, with that event's fields; `veto`; or a write, such as `block`, `tagAdded`, `nameTag`,
     * `moved`, `slot`, `score` or `dynamicProperty`. A write says where (`entity` or `block`), and most have `id` and `value`.
     */
    kind: string;
    [field: string]: unknown;
  }

  /** A form, with its texts flattened and without its hidden rows. A `MessageBox` is a "message". */
  export interface ShownForm {
    kind: "action" | "message" | "modal" | "custom";
    title: string;
    body: string;
    /** Its labels and headers. */
    labels: string[];
    buttons: string[];
    /** The path of each button's icon. It is there only if some button has one. */
    icons?: (string | undefined)[];
    /** A modal form's controls with their defaults, or a custom form's with their present values. */
    fields: { label: string; value: boolean | number | string; items?: string[] }[];
  }

  export interface JoinOptions {
    /** The default is 0.5 64 0.5. */
    location?: Vector3;
    dimension?: Dimension;
    gameMode?: `${GameMode}`;
    operator?: boolean;
  }

  export interface TouchOptions {
    /** The side of the block that is clicked. The default is `Up`, or for `placeBlock` a side of any neighbour. */
    face?: `${Direction}`;
  }

  export interface InputOptions {
    jump?: boolean;
    /** Holding it also makes the player sneak. */
    sneak?: boolean;
    /** To the left and forwards, each from -1 to 1. It does not move the player: `sim.move` does. */
    movement?: Vector2;
    mode?: `${InputMode}`;
  }

  export interface HurtOptions {
    /** By default `projectile` or `entityAttack` if there is one, and otherwise `none`. */
    cause?: `${EntityDamageCause}`;
    damagingEntity?: Entity;
    damagingProjectile?: Entity;
  }

  export interface ExplodeOptions {
    dimension?: Dimension;
    source?: Entity;
    breaksBlocks?: boolean;
    causesFire?: boolean;
  }

  type State = `is${"Climbing" | "Emoting" | "Falling" | "Flying" | "Gliding" | "InWater" | "Jumping" | "OnGround" | "Sleeping" | "Sneaking" | "Sprinting" | "Swimming"}`;

  type FieldValue = boolean | number | string | undefined;

  /**
   * Plays the players and the world. A verb runs its before-event at once; after-events and
   * `system.run` wait for {@link Sim.tick}. A location is in the dimension of whoever acts.
   */
  export interface Sim {
    /** Ends this tick, and runs `count` more (1 by default). `Date` moves on 50 ms with each. */
    tick(count?: number): Promise<void>;
    /**
     * Stops the server and starts it again. Players leave, the world is saved and read back, and the scripts start
     * afresh: their variables, listeners and tasks are gone. The test goes on.
     */
    restart(): Promise<void>;
    /** The game's `/reload`: the scripts start afresh, and the players and the world stay. */
    reload(): Promise<void>;
    /**
     * Jumps `count` ticks ahead without running them. `system.currentTick` and `Date` move on, and the next
     * tick runs each task that is overdue, once. Effects and the time of day stay as they are.
     */
    skipTicks(count: number): void;
    /** Sets what `Date.now()` gives. A test starts at noon UTC on 1 January 2025. */
    setDate(milliseconds: number): void;

    /** Adds a member in survival, or brings back the player who left under this name. `options` apply to both. */
    join(name: string, options?: JoinOptions): Player;
    leave(player: Player): Outcome;
    /** Brings a dead player back. */
    respawn(player: Player): Outcome;
    /** Scripts hear of chat only on the beta API. The chat stays open for 10 ticks, in which a form is `UserBusy`. */
    chat(player: Player, text: string): Outcome;
    /**
     * Types a command, a pack's or the game's, at the sender's own permission level.
     * @throws If it does not parse.
     */
    command(sender: Entity, line: string): { successCount: number; messages: string[] };
    /** Types a command at the server's console. */
    consoleCommand(line: string): { successCount: number; messages: string[] };
    /** As if `sender` had typed `/scriptevent`. */
    sendScriptEvent(sender: Entity, id: string, message?: string): void;
    changeGameMode(player: Player, mode: `${GameMode}`): Outcome<{ toGameMode: GameMode }>;
    /** Puts an item in the main hand, or empties it. */
    hold(entity: Entity, item?: string | ItemStack): void;
    /** Sets what scripts can only read, such as `{ isSneaking: true }`. */
    setState(entity: Entity, state: { [Name in State]?: boolean }): void;
    /** Sets what a player is pressing. What you leave out stays as it is. */
    setInput(player: Player, input: InputOptions): void;
    /** Closes the chat or a container. A player also closes it to do anything else. */
    closeScreen(player: Player): void;
    /**
     * Walks there in a straight line, over the blocks, plates and wires on the way. No time passes.
     * To come down on a block is a fall; the outcome is then the hurt's, if it comes to one.
     */
    move(entity: Entity, to: Vector3): Outcome<{ damage: number }>;

    /** Keeps the chunks between two corners loaded, in the overworld by default. With no arguments, all chunks. */
    loadChunks(from?: Vector3, to?: Vector3, dimension?: Dimension): void;
    /** Unloads the chunks between two corners, with their entities, until something loads them again. */
    unloadChunks(from: Vector3, to?: Vector3, dimension?: Dimension): void;
    /** Gives a pack's block one random tick. */
    randomTick(block: Block): void;

    /** Strikes a block and breaks it, with the item in hand. */
    breakBlock(player: Player, at: Vector3 | Block): Outcome<{ itemStack: ItemStack | undefined }>;
    /** Clicks the neighbour of `at`, and so places the block. If the click is cancelled, the outcome is the click's. */
    placeBlock(
      player: Player,
      at: Vector3 | Block,
      block: string | BlockPermutation,
      options?: TouchOptions,
    ): Outcome<{ permutationToPlace: BlockPermutation }>;
    /** Uses a button, lever, door or chest; or else the item in hand on the block, which places a block. */
    interactWithBlock(player: Player, at: Vector3 | Block, options?: TouchOptions & { isFirstEvent?: boolean }): Outcome;
    /** Strikes a block, as to start mining it. */
    hitBlock(attacker: Entity, at: Vector3 | Block, options?: TouchOptions): Outcome;
    interactWithEntity(player: Player, target: Entity): Outcome;
    swing(player: Player, source?: `${EntitySwingSource}`): Outcome;
    /** Uses the item in hand. A snowball or the like is thrown where the player looks. */
    useItem(player: Player): Outcome<{ itemStack: ItemStack }>;
    /** Lets go of what `useItem` started, such as food or a bow: after `ticks`, or once it is done. No time passes. */
    stopUsingItem(player: Player, ticks?: number): Outcome;
    /** Drops `amount` (1 by default) of the item in hand. */
    dropItem(player: Player, amount?: number): Outcome<{ amount: number }>;
    /** Picks up an entity from `dimension.spawnItem`. */
    pickUp(entity: Entity, item: Entity): Outcome;
    tame(tamer: Entity, entity: Entity): Outcome;

    /** Kills a slime, magma cube or sulfur cube. The outcome is that of `mobSplit`, if it comes to one. */
    split(cube: Entity): Outcome & { children: Entity[] };
    /** Has two adults breed, in love or not. To feed one, `hold` its food and `interactWithEntity`. */
    breed(first: Entity, second: Entity): Outcome & { children: Entity[] };
    /** A mob's growth, and the ticks for which it stays in love. */
    mob(entity: Entity): Growth & { age: number; love: number };
    setMob(entity: Entity, growth: Growth): void;

    /** Strikes with the item in hand. The outcome is the hurt's, if it comes to one. */
    attack(attacker: Entity, target: Entity, options?: { critical?: boolean }): Outcome<{ damage: number }>;
    /** As in the game, a hit within 10 ticks of another lands only if it is stronger. */
    hurt(target: Entity, amount: number, options?: HurtOptions): Outcome<{ damage: number }>;
    heal(target: Entity, amount: number, cause?: `${EntityHealCause}`): Outcome<{ healing: number }>;
    addEffect(target: Entity, effect: string, ticks: number, amplifier?: number): Outcome<{ duration: number }>;
    /** Removes an entity for good, as despawning does. */
    remove(entity: Entity): Outcome;
    /** TNT has a power of 4, and a creeper 3. */
    explode(at: Vector3, power: number, options?: ExplodeOptions): Outcome<{ impactedBlocks: Block[] }>;
    changeWeather(weather: `${WeatherType}`, ticks?: number): Outcome<{ newWeather: WeatherType; duration: number }>;
    /**
     * Raises an after-event or a component hook that has no verb, such as `playerEmote` or `onRedstoneUpdate`.
     * It changes nothing in the world. A method such as `getBlockHit()` reads the field `blockHit`, and a
     * `block` implies its `dimension`.
     * @throws If the game has no such event, or a field is unknown, missing or of the wrong type.
     */
    raise(name: keyof WorldAfterEvents | keyof SystemAfterEvents | `on${string}`, fields?: Record<string, unknown>): void;
    /** Starts the named world clock again, as when it reaches its highest time. */
    restartClock(name: string): Outcome<{ newTime: number }>;

    /** The oldest form that a player has not answered. The script gets an answer in the next tick. */
    form(player: Player): ShownForm | undefined;
    /** Presses a button, by its index, its text, or a part of its text. `§` codes do not count. */
    pressButton(player: Player, button: number | string): void;
    /** Submits a modal form, with values by label or in the order of its fields. The rest keep their defaults. A dropdown takes an index or a text. */
    submitForm(player: Player, values?: readonly FieldValue[] | Record<string, FieldValue>): void;
    closeForm(player: Player, reason?: "UserClosed" | "UserBusy"): void;

    /** The chat lines that reached a player, or anyone. A translated message reads as `key(argument, argument)`. */
    messages(player?: Player): string[];
    titles(player?: Player): string[];
    actionBars(player?: Player): string[];
    /** The ids of the sounds played to a player or in their dimension. */
    sounds(player?: Player): string[];
    /** Every call that only shows something, such as `spawnParticle` or `camera.fade`, with its arguments. */
    cues(player?: Player): { call: string; args: unknown[] }[];
    /** How each action ended, those that scripts and other actions caused too; or only those of one event. */
    outcomes(action?: string): Outcome<Record<string, unknown>>[];
    /** The change log. */
    changes(): Change[];
    /** Forgets the messages, cues, outcomes and changes so far. */
    clear(): void;
  }

  export const sim: Sim;
}
