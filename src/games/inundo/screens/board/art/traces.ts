import { at, sumBy } from '../../../../../common/lists.ts';
import type { Measure } from '../../../pack/pack.ts';
import type { Picture } from '../../../pack/vocabulary.ts';
import { distance, type Point } from '../layout.ts';
import { EARTHWORKS } from './earthworks.ts';
import { EAST_FIELD, WEST_FIELD } from './landscape.ts';
import { FARM_MOTIFS } from '../../../../../art/measures/farm-motifs.ts';
import { MOTIFS } from '../../../../../art/measures/motifs.ts';
import { NATURE_MOTIFS } from '../../../../../art/measures/nature-motifs.ts';
import { group, inked, PAINT, put, type Drawing } from '../../../../../art/paint.ts';

/** A built measure, as far as the landscape cares. */
export interface Trace extends Pick<Measure, 'picture' | 'site'> {
  age: number;
  expired: boolean;
}

/** Open ground for motifs, by the middle of each one's foot, the best first. */
// prettier-ignore
const CLEARINGS: Record<Trace['site'], readonly Point[]> = {
  village: [[126, 182], [48, 208], [126, 248], [48, 274], [126, 314]],
  river: [[496, 62], [588, 92], [436, 778]],
  stream: [[956, 486], [954, 640]],
  westField: [[56, 672], [166, 668], [56, 744], [160, 742]],
  eastField: [[968, 140], [972, 226], [968, 312], [972, 398], [968, 62]],
  forest: [[780, 722], [894, 728], [984, 566], [984, 756], [696, 776]],
};

/** Sets a motif off from the trees or furrows behind it. */
const GLADE = `<ellipse cx="50" cy="36" rx="54" ry="30" fill="${PAINT.meadow}" stroke="none" opacity="0.85" />`;

const MATURE_AGE = 4;

function keyOf({ picture, site }: Trace): string {
  return `${picture} ${site}`;
}

function isAlive({ picture }: Trace): boolean {
  return picture in NATURE_MOTIFS || picture in FARM_MOTIFS;
}

function growthOf(trace: Trace): number {
  const { age } = trace;
  return isAlive(trace)
    ? 0.7 + (0.3 * (Math.min(Math.max(age, 1), MATURE_AGE) - 1)) / (MATURE_AGE - 1)
    : 1;
}

/** Takes the site's next clearing or, when it has none left, the nearest free one. */
function takeClearing(free: Set<Point>, site: Trace['site']): Point | undefined {
  const home = at(CLEARINGS[site], 0);
  const clearing =
    CLEARINGS[site].find((point) => free.has(point)) ??
    [...free].sort((a, b) => distance(a, home) - distance(b, home))[0];
  if (clearing) free.delete(clearing);
  return clearing;
}

/** A field turns greener with each living measure on it, which shows even on a thumbnail. */
function greenedFields(built: readonly Trace[]): Drawing[] {
  return Object.entries({ westField: WEST_FIELD, eastField: EAST_FIELD }).map(
    ([field, outline]) => {
      const living = built.filter(
        (trace) => trace.site === field && !trace.expired && isAlive(trace),
      );
      const cover = Math.min(0.9, 0.45 * sumBy(living, growthOf));
      if (cover === 0) return '';
      return `<path d="${outline}" fill="${PAINT.grass}" fill-opacity="${cover}" stroke="none" />`;
    },
  );
}

/** What a village has built. Earlier measures keep their places as later ones are added. */
export function drawTraces(built: readonly Trace[]): Drawing {
  const free = new Set(Object.values(CLEARINGS).flat());
  const earthworkOrder = Object.keys(EARTHWORKS) as Picture[];
  // A measure built again takes the place of its expired self.
  const latest = new Map(built.map((trace) => [keyOf(trace), trace]));
  const layers = [...latest.values()].flatMap((trace) => {
    const growth = growthOf(trace);
    const earthwork = EARTHWORKS[trace.picture]?.(trace.site, growth);
    if (earthwork) return { trace, art: earthwork, depth: earthworkOrder.indexOf(trace.picture) };
    const clearing = takeClearing(free, trace.site);
    if (!clearing) return [];
    const [x, y] = clearing;
    return {
      trace,
      art: put(group(GLADE, MOTIFS[trace.picture]), x - 50 * growth, y - 60 * growth, growth),
      depth: y,
    };
  });
  const drawn = layers
    .sort((a, b) => a.depth - b.depth)
    .map(
      ({ trace, art }) =>
        `<g data-trace="${trace.picture}" class="${trace.expired ? 'expired' : ''}">${art}</g>`,
    );
  return inked(...greenedFields([...latest.values()]), ...drawn);
}
