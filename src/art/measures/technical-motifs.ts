import { band, box, disc, group, line, oval, PAINT, put, scatter, shape } from '../paint.ts';
import {
  bush,
  cottage,
  duck,
  flower,
  island,
  person,
  reeds,
  ripple,
  sandbag,
  slope,
  tree,
  wheatEar,
  wheel,
} from '../props.ts';

const highWater = group(
  shape('M2 50V27q5-5 11 0t11 0t11 0t11 0v31q-44 0-44-8z', PAINT.water),
  scatter(ripple, [15, 37], [22, 47]),
);

const shelteredHouse = put(cottage(), 81, 47, 1.15);

const digger = group(
  band('M-14-2h26', PAINT.slate, 6),
  scatter(wheel, [-13, -2, 0.6], [-1, -2, 0.6], [11, -2, 0.6]),
  band('M6-14L24-34L42-16', PAINT.gold, 4),
  shape('M-16-7v-10h9v-10h13l4 10v10z', PAINT.gold),
  box(-4, -24, 8, 8, PAINT.shallows),
  shape('M36-16h14q0 12-14 10l3-5z', PAINT.slate),
);

const crane = group(
  band('M0 0v-46M-10-40h46', PAINT.gold, 3),
  line('M0-47l30 6v12M0-47l-10 7'),
  box(25, -29, 10, 4, PAINT.brick),
);

const stoneWeir = group(box(-10, -9, 20, 11, PAINT.stone), line('M0-9v12', PAINT.shallows, 5));

export const TECHNICAL_MOTIFS = {
  levee: group(
    island(),
    highWater,
    shape('M20 56l18-31q1-3 5-3h12q4 0 5 3l17 31q-28 4-57 0z', PAINT.leaf),
    shape('M31 57l13-26h10l12 26q-17 2-35 0z', PAINT.soil),
    line('M43 41h12M39 50h20', PAINT.wood, 1.3, '3 4'),
    put(person(PAINT.red), 49, 22, 0.75),
    shelteredHouse,
  ),
  floodWall: group(
    island(),
    highWater,
    shape('M42 58V12h13v36l7 10z', PAINT.stone),
    line('M42 24h13M42 35h13M42 46h13M48 24v11', PAINT.slate),
    box(40, 9, 17, 5, PAINT.slate),
    shelteredHouse,
  ),
  mobileBarrier: group(
    island(),
    put(cottage(), 50, 30, 1.05),
    box(12, 25, 76, 22, '#e3e8ea'),
    line('M12 31h76M12 37h76M12 43h76', PAINT.slate),
    scatter(box(-2, 21, 4, 27, PAINT.red), [12, 0], [37, 0], [63, 0], [88, 0]),
    shape('M2 47q6-6 12 0t12 0t12 0t12 0t12 0t12 0t12 0t12 0q0 11-48 11t-48-11z', PAINT.water),
  ),
  dryPolder: group(
    island(),
    oval(50, 34, 42, 15, PAINT.meadow),
    band('M44 19q14 6 2 12t4 14', PAINT.water, 4),
    shape('M3 36q47 18 94 0v10q-47 20-94 0z', PAINT.leaf),
    box(41, 39, 18, 18, PAINT.stone),
    shape('M46 57v-7a4 4 0 0 1 8 0v7z', PAINT.deep),
    scatter(tree, [14, 28, 0.8], [84, 28, 0.9]),
    scatter(flower(PAINT.gold), [30, 36], [68, 35]),
  ),
  dredging: group(
    island(),
    shape('M52 34q30-4 42 6q10 14-30 18q-18-8-12-24z', PAINT.water),
    shape('M4 44q8-22 20 0z', PAINT.soil),
    put(digger, 34, 46, 1.05),
    put(ripple, 74, 50),
  ),
  culvert: group(
    island(),
    shape('M6 48q4-28 44-28t44 28z', PAINT.leaf),
    scatter(cottage(), [24, 29, 0.8], [76, 29, 0.8]),
    shape('M28 52V30l8-8h28l8 8v22z', PAINT.stone),
    disc(50, 39, 13, PAINT.slate),
    disc(50, 39, 9.5, PAINT.ink),
    shape('M42 43h16q2 8 14 13q-22 4-44 0q12-5 14-13z', PAINT.water),
  ),
  raisedBridge: group(
    island(PAINT.water),
    shape('M3 50V32Q50-4 97 32v18H76q0-26-26-26t-26 26z', PAINT.stone),
    line('M3 25Q50-11 97 25M3 25v7M18 16v6M34 9v6M50 7v7M66 9v6M82 16v6M97 25v7', PAINT.red, 2),
    line('M8 38h10M82 38h10M12 44h8M80 44h8', PAINT.slate),
    band('M40 46l20-3', PAINT.wood, 4),
    put(ripple, 50, 53),
  ),
  checkDams: group(
    slope(PAINT.grass),
    band('M12 22L90 50', PAINT.water, 7),
    scatter(stoneWeir, [26, 30], [50, 40, 1.15], [76, 50, 1.25]),
    put(bush, 14, 50),
  ),
  ditch: group(
    shape('M2 50V18l40 12l6 18h14l5-11l31 5v8q0 8-48 8t-48-8z', PAINT.soil),
    shape('M44 36h23.5l-5.5 12H48z', PAINT.water),
    band('M42 30l6 18h14l5-11', PAINT.stone, 3),
    scatter(wheatEar, [8, 20], [16, 22], [24, 25]),
    line('M28 23q16 2 22 12', PAINT.flood, 3),
    put(cottage(), 84, 41),
  ),
  pond: group(
    island(),
    put(tree, 20, 34, 1.1),
    oval(50, 44, 38, 11, PAINT.water),
    band('M74 34q18 8 6 20', PAINT.soil, 5),
    box(74, 32, 8, 14, PAINT.stone),
    put(duck, 46, 46, 1.2),
    put(reeds, 15, 50),
  ),
  doorBoards: group(
    island(PAINT.water),
    box(24, 18, 52, 32, PAINT.white),
    shape('M18 20L32 3h36l14 17z', PAINT.brick),
    box(43, 25, 14, 25, PAINT.wood),
    scatter(box(0, 0, 9, 9, PAINT.shallows), [29, 25], [62, 25]),
    scatter(box(0, 0, 22, 5, PAINT.gold), [39, 36], [39, 41], [39, 46]),
    scatter(sandbag, [30, 52], [70, 52]),
    scatter(ripple, [13, 46], [87, 46]),
  ),
  housing: group(
    island(),
    put(crane, 14, 49),
    scatter(cottage(PAINT.slate), [36, 47, 0.9], [61, 45, 0.9], [85, 47, 0.8]),
    band('M12 53q38 6 76 0', PAINT.water, 5),
  ),
};
