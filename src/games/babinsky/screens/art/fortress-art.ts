import { svg, type SVGTemplateResult } from 'lit';
import { at } from '../../../../common/lists.ts';
import { hashText } from '../../../../common/random.ts';
import { OFFSETS, type Board, type Point, type Space } from '../../rules/board.ts';
import { cellArt, FLOOR, sideExitArt, spaceArt } from './part-art.ts';
import { INK, lineThrough, place, TILE } from './tiles.ts';

const WALL = '#7d7f82';
/** How far the outer wall reaches from the middle of its tiles. */
const RAMPART = 26;
const MARGIN = { x: 24, y: 42 };

interface Box extends Point {
  width: number;
  height: number;
}

export function viewBoxOf({ width, height }: Board): Box {
  return {
    x: -MARGIN.x,
    y: -MARGIN.y,
    width: (width - 1) * TILE + 2 * MARGIN.x,
    height: (height - 1) * TILE + 2 * MARGIN.y,
  };
}

/** The outermost tiles of masonry. */
function cornersOf({ masonry }: Board): { first: Point; last: Point } {
  const xs = masonry.length > 0 ? masonry.map(({ x }) => x) : [0];
  const ys = masonry.length > 0 ? masonry.map(({ y }) => y) : [0];
  return {
    first: { x: Math.min(...xs), y: Math.min(...ys) },
    last: { x: Math.max(...xs), y: Math.max(...ys) },
  };
}

function corridors({ spaces }: Board, includes: (space: Space) => boolean): string {
  const joins = spaces.filter(includes).flatMap((space) => {
    const neighbours = Object.values(space.links).map((link) => at(spaces, link));
    return neighbours.filter(includes).map((next) => lineThrough([space, next]));
  });
  return joins.join('');
}

/** Corridors sunk between walls that cast a shadow into them. */
export function corridorArt(board: Board, includes: (space: Space) => boolean): SVGTemplateResult {
  const path = corridors(board, includes);
  return svg`
    <g fill="none" stroke-linecap="square">
      <path d=${path} stroke=${INK} stroke-width="39" />
      <path d=${path} stroke="#a8946c" stroke-width="35" />
      <path d=${path} stroke=${FLOOR} stroke-width="31" transform="translate(2 2)" />
    </g>`;
}

const STONES = svg`
  <pattern id="stones" width="40" height="40" patternUnits="userSpaceOnUse">
    <rect width="40" height="40" fill=${WALL} />
    <path d="M0 0h20v10H0zm10 30h20v10H10z" fill="#898b8c" />
    <path d="M20 20h20v10H20zM10 10h20v10H10z" fill="#75787c" />
    <path
      d="M0 .5h40M0 10h40M0 20h40M0 30h40M.5 0v10M20 0v10m-10 0v10m20-10v10M.5 20v10M20 20v10m-10 0v10m20-10v10"
      stroke="#62656a"
    />
  </pattern>`;

const TOWER = svg`
  <circle cx="3" cy="4" r="29" fill="#0004" />
  <circle r="28" fill="#a5a7a6" stroke=${INK} stroke-width="2.5" />
  <circle r="23.5" fill="none" stroke="#55585c" stroke-width="7" stroke-dasharray="6 8.765" />
  <circle r="18" fill="#b8502f" stroke=${INK} stroke-width="2" />
  <path d="M0 0h17A17 17 0 0 1-12 12z" fill="#0003" />
  <path d="M-18 0h36M0-18v36m-13-31 26 26m0-26-26 26" stroke="#6f2b16" />
  <circle r="3" fill="#f2b632" stroke=${INK} />`;

const TREE = svg`
  <circle cx="3" cy="4" r="14" fill="#0002" />
  <path d="M-9-8a9 9 0 0 1 17-1 8 8 0 0 1 3 14 9 9 0 0 1-16 5 10 10 0 0 1-4-18z" fill="#4f8f45" stroke="#2f5f2c" stroke-width="1.5" />
  <path d="M-7-1a7 7 0 0 1 8-7" fill="none" stroke="#83b96a" stroke-width="2.5" stroke-linecap="round" />`;

/** Turrets on both sides of a lane that runs from left to right, and open wooden doors. */
const GATEHOUSE = svg`
  <g stroke=${INK} stroke-width="2">
    <path d="M-27-52h54v32h-54zm0 72h54v32h-54z" fill="#a5a7a6" />
    <path d="M-19-46h38v20h-38zm0 72h38v20h-38z" fill="#b8502f" />
    <path d="m-19-46 10 10-10 10m38-20L9-36l10 10M-9-36H9m-28 62 10 10-10 10m38-20L9 36l10 10M-9 36H9" fill="none" stroke-width="1" />
    <path d="M-22-21h44v5h-44zm0 37h44v5h-44z" fill="#b0713a" stroke-width="1.5" />
  </g>`;

