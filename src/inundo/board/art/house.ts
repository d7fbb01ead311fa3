// A house and its states, drawn around the middle of its plot.
import { nothing, svg } from 'lit';
import type { Point } from '../layout.ts';
import { band, group, line, PAINT, put, scatter, shape, type Drawing } from './paint.ts';
import { sandbag } from './props.ts';

const ROOFS = ['M-23-3L0-25L23-3z', 'M-23-3l9-19h28l9 19z', 'M-23-3l13-17l10-4l10 4l13 17z'];
const LAMPLIGHT = '#ffe23d';

const SHIELD = 'M0-11q5 4 10 3q1 14-10 20q-11-6-10-20q5 1 10-3z';

export const shield = group(
  svg`<path d=${SHIELD} fill="#1d7a3a" stroke=${PAINT.white} stroke-width="2.5" />`,
  line('M-5 0l4 4l6-8', PAINT.white, 3),
);

const sandbagRing = group(
  band('M-25 16V-8M25 16V-8', PAINT.wheat, 6, '5 8'),
  scatter(sandbag, [-19, 29, 1.1], [19, 29, 1.1], [-6.5, 29.5, 1.1], [6.5, 29.5, 1.1]),
);

const floodWater = group(
  svg`<path d="M-27 4q4.5-6 9 0t9 0t9 0t9 0t9 0t9 0q2 24-27 24t-27-24z" fill=${PAINT.deep}
    stroke=${PAINT.white} stroke-width="2.5" />`,
  line('M-13 16q4-5 9 0t9 0t9 0', PAINT.shallows, 2.5),
);

export interface HouseLook {
  /** Picks one of a few roofs, so that the streets do not look stamped. */
  variant?: number;
  isMarked?: boolean;
  isReached?: boolean;
  /** The house's own number, small. */
  doorNumber?: number;
  /** A figure, large, and how dark its plot is, from 0 to 1. */
  shade?: { text: string; depth: number };
}

/** From the palest blue to navy. It gets steadily darker, so it survives black-and-white print. */
export function shadeColor(depth: number): string {
  return `hsl(207 75% ${Math.round(95 - 72 * depth)}%)`;
}

function shadedRoof(depth: number): string {
  return depth > 0 ? shadeColor(depth) : PAINT.white;
}

function plot(fill: string, stroke: string, width: number): Drawing {
  return svg`<rect x="-28" y="-28" width="56" height="56" rx="13" fill=${fill} stroke=${stroke}
    stroke-width=${width} />`;
}

function ground({ isMarked, shade }: HouseLook): Drawing | typeof nothing {
  const shading = shade?.depth ? shadeColor(shade.depth) : undefined;
  if (isMarked) return plot(shading ?? '#7fd67a', '#14592a', 4);
  return shading ? plot(shading, PAINT.white, 1.5) : nothing;
}

function figure({ shade, doorNumber }: HouseLook): Drawing | typeof nothing {
  if (shade?.depth) return svg`<text class="figure" y="18">${shade.text}</text>`;
  if (doorNumber && !shade)
    return svg`<text class="door-number" x="-7" y="15">${doorNumber}</text>`;
  return svg`<path d="M-12 3h9v9h-9z" fill=${PAINT.shallows} />`;
}

/** The roof takes `currentColor`. */
export function drawHouse(look: HouseLook): Drawing {
  const { variant = 0, isMarked, isReached, shade } = look;
  const isFlooded = isReached && !isMarked;
  const roof = shade ? shadedRoof(shade.depth) : 'currentColor';
  return svg`${ground(look)}
    <g class=${isFlooded ? 'sunk' : ''} stroke-width="2">
      <path d="M-18-4h36v25h-36zM9-12v-12h6v16z" fill=${PAINT.white} />
      <path d=${ROOFS[variant % ROOFS.length] ?? ''} fill=${roof} />
      ${shade?.depth ? nothing : shape('M5 21V5h8v16z', PAINT.soil)} ${figure(look)}
    </g>
    ${isFlooded ? svg`<g class="wave">${floodWater}</g>` : nothing}
    ${isMarked ? svg`${sandbagRing}<g class=${isReached ? 'held' : ''}>${put(shield, 15, -16, 1.15)}</g>` : nothing}`;
}

/** Lights up the plots around the points, as one path that lies over the houses. */
export function lamplight(points: readonly Point[]): Drawing {
  const plots = points
    .map(
      ([x, y]) =>
        `M${x - 15} ${y - 27}h30q12 0 12 12v30q0 12-12 12h-30q-12 0-12-12v-30q0-12 12-12z`,
    )
    .join('');
  return svg`<path d=${plots} fill=${LAMPLIGHT} fill-opacity="0.25" stroke="#6b4300" stroke-width="8" />
    <path d=${plots} fill="none" stroke=${LAMPLIGHT} stroke-width="5" />`;
}

/** Keeps a house that the flood does not list out of the water that passes it. */
export const dryGround = svg`<circle cy="2" r="28" fill=${PAINT.sand} />`;
