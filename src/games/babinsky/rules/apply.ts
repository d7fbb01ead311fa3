import { fail, succeed, type Result } from '../../../common/result.ts';
import type { PawnId } from './board.ts';
import { makeMove, playCards, withEvent } from './make-move.ts';
import { bananaTargets, canChooseDie, canPass, moveKey, movesOfPawn } from './options.ts';
import { pawnAt, viewOf, withPawn, type Action, type Move, type State } from './state.ts';
import { addDie, endTurn, hasAnotherTry } from './turns.ts';

export type Refusal = 'notNow' | 'notADie' | 'illegalMove' | 'notOnHeels' | 'diceOwed';
type Applied = Result<State, Refusal>;

function isDie(die: number): boolean {
  return Number.isInteger(die) && die >= 1 && die <= 6;
}

function roll(state: State, die: number): Applied {
  if (state.turn.phase !== 'roll') return fail('notNow');
  const turn = { ...addDie(state, die), rolls: state.turn.rolls + 1 };
  if (turn.phase === 'roll') return succeed({ ...state, turn });
  const dice = turn.dice.slice(turn.chosen ? 1 : 0);
  return succeed(withEvent({ ...state, turn }, { type: 'rolled', seat: turn.seat, dice }));
}

function choose(state: State, die: number): Applied {
  if (!canChooseDie(viewOf(state))) return fail('notNow');
  const turn = { ...addDie(state, die), chosen: die, triesLeft: 1 };
  const played = { ...playCards(state, ['choice']), turn };
  return succeed(withEvent(played, { type: 'chose', seat: turn.seat, die }));
}

function move(state: State, wanted: Move): Applied {
  const { phase, seat } = state.turn;
  if (phase !== 'move') return fail('notNow');
  if (!state.pawns[seat]?.[wanted.pawn]) return fail('illegalMove');
  const key = moveKey(wanted);
  const legal = movesOfPawn(viewOf(state), wanted.pawn).find((one) => moveKey(one) === key);
  return legal ? succeed(makeMove(state, legal)) : fail('illegalMove');
}

function dropBanana(state: State, target: PawnId): Applied {
  const who = bananaTargets(viewOf(state)).find(
    ({ seat, pawn }) => seat === target.seat && pawn === target.pawn,
  );
  const runner = who && pawnAt(state.pawns, who);
  if (!who || runner?.where !== 'corridor') return fail('notOnHeels');
  const pawns = withPawn(state.pawns, who, { ...runner, hasSlipped: true });
  const played = { ...playCards(state, ['banana']), pawns };
  return succeed(withEvent(played, { type: 'slipped', who, by: state.turn.seat }));
}

function pass(state: State): Applied {
  const { turn } = state;
  if (turn.phase !== 'move') return fail('notNow');
  if (!canPass(viewOf(state))) return fail('diceOwed');
  if (turn.moved.length > 0) return succeed(endTurn(state));
  const triesLeft = turn.triesLeft - 1;
  const stuck = withEvent(state, { type: 'stuck', seat: turn.seat, triesLeft });
  if (!hasAnotherTry(turn)) return succeed(endTurn(stuck));
  return succeed({ ...stuck, turn: { ...turn, phase: 'roll', dice: [], triesLeft } });
}

/** The next state, or why the action is refused. Nothing here is left to chance. */
export function apply(before: State, action: Action): Applied {
  const state: State = { ...before, events: [] };
  if (action.type === 'stop') {
    const canStop = state.escaped.length > 0 && state.status !== 'over';
    return canStop ? succeed({ ...state, status: 'over' }) : fail('notNow');
  }
  if (state.status !== (action.type === 'playOn' ? 'won' : 'playing')) return fail('notNow');
  switch (action.type) {
    case 'roll':
      return isDie(action.die) ? roll(state, action.die) : fail('notADie');
    case 'choose':
      return isDie(action.die) ? choose(state, action.die) : fail('notADie');
    case 'move':
      return move(state, action);
    case 'banana':
      return dropBanana(state, action.target);
    case 'pass':
      return pass(state);
    case 'playOn':
      return succeed(endTurn({ ...state, status: 'playing' }));
  }
}
