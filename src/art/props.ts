// Small things that many pictures share. Each stands on the point 0, 0.
import {
  band,
  box,
  disc,
  group,
  line,
  oval,
  PAINT,
  scatter,
  shape,
  type Drawing,
} from './paint.ts';

export function broadleaf(crown: string = PAINT.leaf): Drawing {
  return group(
    band('M0 0v-10', PAINT.wood, 2),
    shape('M-6-8a6 6 0 0 1-3-11a9 9 0 0 1 18 0a6 6 0 0 1-3 11z', crown),
  );
}

export const tree = broadleaf();

export const fruitTree = group(
  tree,
  scatter(disc(0, 0, 2, PAINT.red), [-5, -13], [1, -21], [5, -14]),
);

export const spruce = group(
  band('M0 0v-6', PAINT.wood, 2),
  shape('M-10-4l6-9h-4l5-8h-2l5-9l5 9h-2l5 8h-4l6 9z', PAINT.pine),
);

export const bush = shape('M-7 0a4 4 0 0 1 0-8a7 6 0 0 1 14 0a4 4 0 0 1 0 8z', PAINT.leaf);

export const reeds = group(
  line('M0 0v-14M-1 0l-5-11M1 0l5-9', PAINT.pine),
  line('M0-12v-5M-5.5-10l-1.5-3.5', PAINT.wood, 3),
);

export const tuft = line('M0 0v-6M-2 0l-2-4M2 0l2-4', PAINT.pine, 1.2);

export const sprout = shape('M0 0v-4q-6 0-6-6q6 0 6 6q0-6 6-6q0 6-6 6', PAINT.leaf);

export const wheatEar = group(line('M0 0v-8', PAINT.wood), oval(0, -12, 2.2, 5, PAINT.gold));

export function flower(petals: string): Drawing {
  return group(line('M0 0v-6', PAINT.pine), disc(0, -7, 2.4, petals));
}

export const ripple = line('M-6 0q3-3 6 0t6 0', PAINT.white);

export const sandbag = shape('M-6 0q-2-3 0-6h12q2 3 0 6z', PAINT.wheat);

export function cottage(roof: string = PAINT.brick): Drawing {
  return group(
    box(-11, -15, 22, 15, PAINT.white),
    shape('M-14-14l14-13l14 13z', roof),
    box(2, -10, 5, 10, PAINT.wood),
    box(-8, -10, 6, 5, PAINT.shallows),
  );
}

export function person(coat: string, hat: string = PAINT.wood): Drawing {
  return group(
    line('M-2 0v-8M2 0v-8', PAINT.ink, 2.4),
    shape('M-5-7v-7q5-6 10 0v7z', coat),
    disc(0, -20, 3.8, '#f3cba5'),
    shape('M-4.5-21a4.5 4.5 0 0 1 9 0z', hat),
  );
}

export const duck = group(
  shape('M-6-4q1 5 6 4q6 0 5-5q-5 2-11 1z', PAINT.white),
  line('M6-7h3', PAINT.brick, 2),
  disc(4, -7, 2.4, PAINT.pine),
);

export const stork = group(
  line('M-1 0v-11M2 0v-11M7-25l8 2', PAINT.red),
  shape('M-10-11q4-9 13-6l1-8q2-3 4 0l-1 10q-4 7-17 4z', PAINT.white),
  shape('M-10-11q3-5 10-4q-2 5-10 4z', PAINT.ink),
);

export const cow = group(
  line('M-8 0v-6M-4 0v-6M4 0v-6M8 0v-6M-11-13l-2 7', PAINT.ink, 2),
  shape('M-11-5v-7q0-4 4-4h17v11z', PAINT.white),
  shape('M-6-16q0 8 7 5l1-5z', PAINT.wood),
  shape('M7-20h9l-1 10h-7z', PAINT.wood),
  oval(11.5, -10, 4, 2.5, PAINT.blossom),
  line('M7-20l-2-2M16-20l2-2'),
);

export const sheep = group(
  line('M-3 0v-4M3 0v-4', PAINT.ink, 1.8),
  shape('M-5-3a3 3 0 0 1-1-6a4 4 0 0 1 6-2a4 4 0 0 1 6 2a3 3 0 0 1-1 6z', PAINT.white),
  oval(-7, -9, 2.5, 2, PAINT.ink),
);

export const wheel = group(disc(0, 0, 4, PAINT.ink), disc(0, 0, 2, PAINT.stone));

export const tractor = group(
  shape('M-10-6v-15h11l2 8h10v8z', PAINT.red),
  box(-7, -19, 6, 6, PAINT.shallows),
  line('M9-13v-5'),
  scatter(wheel, [-6, -5, 1.4], [10, -3, 0.85]),
);

/** The patch of land that a motif stands on, within its box of 100 × 60. */
export function island(fill: string = PAINT.grass): Drawing {
  return shape('M2 46q0-13 26-15q22-3 46 0q24 3 24 15q0 12-48 12t-48-12z', fill);
}

/** A hillside, high on the left. */
export function slope(fill: string): Drawing {
  return shape('M2 50V22q0-6 8-6q40 2 80 22q8 4 8 12q0 8-48 8t-48-8z', fill);
}
