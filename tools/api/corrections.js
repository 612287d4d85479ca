// Where the typings on npm and the released game disagree.
import { line } from "../tsv.js";
import { beginAt, published } from "./versions.js";

/** @import { Row } from "../tsv.js" */
/** @import { Release } from "./versions.js" */

/** The version in which the game has each of these first. A name that ends in `=` is a setter. */
const BEGINNINGS = {
  "1.0.0": ["CommandError", "InvalidEntityError", "RawMessageError"],
  "1.1.0": ["LocationInUnloadedChunkError", "LocationOutOfWorldBoundariesError"],
  "1.2.0": [
    "BlockComponent",
    "ContainerRulesError",
    "EntityDamageCause.selfDestruct",
    "ItemStack.amount",
    "ItemStack.keepOnDeath",
    "ItemStack.lockMode",
    "ItemStack.nameTag",
    "SoundDefinition",
    "SoundInstance",
  ],
  "1.3.0": ["BlockComponent.block", "EntitySpawnError"],
  "1.6.0": ["EntityDamageCause.maceSmash"],
  "1.7.0": ["ExplosionAfterEvent", "ExplosionAfterEventSignal", "ExplosionBeforeEvent", "ExplosionBeforeEventSignal"],
  "1.10.0": ["ISerializable"],
  "1.11.0": ["EnchantmentSlot.MeleeSpear"],
  "1.13.0": ["EntityComponentTypes.Strength", "EntityStrengthComponent"],
  "2.0.0": [
    "BlockComponentRedstoneUpdateEvent",
    "BlockMovableComponent",
    "ItemComponentTypes.Dyeable",
    "ItemDyeableComponent",
    "MovementType",
    "StickyType",
  ],
  "2.5.0": ["EntityDamageCause.dehydration"],
  "2.6.0": [
    "AimAssistCategory",
    "AimAssistCategorySettings",
    "AimAssistPreset",
    "AimAssistPresetSettings",
    "AimAssistRegistry",
    "AimAssistTargetMode",
    "Player.getAimAssist",
    "PlayerAimAssist",
    "World.getAimAssist",
  ],
  "2.8.0": ["Entity.nameplateDepthTested", "Entity.nameplateDepthTested=", "Entity.nameplateRenderDistance", "Entity.nameplateRenderDistance="],
  "2.9.0": ["SoundInstance.stop"],
  "2.10.0": ["SoundDefinition.durationInfo", "SoundDefinition.musicInfo", "SoundDefinition.soundEventId", "SoundDefinition.tags"],
};

/** The game has changed these for 1.x too since its last typings: a parent class, and two privileges. */
const AS_IN_NEWEST = ["Structure", "Dimension.getTopmostBlock", "System.sendScriptEvent"];

/** @returns {Release[]} */
export function server() {
  const releases = published("server");
  for (const [since, names] of Object.entries(BEGINNINGS)) names.forEach((name) => beginAt(releases, name, since));
  for (const { names } of releases) {
    for (const name of AS_IN_NEWEST.filter((wanted) => names.has(wanted))) names.set(name, releases.at(-1)?.names.get(name) ?? []);
  }

  // The released 2.11.0 has world clocks, which its release candidate's typings lack.
  const [stable, beta] = [release(releases, "2.11.0"), release(releases, "2.12.0-beta")];
  const isClock = (/** @type {Row} */ row) => /WorldClock|TimeMarker/.test(line(row));
  for (const [name, row] of beta.names) {
    if (isClock([name, ...row])) stable.names.set(name, row);
  }
  stable.fields.push(...beta.fields.filter(isClock));
  return releases;
}

/**
 * 2.3.0 came with `@minecraft/server` 2.11.0, and has no typings on npm. It takes two methods from the beta.
 * @returns {Release[]}
 */
export function serverUi() {
  const releases = published("server-ui");
  const [before, beta] = [release(releases, "2.2.0"), release(releases, "2.4.0-beta")];
  const names = new Map([...before.names, ...beta.names.entries().filter(([name]) => /^MessageBox\.button[12]WithOptions$/.test(name))]);
  const fields = [...before.fields, ...beta.fields.filter(([owner]) => owner === "MessageBoxButtonOptions")];
  return releases.toSpliced(releases.indexOf(beta), 0, { version: "2.3.0", names, fields });
}

/**
 * @param {Release[]} releases
 * @param {string} wanted
 * @returns {Release}
 */
function release(releases, wanted) {
  const found = releases.find(({ version }) => version === wanted);
  if (!found) throw new Error(`the typings of ${wanted} are gone, so the correction that needs them can go too`);
  return found;
}
