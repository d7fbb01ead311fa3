import { range } from '../../../../../common/lists.ts';
import { ROW_LETTERS } from '../../../pack/houses.ts';
import { villageMark } from '../../../../../art/village-marks.ts';
import { COURSES, lanePoints, MAP_HEIGHT, MAP_WIDTH, smoothPath, straightPath } from '../layout.ts';
import {
  band,
  box,
  disc,
  group,
  inked,
  line,
  PAINT,
  patch,
  put,
  scatter,
  shape,
  type Drawing,
} from '../../../../../art/paint.ts';
import { bush, reeds, ripple, spruce, tree, tuft } from '../../../../../art/props.ts';

const RIVER = smoothPath(COURSES.river);
const STREAM = smoothPath(COURSES.stream);
export const WEST_FIELD =
  'M-9 350q50 0 56 50l4 110q0 56 50 58q30 0 34-40q4-16 40-16q50 0 52 50l-12 120q-6 60-10 110H-9z';
export const EAST_FIELD =
  'M610-9q0 66 60 72l170-18q46 0 48 50v260q0 34-40 44q-30 24 20 36q80 10 182 30V-9z';
export const FOREST = 'M640 790q10-40 40-80q20-34 90-40q110-10 140-70q10-100 140-110v300z';

/** Furrows run straight downhill, which is why these fields shed their rain on the village. */
function field(outline: string, furrows: string[]): Drawing {
  return group(
    `<path d="${outline}" fill="${PAINT.wheat}" stroke="${PAINT.soil}" stroke-width="3" />`,
    line(furrows.join(''), PAINT.straw, 4, '46 9 18 9'),
  );
}

const westField = field(WEST_FIELD, [
  ...range(8).map((step) => `M${-20 + step * 28} 790l28-208`),
  'M12 560V380M34 560V410M158 565l6-36M186 565l6-36',
]);

const eastField = field(EAST_FIELD, [
  ...range(14).map((step) => `M1045 ${30 + step * 29}L902 ${56 + step * 28}`),
  'M690 44L1030 4M650 22L880-4',
]);

const forestFloor = patch(FOREST, '#8dbd6c');

// prettier-ignore
const forest = group(
  scatter(spruce,
    [1022, 530, 1.7], [985, 535, 1.5], [950, 555, 1.6], [1025, 590, 1.8], [992, 585, 1.4],
    [955, 615, 1.5], [1020, 645, 1.6], [872, 690, 1.5], [830, 700, 1.6], [790, 706, 1.4],
    [750, 712, 1.5], [710, 720, 1.5], [912, 700, 1.7], [955, 722, 1.6], [1000, 738, 1.7],
    [888, 748, 1.7], [1028, 772, 1.6], [680, 772, 1.6], [930, 772, 1.7], [975, 785, 1.6],
    [718, 778, 1.4], [862, 788, 1.4],
  ),
);

const hill = group(
  patch('M-9-9h190q-4 150-14 250q-10 80-176 90z', '#dcebb4'),
  line('M-9 300q130-10 150-80q14-90 14-230M-9 255q100-10 116-70', '#c3d893', 3),
);

const church = group(
  box(-4, -20, 30, 20, PAINT.white),
  shape('M-4-19v-12h26l7 12z', PAINT.brick),
  box(-18, -36, 15, 36, PAINT.white),
  shape('M-19-36q-4-8 5-12q3-2 3.5-8q0.5 6 3.5 8q9 4 5 12z', PAINT.pine),
  disc(-10.5, -28, 3.5, PAINT.gold),
  shape('M-14 0v-8a3.5 3.5 0 0 1 7 0v8z', PAINT.wood),
  line('M4-8v-6M12-8v-6M20-8v-6', PAINT.deep, 3),
);

const waterways = group(
  line(STREAM, PAINT.sand, 28),
  line(RIVER, PAINT.sand, 66),
  line(STREAM, '#3d89b8', 19),
  line(RIVER, '#3d89b8', 52),
  line(STREAM, PAINT.water, 15),
  line(RIVER, PAINT.water, 47),
);

const lanePath = range(ROW_LETTERS.length)
  .map((row) => straightPath(lanePoints(row)))
  .join('');

/** Each row's lane, which shows what belongs to its letter. */
const lanes = group(line(lanePath, '#b7a677', 46), line(lanePath, PAINT.sand, 42));

export const bridge = group(
  box(366, 232, 90, 24, PAINT.soil),
  line('M376 233v22m12-22v22m12-22v22m12-22v22m12-22v22m12-22v22m11-22v22', PAINT.wood),
  band('M364 231h94M364 257h94', PAINT.wood, 2.5),
);

const ground = group(
  `<rect width="${MAP_WIDTH}" height="${MAP_HEIGHT}" fill="${PAINT.meadow}" stroke="none" />`,
  hill,
  westField,
  eastField,
  forestFloor,
);

// prettier-ignore
const greenery = group(
  scatter(ripple, [410, 50, 1.6], [404, 150, 1.6], [410, 300, 1.6], [408, 490, 1.6], [392, 600, 1.6], [364, 710, 1.6]),
  scatter(tuft, [30, 150, 1.5], [150, 110, 1.5], [140, 350, 1.5], [560, 70, 1.5], [410, 740, 1.5], [950, 478, 1.5], [590, 770, 1.5], [690, 672, 1.5]),
  scatter(reeds, [444, 40, 1.3], [372, 470, 1.2], [436, 570, 1.2], [396, 768, 1.4]),
  scatter(bush, [160, 372, 1.3], [836, 440, 1.3], [460, 772, 1.4], [1000, 490, 1.4]),
  scatter(tree, [20, 60, 1.5], [18, 340, 1.3]),
  put(church, 62, 112, 1.75),
);

/** All that never changes. */
export const landscape = inked(ground, waterways, lanes, greenery, forest, bridge);

/** The village's own flag, beside the church. */
export function flag(mark: number): Drawing {
  const { path, color } = villageMark(mark);
  return inked(
    band('M104 72V12', PAINT.wood, 2),
    shape('M105 12q14-6 26 0t24 0v36q-12 6-24 0t-26 0z', PAINT.white),
    put(shape(path, color), 116, 16, 1.4),
  );
}
