import { range } from '../../common/lists.ts';
import {
  band,
  box,
  disc,
  group,
  line,
  PAINT,
  put,
  scatter,
  shape,
  type Drawing,
  type Spot,
} from '../paint.ts';
import {
  bush,
  cow,
  flower,
  fruitTree,
  island,
  sheep,
  sprout,
  tractor,
  tuft,
  wheatEar,
} from '../props.ts';

function row(plant: Drawing, [x, y]: Spot, count: number, gap: number): Drawing {
  return scatter(plant, ...range(count).map((step): Spot => [x + step * gap, y]));
}

const fence = group(
  line('M10 28h80M10 33h80', PAINT.wood),
  row(band('M0 0v-12', PAINT.soil, 1.5), [12, 37], 5, 19),
);

export const FARM_MOTIFS = {
  pasture: group(
    island(),
    fence,
    put(cow, 36, 52, 1.45),
    scatter(sheep, [76, 52, 1.25]),
    put(flower(PAINT.white), 11, 50),
  ),
  grassedWaterway: group(
    shape('M2 48V20q20-10 48 0q28-10 48 0v28q0 10-48 10t-48-10z', PAINT.wheat),
    line('M6 26l28 4M6 36l24 4M6 46l16 3M94 26l-26 2M94 36l-22 4M94 46l-14 3', PAINT.straw, 2.5),
    shape('M44 18q-8 10-2 16t-14 23q22 2 44 0q2-14-8-22t-8-17z', PAINT.leaf),
    line('M50 21q-3 8 3 15t-3 20', PAINT.shallows, 3),
    scatter(tuft, [42, 50], [63, 52], [46, 34]),
  ),
  swale: group(
    shape('M2 50V22l22 6q14 18 30 16q10-2 16-10l28 10v6q0 8-48 8t-48-8z', PAINT.soil),
    shape('M29 34h41q-8 10-18 10q-14 0-23-10z', PAINT.water),
    band('M24 28q14 18 30 16q10-2 16-10l10 3', PAINT.leaf, 3),
    scatter(wheatEar, [7, 23], [14, 25], [86, 40], [93, 42]),
    put(fruitTree, 72, 33),
    line('M40 48v4M50 50v4M60 48v4', PAINT.shallows, 2.5),
  ),
  contourBank: group(
    shape('M2 50q14-38 48-38t48 38q0 8-48 8t-48-8z', PAINT.wheat),
    band('M23 23q27 9 54 0M11 36q39 12 78 0M5 48q45 13 90 0', PAINT.leaf, 3.5),
    scatter(bush, [40, 27, 0.6], [70, 41, 0.75], [26, 53, 0.8]),
    put(fruitTree, 60, 27, 0.85),
  ),
  cropRotation: group(
    island(PAINT.soil),
    row(wheatEar, [12, 50], 4, 7),
    scatter(sprout, [50, 55, 1.3], [46, 42]),
    row(flower(PAINT.blossom), [66, 50], 4, 7),
    band('M36 16a14 12 0 0 1 26-4M64 18a14 12 0 0 1-26 4', PAINT.white, 2.5),
    shape('M57 13l10-4l-1 9zM43 21l-10 4l1-9z', PAINT.white),
  ),
  coverCrops: group(
    island(PAINT.leaf),
    scatter(flower(PAINT.gold), [14, 46, 2], [38, 40, 2.2], [62, 40, 2.2], [86, 46, 2]),
    scatter(flower('#a68be0'), [26, 44, 2], [50, 43, 2], [74, 44, 2]),
    row(sprout, [22, 55], 5, 14),
    scatter(disc(0, 0, 2.5, PAINT.white), [48, 9], [52, 9]),
    band('M46 13h8', PAINT.gold, 4),
    line('M49 11v4M52 11v4'),
  ),
  stripCropping: group(
    shape('M2 50q10-28 48-28t48 28q0 8-48 8t-48-8z', PAINT.leaf),
    shape('M20 29q30 8 60 0l8 7q-38 10-76 0z', PAINT.gold),
    shape('M6 43q44 10 88 0l4 7q-48 10-96 0z', PAINT.soil),
    put(tractor, 50, 27, 1.1),
  ),
  orchard: group(
    island(),
    scatter(fruitTree, [50, 40, 1.2], [22, 50, 1.45], [76, 50, 1.45]),
    scatter(disc(0, 0, 2.5, PAINT.red), [46, 48], [52, 47]),
    shape('M41 49h16l-2 7h-12z', PAINT.soil),
  ),
  farmShop: group(
    island(),
    band('M24 50V18M76 50V18', PAINT.wood, 2),
    shape('M16 22l8-14h52l8 14z', PAINT.white),
    row(shape('M0 22l2-14h6l2 14z', PAINT.red), [25, 0], 3, 20),
    row(disc(0, 0, 4, PAINT.red), [31, 36], 2, 8),
    row(disc(0, 0, 4, PAINT.leaf), [49, 36], 2, 7),
    disc(67, 35, 5.5, PAINT.gold),
    box(21, 38, 58, 14, PAINT.soil),
    line('M21 45h58', PAINT.wood),
  ),
};
