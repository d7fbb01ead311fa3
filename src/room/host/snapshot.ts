import { inBothLanguages } from '../../common/language.ts';
import type { Pack } from '../../games/inundo/pack/pack.ts';
import type { Seat } from '../../engine/rules.ts';
import type { GameState } from '../../games/inundo/rules/state.ts';
import { viewFor } from '../../games/inundo/rules/view.ts';
import { villageCard, villageName } from '../../games/inundo/rules/villages.ts';
import { stateOf, tableName, type Table } from '../../lesson/lesson.ts';
import { EMPTY_SNAPSHOT, type LobbyTable, type Snapshot } from '../protocol/replies.ts';
import { basisOf } from './judge.ts';
import { holderOf, type Member } from './room.ts';
import { mayLeave, tableOf, taskOf, type Situation } from './tasks.ts';

// Whatever a device learns about the lesson is put together in this file.

const studentPacks = new WeakMap<Pack, Pack>();
const presents = new WeakMap<GameState, Map<Seat | null, Snapshot['present']>>();

/** Without the teacher's hints to the debrief's questions. */
function studentPack(pack: Pack): Pack {
  const known = studentPacks.get(pack) ?? {
    ...pack,
    questions: pack.questions.map((question) => ({ ...question, hint: { cs: '', en: '' } })),
  };
  studentPacks.set(pack, known);
  return known;
}

/** The seat's view, also without the teacher's notes and the other groups' reasons. */
function presentOf(state: GameState, seat: Seat | null): Snapshot['present'] {
  const bySeat = presents.get(state) ?? new Map<Seat | null, Snapshot['present']>();
  const known = bySeat.get(seat);
  if (known) return known;
  const { pack, history, ...view } = viewFor(state, seat);
  const remarks = [...view.remarks].filter((remark) =>
    remark.type === 'reflect' ? remark.seat === seat : remark.type !== 'note',
  );
  const present = { ...view, remarks };
  presents.set(state, bySeat.set(seat, present));
  return present;
}

function lobbyTable({ lesson, room }: Situation, table: Table): LobbyTable {
  const seats = stateOf(lesson, table).villages.map((village, seat): LobbyTable['seats'][0] => {
    const { title, kind } = villageCard(lesson.pack, village);
    const name = inBothLanguages((language) => villageName(lesson.pack, village, language));
    const isTaken = holderOf(room, table.id, seat) !== undefined;
    return { name, title, kind, status: village.mayor ? 'computer' : isTaken ? 'taken' : 'free' };
  });
  return { id: table.id, name: tableName(lesson, table), seats };
}

export function snapshotFor(situation: Situation, member: Member): Snapshot {
  const { lesson } = situation;
  const { place } = member;
  const table = tableOf(lesson, place);
  if (!place || !table) {
    return { ...EMPTY_SNAPSHOT, lobby: lesson.tables.map((each) => lobbyTable(situation, each)) };
  }
  const placed: Snapshot = {
    ...EMPTY_SNAPSHOT,
    place,
    tableName: lesson.tables.length > 1 ? tableName(lesson, table) : null,
    task: taskOf(situation, member),
    mayLeave: mayLeave(situation, member),
  };
  const state = stateOf(lesson, table);
  // Until the election, an audience follows the game on the projector.
  if (place.seat === null && state.phase !== 'election' && state.phase !== 'over') return placed;
  return {
    ...placed,
    settings: { ...lesson.settings, studentDevice: true },
    pack: studentPack(lesson.pack),
    history: state.history,
    present: presentOf(state, place.seat),
    basis: basisOf(table),
  };
}

export function changedFields(sent: Snapshot, next: Snapshot): Partial<Snapshot> {
  const changed = Object.entries(next).filter(([field, value]) => {
    const old = sent[field as keyof Snapshot];
    // The view is made once for each state, and is too large to compare letter by letter.
    if (field === 'present') return old !== value;
    return old !== value && JSON.stringify(old) !== JSON.stringify(value);
  });
  return Object.fromEntries(changed);
}
