// ČÚZK's open ArcGIS REST services, as their documentation describes them.
import * as v from 'valibot';
import { inBothLanguages, inLanguage, type Text } from '../../common/language.ts';
import type { Point } from '../../water/grid.ts';
import { TOWN_LIMITS } from '../model/town-schema.ts';
import { readGeoJson, type Feature, type Role } from '../survey/features.ts';
import { isTiff } from '../survey/geo-tiff.ts';
import { converter, DEGREES, isKrovak, KROVAK } from '../survey/projection.ts';
import type { Raster } from '../survey/raster.ts';
import { readRaster } from '../survey/read-raster.ts';
import type { Box } from '../survey/region.ts';
import { parseJson, type Sources } from '../survey/sources.ts';
import { serviceAddress } from './address.ts';
import { cuzkMessages } from './messages.ts';

const GROUND = '/arcgis2/rest/services/dmr5g/ImageServer/exportImage';
const MAP = '/arcgis/rest/services/ZABAGED_POLOHOPIS/MapServer';
const SEARCH = '/arcgis/rest/services/RUIAN/MapServer/exts/GeocodeSOE';
const CREDIT = '© ČÚZK (CC BY 4.0)';
const PATIENCE_MS = 60_000;

const WATERCOURSES: [number, Role] = [93, { is: 'stream' }];
const LAYERS: readonly [number, Role][] = [
  [138, { is: 'land', kind: 'field' }],
  [139, { is: 'land', kind: 'grass' }],
  [132, { is: 'land', kind: 'water' }],
  WATERCOURSES,
  [73, { is: 'street', kind: 'bridge' }],
  [99, { is: 'building', kind: 'house' }],
];
/** These are looked up by name in the service's list, and a town can do without them. */
const NAMED_LAYERS: readonly [RegExp, Role][] = [
  [/^lesní půda se stromy$/i, { is: 'land', kind: 'forest' }],
  [/^silnice, dálnice$/i, { is: 'street', kind: 'road' }],
  [/^ulice$/i, { is: 'street', kind: 'street' }],
];

export class ServiceError extends Error {
  readonly text: Text;

  constructor(word: (messages: typeof cuzkMessages.en) => string) {
    super(word(cuzkMessages.en));
    this.text = inBothLanguages((language) => word(inLanguage(cuzkMessages, language)));
  }
}

export interface Suggestion {
  text: string;
  magicKey?: string;
}

const errorSchema = v.object({
  error: v.object({ code: v.optional(v.number()), message: v.optional(v.string()) }),
});
const place = v.object({ x: v.number(), y: v.number() });
const foundSchema = v.union([
  v.pipe(
    v.object({ locations: v.array(v.object({ feature: v.object({ geometry: place }) })) }),
    v.transform(({ locations }) => locations[0]?.feature.geometry),
  ),
  v.pipe(
    v.object({ candidates: v.array(v.object({ location: place })) }),
    v.transform(({ candidates }) => candidates[0]?.location),
  ),
]);
const hasMore = v.object({ exceededTransferLimit: v.literal(true) });

/** Latitude and longitude as a map site shows them, such as `50.1458N, 14.6250E`. */
function typedCoordinates(text: string): Point | undefined {
  const [, north, east] =
    /^\s*(\d{1,2}[.,]\d+)\s*°?\s*N?[\s,;]+(\d{1,3}[.,]\d+)\s*°?\s*E?\s*$/i.exec(text) ?? [];
  return north && east
    ? [Number(east.replace(',', '.')), Number(north.replace(',', '.'))]
    : undefined;
}

/** Every method throws a `ServiceError`, or the signal's reason. */
export class Cuzk {
  constructor(
    private readonly signal: AbortSignal,
    private readonly address = serviceAddress(),
    private readonly patienceMs = PATIENCE_MS,
  ) {}

  async suggest(text: string): Promise<Suggestion[]> {
    if (typedCoordinates(text)) return [{ text }];
    const schema = v.object({
      suggestions: v.array(v.object({ text: v.string(), magicKey: v.optional(v.string()) })),
    });
    const { suggestions } = await this.json(`${SEARCH}/suggest`, { text, f: 'json' }, schema);
    if (suggestions.length === 0) throw new ServiceError((say) => say.notFound);
    return suggestions;
  }

  /** In S-JTSK. */
  async locate({ text, magicKey = '' }: Suggestion): Promise<Point> {
    let degrees = typedCoordinates(text);
    if (!degrees) {
      const found = await this.json(
        `${SEARCH}/find`,
        { text, magicKey, outSR: `${DEGREES}`, f: 'json' },
        foundSchema,
      );
      if (!found) throw new ServiceError((say) => say.notFound);
      degrees = [found.x, found.y];
    }
    const point = converter(DEGREES, KROVAK)(degrees);
    if (!isKrovak(point)) throw new ServiceError((say) => say.abroad);
    return point;
  }

  /** Coarse ground and the watercourses, to choose a frame on. */
  preview(box: Box): Promise<Sources> {
    return this.gather(box, 20, [WATERCOURSES]);
  }

