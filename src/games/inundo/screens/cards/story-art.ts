import {
  band,
  box,
  disc,
  inked,
  line,
  PAINT,
  put,
  scatter,
  shape,
  type Drawing,
} from '../../../../art/paint.ts';
import { cottage, flower, island, person, spruce, tree } from '../../../../art/props.ts';
import { MOTIFS } from '../../../../art/measures/motifs.ts';
import type { Effect } from '../../pack/effects.ts';
import type { Picture, Source } from '../../pack/vocabulary.ts';
import type { Kind } from '../../../../common/kinds.ts';

export type StoryType = 'event' | 'advantage' | 'hardTime';

/** Each deck's emblem, in a box of 100 × 60. */
const EMBLEMS: Record<StoryType, Drawing> = {
  // The village loudspeaker, and those who stop to listen.
  event: inked(
    island(),
    put(cottage(), 80, 46, 1.1),
    band('M22 50V6', PAINT.wood, 2.5),
    shape('M24 12l16-7v20l-16-7z', PAINT.stone),
    line('M45 10q4 5 0 10M51 6q7 9 0 18', PAINT.ink, 2),
    put(person(PAINT.red), 42, 54),
    put(person(PAINT.deep, PAINT.stone), 56, 54, 1.1),
  ),
  advantage: inked(
    line('M50 8V2M34 14l-5-5M66 14l5-5M27 26h-7M73 26h7', PAINT.straw, 3),
    disc(50, 29, 17, PAINT.gold),
    island(),
    put(tree, 16, 48, 1.1),
    box(39, 36, 24, 18, PAINT.white),
    box(37, 31, 28, 7, PAINT.white),
    line('M51 31v23M51 31q-12-12-10-2q1 2 10 2q12-12 10-2q-1 2-10 2', PAINT.red, 3),
    scatter(flower(PAINT.blossom), [74, 52, 1.3], [85, 48, 1.3]),
  ),
  hardTime: inked(
    island(PAINT.slate),
    put(spruce, 16, 50, 0.9),
    put(cottage(), 72, 53, 0.85),
    shape('M24 24a8 8 0 0 1 3-15a13 10 0 0 1 24-2a11 9 0 0 1 20 4a7 7 0 0 1 3 13z', PAINT.stone),
    shape('M46 20l-8 17h7l-4 16l15-22h-8l6-11z', PAINT.gold),
    line('M30 29l-2 6M62 27l-1 4M84 22l-2 6M34 42l-2 5', PAINT.water, 2),
  ),
};

const SUBJECTS: Record<Source | Kind, Picture> = {
  river: 'levee',
  stream: 'streamBends',
  westField: 'contourBank',
  eastField: 'contourBank',
  forest: 'forestTracks',
  technical: 'dredging',
  agricultural: 'stripCropping',
  ecological: 'wetland',
  organisational: 'drill',
};

/** The news has a picture of whatever its effects concern. Other cards show their deck's emblem. */
export function storyArt(type: StoryType, effects: readonly Effect[]): Drawing {
  const subject = effects.map(({ source, kind }) => source ?? kind).find(Boolean);
  return type === 'event' && subject ? inked(MOTIFS[SUBJECTS[subject]]) : EMBLEMS[type];
}
