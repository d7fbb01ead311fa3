import { readFile } from 'node:fs/promises';
import { format, parse } from 'node:path';
import { inLanguage, type Language } from '../common/language.ts';
import { InputError } from '../platform/terminal.ts';
import { writeAsciiGrid } from '../town/survey/ascii-grid.ts';
import { writeGeoTiff } from '../town/survey/geo-tiff.ts';
import { rasterMessages } from '../town/survey/raster-messages.ts';
import { RASTER_LIMITS, type Raster } from '../town/survey/raster.ts';
import { readRaster } from '../town/survey/read-raster.ts';
import { readInput } from './input-file.ts';

const WORLD_FILE_ENDINGS = ['.tfw', '.TFW', '.tifw', '.wld'];

export async function worldFileBeside(path: string): Promise<Uint8Array | undefined> {
  const { dir, name } = parse(path);
  for (const ext of WORLD_FILE_ENDINGS) {
    const bytes = await readFile(format({ dir, name, ext })).catch(() => undefined);
    if (bytes) return bytes;
  }
  return undefined;
}

export async function readTerrain(path: string, language: Language): Promise<Raster> {
  const tooLarge = inLanguage(rasterMessages, language).fileBytes;
  const bytes = await readInput(path, language, { bytes: RASTER_LIMITS.fileBytes, tooLarge });
  const raster = await readRaster(bytes, await worldFileBeside(path));
  if (!raster.ok) throw new InputError(`${path}: ${inLanguage(raster.error, language)}`);
  return raster.value;
}

/** A GeoTIFF if the name asks for one, and else an ESRI ASCII grid. */
export async function rasterFile(path: string, raster: Raster): Promise<Uint8Array | string> {
  return /\.tiff?$/i.test(path) ? writeGeoTiff(raster) : writeAsciiGrid(raster);
}
