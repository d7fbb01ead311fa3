import { at, unique } from '../../../common/lists.ts';
import type { Seat } from '../../../engine/rules.ts';
import { cardOf, type Effect, type Pack } from '../pack/pack.ts';
import { standing } from '../rules/site.ts';
import type { FloodRecord } from '../rules/state.ts';
import { Coalitions } from './shares.ts';

export interface Cause {
  /** A village above, this village itself, or the dam. */
  by: Seat | 'dam';
  /** On this village's gauge. Above 0, it raised the flood. */
  cm: number;
  /** The cards of that village that are behind it. */
  cards: readonly string[];
}

const HURRYING: readonly Effect[] = ['levee', 'dredging'];
const HOLDING: readonly Effect[] = ['polder', 'floodplain', 'land'];

/** In a great flood an overtopped levee holds water too, so with no likelier card any will do. */
function cardsBehind(
  pack: Pack,
  record: FloodRecord,
  by: Seat,
  cm: number,
  isOwn: boolean,
): string[] {
  const cards = unique(
    standing(pack, at(record.villages, by).built, record.round).map(({ card }) => card),
  );
  const isIdle = (effect: Effect): boolean =>
    effect === 'polder' && !at(record.villages, by).polderFill;
  const having = (...effects: Effect[]): string[] =>
    cards.filter((id) =>
      effects.some((effect) => cardOf(pack, id).effect === effect && !isIdle(effect)),
    );
  if (isOwn) return having(...HOLDING, 'dredging');
  const likely = having(...(cm > 0 ? HURRYING : HOLDING));
  return likely.length > 0 ? likely : having(...HURRYING, ...HOLDING);
}

const known = new WeakMap<FloodRecord, Cause[][]>();

/** By seat, the greatest first. They add up to `level − bareLevel`. A phone can work them out too. */
export function causesOf(pack: Pack, record: FloodRecord): Cause[][] {
  const found = known.get(record);
  if (found) return found;
  const coalitions = new Coalitions(pack, record);
  const causes = record.villages.map((_, seat) => {
    const { own, neighbours, dam } = coalitions.shares(seat, (_, stretch) =>
      stretch.level(record.die),
    );
    const villages = [...neighbours, own].map((cm, by): Cause => ({
      by,
      cm,
      cards: cardsBehind(pack, record, by, cm, by === seat),
    }));
    return [...villages, { by: 'dam' as const, cm: dam, cards: [] }]
      .filter(({ cm }) => cm !== 0)
      .sort((a, b) => Math.abs(b.cm) - Math.abs(a.cm));
  });
  known.set(record, causes);
  return causes;
}
