import { at, mapped, sumBy } from '../../../common/lists.ts';
import { changed, changedGame } from './copies.ts';
import { damageOf, insurancePayout } from './damage.ts';
import { yearOfRound } from './setup.ts';
import type { Seat } from '../../../engine/rules.ts';
import type { GameState, RoundRecord, TableState, Toll } from './state.ts';
import { addGold, floodLimit, isPlaying, withoutHands } from './villages.ts';

/** A mayor is thrown out once, in the round in which the count reaches the limit. */
export function tollAfter(before: Toll, round: number, damage: number, limit: number): Toll {
  const flooded = before.flooded + damage;
  return { flooded, thrownOut: before.thrownOut ?? (flooded >= limit ? { round, flooded } : null) };
}

/** Rolls the flood and counts its damage. */
export function rollFlood(state: GameState, typedDie: number | undefined): GameState {
  const { pack, round, event, hardTime, leader } = state;
  const die = typedDie ?? at(state.secrets.deal.dice, round - 1);
  const record: RoundRecord = {
    round,
    year: yearOfRound(pack, round),
    event,
    hardTime,
    leader,
    die,
    isTyped: typedDie !== undefined,
    villages: mapped(state.villages, (village, seat) =>
      isPlaying(state, seat)
        ? { village: withoutHands(village), damage: damageOf(state, village, die) }
        : null,
    ),
  };
  const villages = mapped(state.villages, (village, seat) => {
    const damage = record.villages[seat]?.damage.total;
    if (damage === undefined) return village;
    const amount = insurancePayout(state, village, damage);
    const toll = tollAfter(village, round, damage, floodLimit(state));
    return changed(addGold(village, { round, reason: 'insurance', amount }), toll);
  });
  return changedGame(state, { phase: 'damage', villages, history: [...state.history, record] });
}

/** Marked houses that a flood reached, over all rounds so far. */
export function housesKeptDry({ history }: TableState, seat: Seat): number {
  return sumBy(history, ({ villages }) => {
    const damage = villages[seat]?.damage;
    return damage ? damage.reached.length - damage.flooded.length : 0;
  });
}
