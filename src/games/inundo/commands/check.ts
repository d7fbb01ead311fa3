import { countEn, inLanguage, type Language } from '../../../common/language.ts';
import { sumBy } from '../../../common/lists.ts';
import type { Checked } from '../../../sheets/tables/format.ts';
import { housesOfFlood } from '../pack/floods.ts';
import { houseName } from '../pack/houses.ts';
import type { Pack } from '../pack/pack.ts';
import { describeProblem, isError } from '../../../sheets/tables/problems.ts';
import { InputError } from '../../../platform/terminal.ts';
import { checkPath } from './read-pack.ts';
import type { Output } from '../../../classroom/game-commands.ts';

/** A measure counts once for each copy that is dealt. */
function countCards(
  pack: Pack,
): Record<'measures' | 'events' | 'advantages' | 'hardTimes', number> {
  return {
    measures: sumBy(pack.measures, ({ sets }) => sets.length),
    events: pack.events.length,
    advantages: pack.advantages.length,
    hardTimes: pack.hardTimes.length,
  };
}

function printJson({ pack, preview, problems }: Checked<Pack>, language: Language): string {
  return JSON.stringify({
    ok: Boolean(pack),
    problems: problems.map(({ severity, table, row = null, column = null, message }) => ({
      severity,
      table: table?.name ?? null,
      row,
      column,
      message: inLanguage(message, language),
    })),
    counts: countCards(preview),
    floods: preview.floods.map((flood) => ({
      year: flood.year,
      die: flood.die,
      name: flood.name,
      houses: housesOfFlood(flood).map(houseName),
    })),
  });
}

function printSummary(pack: Pack): string {
  const { measures, events, advantages, hardTimes } = countCards(pack);
  const contents = [
    countEn(pack.floods.length, 'flood', 'floods'),
    countEn(measures, 'measure', 'measures'),
    countEn(events, 'event', 'events'),
    countEn(advantages, 'advantage', 'advantages'),
    countEn(hardTimes, 'hard-times card', 'hard-times cards'),
  ];
  return `The pack can be played: ${contents.join(', ')}.`;
}

export async function check(path: string | undefined, { json, language }: Output): Promise<void> {
  const checked = await checkPath(path);
  const { pack, problems } = checked;
  const lines = problems.map(
    (problem) => `${problem.severity}: ${describeProblem(problem, language)}`,
  );
  if (json) console.log(printJson(checked, language));
  else if (pack) console.log([...lines, printSummary(pack)].join('\n'));
  if (pack) return;
  const verdict = `The pack cannot be played: ${countEn(problems.filter(isError).length, 'error', 'errors')}.`;
  throw new InputError([...(json ? [] : lines), verdict].join('\n'));
}
