// Houses and their states. Like parts of all houses share one path, because an old laptop takes
// several frames to lay out and paint an element for each.
import { unique } from '../../../../../common/lists.ts';
import { stamp, type Point } from '../layout.ts';
import { band, group, line, PAINT, patch, shape, type Drawing } from '../../../../../art/paint.ts';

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
const WAVE = 'M-27 9q4.5-6 9 0t9 0t9 0t9 0t9 0t9 0';
const SUNK_WALLS = `${WAVE}q-2 16-27 16t-27-16z`;
const SUNK_ROOF = 'M-26 1l26-28l26 28z';
const TIDE_MARK = 'M-18 8q4.5-4 9 0t9 0t9 0t9 0v13h-36z';
const TILE = 'M-22-29h44q7 0 7 7v44q0 7-7 7h-44q-7 0-7-7v-44q0-7 7-7z';

/** From this shade on, a figure is white. */
const DARK_SHADE = 0.65;
const FLOODED = '#c4231a';
const LAMPLIGHT = '#ffe23d';

export interface HouseLook {
  point: Point;
  /** Picks one of a few roofs, so that the streets do not look stamped. */
  variant?: number;
  isMarked?: boolean;
  isReached?: boolean;
  /** The water has been and gone. */
  isMuddy?: boolean;
  isDimmed?: boolean;
  /** The house's own number, small. */
  doorNumber?: number;
  /** A figure, large, and how dark its plot is, from 0 to 1. */
  shade?: { text: string; depth: number; isTile?: boolean };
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
): Drawing {
  const shapes = unique(looks.map(colorOf)).map((color) => {
    const alike = looks.filter((look) => colorOf(look) === color);
    return shape(alike.map((look) => stamp(outlineOf(look), [look.point])).join(''), color);
  });
  return group(...shapes);
}

/** SVG places a text's characters one by one, so all labels of one character make one text. */
function labels(
  looks: Looks,
  name: string,
  [dx, dy]: Point,
  labelOf: (look: HouseLook) => string,
): Drawing {
  const text = (run: Looks, classes: string): Drawing => {
    const xs = run.map(({ point: [x] }) => x + dx).join(' ');
    const ys = run.map(({ point: [, y] }) => y + dy).join(' ');
    return `<text class="${classes}" x="${xs}" y="${ys}">${run.map(labelOf).join('')}</text>`;
  };
  const short = looks.filter((look) => labelOf(look).length === 1);
  const long = looks.filter((look) => labelOf(look).length > 1);
  return group(
    short.length > 0 ? text(short, name) : '',
    ...long.map((look) => text([look], `${name} long`)),
  );
}

function plots(looks: Looks): Drawing {
  const fill = (some: Looks): Drawing =>
    colored(
      some,
      (look) => shadeOf(look) ?? '#7fd67a',
      () => PLOT,
    );
  return `<g stroke="${PAINT.white}" stroke-width="1.5">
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
  return `<g stroke-width="2">
    ${shape(onEach(looks, WALLS), PAINT.white)} ${roofs}
    ${shape(onEach(plain, DOOR), PAINT.soil)} ${shape(onEach(windowed, WINDOW), PAINT.shallows)}
    ${labels(shaded, 'figure', [0, 19], ({ shade }) => shade?.text ?? '')}
    ${labels(numbered, 'door-number', [-7, 17], ({ doorNumber }) => String(doorNumber))}
  </g>`;
}

/** Up to its windows in water, or stained to where the water stood. */
function floodedHouses(looks: Looks): Drawing {
  const sunk = looks.filter(({ isMuddy }) => !isMuddy);
  const muddy = looks.filter(({ isMuddy }) => isMuddy);
  const numbered = looks.filter(({ shade, doorNumber }) => shade ?? doorNumber);
  return `<g class="sunk" stroke-width="2">
    ${shape(onEach(looks, WALLS), PAINT.white)} ${shape(onEach(looks, WINDOW + DOOR), PAINT.ink)}
    ${shape(onEach(muddy, TIDE_MARK), '#5e4222')} ${patch(onEach(sunk, SUNK_WALLS), '#1f69a8')}
    ${line(onEach(sunk, WAVE), PAINT.white, 3)}
    <path class="flooded" d="${onEach(looks, SUNK_ROOF)}" fill="${FLOODED}" stroke="${PAINT.white}"
      stroke-width="2.5" />
    ${labels(numbered, 'door-number', [0, -1], ({ shade, doorNumber }) => shade?.text ?? String(doorNumber))}
  </g>`;
}

/** On a thumbnail a figure needs the whole plot, and so stands in for its house. */
function tiles(looks: Looks): Drawing {
  const figures = (isDark: boolean): Drawing =>
    labels(
      looks.filter(({ shade }) => (shade?.depth ?? 0) >= DARK_SHADE === isDark),
      'figure',
      [0, 19],
      ({ shade }) => shade?.text ?? '',
    );
  return `<g class="tile">
    ${colored(
      looks,
      (look) => shadeOf(look) ?? PAINT.white,
      () => TILE,
    )}
    ${figures(false)} <g class="dark">${figures(true)}</g>
  </g>`;
}

function defences(looks: Looks): Drawing {
  return group(
    band(onEach(looks, SIDE_BAGS), PAINT.wheat, 6),
    shape(onEach(looks, FRONT_BAGS), PAINT.wheat),
    `<path class="shields" d="${onEach(looks, SHIELD)}" fill="#1d7a3a" stroke="${PAINT.white}"
      stroke-width="3" />`,
    line(onEach(looks, TICK), PAINT.white, 3.5),
  );
}

function housesAlike(looks: Looks): Drawing {
  const flooded = looks.filter(({ isReached, isMarked }) => isReached && !isMarked);
  const tiled = looks.filter((look) => look.shade?.isTile && shadeOf(look));
  const standing = looks.filter((look) => !flooded.includes(look) && !tiled.includes(look));
  const marked = looks.filter(({ isMarked }) => isMarked);
  return group(
    plots(standing),
    buildings(standing),
    tiled.length > 0 ? tiles(tiled) : '',
    flooded.length > 0 ? floodedHouses(flooded) : '',
    marked.length > 0 ? defences(marked) : '',
  );
}

/** The roofs take `currentColor`. */
export function drawHouses(looks: Looks): Drawing {
  const dimmed = looks.filter(({ isDimmed }) => isDimmed);
  return group(
    dimmed.length > 0 ? `<g class="dimmed">${housesAlike(dimmed)}</g>` : '',
    housesAlike(looks.filter(({ isDimmed }) => !isDimmed)),
  );
}

/** Lights up the plots around the points, from over the houses. */
export function lamplight(points: readonly Point[]): Drawing {
  if (points.length === 0) return '';
  const lit = stamp(PLOT, points);
  return `<path d="${lit}" fill="${LAMPLIGHT}" fill-opacity="0.25" stroke="#6b4300" stroke-width="7" />
    ${line(lit, LAMPLIGHT, 4.5)}`;
}