const WELL = svg`
  <circle r="11" fill="#c9c6bd" stroke=${INK} stroke-width="1.5" />
  <circle r="6.5" fill="#3c7ca3" stroke=${INK} />
  <path d="M-13-1.5h26v3h-26z" fill="#b0713a" stroke=${INK} />`;

const STORES = svg`
  <g fill="#c08a4e" stroke="#4a2f14" stroke-width="1.2">
    <path d="M-13-12h14V2h-14zl14 14m0-14-14 14" />
    <circle cx="7" cy="7" r="6.5" />
    <path d="M4.5 1v12m5-12v12" />
  </g>`;

/** Yards fill the places where the masonry is three tiles thick both ways. */
function yards({ masonry }: Board): SVGTemplateResult {
  const solid = new Set(masonry.map(({ x, y }) => `${x},${y}`));
  const tiles = masonry.filter(({ x, y }) =>
    Object.values(OFFSETS).every((offset) => solid.has(`${x + offset.x},${y + offset.y}`)),
  );
  const ground = tiles.map((tile) => `${lineThrough([tile])}h.1`).join('');
  return svg`
    <path d=${ground} stroke=${INK} stroke-width="48" stroke-linecap="square" />
    <path d=${ground} stroke="#93b374" stroke-width="44" stroke-linecap="square" />
    ${tiles.map((tile) => svg`<g transform=${place(tile)}>${tile.x % 2 ? WELL : STORES}</g>`)}`;
}

function countryside(board: Board, isInside: (point: Point) => boolean): SVGTemplateResult[] {
  const trees: SVGTemplateResult[] = [];
  for (const x of [0, board.width - 1]) {
    for (let y = 0; y < board.height; y++) {
      const whim = Math.abs(hashText(`${x},${y}`)) % 12;
      const isNearLane = board.spaces.some((space) => Math.hypot(space.x - x, space.y - y) < 1.5);
      if (isNearLane || isInside({ x, y }) || whim < 3) continue;
      const spot = { x: x + (x === 0 ? whim : -whim) / 40, y };
      trees.push(svg`<g transform="${place(spot)} scale(${0.8 + (whim % 4) / 8})">${TREE}</g>`);
    }
  }
  return trees;
}

function ramparts(first: Point, last: Point): SVGTemplateResult {
  const outline = (reach: number): string => {
    const [left, top] = [first.x * TILE - reach, first.y * TILE - reach];
    return `M${left} ${top}H${last.x * TILE + reach}V${last.y * TILE + reach}H${left}z`;
  };
  return svg`
    <g fill="none" stroke-linejoin="round">
      <path d=${outline(RAMPART)} stroke="#5d9fc0" stroke-width="27" />
      <path d=${outline(RAMPART)} stroke="#86c0dc" stroke-width="22" />
      <path d=${outline(RAMPART)} fill="url(#stones)" stroke=${INK} stroke-width="3" />
      <path d=${outline(RAMPART - 4)} stroke="#b5b6b2" stroke-width="6" stroke-dasharray="12 8" />
    </g>`;
}

/** Everything that stays put: a prison with its roofs taken off. */
export function fortressArt(board: Board): SVGTemplateResult {
  const { first, last } = cornersOf(board);
  const isInside = ({ x, y }: Point): boolean =>
    x >= first.x && x <= last.x && y >= first.y && y <= last.y;
  const gates = board.spaces.filter(({ x }) => x === first.x || x === last.x);
  const towers = [first.x - 0.15, last.x + 0.15].flatMap((x) =>
    [first.y - 0.15, last.y + 0.15].map((y) => ({ x, y })),
  );
  const road = corridors(board, ({ x }) => x <= first.x || x >= last.x);
  const { x, y, width, height } = viewBoxOf(board);
  return svg`
    ${STONES}
    <rect x=${x} y=${y} width=${width} height=${height} rx="14" fill="#a9cd84" />
    ${countryside(board, isInside)}
    ${ramparts(first, last)}
    ${yards(board)}
    ${corridorArt(board, isInside)}
    <path d=${road} stroke=${FLOOR} stroke-width="35" stroke-linecap="round" />
    ${towers.map((tower) => svg`<g transform=${place(tower)}>${TOWER}</g>`)}
    ${gates.map((gate) => svg`<g transform=${place(gate)}>${GATEHOUSE}</g>`)}
    ${board.cells.map(cellArt)}
    ${board.spaces.map(spaceArt)}
    ${board.spaces.flatMap(({ sideExit }) => (sideExit ? sideExitArt(sideExit) : []))}
  `;
}
