import { at } from '../../../common/lists.ts';
import { fail, succeed, type Result } from '../../../common/result.ts';
import { MAX_CORRECTION, type Reflection, type Refusal, type Remark } from './moves.ts';
import { roundCount, yearOfRound } from './setup.ts';
import type { Seat } from '../../../engine/rules.ts';
import type { GameState, TableState } from './state.ts';
import { extended } from './trail.ts';
import { addGold, isPlaying, withVillage } from './villages.ts';

/** Whether the rounds are still being played. */
export function isUnderWay({ phase }: TableState): boolean {
  return phase !== 'election' && phase !== 'over';
}

function reflectionOf(state: TableState, seat: Seat, year: number): Reflection | undefined {
  for (const remark of state.remarks) {
    const isOwn = remark.type === 'reflect' && remark.seat === seat;
    if (isOwn && yearOfRound(state.pack, remark.round) === year) return remark;
  }
  return undefined;
}

/** Once a year, while a flood of that year is still to come. */
export function mayReflect(state: TableState, seat: Seat): boolean {
  const isBeforeFlood = isUnderWay(state) && state.phase !== 'damage';
  const year = yearOfRound(state.pack, state.round);
  return isBeforeFlood && isPlaying(state, seat) && !reflectionOf(state, seat, year);
}

function effectOf(state: GameState, remark: Remark): Result<GameState, Refusal> {
  switch (remark.type) {
    case 'note':
      return succeed(state);
    case 'reflect':
      return mayReflect(state, remark.seat) ? succeed(state) : fail({ code: 'notNow' });
    case 'control':
      return succeed(
        withVillage(state, remark.seat, {
          ...at(state.villages, remark.seat),
          mayor: remark.mayor,
        }),
      );
    case 'callElection': {
      const lastRound = remark.isCalled ? state.round : roundCount(state.pack, state.short);
      return isUnderWay(state) ? succeed({ ...state, lastRound }) : fail({ code: 'notNow' });
    }
    case 'adjust': {
      const village = at(state.villages, remark.seat);
      const tokens = village.tokens + remark.tokens;
      // A larger one could be saved, but never read again.
      const isTooLarge = Math.max(Math.abs(remark.gold), Math.abs(remark.tokens)) > MAX_CORRECTION;
      if (isTooLarge || tokens < 0 || village.gold + remark.gold < 0)
        return fail({ code: 'badValue' });
      const paid = addGold(village, { round: state.round, reason: 'teacher', amount: remark.gold });
      return succeed(withVillage(state, remark.seat, { ...paid, tokens }));
    }
  }
}

export function addRemark(state: GameState, remark: Remark): Result<GameState, Refusal> {
  const outcome = effectOf(state, remark);
  if (!outcome.ok) return outcome;
  return succeed({
    ...outcome.value,
    remarks: extended(state.remarks, { ...remark, round: state.round }),
  });
}
