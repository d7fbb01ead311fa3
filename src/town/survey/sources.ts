// From the files as they were downloaded to ground and features.
import { unzipSync } from 'fflate';
import { inBothLanguages, inLanguage, type Text } from '../../common/language.ts';
import { sumBy } from '../../common/lists.ts';
import { fail, succeed, type Result } from '../../common/result.ts';
import { decodeText } from '../../sheets/decode.ts';
import { readGeoJson, readOsm, type FeatureSet } from './features.ts';
import { isTiff } from './geo-tiff.ts';
import { refuseSurvey, SURVEY_LIMITS } from './messages.ts';
import type { Raster } from './raster.ts';
import { readRaster } from './read-raster.ts';
import { looksLikeXyz, readXyz } from './xyz.ts';

export interface SourceFile {
  name: string;
  bytes: Uint8Array;
}

export interface Sources {
  rasters: readonly Raster[];
  maps: readonly FeatureSet[];
  /** Whose the ground is, where that is known. */
  credit?: string;
}

const WORLD_FILE = /\.(tfw|tifw|wld)$/i;
/** What else comes in a download is documentation. */
const WANTED_IN_ZIP = /^(?!__MACOSX).*\.(tiff?|tfw|tifw|wld|asc|xyz|osm|geojson|la[sz])$/i;

const stemOf = (name: string): string => name.replace(/\.[^.]*$/, '').toLowerCase();
const startOf = (bytes: Uint8Array): string => String.fromCharCode(...bytes.subarray(0, 32));

function named<Value>(name: string, result: Result<Value, Text>): Result<Value, Text> {
  if (result.ok) return result;
  return fail(inBothLanguages((language) => `${name}: ${inLanguage(result.error, language)}`));
}

function unpack({ name, bytes }: SourceFile): Result<SourceFile[], Text> {
  if (!startOf(bytes).startsWith('PK')) return succeed([{ name, bytes }]);
  let size = 0;
  try {
    const entries = unzipSync(bytes, {
      filter: (entry) =>
        WANTED_IN_ZIP.test(entry.name) && (size += entry.originalSize) <= SURVEY_LIMITS.bytes,
    });
    if (size > SURVEY_LIMITS.bytes) return refuseSurvey((say) => say.bytes);
    return succeed(Object.entries(entries).map(([name, bytes]) => ({ name, bytes })));
  } catch {
    return refuseSurvey((say) => say.zip);
  }
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

async function readOne(
  { bytes }: SourceFile,
  worldFile?: Uint8Array,
): Promise<Result<Raster | FeatureSet, Text>> {
  if (startOf(bytes).startsWith('LASF')) return refuseSurvey((say) => say.laz);
  if (startOf(bytes).includes('OSMHeader')) return refuseSurvey((say) => say.pbf);
  const isMap = /^[^\w<{]*[<{]/.test(startOf(bytes));
  if (isMap && bytes.length > SURVEY_LIMITS.featureBytes)
    return refuseSurvey((say) => say.featureBytes);
  const text = isTiff(bytes) ? undefined : await decodeText(bytes);
  if (text && isMap) {
    const read = text.trimStart().startsWith('<') ? readOsm(text) : readGeoJson(parseJson(text));
    return read.ok && read.value.features.length === 0
      ? refuseSurvey((say) => say.noFeatures)
      : read;
  }
  return text && looksLikeXyz(text) ? readXyz(text) : readRaster(bytes, worldFile);
}

/** A problem names its file. */
export async function readSources(given: readonly SourceFile[]): Promise<Result<Sources, Text>> {
  if (sumBy(given, ({ bytes }) => bytes.length) > SURVEY_LIMITS.bytes)
    return refuseSurvey((say) => say.bytes);
  const files: SourceFile[] = [];
  for (const file of given) {
    const unpacked = named(file.name, unpack(file));
    if (!unpacked.ok) return unpacked;
    files.push(...unpacked.value);
  }
  const worldFiles = files.filter(({ name }) => WORLD_FILE.test(name));
  const [rasters, maps]: [Raster[], FeatureSet[]] = [[], []];
  for (const file of files.filter((one) => !worldFiles.includes(one))) {
    const worldFile = worldFiles.find(({ name }) => stemOf(name) === stemOf(file.name));
    const read = named(file.name, await readOne(file, worldFile?.bytes));
    if (!read.ok) return read;
    if ('features' in read.value) maps.push(read.value);
    else rasters.push(read.value);
  }
  return rasters.length > 0 ? succeed({ rasters, maps }) : refuseSurvey((say) => say.noGround);
}
