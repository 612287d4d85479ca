// Exports that Microsoft's reference lists and the newest typings on npm lack, so that packs link.
// None is modelled, so their privileges are left unsaid.
import type { Player } from "@minecraft/server";

export class AllowList {
  private constructor();
  enabled: boolean;
  readonly entries: object[];
  add(player: Player | object): void;
  clear(): void;
  contains(player: Player | object): boolean;
  reloadFile(): void;
  remove(player: Player | object): void;
}

export class DedicatedServerUtils {
  private constructor();
  readonly allowList: AllowList;
  readonly levelStorage: LevelStorage;
  reloadCDNConfig(): void;
  reloadPermissions(): void;
  reloadScriptingConfig(): void;
  stopServer(): void;
}

export class LevelStorage {
  private constructor();
  saveHold(): void;
  saveQuery(): LevelStorageQuerySnapshotFile[];
  saveResume(): void;
}

export class LevelStorageQuerySnapshotFile {
  private constructor();
  readonly fileName: string;
  readonly fileSize: number;
}

export class AllowListFileReloadError extends Error {
  private constructor();
}

export class AllowListModificationError extends Error {
  private constructor();
}

export class CannotDeopPlayerError extends Error {
  private constructor();
}

export class CannotKickPlayerError extends Error {
  private constructor();
}

export class LevelStorageSaveStateChangeError extends Error {
  private constructor();
}

export class PlayerAlreadyOpError extends Error {
  private constructor();
}

export const dedicatedServer: DedicatedServerUtils;

export function deopPlayer(player: Player): void;
export function kickPlayer(player: Player, reason?: string): void;
export function opPlayer(player: Player): void;
