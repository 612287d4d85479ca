// The names that Microsoft's reference lists for this module, so that packs which import it link.
import type { Dimension, DimensionLocation, Entity, Player, RGBA, RawMessage, Vector3 } from "@minecraft/server";

export class DebugShape {
  protected constructor();
  attachedTo?: Entity;
  color: RGBA;
  readonly dimension: Dimension;
  readonly hasDuration: boolean;
  readonly location: Vector3;
  maximumRenderDistance?: number;
  rotation: Vector3;
  scale: number;
  timeLeft?: number;
  readonly totalTimeLeft?: number;
  visibleTo: Player[];
  remove(): void;
  setLocation(location: DimensionLocation | Vector3): void;
}

export class DebugLine extends DebugShape {
  constructor(location: DimensionLocation | Vector3, endLocation: Vector3);
  endLocation: Vector3;
}

export class DebugArrow extends DebugLine {
  constructor(location: DimensionLocation | Vector3, endLocation: Vector3);
  headLength: number;
  headRadius: number;
  headSegments: number;
}

export class DebugBox extends DebugShape {
  constructor(location: DimensionLocation | Vector3);
  bound: Vector3;
}

export class DebugText extends DebugShape {
  constructor(location: DimensionLocation | Vector3, text: RawMessage | string);
  backgroundColorOverride?: RGBA;
  depthTest: boolean;
  readonly text: RawMessage | string;
  useRotation: boolean;
  setText(text: RawMessage | string): void;
}

export class DebugCircle extends DebugShape {
  constructor(location: DimensionLocation | Vector3);
}

export class DebugCone extends DebugShape {
  constructor(location: DimensionLocation | Vector3);
}

export class DebugCylinder extends DebugShape {
  constructor(location: DimensionLocation | Vector3);
}

export class DebugEllipsoid extends DebugShape {
  constructor(location: DimensionLocation | Vector3);
}

export class DebugPyramid extends DebugShape {
  constructor(location: DimensionLocation | Vector3);
}

export class DebugSphere extends DebugShape {
  constructor(location: DimensionLocation | Vector3);
}

export class DebugDrawer {
  private constructor();
  addShape(shape: DebugShape, dimension?: Dimension): void;
  removeAll(): void;
  removeShape(shape: DebugShape): void;
}

export const debugDrawer: DebugDrawer;

export function collectPluginStats(): object;
export function collectRuntimeStats(): object;
export function disableWatchdogTimingWarnings(disable: boolean): void;