  async town(box: Box): Promise<Sources> {
    const listSchema = v.object({
      layers: v.array(v.object({ id: v.number(), name: v.string() })),
    });
    const { layers } = await this.json(MAP, { f: 'json' }, listSchema).catch(() => ({
      layers: [],
    }));
    const named = NAMED_LAYERS.flatMap(([pattern, role]) =>
      layers.filter(({ name }) => pattern.test(name)).map(({ id }): [number, Role] => [id, role]),
    );
    return this.gather(box, 5, [...named, ...LAYERS]);
  }

  private async gather(
    box: Box,
    cellSize: number,
    layers: readonly [number, Role][],
  ): Promise<Sources> {
    const raster = await this.ground(box, cellSize);
    const features: Feature[] = [];
    for (const [id, role] of layers) features.push(...(await this.layer(box, id, role)));
    return { rasters: [raster], maps: [{ features, epsg: DEGREES }], credit: CREDIT };
  }

  /** The box is made to fit whole cells, or the service would change it without saying. */
  private async ground(box: Box, cellSize: number): Promise<Raster> {
    const [columns, rows] = [Math.round(box.width / cellSize), Math.round(box.height / cellSize)];
    const { west, north } = box;
    const bytes = await this.download(GROUND, {
      bbox: [west, north - rows * cellSize, west + columns * cellSize, north].join(),
      bboxSR: `${KROVAK}`,
      imageSR: `${KROVAK}`,
      size: `${columns},${rows}`,
      format: 'tiff',
      pixelType: 'F32',
      noData: '-9999',
      noDataInterpretation: 'esriNoDataMatchAny',
      f: 'image',
    });
    // The picture's own place is not to be trusted, so the box gives it.
    const worldFile = new TextEncoder().encode(`${cellSize} 0 0 -${cellSize} 0 0`);
    const read = isTiff(bytes) ? await readRaster(bytes, worldFile, true) : undefined;
    if (!read?.ok || read.value.columns !== columns || read.value.rows !== rows)
      throw new ServiceError((say) => say.garbled);
    const values = read.value.values.map((height) => height || NaN);
    if (values.every(Number.isNaN)) throw new ServiceError((say) => say.abroad);
    return {
      columns,
      rows,
      west,
      north,
      cellWidth: cellSize,
      cellHeight: cellSize,
      epsg: KROVAK,
      values,
    };
  }

  private async layer(
    { west, north, width, height }: Box,
    id: number,
    role: Role,
  ): Promise<Feature[]> {
    const features: Feature[] = [];
    for (let offset = 0; offset <= TOWN_LIMITS.buildings;) {
      const query = {
        where: '1=1',
        geometry: [west, north - height, west + width, north].join(),
        geometryType: 'esriGeometryEnvelope',
        inSR: `${KROVAK}`,
        spatialRel: 'esriSpatialRelIntersects',
        outSR: `${DEGREES}`,
        resultOffset: `${offset}`,
        f: 'geojson',
      };
      const page = await this.json(
        `${MAP}/${id}/query`,
        query,
        v.looseObject({ features: v.array(v.unknown()) }),
      );
      const read = readGeoJson(page, role);
      if (!read.ok) throw new ServiceError((say) => say.garbled);
      features.push(...read.value.features);
      offset += page.features.length;
      const goesOn = v.is(hasMore, page) || v.is(hasMore, page.properties);
      if (!goesOn || page.features.length === 0) return features;
    }
    throw new ServiceError((say) => say.tooMany);
  }

  private async json<Value>(
    path: string,
    query: Record<string, string>,
    schema: v.GenericSchema<unknown, Value>,
  ): Promise<Value> {
    const parsed = v.safeParse(
      schema,
      parseJson(new TextDecoder().decode(await this.download(path, query))),
    );
    if (!parsed.success) throw new ServiceError((say) => say.garbled);
    return parsed.output;
  }

  /** These services report an error as JSON, with the status 200. */
  private async download(path: string, query: Record<string, string>): Promise<Uint8Array> {
    this.signal.throwIfAborted();
    const request = new AbortController();
    const abort = (): void => request.abort();
    const timer = setTimeout(abort, this.patienceMs);
    this.signal.addEventListener('abort', abort);
    let response: Response | undefined;
    let bytes: Uint8Array;
    try {
      const url = `${this.address.replace(/\/$/, '')}${path}?${new URLSearchParams(query)}`;
      response = await fetch(url, {
        signal: request.signal,
        credentials: 'omit',
        referrerPolicy: 'no-referrer',
      });
      bytes = new Uint8Array(await response.arrayBuffer());
    } catch {
      this.signal.throwIfAborted();
      throw new ServiceError((say) =>
        request.signal.aborted ? say.slow : response ? say.garbled : say.unreachable,
      );
    } finally {
      clearTimeout(timer);
      this.signal.removeEventListener('abort', abort);
    }
    const { ok, status } = response;
    if (!ok) throw new ServiceError((say) => say.refused(`HTTP ${status}`));
    const json = bytes.length < 10_000 ? parseJson(new TextDecoder().decode(bytes)) : undefined;
    if (v.is(errorSchema, json))
      throw new ServiceError((say) =>
        say.refused(`${json.error.code ?? ''} ${json.error.message ?? ''}`.trim()),
      );
    return bytes;
  }
}
