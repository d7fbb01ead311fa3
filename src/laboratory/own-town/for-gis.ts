import { zipSync, strToU8 } from 'fflate';
import type { Text } from '../../common/language.ts';
import { succeed, type Result } from '../../common/result.ts';
import { creditsOf } from '../../town/draw/margins.ts';
import type { Zone } from '../../town/draw/scene.ts';
import type { Town } from '../../town/model/town.ts';
import { readGeoJson } from '../../town/survey/features.ts';
import { writeGeoTiff } from '../../town/survey/geo-tiff.ts';
import { refuseSurvey, SURVEY_LIMITS } from '../../town/survey/messages.ts';
import { placeMap } from '../../town/survey/region.ts';
import { parseJson } from '../../town/survey/sources.ts';
import { language } from '../../ui/localize.ts';

const NOWHERE = { epsg: 0, west: 0, north: 0 };

/** A GeoTIFF of the greatest depths in each flood, in metres. */
export async function depthsArchive(town: Town): Promise<Blob> {
  const { columns, rows, cellSize } = town.grid;
  const { epsg, west, north } = town.place ?? NOWHERE;
  const files: Record<string, Uint8Array> = {};
  for (const { years, depth } of town.floods) {
    const values = depth.map((metres) => metres || NaN);
    const raster = {
      columns,
      rows,
      west,
      north,
      cellWidth: cellSize,
      cellHeight: cellSize,
      values,
    };
    files[`Q${years}.tif`] = await writeGeoTiff({ ...raster, epsg: epsg || undefined });
  }
  if (town.place) files['README.txt'] = strToU8(creditsOf(town, language()));
  return new Blob([new Uint8Array(zipSync(files))], { type: 'application/zip' });
}

export async function officialZone({ grid, place }: Town, file: File): Promise<Result<Zone, Text>> {
  if (file.size > SURVEY_LIMITS.featureBytes) return refuseSurvey((say) => say.featureBytes);
  const read = readGeoJson(parseJson(await file.text()), { is: 'land', kind: 'water' }, true);
  if (!read.ok) return read;
  if (read.value.features.length === 0) return refuseSurvey((say) => say.damagedFeatures);
  const { epsg, west, north } = place ?? NOWHERE;
  const box = {
    west,
    north,
    width: grid.columns * grid.cellSize,
    height: grid.rows * grid.cellSize,
  };
  const placed = placeMap(read.value, epsg, box);
  if (!placed.ok) return placed;
  const rings = placed.value.features.map(({ line }) =>
    line.map(([x, y]) => [x - west, north - y] as const),
  );
  return succeed({ look: 'official', rings });
}
