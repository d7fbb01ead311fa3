import { inLanguage } from '../../../../common/language.ts';
import { unique } from '../../../../common/lists.ts';
import { succeed } from '../../../../common/result.ts';
import { tidy } from '../../../../common/text.ts';
import type { CellType } from '../../../../sheets/tables/cells.ts';
import type { Row } from '../../../../sheets/tables/table.ts';
import { isNothing, snakeCase } from '../../../../sheets/tables/words.ts';
import { describeEffects } from '../effect-text.ts';
import type { Effect, Holder } from '../effects.ts';
import { printHouses, ROW_LETTERS, type House } from '../houses.ts';
import type { Pack, Reach } from '../pack.ts';
import { SOURCES } from '../vocabulary.ts';
import { siteLabels } from '../word-messages.ts';
import { findSource, parseEffects, printEffects } from './effect-list.ts';
import { parseHouses } from './house-list.ts';
import { refuse, say } from './problems.ts';

export const houses: CellType<readonly House[]> = {
  form: 'list',
  parse: parseHouses,
  print: printHouses,
  // A misspelt header would otherwise leave a source's old houses in a new flood, unnoticed.
  ifLeftOut: say((text) => text.keptColumn),
};

export const rowLetters: CellType<string> = {
  form: 'list',
  parse(typed) {
    const letters = isNothing(typed) ? [] : Array.from(typed.toUpperCase().replace(/[\s,;]/g, ''));
    return letters.every((letter) => ROW_LETTERS.includes(letter))
      ? succeed(unique(letters).sort().join(''))
      : refuse((say) => say.notRowLetters(tidy(typed)));
  },
  print: (letters) => Array.from(letters).join(', '),
};

export const reach: CellType<Reach> = {
  form: 'list',
  parse(typed) {
    if (/^(?:anywhere|everywhere|v[šs]ude|kdekoli)$/i.test(tidy(typed)))
      return succeed({ sources: [], houses: [] });
    const items = typed.split(/[;,+\n]| (?:a|and) (?=\p{L}{3})/u);
    const named = items.map(findSource);
    const listed = parseHouses(items.filter((_, index) => !named[index]).join(','));
    const word = items.find((item, index) => !named[index] && /\p{L}{3}/u.test(item));
    if (!listed.ok && word) {
      return refuse((say, language) =>
        say.notAChoice(
          tidy(word),
          SOURCES.map((source) => inLanguage(siteLabels, language)[source]).join(', '),
        ),
      );
    }
    if (!listed.ok) return listed;
    return succeed({
      sources: SOURCES.filter((source) => named.includes(source)),
      houses: listed.value,
    });
  },
  print: (value, language) =>
    [
      ...value.sources.map((source) =>
        language ? inLanguage(siteLabels, language)[source] : snakeCase(source),
      ),
      printHouses(value.houses),
    ]
      .filter(Boolean)
      .join('; '),
};

export function effects(holder?: Holder): CellType<readonly Effect[]> {
  return {
    form: 'list',
    isLong: true,
    parse: (typed) => parseEffects(typed, holder),
    print: printEffects,
    describe(typed, pack: Pack, language) {
      const read = parseEffects(typed);
      return read.ok && holder
        ? describeEffects(read.value, holder, pack, language).join(' ')
        : undefined;
    },
  };
}

export function holderOfAdvantage({ duration }: Row): Holder {
  return duration === 'lasting' ? 'lastingAdvantage' : 'onceAdvantage';
}

export const advantageEffects: CellType<readonly Effect[]> = {
  ...effects(),
  inRow: (row) => effects(holderOfAdvantage(row)),
};
