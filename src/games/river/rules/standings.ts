import { inBothLanguages, inLanguage, type Text } from '../../../common/language.ts';
import { at, sumBy } from '../../../common/lists.ts';
import { placesOf } from '../../../common/places.ts';
import type { Seat } from '../../../engine/rules.ts';
import { cardOf } from '../pack/pack.ts';
import type { Table } from './state.ts';

export function villageName(
  { pack, villages }: Pick<Table, 'pack' | 'villages'>,
  seat: Seat,
): Text {
  const { name, mark } = at(villages, seat);
  return inBothLanguages((language) => name || inLanguage(at(pack.villages, mark).name, language));
}

/** What the floods so far would have done to a village if nobody had built anything. */
function bareDamage({ history }: Table, seat: Seat): number {
  return sumBy(history, ({ villages }) => at(villages, seat).bareDamage);
}

/** The damage that is fair for a place in these floods. Lower places have more help to hope for. */
export function parOf(table: Table, seat: Seat): number {
  const { parTop, parBottom } = table.pack.rules;
  // The first neighbour above, and the dam, make most of the difference.
  const share = parBottom + (parTop - parBottom) / ((seat + 1) * (seat + 1));
  return (bareDamage(table, seat) * share) / 100;
}

export interface ClassResult {
  damage: number;
  bareDamage: number;
  /** It follows the floods that came, so that the dice do not decide for the class. */
  line: number;
  isUnderLine: boolean;
}

export function classResult(table: Table): ClassResult {
  const damage = sumBy(table.villages, (village) => village.damage);
  const bare = sumBy([...table.villages.keys()], (seat) => bareDamage(table, seat));
  const line = (bare * table.pack.rules.line) / 100;
  return { damage, bareDamage: bare, line, isUnderLine: damage <= line };
}

export interface Standing {
  damage: number;
  par: number;
  /** Damage as a share of par. The lowest is the best protected. */
  ofPar: number;
  points: number;
  votes: number | null;
  places: { protection: number; points: number; election: number | null };
  placeSum: number;
  place: number;
  hasWon: boolean;
}

/** By seat. Before the game is over, it is how things would stand if it ended now. */
export function standingsOf(table: Table): Standing[] {
  const scores = table.villages.map(({ damage, built }, seat) => {
    const par = parOf(table, seat);
    const points = sumBy(built, ({ card }) => cardOf(table.pack, card).points);
    return {
      damage,
      par,
      ofPar: damage / Math.max(1, par),
      points,
      votes: table.votes?.[seat] ?? null,
    };
  });
  const byProtection = placesOf(scores, (a, b) => a.ofPar - b.ofPar);
  const byPoints = placesOf(scores, (a, b) => b.points - a.points);
  const byVotes = table.votes && placesOf(table.votes, (a, b) => b - a);
  const summed = scores.map((score, seat) => {
    const places = {
      protection: at(byProtection, seat),
      points: at(byPoints, seat),
      election: byVotes?.[seat] ?? null,
    };
    return {
      ...score,
      places,
      placeSum: places.protection + places.points + (places.election ?? 0),
    };
  });
  const overall = placesOf(summed, (a, b) => a.placeSum - b.placeSum || a.ofPar - b.ofPar);
  return summed.map((score, seat) => ({
    ...score,
    place: at(overall, seat),
    hasWon: overall[seat] === 1,
  }));
}
