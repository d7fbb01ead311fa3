import type { Line } from '../../town/model/geometry.ts';
import type { Site } from '../../town/model/town.ts';
import type { Upstream } from '../../town/model/weather.ts';

/** How a work shows on a map: the first three are lines, and the others outlines. */
export interface Shape {
  kind: 'levee' | 'dam' | 'dredging' | 'polder' | 'floodplain' | 'planting' | 'frame';
  line: Line;
}

/** What one work does. */
export interface Change {
  site?: Partial<Site>;
  upstream?: Partial<Upstream>;
  /** In the unit of its price. 0 if it found no room. */
  amount: number;
  shape?: Shape;
}
