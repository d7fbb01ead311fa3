import type { Text } from '../../common/language.ts';
import { at } from '../../common/lists.ts';
import type { Result } from '../../common/result.ts';
import { decodeText } from '../../sheets/decode.ts';
import { readAsciiGrid } from './ascii-grid.ts';
import { isTiff, readGeoTiff } from './geo-tiff.ts';
import { refuse } from './raster-messages.ts';
import { RASTER_LIMITS, type Raster } from './raster.ts';

async function readEither(
  bytes: Uint8Array,
  worldFile?: Uint8Array,
): Promise<Result<Raster, Text>> {
  if (isTiff(bytes)) return readGeoTiff(bytes, worldFile && ((await decodeText(worldFile)) ?? ''));
  const text = await decodeText(bytes);
  return text === undefined ? refuse((say) => say.unknown) : readAsciiGrid(text);
}

/** Reads heights from a GeoTIFF or an ESRI ASCII grid, whatever the file is called. */
export async function readRaster(
  bytes: Uint8Array,
  worldFile?: Uint8Array,
  mayBeEmpty = false,
): Promise<Result<Raster, Text>> {
  if (bytes.length === 0) return refuse((say) => say.empty);
  if (bytes.length > RASTER_LIMITS.fileBytes) return refuse((say) => say.fileBytes);
  const raster = await readEither(bytes, worldFile);
  if (!raster.ok) return raster;
  const { values, columns } = raster.value;
  if (!mayBeEmpty && values.every(Number.isNaN)) return refuse((say) => say.noHeights);
  const cell = values.findIndex((height) => height > RASTER_LIMITS.highest);
  if (cell < 0) return raster;
  const [row, column] = [Math.floor(cell / columns) + 1, (cell % columns) + 1];
  return refuse((say) => say.tooHigh(Math.round(at(values, cell)), row, column));
}
