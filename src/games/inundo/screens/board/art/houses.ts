// Houses and their states. Like parts of all houses share one path, because an old laptop takes
// several frames to lay out and paint an element for each.
import { nothing, svg } from 'lit';
import { unique } from '../../../../../common/lists.ts';
import { discs, stamp, turned, type Point } from '../layout.ts';
import { band, group, line, PAINT, shape, type Drawing } from '../../../../../art/paint.ts';

// Each outline lies around the middle of a plot.
const PLOT = 'M-15-28h30q13 0 13 13v30q0 13-13 13h-30q-13 0-13-13v-30q0-13 13-13z';
const WALLS = 'M-18-4h36v25h-36zM9-12v-12h6v16z';
const ROOFS = ['M-23-3l23-22l23 22z', 'M-23-3l9-19h28l9 19z', 'M-23-3l13-17l10-4l10 4l13 17z'];
const DOOR = 'M5 21v-16h8v16z';
const WINDOW = 'M-12 3h9v9h-9z';
const SIDE_BAGS = 'M-25 16v-5M-25 3v-5M25 16v-5M25 3v-5';
const FRONT_BAGS = [-26, -13, 0, 13].map((x) => `M${x} 29q-2-3 0-7h13q2 4 0 7z`).join('');
const SHIELD = 'M15-29q6 5 12 4q1 16-12 23q-13-7-12-23q6 1 12-4z';
const TICK = 'M9-16l5 5l7-10';
const WAVE = 'M-27 15q4.5-6 9 0t9 0t9 0t9 0t9 0t9 0a31 31 0 0 1-54 0z';

const SUNK_DEGREES = -11;
const FLOODED = '#c4231a';
const LAMPLIGHT = '#ffe23d';

export interface HouseLook {
  point: Point;
  /** Picks one of a few roofs, so that the streets do not look stamped. */
  variant?: number;
  isMarked?: boolean;
  isReached?: boolean;
  isDimmed?: boolean;
  /** The house's own number, small. */
  doorNumber?: number;
  /** A figure, large, and how dark its plot is, from 0 to 1. */
  shade?: { text: string; depth: number };
}

type Looks = readonly HouseLook[];

/** From the palest blue to navy. It gets steadily darker, so it survives black-and-white print. */
export function shadeColor(depth: number): string {
  return `hsl(207 75% ${Math.round(95 - 72 * depth)}%)`;
}

function shadeOf({ shade }: HouseLook): string | undefined {
  return shade?.depth ? shadeColor(shade.depth) : undefined;
}

function pointsOf(looks: Looks): Point[] {
  return looks.map(({ point }) => point);
}

function onEach(looks: Looks, outline: string): string {
  return stamp(outline, pointsOf(looks));
}

/** One path for each colour. */
function colored(
  looks: Looks,
  colorOf: (look: HouseLook) => string,
  outlineOf: (look: HouseLook) => string,
): Drawing[] {
  return unique(looks.map(colorOf)).map((color) => {
    const alike = looks.filter((look) => colorOf(look) === color);
    return shape(alike.map((look) => stamp(outlineOf(look), [look.point])).join(''), color);
  });
}

/** SVG places a text's characters one by one, so all labels of one character make one text. */
function labels(
  looks: Looks,
  name: string,
  [dx, dy]: Point,
  labelOf: (look: HouseLook) => string,
): Drawing[] {
  const short = looks.filter((look) => labelOf(look).length === 1);
  const long = looks.filter((look) => labelOf(look).length > 1).map((look) => [look]);
  return (short.length > 0 ? [short, ...long] : long).map(
    (run) => svg`<text class=${name}
      x=${run.map(({ point: [x] }) => x + dx).join(' ')}
      y=${run.map(({ point: [, y] }) => y + dy).join(' ')}
    >${run.map(labelOf).join('')}</text>`,
  );
}

