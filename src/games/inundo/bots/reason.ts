import type { SeatMove } from '../rules/moves.ts';
import type { Card } from '../rules/setup.ts';
import { POINT_WORTH } from './market.ts';
import type { Outlook } from './outlook.ts';

/** What weighed most, with the houses or points that were expected from it. */
export type Motive =
  | { type: 'houses' | 'points'; amount: number }
  | { type: 'allKinds' | 'gold' | 'liking' | 'nothingBetter' | 'whim' };

/** Why a mayor moved as it did, as data that `describeReason` puts into words. */
export type Reason =
  | { code: 'pick' | 'build' | 'accept'; measures: readonly Card[]; motive: Motive }
  | { code: 'advantage'; advantage: Card; motive: Motive }
  | { code: 'offer' | 'notWorthUpkeep' | 'cannotPayUpkeep'; measures: readonly Card[] }
  | { code: 'protect'; marks: number; saved: number }
  | { code: PlainCode };

export type PlainCode =
  | 'payUpkeep'
  | 'noOffer'
  | 'noSwap'
  | 'cannotBuild'
  | 'saveGold'
  | 'notWorthBuilding'
  | 'idle'
  | 'nothingToMark'
  | 'ballot';

export interface Choice {
  move: SeatMove;
  reason: Reason;
}

const PARTS = ['houses', 'points', 'allKinds', 'gold', 'liking'] as const;
/** In houses: less than this would be told as "0 houses". */
const WORTH_TELLING = 0.5;

export function motiveOf(gain: Outlook): Motive {
  const type = PARTS.reduce((most, part) => (gain[part] > gain[most] ? part : most));
  if (gain[type] < WORTH_TELLING) return { type: 'nothingBetter' };
  if (type === 'houses') return { type, amount: Math.round(gain.houses) };
  if (type === 'points') return { type, amount: Math.round(gain.points / POINT_WORTH) };
  return { type };
}
