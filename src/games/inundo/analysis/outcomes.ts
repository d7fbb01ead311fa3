import { at, sum, sumBy } from '../../../common/lists.ts';
import { damageByDie } from '../rules/damage.ts';
import { bestMarks } from '../rules/protection.ts';
import type { Seat } from '../../../engine/rules.ts';
import type { Conditions, Damage, RoundRecord, TableState, VillageState } from '../rules/state.ts';

/** A round as one village played it, with what each face of the die would have done. */
export interface PlayedRound {
  conditions: Conditions & RoundRecord;
  village: VillageState;
  damage: Damage;
  /** In die order: with no protection, with the best marks, and with the marks as played. */
  unprotected: readonly number[];
  best: readonly number[];
  asPlayed: readonly number[];
}

const totals = (damages: readonly Damage[]): number[] => damages.map(({ total }) => total);

/** The damage of each die when the village's marks are best placed. */
export function bestOutcomes(conditions: Conditions, village: VillageState): number[] {
  return totals(damageByDie(conditions, village, bestMarks(conditions, village)));
}

function playRound(
  conditions: PlayedRound['conditions'],
  village: VillageState,
  damage: Damage,
): PlayedRound {
  const bare = { ...village, built: [], played: [] };
  const actual = damageByDie(conditions, village, village.marks);
  const marks = bestMarks(conditions, village);
  const isSame =
    marks.length === village.marks.length &&
    marks.every((house, index) => house === village.marks[index]);
  const ideal = isSame ? actual : damageByDie(conditions, village, marks);
  // Best is judged before relief, which stops at zero. So marks that tie with the best before
  // relief, or beat it after, count as best themselves: placement is never a gain.
  const housesOf = (damages: Damage[]): number => sumBy(damages, ({ flooded }) => flooded.length);
  const isBest = housesOf(actual) === housesOf(ideal) || sum(totals(actual)) < sum(totals(ideal));
  return {
    conditions,
    village,
    damage,
    unprotected: totals(damageByDie(conditions, bare, [])),
    best: totals(isBest ? actual : ideal),
    asPlayed: totals(actual),
  };
}

const known = new WeakMap<RoundRecord, readonly (PlayedRound | null)[]>();

/** The rounds in which the village met a flood, from the first. */
export function playedRounds({ pack, history }: TableState, seat: Seat): PlayedRound[] {
  return history.flatMap((record) => {
    const rounds =
      known.get(record) ??
      record.villages.map(
        (played) => played && playRound({ pack, ...record }, played.village, played.damage),
      );
    known.set(record, rounds);
    return rounds[seat] ?? [];
  });
}

/** What the round's real flood would have done to a village with no protection. */
export function unprotectedDamage({ unprotected, conditions }: PlayedRound): number {
  return at(unprotected, conditions.die - 1);
}
