import { band, box, disc, group, line, oval, PAINT, put, scatter, shape } from '../paint.ts';
import {
  broadleaf,
  bush,
  duck,
  flower,
  island,
  person,
  reeds,
  ripple,
  slope,
  sprout,
  spruce,
  stork,
  tree,
} from '../props.ts';

const valley = shape('M2 44q0-26 48-26t48 26q0 14-48 14t-48-14z', PAINT.grass);

const sapling = group(band('M6 0v-13', PAINT.soil, 1), put(spruce, 0, 0, 0.7));

const logDam = group(
  band('M-12 0l24-3M-12-5l24-3', PAINT.soil, 3.5),
  band('M-7 3v-14M7 1v-14', PAINT.wood, 1.5),
);

export const NATURE_MOTIFS = {
  riverBends: group(
    valley,
    band('M46 21q26 0 22 7t-30 5t-10 10t34 2t14 8', PAINT.water, 8),
    scatter(tree, [22, 29, 0.95], [84, 39, 1.05]),
    scatter(reeds, [12, 48, 0.9], [42, 57, 0.7]),
    put(duck, 48, 46, 0.9),
  ),
  streamBends: group(
    island(),
    band('M6 44q8-14 14-4t14 8t10-8t14 2t14 6t10-8t12 4', PAINT.water, 3.5),
    scatter(broadleaf(PAINT.grass), [32, 38, 1.2], [68, 38]),
    scatter(flower(PAINT.gold), [16, 53], [50, 56], [82, 53]),
    put(reeds, 50, 34),
  ),
  floodplain: group(
    valley,
    shape('M8 42q10-12 36-9q24-8 44 2q12 12-14 16q-30 8-50 0q-20 0-16-9z', PAINT.shallows),
    line('M10 43q30 8 50 0t29-3', PAINT.water, 5),
    scatter(broadleaf(PAINT.grass), [20, 36, 1.15], [82, 32]),
    put(stork, 52, 48, 1.45),
    scatter(flower(PAINT.blossom), [34, 32], [70, 57, 0.8]),
  ),
  wetland: group(
    island(),
    oval(34, 46, 24, 8, PAINT.water),
    oval(74, 41, 17, 6, PAINT.water),
    scatter(reeds, [11, 46, 1.6], [22, 38, 1.7], [55, 40, 1.8], [90, 46, 1.5], [66, 55, 1.1]),
    put(duck, 36, 48, 1.3),
    put(ripple, 75, 41, 0.8),
  ),
  hedges: group(
    island(PAINT.wheat),
    scatter(tree, [36, 38, 1.3], [62, 38]),
    scatter(bush, [16, 44, 1.2], [33, 46, 1.2], [50, 45, 1.4], [68, 46, 1.2], [85, 44, 1.1]),
    scatter(disc(0, 0, 1.6, PAINT.red), [16, 38], [47, 36], [54, 39], [84, 38]),
    line('M18 51q32 5 64 0', PAINT.straw, 2.5),
    line('M72 10q4-4 6 1q2-5 6-1M84 17q3-3 5 1q2-4 5-1'),
  ),
  newForest: group(
    island(PAINT.soil),
    scatter(sapling, [16, 46], [36, 40, 1.1], [56, 42, 1.3], [40, 55]),
    put(sprout, 62, 55),
    put(person(PAINT.pine), 78, 52, 1.5),
    line('M89 30v18', PAINT.wood, 2),
    shape('M86 44h6v6l-3 3l-3-3z', PAINT.stone),
  ),
  mixedForest: group(
    island(),
    scatter(spruce, [32, 42, 1.35], [68, 42, 1.25]),
    put(broadleaf('#e9a23b'), 50, 48, 1.55),
    put(tree, 17, 50, 1.25),
    put(broadleaf(PAINT.grass), 84, 50, 1.2),
    box(64, 50, 3, 5, PAINT.white),
    shape('M60 51a5.5 5.5 0 0 1 11 0z', PAINT.red),
  ),
  forestTracks: group(
    island(),
    scatter(spruce, [28, 38, 1.2], [72, 38, 1.2]),
    shape('M45 29q0 16-17 28q22 2 44 0q-17-12-17-28z', PAINT.sand),
    band('M41 37l19 4M34 47l34 6', PAINT.wood, 2.5),
    oval(76, 52, 7, 3, PAINT.water),
    scatter(spruce, [13, 50, 1.1], [88, 48, 0.9]),
  ),
  leakyDams: group(
    slope(PAINT.grass),
    band('M10 24q30 4 40 14t36 12', PAINT.water, 7),
    scatter(spruce, [62, 28], [82, 36, 0.9]),
    scatter(logDam, [30, 32, 1.1], [60, 49, 1.3]),
    put(bush, 16, 51),
  ),
  natureTrail: group(
    island(),
    line('M12 50q40 8 76-4', PAINT.sand, 6),
    band('M24 46V14M54 46V14', PAINT.wood, 2),
    box(24, 15, 30, 21, PAINT.white),
    shape('M18 16l7-9h28l7 9z', PAINT.soil),
    put(sprout, 33, 32, 1.1),
    line('M42 22h8M42 26h8M42 30h6', PAINT.slate),
    put(person(PAINT.red), 68, 52, 1.3),
    put(person(PAINT.gold), 82, 51, 0.95),
  ),
};
