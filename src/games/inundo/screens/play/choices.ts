import * as v from 'valibot';
import { at } from '../../../../common/lists.ts';
import { whole } from '../../../../common/schemas.ts';
import { KeptChoices } from '../../../../session/kept-choices.ts';
import { DIE_FACES } from '../../pack/floods.ts';
import { HOUSE_COUNT } from '../../pack/houses.ts';
import { canCount } from '../../rules/election.ts';
import type { Move } from '../../rules/moves.ts';
import type { GameView } from '../../rules/state.ts';
import { decisionFor } from '../../rules/turns.ts';

function distinct(max = Number.MAX_SAFE_INTEGER): v.GenericSchema<readonly number[]> {
  return v.pipe(
    v.array(whole(0, max)),
    v.check((items) => new Set(items).size === items.length),
  ) as v.GenericSchema<readonly number[]>;
}

/** Only their shapes. Each panel also checks its own against the game as it stands. */
const choicesSchema = v.object({
  slot: v.optional(v.number()),
  /** Positions in the hand, in the order of building. */
  building: v.optional(distinct()),
  marks: v.optional(distinct(HOUSE_COUNT - 1)),
  /** The bills to pay, the card to offer, or the seats whose offers would do. */
  ticks: v.optional(distinct()),
  prediction: v.optional(v.object({ isOpen: v.boolean(), houses: v.string(), reason: v.string() })),
  voting: v.optional(v.picklist(['mayors', 'audience', 'hands'])),
  isAudienceDone: v.optional(v.boolean()),
  ranking: v.optional(distinct()),
  /** How far the closing ceremony has got, while it lasts. */
  scene: v.optional(whole(0, 9)),
  /** By seat. */
  dice: v.optional(v.record(v.string(), v.picklist<readonly number[]>(DIE_FACES))),
});

/** Everything that the stage lets people choose before they confirm it. */
export type Choices = v.InferOutput<typeof choicesSchema>;
export type StageChoices = KeptChoices<Choices>;

export function stageChoices(gameKey?: string): StageChoices {
  return new KeptChoices<Choices>(choicesSchema, gameKey);
}

/** The steps that are the whole table's. */
export const ELECTION = 'election';
export const COUNT = 'count';
export const CEREMONY = 'ceremony';

export function picksLeft({ pickOrder, seat }: GameView): number {
  return pickOrder.filter((picker) => picker === seat).length;
}

/** A village's own step, with the cards that its choice rests on. Others' moves leave it as it is. */
export function stepOf(turn: GameView): string {
  const { round, seat } = turn;
  if (seat === null) return '';
  const { hand, built } = at(turn.villages, seat);
  const measures = built.map(({ measure }) => measure);
  return [round, seat, decisionFor(turn, seat), picksLeft(turn), hand, measures].join('/');
}

export function currentSteps(view: GameView, turns: readonly GameView[]): string[] {
  const steps = [view, ...turns].map(stepOf);
  if (view.phase === 'election') steps.push(ELECTION);
  if (view.phase === 'over') steps.push(CEREMONY);
  return canCount(view) ? [...steps, COUNT] : steps;
}

/** A ballot is secret, so it gives nothing back. */
function choiceOf(move: Move, turn: GameView, { slot }: Choices): Choices {
  switch (move.type) {
    case 'upkeep':
      return { ticks: move.pay };
    case 'offer':
      return { ticks: move.measure === null ? [] : [move.measure] };
    case 'accept':
      return { ticks: move.from };
    case 'pick':
      return { slot: move.slot };
    case 'build': {
      const picked = slot === undefined ? [] : [at(turn.draft, slot).measure];
      const hand = [...at(turn.villages, move.seat).hand, ...picked];
      // A hand may hold two of a card, and each can be built only once.
      const take = (measure: number): number => {
        const position = hand.indexOf(measure);
        hand[position] = -1;
        return position;
      };
      return { building: move.measures.map(take) };
    }
    case 'protect':
      return { marks: move.houses };
    case 'reflect': {
      const houses = String(move.prediction ?? '');
      return { prediction: { isOpen: false, houses, reason: move.reason } };
    }
    default:
      return {};
  }
}

/** After an undo, every panel starts again from what had been confirmed on it. */
export function startFromUndone(
  choices: StageChoices,
  undone: readonly Move[],
  turns: readonly GameView[],
): void {
  // The screen goes back to an earlier voter, who must not see the next one's ballot.
  for (const step of [ELECTION, ...turns.map(stepOf)]) choices.keep(step, { ranking: undefined });
  for (const move of undone) {
    const turn = turns.find(({ seat }) => 'seat' in move && move.seat === seat);
    if (turn) choices.keep(stepOf(turn), choiceOf(move, turn, choices.at(stepOf(turn))));
    else if (move.type === 'showOfHands')
      choices.keep(ELECTION, { voting: 'hands', ranking: move.ranking });
    else if (move.type === 'count' && move.dice)
      choices.keep(COUNT, { dice: Object.fromEntries(move.dice.entries()) });
  }
}
