import { formatList, inLanguage, type Language } from '../../../common/language.ts';
import { at, range, unique } from '../../../common/lists.ts';
import { floodsOfYear } from '../pack/floods.ts';
import type { Pack } from '../pack/pack.ts';
import type { RoundRecord, TableState } from '../rules/state.ts';
import { resultMessages } from './messages.ts';

const DIFFERENCES = ['floods', 'events', 'rules', 'length'] as const;
export type Difference = (typeof DIFFERENCES)[number];

/** A score sheet does not say which cards were turned. */
type CourseRound = Pick<RoundRecord, 'year' | 'die'> &
  Partial<Pick<RoundRecord, 'event' | 'hardTime'>>;

/** What a game met, whatever its villages did. */
export interface Course extends Pick<TableState, 'pack' | 'short' | 'playOn'> {
  history: readonly CourseRound[];
}

const WORDS = new Set(['name', 'title', 'story', 'note', 'picture', 'site', 'assumed']);

const byKey = ([a]: [string, unknown], [b]: [string, unknown]): number => (a < b ? -1 : 1);

/** What bears on play, as text that can be compared. Words and pictures do not. */
function mechanicsOf(value: unknown): string {
  return JSON.stringify(value, (key, inner: unknown) => {
    if (WORDS.has(key)) return undefined;
    const isRecord = typeof inner === 'object' && inner !== null && !Array.isArray(inner);
    // A pack that was read from a file may list its fields in another order.
    return isRecord ? Object.fromEntries(Object.entries(inner).sort(byKey)) : inner;
  });
}

function rulesOf({
  rules,
  villages,
  floods,
  measures,
  events,
  advantages,
  hardTimes,
}: Pack): string {
  return mechanicsOf([rules, villages, floods, measures, events, advantages, hardTimes]);
}

/** Why these games cannot be compared like for like. Empty when they can. */
export function differencesBetween(states: readonly Course[]): Difference[] {
  const varies = (values: readonly unknown[]): boolean => unique(values).length > 1;
  const lengths = states.map(({ history }) => history.length);
  const variesInRound = (describe: (pack: Pack, record: CourseRound) => unknown): boolean =>
    range(Math.max(0, ...lengths)).some((index) =>
      varies(
        states.flatMap(({ pack, history }) => {
          const record = history[index];
          const known = record && describe(pack, record);
          return known ? [mechanicsOf(known)] : [];
        }),
      ),
    );
  const packs = unique(states.map(({ pack }) => pack));
  const found: Record<Difference, boolean> = {
    floods: variesInRound((pack, { year, die }) => at(floodsOfYear(pack, year), die - 1).houses),
    events: variesInRound(
      (pack, { event, hardTime }) =>
        event !== undefined && [pack.events[event ?? -1], pack.hardTimes[hardTime ?? -1]],
    ),
    rules:
      (packs.length > 1 && varies(packs.map(rulesOf))) ||
      varies(states.map(({ short, playOn }) => `${short} ${playOn}`)),
    length: varies(lengths),
  };
  return DIFFERENCES.filter((difference) => found[difference]);
}

export function describeDifferences(
  differences: readonly Difference[],
  language: Language,
  knowsEvents = true,
): string {
  const text = inLanguage(resultMessages, language);
  const reasons = differences.map((difference) => text.differences[difference]);
  if (reasons.length > 0) return text.unlike(formatList(language, reasons));
  return knowsEvents ? text.alike : text.alikeButEvents;
}
