import { at } from '../../../common/lists.ts';
import { fail, succeed, type Result } from '../../../common/result.ts';
import {
  COLOURS,
  DIRECTIONS,
  OFFSETS,
  opposite,
  type Board,
  type Cell,
  type Direction,
  type Point,
  type Space,
  type Tool,
} from './board.ts';

export interface MapProblem extends Point {
  code: 'unknownTile' | 'pointsAtNoSpace';
}

interface Tile extends Point {
  token: string;
}

const SPACE_KINDS = new Map<string, Space['kind']>([
  ['o', 'plain'],
  ['K', 'card'],
  ['G', 'guard'],
  ['E', 'freedom'],
]);
const TOOLS: Readonly<Record<string, Tool>> = { R: 'rope', P: 'pickaxe' };
const ARROWS = '^>v<';
const POINTING_TILE = /^([CBRP]|[rbgy][1-4])([\^>v<])$/;

/** A map's rows, without comments and padding. This is the form that a race carries. */
export function mapRows(text: string): string[] {
  const lines = text.split('\n').map((line) => line.trim().replace(/\s+/g, ' '));
  return lines.filter((line) => line && !line.startsWith(';'));
}

function makeCell(name: string, place: Omit<Cell, 'kind'>): Cell {
  if (name === 'C') return { ...place, kind: 'ordinary' };
  if (name === 'B') return { ...place, kind: 'bones' };
  const seat = COLOURS.findIndex((colour) => colour.startsWith(name.charAt(0)));
  return { ...place, kind: 'start', owner: { seat, pawn: Number(name.charAt(1)) - 1 } };
}

type Neighbour = (point: Point, direction: Direction) => number | undefined;

function joinSpaces(tiles: readonly Tile[]): { spaces: Space[]; neighbour: Neighbour } {
  const spaces = tiles.flatMap(({ x, y, token }): Space[] => {
    const kind = SPACE_KINDS.get(token);
    return kind ? [{ x, y, kind, links: {}, arms: [] }] : [];
  });
  const indexes = new Map(spaces.map(({ x, y }, index) => [`${x},${y}`, index]));
  const neighbour: Neighbour = ({ x, y }, direction) =>
    indexes.get(`${x + OFFSETS[direction].x},${y + OFFSETS[direction].y}`);
  for (const space of spaces) {
    space.arms = DIRECTIONS.filter((direction) => neighbour(space, direction) !== undefined);
    for (const arm of space.arms) space.links[arm] = neighbour(space, arm);
  }
  return { spaces, neighbour };
}

export function parseBoard(rows: readonly string[]): Result<Board, MapProblem> {
  const tiles = rows.flatMap((row, y) => row.split(' ').map((token, x) => ({ x, y, token })));
  const { spaces, neighbour } = joinSpaces(tiles);
  const cells: Cell[] = [];
  for (const { x, y, token } of tiles) {
    if (SPACE_KINDS.has(token) || token === '#' || token === '~') continue;
    const [, name, arrow] = POINTING_TILE.exec(token) ?? [];
    if (!name || !arrow) return fail({ code: 'unknownTile', x, y });
    const facing = at(DIRECTIONS, ARROWS.indexOf(arrow));
    const door = neighbour({ x, y }, facing);
    if (door === undefined) return fail({ code: 'pointsAtNoSpace', x, y });
    const tool = TOOLS[name];
    if (tool) at(spaces, door).sideExit = { x, y, tool, direction: opposite(facing) };
    else cells.push(makeCell(name, { x, y, door, facing }));
  }
  const width = Math.max(0, ...tiles.map(({ x }) => x + 1));
  const masonry = tiles.filter(({ token }) => token === '#');
  return succeed({ width, height: rows.length, spaces, cells, masonry });
}
