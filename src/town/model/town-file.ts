import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { inBothLanguages, inLanguage, type Text } from '../../common/language.ts';
import { at } from '../../common/lists.ts';
import { hashText } from '../../common/random.ts';
import { fail, succeed, type Result } from '../../common/result.ts';
import type { Point } from '../../water/grid.ts';
import { packLayer, unpackLayer } from './layers.ts';
import { townFileMessages } from './messages.ts';
import { packedTownSchema, TOWN_LIMITS, type PackedTown } from './town-schema.ts';
import type { FloodMap, Town } from './town.ts';

const FORMAT = 'inundo-town';
const VERSION = 1;

/** A town as plain JSON, for a file, a record or a message. */
export interface TownFile {
  format: typeof FORMAT;
  version: number;
  name: Text;
  /** Of `packed`. Equal towns have equal hashes, so a town need be stored only once. */
  hash: string;
  /** Deflated JSON in base64. */
  packed: string;
}

export interface TownProblem {
  code: 'notTown' | 'newer' | 'damaged' | 'tooLarge' | 'invalid';
  message: Text;
}

function hashOf(packed: string): string {
  const part = (salt: number): string => (hashText(packed, salt) >>> 0).toString(16);
  return [0, 1, 2].map((salt) => part(salt).padStart(8, '0')).join('');
}

/** Heights and depths are kept to a centimetre, and outlines to a decimetre. */
export function writeTown(town: Town): TownFile {
  const { columns } = town.grid;
  const rounded = (line: readonly Point[]): Point[] =>
    line.map(([x, y]) => [Math.round(x * 10) / 10, Math.round(y * 10) / 10]);
  const packMap = (map: FloodMap): object => ({
    ...map,
    depth: packLayer(map.depth, columns),
    buildings: Array.from(map.buildings, (depth) => Math.round(depth * 100)),
  });
  const content = {
    ...town,
    ground: packLayer(town.ground, columns),
    cover: Array.from(town.cover),
    buildings: town.buildings.map((each) => ({ ...each, outline: rounded(each.outline) })),
    streets: town.streets.map((each) => ({ ...each, line: rounded(each.line) })),
    watercourses: town.watercourses.map((each) => ({ ...each, line: rounded(each.line) })),
    floods: town.floods.map(packMap),
    cloudbursts: town.cloudbursts.map(packMap),
  };
  const json = strToU8(JSON.stringify(content, withSortedKeys));
  const packed = btoa(strFromU8(deflateSync(json, { level: 7 }), true));
  return { format: FORMAT, version: VERSION, name: town.name, hash: hashOf(packed), packed };
}

/** The hash must not depend on the order in which a town was put together. */
function withSortedKeys(_: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

function refuse(code: TownProblem['code'], field = ''): Result<never, TownProblem> {
  const message = inBothLanguages((language) => {
    const words = inLanguage(townFileMessages, language);
    if (code === 'tooLarge') return words.tooLarge(TOWN_LIMITS.cells, TOWN_LIMITS.buildings);
    return code === 'invalid' ? words.invalid(field) : words[code];
  });
  return fail({ code, message });
}

function unpack(packed: string): Result<unknown, TownProblem> {
  try {
    // A fixed buffer keeps a small file from unpacking into gigabytes.
    const out = new Uint8Array(TOWN_LIMITS.unpackedBytes + 1);
    const json = inflateSync(strToU8(atob(packed), true), { out });
    if (json.length > TOWN_LIMITS.unpackedBytes) return refuse('tooLarge');
    return succeed(JSON.parse(strFromU8(json)));
  } catch {
    return refuse('damaged');
  }
}

function toTown(content: PackedTown): Town {
  const { columns } = content.grid;
  const unpackMap = (map: { depth: number[]; buildings: number[] }): FloodMap => ({
    depth: unpackLayer(map.depth, columns),
    buildings: Float32Array.from(map.buildings, (depth) => depth / 100),
  });
  return {
    ...content,
    ground: unpackLayer(content.ground, columns),
    cover: Uint8Array.from(content.cover),
    floods: content.floods.map((map) => ({ ...map, ...unpackMap(map) })),
    cloudbursts: content.cloudbursts.map((map) => ({ ...map, ...unpackMap(map) })),
  };
}

/** The first field that does not agree with the rest. */
function misfit(town: Town): string | undefined {
  const cells = town.grid.columns * town.grid.rows;
  const fits = ({ depth, buildings }: FloodMap): boolean =>
    depth.length === cells &&
    buildings.length === town.buildings.length &&
    [depth, buildings].every((depths) => depths.every((each) => each >= 0));
  const rises = (values: number[]): boolean =>
    values.every((value, index) => index === 0 || value > at(values, index - 1));
  const years = town.floods.map(({ years }) => years);
  const checks = {
    ground: town.ground.length === cells && town.ground.some(Number.isFinite),
    cover: town.cover.length === cells,
    floods: town.floods.every(fits) && rises(years) && rises(town.floods.map(({ flow }) => flow)),
    cloudbursts: town.cloudbursts.every(fits) && rises(town.cloudbursts.map(({ rain }) => rain)),
  };
  return Object.entries(checks).find(([, holds]) => !holds)?.[0];
}

/** Reads what `writeTown` gave. The value may come from anywhere. */
export function readTown(file: unknown): Result<Town, TownProblem> {
  if (!v.is(v.object({ format: v.literal(FORMAT), version: v.number() }), file)) {
    return refuse('notTown');
  }
  if (file.version > VERSION) return refuse('newer');
  if (!v.is(v.object({ packed: v.string(), hash: v.string() }), file)) return refuse('damaged');
  if (file.packed.length > TOWN_LIMITS.packedBytes) return refuse('tooLarge');
  if (hashOf(file.packed) !== file.hash) return refuse('damaged');
  const unpacked = unpack(file.packed);
  if (!unpacked.ok) return unpacked;
  const parsed = v.safeParse(packedTownSchema, unpacked.value, { abortEarly: true });
  if (!parsed.success) return refuse('invalid', v.getDotPath(parsed.issues[0]) ?? 'packed');
  const { grid, buildings } = parsed.output;
  if (grid.columns * grid.rows > TOWN_LIMITS.cells || buildings.length > TOWN_LIMITS.buildings) {
    return refuse('tooLarge');
  }
  const town = toTown(parsed.output);
  const field = misfit(town);
  return field ? refuse('invalid', field) : succeed(town);
}
