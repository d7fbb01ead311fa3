import * as v from 'valibot';
import { listOf, whole } from '../../../common/schemas.ts';
import { MAX_VILLAGES, RULE_BOUNDS } from '../pack/pack.ts';
import { dieSchema, mayorSchema } from './setup.ts';

export const MAX_GOLD = 999;
export const WISHES = ['build', 'avoid'] as const;

const seat = whole(0, MAX_VILLAGES - 1);
const gold = whole(0, MAX_GOLD);

/**
 * Each step takes one move from each village, so a phone sends its own and the teacher's grid
 * confirms all of them together.
 */
export const moveSchema = v.variant('type', [
  /** On the dam. A pledge is paid only if the dam is built, and only by a village that is for it. */
  v.object({ type: v.literal('vote'), seat, isFor: v.boolean(), pledge: gold }),
  /** In council, until the giver has chosen. The gold moves at once. */
  v.object({ type: v.literal('give'), seat, to: seat, gold }),
  /** Gold for a promise to build a card in this round, or not to. The gold is set aside. */
  v.object({
    type: v.literal('offer'),
    seat,
    to: seat,
    gold,
    wish: v.picklist(WISHES),
    card: v.string(),
  }),
  /** To the offer at this index of `deals`. Accepting pays at once, and binds nobody. */
  v.object({ type: v.literal('answer'), seat, deal: whole(0, 9999), accepts: v.boolean() }),
  /** A computer mayor has no offer to make. Groups never need it. */
  v.object({ type: v.literal('pass'), seat }),
  /** Ends a village's council. It stays secret until all have chosen. */
  v.object({ type: v.literal('plan'), seat, cards: listOf(v.string(), 0, RULE_BOUNDS.picks[1]) }),
  /** Ends the reveal or the flood. */
  v.object({ type: v.literal('continue') }),
  /** With no die, the dealt one counts. */
  v.object({ type: v.literal('roll'), die: v.optional(dieSchema) }),
  v.object({ type: v.literal('night'), seat, evacuates: v.boolean() }),
  /** For the best mayor of another village. */
  v.object({ type: v.literal('ballot'), seat, choice: seat }),
  /** The teacher's: sets a village's gold. */
  v.object({ type: v.literal('adjust'), seat, gold }),
  /** The teacher's: hands a village to a computer mayor, or back. */
  v.object({ type: v.literal('control'), seat, mayor: mayorSchema }),
]);

export type Move = v.InferOutput<typeof moveSchema>;
export type MoveOf<Type extends Move['type']> = Extract<Move, { type: Type }>;

export type RefusalCode =
  | 'wrongStep'
  | 'noSuchVillage'
  | 'hasDecided'
  | 'otherHasDecided'
  | 'notOnOffer'
  | 'tooManyCards'
  | 'hasAllCopies'
  | 'noGold'
  | 'noSuchOffer'
  | 'tooManyOffers'
  | 'badValue';

export interface Refusal {
  code: RefusalCode;
  /** Whose move it was, since a grid confirms many at once. */
  seat?: number;
}
