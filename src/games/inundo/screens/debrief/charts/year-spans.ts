import { at } from '../../../../../common/lists.ts';
import { localize } from '../../../../../ui/localize.ts';
import { byYear, roundsByYear, type GameFigures } from '../../../analysis/figures.ts';
import { figureMessages } from './messages.ts';

/** A year, or the part of one that some village played. Only like spans may share a chart's group. */
export interface YearSpan {
  year: number;
  /** Null for the whole year. */
  rounds: number | null;
}

type Played = Pick<GameFigures, 'villages' | 'roundsPerYear'>;

function spansByVillage({ villages, roundsPerYear }: Played): YearSpan[][] {
  return villages.map((village) =>
    roundsByYear(village, roundsPerYear).map((rounds, index) => ({
      year: index + 1,
      rounds: rounds < roundsPerYear ? rounds : null,
    })),
  );
}

/** Every span that was played, by year, and the whole year before its parts. */
export function spansIn(games: readonly Played[]): YearSpan[] {
  const spans = games.flatMap(spansByVillage).flat();
  const distinct = new Map(spans.map((span) => [`${span.year} ${span.rounds}`, span]));
  return [...distinct.values()].sort(
    (a, b) => a.year - b.year || (a.rounds ?? 0) - (b.rounds ?? 0),
  );
}

/** By seat: the figure of each village that played just this span, and else null. */
export function figuresIn(
  game: Played,
  { year, rounds }: YearSpan,
  figure: 'damage' | 'unprotected',
): (number | null)[] {
  return spansByVillage(game).map((spans, seat) =>
    spans[year - 1]?.rounds === rounds
      ? at(byYear(at(game.villages, seat), game.roundsPerYear, figure), year - 1)
      : null,
  );
}

export function spanLabel({ year, rounds }: YearSpan, separator: string): string {
  const text = localize(figureMessages);
  return text.year(year) + (rounds === null ? '' : separator + text.partOfYear(rounds));
}