function plots(looks: Looks): Drawing {
  const fill = (some: Looks): Drawing[] =>
    colored(
      some,
      (look) => shadeOf(look) ?? '#7fd67a',
      () => PLOT,
    );
  return svg`<g stroke=${PAINT.white} stroke-width="1.5">
      ${fill(looks.filter((look) => !look.isMarked && shadeOf(look)))}
    </g>
    <g stroke="#14592a" stroke-width="4">${fill(looks.filter(({ isMarked }) => isMarked))}</g>`;
}

function buildings(looks: Looks): Drawing {
  const shaded = looks.filter(shadeOf);
  const plain = looks.filter((look) => !shadeOf(look));
  const numbered = plain.filter(({ doorNumber, shade }) => doorNumber && !shade);
  const windowed = plain.filter((look) => !numbered.includes(look));
  const roofs = colored(
    looks,
    (look) => shadeOf(look) ?? (look.shade ? PAINT.white : 'currentColor'),
    ({ variant = 0 }) => ROOFS[variant % ROOFS.length] ?? '',
  );
  return svg`<g stroke-width="2">
    ${shape(onEach(looks, WALLS), PAINT.white)} ${roofs}
    ${shape(onEach(plain, DOOR), PAINT.soil)} ${shape(onEach(windowed, WINDOW), PAINT.shallows)}
    ${labels(shaded, 'figure', [0, 18], ({ shade }) => shade?.text ?? '')}
    ${labels(numbered, 'door-number', [-7, 15], ({ doorNumber }) => String(doorNumber))}
  </g>`;
}

function floodedHouses(looks: Looks): Drawing {
  // The whole group is tilted, so each house starts from where the tilt takes it home.
  const tilted = looks.map((look) => ({ ...look, point: turned(look.point, -SUNK_DEGREES) }));
  return svg`<g stroke=${PAINT.white} stroke-width="2.5">
    <path class="flooded" d=${discs(pointsOf(looks), 31)} fill=${FLOODED} />
    <g transform="translate(0 -3) rotate(${SUNK_DEGREES})" color=${PAINT.white} stroke=${FLOODED}>
      ${buildings(tilted)}
    </g>
    ${shape(onEach(looks, WAVE), PAINT.deep)}
  </g>`;
}

function defences(looks: Looks): Drawing {
  return group(
    band(onEach(looks, SIDE_BAGS), PAINT.wheat, 6),
    shape(onEach(looks, FRONT_BAGS), PAINT.wheat),
    svg`<path class="shields" d=${onEach(looks, SHIELD)} fill="#1d7a3a" stroke=${PAINT.white}
      stroke-width="3" />`,
    line(onEach(looks, TICK), PAINT.white, 3.5),
  );
}

function housesAlike(looks: Looks): Drawing {
  const flooded = looks.filter(({ isReached, isMarked }) => isReached && !isMarked);
  const standing = looks.filter((look) => !flooded.includes(look));
  const marked = looks.filter(({ isMarked }) => isMarked);
  return svg`${plots(standing)} ${buildings(standing)}
    ${flooded.length > 0 ? floodedHouses(flooded) : nothing}
    ${marked.length > 0 ? defences(marked) : nothing}`;
}

/** The roofs take `currentColor`. */
export function drawHouses(looks: Looks): Drawing {
  const dimmed = looks.filter(({ isDimmed }) => isDimmed);
  return svg`${dimmed.length > 0 ? svg`<g class="dimmed">${housesAlike(dimmed)}</g>` : nothing}
    ${housesAlike(looks.filter(({ isDimmed }) => !isDimmed))}`;
}

/** Lights up the plots around the points, from over the houses. */
export function lamplight(points: readonly Point[]): Drawing {
  const lit = stamp(PLOT, points);
  return svg`<path d=${lit} fill=${LAMPLIGHT} fill-opacity="0.25" stroke="#6b4300" stroke-width="7" />
    ${line(lit, LAMPLIGHT, 4.5)}`;
}
