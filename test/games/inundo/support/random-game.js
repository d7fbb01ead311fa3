import { randomStream } from '../../../../src/common/random.ts';
import { unwrap } from '../../../../src/common/result.ts';
import { ALL_HOUSES } from '../../../../src/games/inundo/pack/houses.ts';
import { mayPlayAdvantage } from '../../../../src/games/inundo/rules/advantages.ts';
import { apply } from '../../../../src/games/inundo/rules/apply.ts';
import { buildMeasures } from '../../../../src/games/inundo/rules/building.ts';
import { coversOf } from '../../../../src/games/inundo/rules/covers.ts';
import { rivalsOf } from '../../../../src/games/inundo/rules/election.ts';
import { bestMarks, legalMarks } from '../../../../src/games/inundo/rules/protection.ts';
import { createSetup } from '../../../../src/games/inundo/rules/setup.ts';
import { startGame } from '../../../../src/games/inundo/rules/start.ts';
import { decisionFor, waitingSeats } from '../../../../src/games/inundo/rules/turns.ts';
import { payUpkeep, upkeepDue } from '../../../../src/games/inundo/rules/upkeep.ts';

const MAX_MOVES = 5000;
const TABLE_MOVES = { flood: 'roll', damage: 'continue', election: 'count' };

/** Most of the items, in random order, for as long as the choice stays legal. */
function someLegal(items, isLegal, random) {
  return random.shuffle(items).reduce((chosen, item) => {
    const more = [...chosen, item];
    return random.die() > 1 && isLegal(more).ok ? more : chosen;
  }, []);
}

export function randomMove(state, random) {
  const waiting = waitingSeats(state);
  if (waiting.length === 0) return { type: TABLE_MOVES[state.phase] };
  const seat = random.pick(waiting);
  const village = state.villages[seat];
  if (village.advantages.length > 0 && mayPlayAdvantage(state, seat) && random.die() > 4) {
    return { type: 'advantage', seat, advantage: random.pick(village.advantages) };
  }
  const details = {
    upkeep() {
      const due = upkeepDue(state, village).map(({ measure }) => measure);
      return { pay: someLegal(due, (pay) => payUpkeep(state, village, pay), random) };
    },
    pick() {
      const free = state.draft.flatMap(({ takenBy }, slot) => (takenBy === null ? [slot] : []));
      return { slot: random.pick(free) };
    },
    offer: () => ({ measure: random.pick([null, ...village.hand]) }),
    accept() {
      const others = state.offers.map((offer) => offer.seat).filter((other) => other !== seat);
      return { from: others.filter(() => random.die() > 2) };
    },
    build: () => ({
      measures: someLegal(village.hand, (cards) => buildMeasures(state, village, cards), random),
    }),
    protect() {
      const anywhere = legalMarks(coversOf(state, village), random.shuffle(ALL_HOUSES));
      return { houses: random.die() > 2 ? bestMarks(state, village) : anywhere };
    },
    ballot: () => ({ ranking: random.shuffle(rivalsOf(state, seat)) }),
  };
  const type = decisionFor(state, seat);
  return { type, seat, ...details[type]() };
}

/** Plays random legal moves to the end. `states[i]` is the state before `moves[i]`. */
export function randomGame(pack, code, { villages = 4, ...choices } = {}) {
  const random = randomStream(code, 'random player');
  const seats = random
    .shuffle(pack.villages)
    .slice(0, villages)
    .map(({ id }) => ({ village: id, name: '', mayor: null }));
  const setup = createSetup(pack, { code, seats, ...choices });
  const states = [startGame(pack, setup)];
  const moves = [];
  while (states.at(-1).phase !== 'over') {
    if (moves.length > MAX_MOVES) throw new Error(`Game ${code} does not end`);
    moves.push(randomMove(states.at(-1), random));
    states.push(unwrap(apply(states.at(-1), moves.at(-1))));
  }
  return { setup, moves, states, state: states.at(-1) };
}
