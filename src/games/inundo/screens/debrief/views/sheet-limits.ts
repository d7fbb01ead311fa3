// What a score sheet cannot show, and why.
import { html, nothing } from 'lit';
import { section, type View } from '../../../../../classroom/debrief/layout.ts';
import { defineMessages } from '../../../../../common/language.ts';
import { localize } from '../../../../../ui/localize.ts';
import { floodCounts } from '../../../analysis/figures.ts';
import { roundsOnSheet, wholeRounds } from '../../../sheet/results.ts';
import type { SheetGame } from '../../../sheet/sheet.ts';
import { hasFlooded, villagesIn, type Cohort, type Game } from '../scope.ts';

export const sheetMessages = defineMessages('inundo.sheetDebrief', {
  en: {
    title: 'What a score sheet cannot show',
    noCards:
      'A sheet records no cards or gold. So it gives no replay, findings, what-if or worth of measures, and the damage with no protection leaves out events.',
    noMarks:
      'Maps, sources of water and “Planning or luck?” need the protected houses. Enter them on the sheet’s map for every round.',
    someMarks: (known: number, all: number) =>
      `Maps, sources of water and “Planning or luck?” cover only the villages whose protected houses are entered for every round: ${known} of ${all}.`,
    cut: (round: number) => `Round ${round} is not complete, so the figures end before it.`,
    empty: 'The first round is not written down yet.',
    incomplete: 'The sheet is not complete, so nobody is ranked.',
  },
  cs: {
    title: 'Co ze zápisu hry vyčíst nelze',
    noCards:
      'Zápis nezachycuje karty ani zlaťáky. Chybí proto záznam kol, zjištění, část „Co kdyby“ i přínos opatření a škoda bez ochrany nepočítá s událostmi.',
    noMarks:
      'Mapy, zdroje vody a graf „Plánování, nebo štěstí?“ vycházejí z chráněných domů. Zadejte je v zápisu na mapě pro každé kolo.',
    someMarks: (known, all) =>
      `Mapy, zdroje vody a graf „Plánování, nebo štěstí?“ zahrnují jen obce, které mají chráněné domy zadané ve všech kolech (${known}/${all}).`,
    cut: (round) => `${round}. kolo není vyplněné celé, a tak údaje končí před ním.`,
    empty: 'První kolo ještě není zapsané.',
    incomplete: 'Zápis není úplný, a tak chybí pořadí.',
  },
});

/** What a reader of a sheet's results should know. */
export function sheetRemarks(sheet: SheetGame): string[] {
  const whole = wholeRounds(sheet);
  return whole < roundsOnSheet(sheet) ? [localize(sheetMessages).cut(whole + 1)] : [];
}

/** Says which villages the maps and luck leave out, if any. */
export function marksNote(scope: Pick<Cohort, 'games'>): View {
  const text = localize(sheetMessages);
  const villages = villagesIn(scope);
  const known = villages.filter(floodCounts).length;
  if (known === villages.length) return nothing;
  return html`<p>${known > 0 ? text.someMarks(known, villages.length) : text.noMarks}</p>`;
}

export function sheetLimits(games: readonly Game[]): View {
  if (!games.some((game) => game.sheet && hasFlooded(game))) return nothing;
  const { title, noCards } = localize(sheetMessages);
  return section(
    title,
    html`<p>${noCards}</p>
      ${marksNote({ games })}`,
  );
}
