// What a town takes from a map: shapes and their kinds, and never an address or a person's name.
import { XMLParser } from 'fast-xml-parser';
import * as v from 'valibot';
import type { Text } from '../../common/language.ts';
import { succeed, type Result } from '../../common/result.ts';
import type { Point } from '../../water/grid.ts';
import type { Building, Cover, Street } from '../model/town.ts';
import { refuseSurvey } from './messages.ts';
import { DEGREES } from './projection.ts';

export type Role =
  | { is: 'building'; kind: Building['kind'] }
  | { is: 'street'; kind: Street['kind'] }
  | { is: 'land'; kind: Cover }
  | { is: 'stream' };

export type Feature = Role & { line: readonly Point[] };

export interface FeatureSet {
  features: readonly Feature[];
  /** Absent where the file does not say. */
  epsg?: number;
  credit?: string;
  /** Settlements, for naming the town. */
  places?: readonly { name: string; at: Point }[];
}

type Tags = Readonly<Record<string, unknown>>;

const OSM_CREDIT = '© OpenStreetMap contributors (ODbL)';

function kindBy<Kind extends string>(
  patterns: Record<Kind, RegExp>,
  words: string,
): Kind | undefined {
  return (Object.keys(patterns) as Kind[]).find((kind) => patterns[kind].test(words));
}

const BUILDINGS = {
  school: /school|kindergarten/,
  public: /church|chapel|civic|public|townhall|hospital|place_of_worship/,
  works: /industrial|warehouse|commercial|retail|farm_auxiliary|barn/,
  shed: /garage|shed|roof|hut|greenhouse|carport/,
};
const STREETS = {
  road: /^(motorway|trunk|primary|secondary|tertiary)/,
  street: /^(residential|unclassified|living_street|service|road|pedestrian)/,
  path: /^(track|path|footway|cycleway)/,
};
const LAND = {
  forest: /forest|wood|scrub/,
  field: /farmland|vineyard/,
  grass: /meadow|grass|orchard|allotments/,
  built: /residential|industrial|commercial|farmyard/,
  water: /reservoir|water|basin/,
};

function roleOf(tags: Tags): Role | undefined {
  const tag = (name: string): string => (typeof tags[name] === 'string' ? tags[name] : '');
  if (tags.building && tags.building !== 'no')
    return {
      is: 'building',
      kind: kindBy(BUILDINGS, `${tag('building')} ${tag('amenity')}`) ?? 'house',
    };
  if (/^(river|stream|canal)$/.test(tag('waterway'))) return { is: 'stream' };
  const street = tag('railway') === 'rail' ? 'rail' : kindBy(STREETS, tag('highway'));
  if (street) return { is: 'street', kind: tag('bridge') === 'yes' ? 'bridge' : street };
  const land = kindBy(LAND, `${tag('landuse')} ${tag('natural')}`);
  return land && { is: 'land', kind: land };
}

interface OsmElement {
  id: string;
  lat?: string;
  lon?: string;
  ref?: string;
  role?: string;
  nd?: OsmElement[];
  member?: OsmElement[];
  tag?: { k: string; v: string }[];
}
type Osm = Partial<Record<'node' | 'way' | 'relation', OsmElement[]>>;

