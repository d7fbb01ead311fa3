import type { GeoTIFFImage } from 'geotiff';
import type { Text } from '../../common/language.ts';
import { at } from '../../common/lists.ts';
import { succeed, type Result } from '../../common/result.ts';
import { parseDecimal } from './decimals.ts';
import { refuse } from './raster-messages.ts';
import { heightOf, NO_DATA, RASTER_LIMITS, type Raster } from './raster.ts';

// Codes from the GeoTIFF standard.
const MODEL = { projected: 1, geographic: 2 };
const PIXEL = { area: 1, point: 2 };
const LINEAR_UNITS: Readonly<Record<number, Raster['unit']>> = {
  9001: 'metres',
  9002: 'feet',
  9003: 'feet',
};
const USER_DEFINED = 32767;

type Place = Pick<Raster, 'west' | 'north' | 'cellWidth' | 'cellHeight'>;

/**
 * @param numbers - in the order of a world file: x and y by column, x and y by row, and the origin
 * @param inset - how far the origin lies inside the first cell, in cells
 */
function placeBy(numbers: readonly number[], inset: number): Result<Place, Text> {
  const [cellWidth = 0, skewY, skewX, rowStep = 0, x = NaN, y = NaN] = numbers;
  if (!Number.isFinite(x + y + cellWidth + rowStep)) return refuse((say) => say.unplaced);
  if (skewX || skewY || cellWidth <= 0 || rowStep >= 0) return refuse((say) => say.turned);
  const cellHeight = -rowStep;
  return succeed({
    cellWidth,
    cellHeight,
    west: x - inset * cellWidth,
    north: y + inset * cellHeight,
  });
}

/** The TIFF's own tags come before a world file, as they do in QGIS. */
function placeOf(image: GeoTIFFImage, worldFile: string | undefined): Result<Place, Text> {
  const tags = image.fileDirectory;
  const inset = image.getGeoKeys()?.GTRasterTypeGeoKey === PIXEL.point ? 0.5 : 0;
  const matrix = tags.getValue('ModelTransformation');
  if (matrix)
    return placeBy(
      [0, 4, 1, 5, 3, 7].map((index) => at(matrix, index)),
      inset,
    );
  const [scale, tie] = [tags.getValue('ModelPixelScale'), tags.getValue('ModelTiepoint')];
  if (scale && tie) {
    const [width, height] = [at(scale, 0), at(scale, 1)];
    const origin = [at(tie, 3) - at(tie, 0) * width, at(tie, 4) + at(tie, 1) * height];
    return placeBy([width, 0, 0, -height, ...origin], inset);
  }
  if (worldFile === undefined) return refuse((say) => say.unplaced);
  const numbers = worldFile.trim().split(/\s+/).map(parseDecimal);
  return numbers.length === 6 && numbers.every((number) => number !== undefined)
    ? placeBy(numbers, 0.5)
    : refuse((say) => say.worldFile);
}

function systemOf(image: GeoTIFFImage): Pick<Raster, 'unit' | 'epsg'> {
  const keys = image.getGeoKeys() ?? {};
  const isGeographic = keys.GTModelTypeGeoKey === MODEL.geographic;
  const epsg = isGeographic ? keys.GeographicTypeGeoKey : keys.ProjectedCSTypeGeoKey;
  const unit = isGeographic ? 'degrees' : LINEAR_UNITS[keys.ProjLinearUnitsGeoKey];
  return { ...(unit && { unit }), ...(epsg > 0 && epsg < USER_DEFINED && { epsg }) };
}

/** The library would read the missing part of a download as zeros. */
async function isWhole(image: GeoTIFFImage, length: number): Promise<boolean> {
  const kind = image.isTiled ? 'Tile' : 'Strip';
  const starts = (await image.fileDirectory.loadValue(`${kind}Offsets`)) ?? [];
  const sizes = (await image.fileDirectory.loadValue(`${kind}ByteCounts`)) ?? [];
  return Array.from(starts).every((start, index) => Number(start) + Number(sizes[index]) <= length);
}

async function readImage(
  image: GeoTIFFImage,
  length: number,
  worldFile: string | undefined,
): Promise<Result<Raster, Text>> {
  const [columns, rows] = [image.getWidth(), image.getHeight()];
  if (columns * rows > RASTER_LIMITS.cells) return refuse((say) => say.cells(columns, rows));
  if (image.getSamplesPerPixel() >= 3 || image.fileDirectory.hasTag('ColorMap')) {
    return refuse((say) => say.picture);
  }
  if (!(await isWhole(image, length))) return refuse((say) => say.damaged);
  const place = placeOf(image, worldFile);
  if (!place.ok) return place;
  const stored = await image.readRasters({ samples: [0], interleave: true });
  const noData = image.getGDALNoData();
  // Heights may be kept as whole centimetres, say.
  const { SCALE = 1, OFFSET = 0 } = (await image.getGDALMetadata(0)) ?? {};
  const [scale, offset] = [Number(SCALE), Number(OFFSET)];
  const values = Float32Array.from(stored, (value) => heightOf(value, noData) * scale + offset);
  return succeed({ columns, rows, ...place.value, ...systemOf(image), values });
}

export function isTiff(bytes: Uint8Array): boolean {
  return ['II*\0', 'MM\0*', 'II+\0', 'MM\0+'].includes(
    String.fromCharCode(...bytes.subarray(0, 4)),
  );
}

/** @param worldFile - the text of its `.tfw`, which places a TIFF that has no place of its own */
export async function readGeoTiff(
  bytes: Uint8Array,
  worldFile?: string,
): Promise<Result<Raster, Text>> {
  const { fromArrayBuffer } = await import('geotiff');
  try {
    const tiff = await fromArrayBuffer(new Uint8Array(bytes).buffer);
    return await readImage(await tiff.getImage(), bytes.length, worldFile);
  } catch {
    return refuse((say) => say.damaged);
  }
}

/** For a raster in metres. */
export async function writeGeoTiff(raster: Raster): Promise<Uint8Array<ArrayBuffer>> {
  const { writeArrayBuffer } = await import('geotiff');
  const values = raster.values.map((value) => (Number.isNaN(value) ? NO_DATA : value));
  const file = writeArrayBuffer(values, {
    width: raster.columns,
    height: raster.rows,
    ModelPixelScale: [raster.cellWidth, raster.cellHeight, 0],
    ModelTiepoint: [0, 0, 0, raster.west, raster.north, 0],
    GDAL_NODATA: `${NO_DATA}\0`,
    GTModelTypeGeoKey: MODEL.projected,
    GTRasterTypeGeoKey: PIXEL.area,
    ProjectedCSTypeGeoKey: raster.epsg ?? USER_DEFINED,
  });
  return new Uint8Array(file);
}
