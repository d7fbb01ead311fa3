import { at, range, sum, sumBy } from '../../../common/lists.ts';
import { distancesFrom } from '../rules/board.ts';
import type { Card } from '../rules/cards.ts';
import { nearestCell } from '../rules/cells.ts';
import { bananaTargets, canChooseDie, canPass, legalMoves, movesOfPawn } from '../rules/options.ts';
import { afterMove, outcomeOf } from '../rules/outcome.ts';
import { countOut, runners, type Action, type Move, type View } from '../rules/state.ts';
import { walk, waysFrom } from '../rules/walking.ts';
import { effortLeft } from './effort.ts';

// Every worth is in rolls saved.
const CARD_WORTH: Readonly<Record<Card, number>> = {
  key: 1.6,
  file: 0.8,
  rope: 1,
  pickaxe: 1,
  banana: 0.2,
  choice: 2,
  spring: 1.5,
  mouse: 0,
  guard: 0,
};
const DRAW_WORTH = 0.6;
const WIN_WORTH = 100;
/** How much all the rivals' setbacks count against one's own progress. */
const SPITE = 0.8;
const FACES = 6;

/** The loss to expect from rivals who are one die away from the player's pawns. */
function danger({ board, pawns, turn }: View): number {
  const all = runners(pawns);
  let loss = 0;
  for (const { id, runner } of all) {
    if (id.seat !== turn.seat) continue;
    const distances = distancesFrom(board, runner.space);
    const threats = all.filter(({ id: { seat }, runner: rival }) => {
      const steps = at(distances, rival.space);
      if (seat === turn.seat || rival.hasSlipped || steps > FACES) return false;
      return waysFrom(board, rival).some(
        (way) => walk(board, rival.space, way, steps)?.space === runner.space,
      );
    });
    if (threats.length === 0) continue;
    const jailed = effortLeft(board, { where: 'cell', cell: nearestCell(board, runner) });
    loss += (threats.length / FACES) * (jailed - effortLeft(board, runner));
  }
  return loss;
}

function worth(view: View): number {
  const { board, pawns, turn, hand } = view;
  const team = at(pawns, turn.seat);
  if (countOut(team) === team.length) return WIN_WORTH;
  const efforts = pawns.map((each) => sumBy(each, (pawn) => effortLeft(board, pawn)));
  const own = at(efforts, turn.seat);
  const rivals = (sum(efforts) - own) / (pawns.length - 1);
  // Cards are worth less as the pawns that could use them leave.
  const cards = sumBy(hand, (card) => CARD_WORTH[card]) * (1 - countOut(team) / team.length);
  return SPITE * rivals - own - danger(view) + cards;
}

/** Plans move the pawns in order of number, which spares trying each plan in every order. */
function laterMoves(view: View, { pawn }: Move): Move[] {
  const pawns = range(at(view.pawns, view.turn.seat).length).slice(pawn + 1);
  return pawns.flatMap((later) => movesOfPawn(view, later));
}

/** The best way to use what is left of the roll, and its first move. No move means passing. */
function bestPlan(view: View, moves = legalMoves(view)): { worth: number; move?: Move } {
  let best: { worth: number; move?: Move } = { worth: canPass(view) ? worth(view) : -Infinity };
  for (const move of moves) {
    const outcome = outcomeOf(view, move);
    const next = afterMove(view, move, outcome);
    const rest =
      next.turn.dice.length > 0 ? bestPlan(next, laterMoves(next, move)).worth : worth(next);
    const total = rest + (outcome.ending === 'card' ? DRAW_WORTH : 0);
    if (total > best.worth) best = { worth: total, move };
  }
  return best;
}

/** The number to take with the 1–6 card, if one beats an average roll by more than the card. */
function numberWorthChoosing(view: View): number | undefined {
  const worths = range(FACES).map((index) => {
    const turn = { ...view.turn, phase: 'move', dice: [index + 1], chosen: index + 1 } as const;
    return bestPlan({ ...view, turn }).worth;
  });
  const best = Math.max(...worths);
  return best - sum(worths) / FACES > CARD_WORTH.choice ? worths.indexOf(best) + 1 : undefined;
}

/** What the computer does next, from what a person in its seat would know. */
export function decide(view: View): Action | 'roll' {
  if (view.turn.phase === 'roll') {
    const die = canChooseDie(view) ? numberWorthChoosing(view) : undefined;
    return die ? { type: 'choose', die } : 'roll';
  }
  const moves = legalMoves(view);
  const forced = canPass(view) ? undefined : moves[0];
  const hasChoice = moves.length > (forced ? 1 : 0);
  const move = (hasChoice ? bestPlan(view, moves).move : undefined) ?? forced;
  if (move) return move;
  // The peel comes last, when it is known who is still on its heels.
  const [target] = bananaTargets(view);
  return target ? { type: 'banana', target } : { type: 'pass' };
}
