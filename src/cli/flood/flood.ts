import { writeFile } from 'node:fs/promises';
import { dirname, isAbsolute, join } from 'node:path';
import type { Output } from '../../classroom/game-commands.ts';
import { formatNumber, inLanguage, type Language } from '../../common/language.ts';
import type { Result } from '../../common/result.ts';
import { textTable } from '../../common/text-table.ts';
import { InputError } from '../../platform/terminal.ts';
import { decodeText } from '../../sheets/decode.ts';
import type { Grid } from '../../water/grid.ts';
import { checkOutput, readInput } from '../input-file.ts';
import { progressOnceSlow } from '../progress.ts';
import { rasterFile, readTerrain } from '../terrain-files.ts';
import { CASE_LIMITS } from './case-schema.ts';
import { floodMessages } from './messages.ts';
import { parseCase } from './parse-case.ts';
import { placeCase } from './place-case.ts';
import { runCase, type Outcome } from './run-case.ts';

export interface FloodOptions extends Output {
  depth?: string;
}

function forPeople(outcome: Outcome, grid: Grid, minutes: number, language: Language): string {
  const say = inLanguage(floodMessages, language);
  const number = (value: number, decimals = 0): string => formatNumber(language, value, decimals);
  const metres = new Intl.NumberFormat(language, { minimumFractionDigits: 3 });
  const { gauges, volume, steps } = outcome;
  const rows = gauges.map(({ depth, level, maxDepth, arrival }, index) => [
    String(index + 1),
    ...[depth, level, maxDepth].map((value) => metres.format(value)),
    arrival === null ? '–' : number(arrival, 1),
  ]);
  return [
    say.summary(
      number(minutes, 2),
      grid.columns,
      grid.rows,
      number(grid.cellSize, 3),
      number(steps),
    ),
    say.volumes(number(volume.start), number(volume.in), number(volume.out), number(volume.end)),
    ...(rows.length > 0 ? ['', textTable([say.gaugeColumns, ...rows])] : []),
  ].join('\n');
}

export async function flood(path: string, { json, depth, language }: FloodOptions): Promise<void> {
  const say = inLanguage(floodMessages, language);
  const inCase = (remarks: string[]): string =>
    remarks.map((text) => `${path}: ${text}`).join('\n');
  const accepted = <Value>(result: Result<Value, string[]>): Value => {
    if (!result.ok) throw new InputError(inCase(result.error));
    return result.value;
  };

  const limit = { bytes: CASE_LIMITS.fileBytes, tooLarge: say.tooLarge };
  const text = await decodeText(await readInput(path, language, limit));
  if (!text?.trim()) throw new InputError(inCase([say.notACase]));
  const file = accepted(parseCase(text, say));
  const terrainPath = isAbsolute(file.terrain) ? file.terrain : join(dirname(path), file.terrain);
  const terrain = await readTerrain(terrainPath, language).catch((error: unknown) => {
    throw error instanceof InputError
      ? new InputError(inCase([`terrain: ${error.message}`]))
      : error;
  });
  const placed = accepted(placeCase(file, terrain, say));
  if (depth) await checkOutput(depth, [path, terrainPath], language);
  if (placed.warnings.length > 0) console.error(inCase(placed.warnings));

  const progress = progressOnceSlow(Math.ceil(file.minutes), say.progress);
  const [outcome, values] = await runCase(placed, file.minutes, progress.reach).finally(
    progress.stop,
  );
  const { grid } = placed.floodCase;
  console.log(json ? JSON.stringify(outcome) : forPeople(outcome, grid, file.minutes, language));
  if (!depth) return;
  await writeFile(depth, await rasterFile(depth, { ...terrain, values })).catch(() => {
    throw new InputError(`${depth}: ${say.unwritable}`);
  });
}