export function readOsm(text: string): Result<FeatureSet, Text> {
  if (!/<\/osm>\s*$/.test(text.slice(-200))) return refuseSurvey((say) => say.damagedFeatures);
  let osm: Osm;
  try {
    const isArray = (name: string, _: unknown, __: boolean, isAttribute: boolean): boolean =>
      !isAttribute && name !== 'osm';
    osm = (
      new XMLParser({ ignoreAttributes: false, attributeNamePrefix: '', isArray }).parse(text) as {
        osm: Osm;
      }
    ).osm;
  } catch {
    return refuseSurvey((say) => say.damagedFeatures);
  }
  const { node = [], way = [], relation = [] } = osm;
  const tagsOf = ({ tag = [] }: OsmElement): Record<string, string> =>
    Object.fromEntries(tag.map(({ k, v }) => [k, v]));
  const pointOf = ({ lon, lat }: OsmElement): Point => [Number(lon), Number(lat)];
  const nodes = new Map(node.map((one) => [one.id, one]));
  const lineOf = ({ nd = [] }: OsmElement): Point[] =>
    nd
      .map((one) => pointOf(nodes.get(one.ref ?? '') ?? one))
      .filter(([x, y]) => Number.isFinite(x + y));
  const ways = new Map(way.map((one) => [one.id, one]));
  // An outer ring that is made of several ways is left out.
  const rings = relation.flatMap((one) =>
    (one.member ?? []).flatMap(({ ref = '', role }) => {
      const ring = ways.get(ref);
      const isRing = role === 'outer' && ring && ring.nd?.[0]?.ref === ring.nd?.at(-1)?.ref;
      return isRing && !roleOf(tagsOf(ring)) ? { ...ring, tag: one.tag } : [];
    }),
  );
  const features = [...way, ...rings].flatMap((one) => {
    const role = roleOf(tagsOf(one));
    return role ? { ...role, line: lineOf(one) } : [];
  });
  const places = node.flatMap((one) => {
    const { place = '', name } = tagsOf(one);
    return name && /^(city|town|village)$/.test(place) ? { name, at: pointOf(one) } : [];
  });
  return succeed({ features, places, epsg: DEGREES, credit: OSM_CREDIT });
}

const geoFeature = v.object({
  properties: v.nullish(v.record(v.string(), v.unknown()), {}),
  geometry: v.nullish(v.object({ type: v.string(), coordinates: v.optional(v.unknown()) })),
});
const geoJsonSchema = v.union([
  v.object({
    features: v.array(geoFeature),
    crs: v.nullish(v.object({ properties: v.object({ name: v.optional(v.string(), '') }) })),
  }),
  v.pipe(
    v.object({ ...geoFeature.entries, type: v.literal('Feature') }),
    v.transform((one) => ({ features: [one], crs: undefined })),
  ),
]);
const lineSchema = v.array(v.looseTuple([v.number(), v.number()]));

/** A polygon gives its outer ring, or with `withHoles` all its rings. */
function linesOf(type: string, coordinates: unknown, withHoles: boolean): Point[][] {
  const parts: unknown[] =
    type.startsWith('Multi') && Array.isArray(coordinates) ? coordinates : [coordinates];
  return parts
    .flatMap((part): unknown[] =>
      type.endsWith('Polygon') && Array.isArray(part)
        ? part.slice(0, withHoles ? undefined : 1)
        : [part],
    )
    .flatMap((line) => (v.is(lineSchema, line) ? [line.map(([x, y]): Point => [x, y])] : []));
}

/**
 * A file with no OpenStreetMap tags is taken to hold buildings as areas and watercourses as lines.
 * @param only - the role of everything in it, where that is known
 */
export function readGeoJson(
  json: unknown,
  only?: Role,
  withHoles = false,
): Result<FeatureSet, Text> {
  const parsed = v.safeParse(geoJsonSchema, json, { abortEarly: true });
  if (!parsed.success) return refuseSurvey((say) => say.damagedFeatures);
  const { features: all, crs } = parsed.output;
  const isTagged = all.some(({ properties }) => roleOf(properties));
  const features = all.flatMap(({ properties, geometry }) => {
    const { type = '', coordinates } = geometry ?? {};
    const guess: Role = type.endsWith('Polygon')
      ? { is: 'building', kind: 'house' }
      : { is: 'stream' };
    const role = only ?? (isTagged ? roleOf(properties) : guess);
    if (!role || type.endsWith('Point')) return [];
    return linesOf(type, coordinates, withHoles).map((line) => ({ ...role, line }));
  });
  const code = /EPSG:+(\d+)/.exec(crs?.properties.name ?? '')?.[1];
  return succeed({
    features,
    ...(code && { epsg: Number(code) }),
    ...(isTagged && !only && { credit: OSM_CREDIT }),
  });
}
