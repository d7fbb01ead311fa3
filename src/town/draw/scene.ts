import type { Point } from '../../water/grid.ts';
import type { Site } from '../model/town.ts';

export interface Water {
  /** For each cell, in metres. */
  depth: ArrayLike<number>;
  /** In m²/s, through each cell's east and south face. Without it, water follows the river. */
  flow?: { east: ArrayLike<number>; south: ArrayLike<number> };
}

/** Each look has a pattern as well as a colour. */
export type ZoneLook = 'q5' | 'q20' | 'q100' | 'better' | 'worse' | 'official';

/** The ground where `depth` is more than a few centimetres, or else the inside of `rings`. */
export type Zone = { look: ZoneLook } & (
  { depth: ArrayLike<number> } | { rings: readonly (readonly Point[])[] }
);

/** The water in a building in metres, or how it compares with another flood. */
export type BuildingMark = number | 'better' | 'worse' | 'chosen' | undefined;

export interface Overlay {
  /** The first five are lines, the next four are outlines, and a pin is one point. */
  kind:
    | 'levee'
    | 'dam'
    | 'dredging'
    | 'course'
    | 'section'
    | 'polder'
    | 'floodplain'
    | 'planting'
    | 'frame'
    | 'pin';
  line: readonly Point[];
  label?: string;
  isChosen?: boolean;
}

/** All that a map shows. Whatever is the same object as before is not drawn again. */
export interface Scene {
  isRaining?: boolean;
  town: Site;
  water?: Water;
  /** Each hides those before it, so the widest comes first. */
  zones?: readonly Zone[];
  /** By the index of the building. */
  marks?: ArrayLike<BuildingMark>;
  overlays?: readonly Overlay[];
}
