/**
 * Guards: before-event callbacks that return their verdict. The game has no such module, so use it
 * only in packs for a host that runs beforehand.
 */
declare module "beforehand" {
  import type * as mc from "@minecraft/server";
  import type { Dimension, Entity, ItemStack, Player, Vector3, WorldBeforeEvents } from "@minecraft/server";

  const kind: unique symbol;

  /** Ends an action. Only {@link veto} makes one. */
  export interface Veto {
    readonly [kind]: "veto";
  }

  /** A declared change to a slot that holds a `T`. */
  export interface Modifier<T> {
    readonly [kind]: { modifies: T };
  }

  export interface ModifierOptions {
    /** Modifiers apply in ascending priority. The default is the guard's. */
    priority?: number;
  }

  // Generated from the actions by `UPDATE_DOCS=1 cargo test --lib up_to_date`.
  /** What a guard can replace, by event. */
  export interface Slots {
    chatSend: { targets: readonly mc.Entity[] | undefined };
    effectAdd: { duration: number };
    entityHeal: { healing: number };
    entityHurt: { damage: number };
    entityItemDrop: { amount: number };
    explosion: { impactedBlocks: readonly mc.Block[] };
    itemUse: { itemStack: mc.ItemStack | undefined };
    playerBreakBlock: { itemStack: mc.ItemStack | undefined };
    playerGameModeChange: { toGameMode: mc.GameMode };
    playerPlaceBlock: { permutationToPlace: mc.BlockPermutation };
    weatherChange: { newWeather: mc.WeatherType; duration: number };
    worldClockOnRestart: { newTime: number };
  }

  /**
   * A mob that is built but not yet in the world. It can be used only until the guard that got it
   * returns. A use that is refused changes nothing, and throws a `PendingChildError` with a `reason`.
   */
  export interface PendingChild
    extends Pick<Entity, Extract<keyof Entity, `${string}DynamicPropert${string}`> | "addTag" | "getTags"> {
    readonly [kind]: "child";
    /** False once it is removed or replaced, or its guard has returned. */
    readonly isValid: boolean;
    readonly typeId: string;
    readonly location: Vector3;
    yaw: number;
    nameTag: string;
    /** Below 0 for a baby, which the child of a breeding must be. */
    age: number;
    /** 1, 2 or 4, for a cube. */
    get size(): number | undefined;
    set size(size: number);
    /** The value of `minecraft:color`, for a sheep. */
    get color(): number | undefined;
    set color(color: number);
    /** Moves it. Any dimension but its parent's is refused. */
    teleport(location: Vector3, dimension?: Dimension): void;
  }

  /** The children that will join the world, in order. If none is left, the action is vetoed. */
  export interface PendingChildren {
    readonly length: number;
    getAll(): PendingChild[];
    /** Builds a child where the parent is. Unless it is put in the list, it is destroyed. */
    construct(typeId: string): PendingChild;
    /** Puts a constructed child at the end, and returns it. A split has up to 64, and a breeding one. */
    append(child: PendingChild): PendingChild;
    /** Destroys `old`, puts a constructed child in its position, and returns that. */
    replace(old: PendingChild, child: PendingChild): PendingChild;
    /** Destroys a child. */
    remove(child: PendingChild): void;
  }

  type Subscribe<Name extends keyof WorldBeforeEvents> = Parameters<WorldBeforeEvents[Name]["subscribe"]>;

  type GameEvents = { [Name in keyof WorldBeforeEvents]: Parameters<Subscribe<Name>[0]>[0] };

  /**
   * The events that can be guarded: those of the installed `@minecraft/server`, and our own. Declare
   * a host's own by merging into this and {@link Slots}; one with a `cancel` can be vetoed.
   */
  export interface Events extends GameEvents {
    /** A player is about to drop `amount` of the item in their hand. */
    entityItemDrop: { entity: Player; itemStack: ItemStack; amount: number; cancel: boolean };
    /** A dead cube is about to leave smaller ones. */
    mobSplit: { parent: Entity; children: PendingChildren; cancel: boolean };
    /** Two mobs are about to have a baby. `player` is who fed them. */
    babyEntitySpawn: { parentA: Entity; parentB: Entity; player?: Player; children: PendingChildren; cancel: boolean };
  }

  /** An event as a guard sees it, with nothing to write to. */
  export type GuardEvent<Name extends keyof Events> = Readonly<Omit<Events[Name], "setImpactedBlocks">>;

  type SlotsOf<Name> = Name extends keyof Slots ? Slots[Name] : object;

  type SlotName = { [Name in keyof Slots]: keyof Slots[Name] }[keyof Slots];

  /** One modifier or several for any of the event's slots, and for no other event's. */
  export type Replacements<Name extends keyof Events> = {
    readonly [Slot in SlotName]?: Slot extends keyof SlotsOf<Name>
      ? Modifier<SlotsOf<Name>[Slot]> | readonly Modifier<SlotsOf<Name>[Slot]>[] | undefined
      : never;
  } & { readonly [kind]?: never; readonly then?: never; readonly cancel?: never };

  /** Nothing passes. */
  export type Verdict<Name extends keyof Events> =
    | void
    | Replacements<Name>
    | (Events[Name] extends { cancel: boolean } ? Veto : never);

  /** A priority, and the filters that the event's `subscribe` takes. */
  export type GuardOptions<Name extends keyof Events> = {
    /** Guards run in ascending priority. The default is 0, just after the `subscribe` listeners. */
    priority?: number;
  } & (Name extends keyof WorldBeforeEvents
    ? Subscribe<Name> extends [unknown] ? object : NonNullable<Subscribe<Name>[1 & keyof Subscribe<Name>]>
    : object);

  /**
   * Adds a guard, which runs in restricted execution. If it throws, is async or returns anything
   * but a verdict, the action is vetoed and the fault is reported.
   *
   * @example
   * guard("entityHurt", { priority: 10 }, (event) =>
   *   event.hurtEntity.hasTag("safe") ? veto("safe zone") : { damage: addMultipliedTotal(-0.5) });
   */
  export function guard<Name extends keyof Events>(
    event: Name,
    options: GuardOptions<Name>,
    callback: (event: GuardEvent<Name>) => Verdict<Name>,
  ): void;
  /** Adds a guard at priority 0. */
  export function guard<Name extends keyof Events>(
    event: Name,
    callback: (event: GuardEvent<Name>) => Verdict<Name>,
  ): void;

  /** Ends the action: no later guard runs. The outcome gives `reason`. */
  export function veto(reason?: string): Veto;

  /** Replaces the value, and every modifier before this one. */
  export function set<T>(value: T, options?: ModifierOptions): Modifier<T>;

  /** Adds to a number, before the multipliers of the same priority. */
  export function add(amount: number, options?: ModifierOptions): Modifier<number>;

  /** Multiplies by one plus the sum of such shares at this priority: 0.5 and 0.25 give × 1.75. */
  export function addMultipliedBase(share: number, options?: ModifierOptions): Modifier<number>;

  /** Multiplies by one plus this share, apart from any other: 0.5 and 0.25 give × 1.875. */
  export function addMultipliedTotal(share: number, options?: ModifierOptions): Modifier<number>;
}

/** The game's console, so that a project needs no DOM typings, which would also promise `setTimeout`. */
interface Console {
  log(...values: unknown[]): void;
  info(...values: unknown[]): void;
  warn(...values: unknown[]): void;
  error(...values: unknown[]): void;
}

// eslint-disable-next-line no-var -- only `var` merges with the DOM's and Node's declarations
declare var console: Console;
