import { writeFile } from 'node:fs/promises';
import { basename, parse } from 'node:path';
import type { Output } from '../classroom/game-commands.ts';
import { defineMessages, formatNumber, inLanguage, type Text } from '../common/language.ts';
import { succeed, type Result } from '../common/result.ts';
import { textTable } from '../common/text-table.ts';
import { recordKind, savedTown } from '../laboratory/keeping/town.record.ts';
import { InputError } from '../platform/terminal.ts';
import { printRecordFile } from '../storage/record-file.ts';
import { computeFloods } from '../town/model/compute-floods.ts';
import { findRiver } from '../town/survey/find-river.ts';
import { refuseSurvey, SURVEY_LIMITS, surveyMessages } from '../town/survey/messages.ts';
import { regionOf } from '../town/survey/region.ts';
import { siteOf } from '../town/survey/site.ts';
import { readSources, type SourceFile } from '../town/survey/sources.ts';
import { frameAt, heartOf, surveyOf } from '../town/survey/survey.ts';
import { checkOutput, readInput } from './input-file.ts';
import { progressOnceSlow } from './progress.ts';
import { worldFileBeside } from './terrain-files.ts';

export interface TownOptions extends Output {
  terrain: string[];
  buildings?: string[];
  q100: number;
  crs?: number;
  out?: string;
}

const messages = defineMessages('cli.town', {
  en: {
    progress: 'Flood maps: {value}%',
    cut: 'The terrain is more than 3 km across, so the town is cut from around its buildings.',
    summary: (name: string, buildings: number) => `${name}: ${buildings} buildings`,
    columns: ['Years', 'Flow, m³/s', 'Flooded buildings', 'Hectares'],
  },
  cs: {
    progress: 'Mapy záplav: {value} %',
    cut: 'Terén měří víc než 3 km, a tak je město vyříznuto kolem jeho budov.',
    summary: (name, buildings) => `${name}, budov: ${buildings}`,
    columns: ['Roky', 'Průtok, m³/s', 'Zaplavené budovy', 'Hektary'],
  },
});

const tenths = (value: number): number => Math.round(10 * value) / 10;

export async function town({
  terrain,
  buildings = [],
  q100,
  crs,
  out,
  json,
  language,
}: TownOptions): Promise<void> {
  const say = inLanguage(messages, language);
  const accepted = <Value>(result: Result<Value, Text>): Value => {
    if (!result.ok) throw new InputError(inLanguage(result.error, language));
    return result.value;
  };
  const paths = [...terrain, ...buildings];
  const limit = {
    bytes: SURVEY_LIMITS.bytes,
    tooLarge: inLanguage(surveyMessages, language).bytes,
  };
  const files: SourceFile[] = [];
  for (const path of paths) {
    files.push({ name: basename(path), bytes: await readInput(path, language, limit) });
    const bytes = await worldFileBeside(path);
    if (bytes) files.push({ name: `${parse(path).name}.tfw`, bytes });
  }
  if (out) await checkOutput(out, paths, language);
  const region = accepted(regionOf(accepted(await readSources(files)), crs));
  if (Math.max(region.box.width, region.box.height) > SURVEY_LIMITS.townSide)
    console.error(say.cut);
  const survey = accepted(surveyOf(region, frameAt(region, heartOf(region))));
  const found = findRiver(survey);
  const course = accepted(found ? succeed(found) : refuseSurvey((words) => words.noRiver));
  const name = survey.name || parse(paths[0] ?? '').name;
  const site = siteOf(survey, { name, q100, course, levees: [], landmarks: [], houses: [] });

  const progress = progressOnceSlow(100, say.progress);
  const built = await computeFloods(site, (done) => progress.reach(100 * done)).finally(
    progress.stop,
  );
  if (out) await writeFile(out, printRecordFile(recordKind, savedTown(built)));
  const floods = built.floods.map(({ years, flow, depth, buildings }) => ({
    years,
    flow: tenths(flow),
    flooded: buildings.filter((metres) => metres > 0).length,
    hectares: tenths(
      (depth.filter((metres) => metres > 0).length * built.grid.cellSize ** 2) / 10_000,
    ),
  }));
  const rows = floods.map((flood) =>
    Object.values(flood).map((value) => formatNumber(language, value)),
  );
  const count = built.buildings.length;
  console.log(
    json
      ? JSON.stringify({ buildings: count, floods })
      : `${say.summary(name, count)}\n\n${textTable([say.columns, ...rows])}`,
  );
}
