import { inLanguage, type Language } from '../../../../common/language.ts';
import { at, sum } from '../../../../common/lists.ts';
import { unwrap } from '../../../../common/result.ts';
import { newTable } from '../../../../lesson/lesson.ts';
import { DEFAULT_SETTINGS } from '../../rules/settings.ts';
import { mayorMessages } from '../../bots/messages.ts';
import { playOut } from '../../bots/play-out.ts';
import { DIE_FACES } from '../../pack/floods.ts';
import { ALL_HOUSES } from '../../pack/houses.ts';
import type { Pack } from '../../pack/pack.ts';
import { standardPack } from '../../pack/shipped-packs.ts';
import { replay } from '../../rules/apply.ts';
import { coversOf } from '../../rules/covers.ts';
import { damageOf } from '../../rules/damage.ts';
import type { Move } from '../../rules/moves.ts';
import { legalMarks } from '../../rules/protection.ts';
import { createSetup, type MayorId, type Setup } from '../../rules/setup.ts';
import type { TableState } from '../../rules/state.ts';
import { playingSeats } from '../../rules/villages.ts';
import { debriefMessages } from './messages.ts';
import type { Inundo, InundoLesson } from '../../types.ts';

const CODE = 'VLTAVA';
/** Staged as a teacher would, so that water comes from every side and the dice matter. */
const DICE = [2, 5, 4, 2, 5, 3];
export const EXAMPLE_FIRST_TABLE = 'first';

/** Mayors of different minds, so that there is something to talk about whatever the cards. */
const TABLES: Record<string, readonly MayorId[]> = {
  [EXAMPLE_FIRST_TABLE]: ['planner', 'naturalist', 'engineer', 'novice'],
  second: ['naturalist', 'novice', 'planner', 'engineer'],
};

/** Before a year's first flood, each mayor expects all of its floods to be as the next one. */
function predictions(state: TableState, language: Language): Move[] {
  const { roundsPerYear } = state.pack.rules;
  if ((state.round - 1) % roundsPerYear !== 0) return [];
  return playingSeats(state).map((seat) => {
    const village = at(state.villages, seat);
    const damages = DIE_FACES.map((die) => damageOf(state, village, die).total);
    const prediction = Math.round((sum(damages) / damages.length) * roundsPerYear);
    const { mayor } = village;
    const reason =
      state.round === 1 && mayor ? inLanguage(mayorMessages, language).descriptions[mayor] : '';
    return { type: 'reflect', seat, prediction, reason };
  });
}

/** As groups do, the novice leaves its marks where they were, and adds new ones row by row. */
function withStaleMarks(move: Move, state: TableState): Move {
  if (move.type !== 'protect') return move;
  const village = at(state.villages, move.seat);
  if (village.mayor !== 'novice') return move;
  const wishes = [...village.marks, ...ALL_HOUSES];
  return { ...move, houses: legalMarks(coversOf(state, village), wishes) };
}

const playedMoves = new Map<string, readonly Move[]>();

function playTable(pack: Pack, id: string, setup: Setup, language: Language): Move[] {
  const moves = playedMoves.get(id) ?? playOut(pack, setup, withStaleMarks).moves;
  playedMoves.set(id, moves);
  const states = unwrap(replay(pack, setup, moves));
  return [
    { type: 'note', text: inLanguage(debriefMessages, language).example.note },
    ...moves.flatMap((move, index) =>
      move.type === 'roll' ? [...predictions(at(states, index), language), move] : [move],
    ),
  ];
}

/** A finished lesson of two tables, which computer mayors play when it is first asked for. */
export function exampleLesson(language: Language): InundoLesson {
  const pack = standardPack();
  const tables = Object.entries(TABLES).map(([id, mayors]) => {
    const seats = mayors.map((mayor, seat) => ({
      village: at(pack.villages, seat).id,
      name: '',
      mayor,
    }));
    const setup = createSetup(pack, { code: CODE, seats, stagedDice: DICE });
    return newTable<Inundo>(id, setup, playTable(pack, id, setup, language));
  });
  const now = Date.now();
  return {
    id: 'example',
    name: inLanguage(debriefMessages, language).example.name,
    createdAt: now,
    updatedAt: now,
    code: CODE,
    pack,
    settings: DEFAULT_SETTINGS,
    tables,
  };
}
