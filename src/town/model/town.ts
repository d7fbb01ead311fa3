import type { Text } from '../../common/language.ts';
import type { Levee } from '../../water/flood-case.ts';
import type { Grid, Point } from '../../water/grid.ts';

/** A cell of `cover` holds an index into this list. */
export const COVERS = ['grass', 'field', 'forest', 'built', 'water'] as const;
export type Cover = (typeof COVERS)[number];

export interface Building {
  /** Its corners, without the first one repeated. */
  outline: readonly Point[];
  kind: 'house' | 'school' | 'public' | 'works' | 'shed';
}

export interface Street {
  line: readonly Point[];
  kind: 'road' | 'street' | 'path' | 'rail' | 'bridge';
}

export interface Watercourse {
  /** From upstream down. */
  line: readonly Point[];
  /** In metres. */
  width: number;
  /** Its part of the flow that enters the map. The parts add up to 1. */
  share: number;
}

export interface Landmark {
  at: Point;
  name: Text;
}

/** Where a real town lies, and whose data it is made of. */
export interface Place {
  epsg: number;
  west: number;
  north: number;
  credits: readonly string[];
}

/** A town before its floods are computed. */
export interface Site {
  name: Text;
  grid: Grid;
  /** Metres above the sea, with the channels cut. */
  ground: Float32Array;
  cover: Uint8Array;
  buildings: readonly Building[];
  streets: readonly Street[];
  /** The main river comes first. */
  watercourses: readonly Watercourse[];
  /** Those that stand there today. */
  levees: readonly Levee[];
  landmarks: readonly Landmark[];
  gauge: Point;
  /** The hundred-year flow in m³/s. */
  q100: number;
  /** An invented town has none. */
  place?: Place;
}

export interface FloodMap {
  /** The greatest depth of each cell, in metres. */
  depth: Float32Array;
  /** In each building, in metres. */
  buildings: Float32Array;
}

export interface RiverFlood extends FloodMap {
  years: number;
  /** In m³/s. */
  flow: number;
  /** The water's height on the gauge, in metres above the bed. */
  stage: number;
}

export interface Cloudburst extends FloodMap {
  /** In mm, within one hour. */
  rain: number;
}

export interface Town extends Site {
  /** From the smallest up, with 5, 20, 100 and 500 years among them. */
  floods: readonly RiverFlood[];
  /** From the lightest up. */
  cloudbursts: readonly Cloudburst[];
}
