import type { RoomGame } from '../../room/contract.ts';
import { showSettings, showView } from './shown.ts';
import { canCount, electionObstacle } from './rules/election.ts';
import type { Inundo } from './types.ts';

export const roomPart: RoomGame<Inundo> = {
  // Corrections and hand-overs name a seat too, but they are the teacher's.
  moverOf: (move) =>
    'seat' in move && move.type !== 'adjust' && move.type !== 'control' ? move.seat : null,
  showView,
  showSettings,
  pause: {
    subject: ({ phase, history }) => (phase === 'damage' ? history : null),
    goOn: { type: 'continue' },
  },
  vote: {
    isPossible: (state) => state.phase !== 'over' && !electionObstacle(state),
    isOpen: ({ phase }) => phase === 'election',
    ballots: ({ audienceSize }) => audienceSize,
    hasVoted: ({ secrets }, voter) => [...secrets.audience].some((cast) => cast.voter === voter),
    sign: (move, voter) => (move.type === 'audienceBallot' ? { ...move, voter } : null),
  },
  die: { isAwaited: ({ phase }) => phase === 'flood', roll: (die) => ({ type: 'roll', die }) },
  nextStep(state) {
    if (state.phase === 'damage') return { type: 'continue' };
    return canCount(state) ? { type: 'count' } : null;
  },
  handOver: (seat) => ({ type: 'control', seat, mayor: 'novice' }),
};
