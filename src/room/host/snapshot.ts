import type { Seat } from '../../engine/rules.ts';
import {
  gameIdOf,
  gameOf,
  stateOf,
  tableName,
  villagesAt,
  type Table,
} from '../../lesson/lesson.ts';
import type { ShownView } from '../contract.ts';
import { EMPTY_SNAPSHOT, type LobbyTable, type Snapshot } from '../protocol/replies.ts';
import { holderOf, type Member } from './room.ts';
import { mayLeave, tableOf, taskOf, type Situation } from './tasks.ts';

// Whatever a device learns about the lesson is put together in this file, field by field.

const views = new WeakMap<object, Map<Seat | null, ShownView>>();

function shownView({ lesson, game }: Situation, table: Table, seat: Seat | null): ShownView {
  const state = stateOf(lesson, table);
  const bySeat = views.get(state) ?? new Map<Seat | null, ShownView>();
  const view = bySeat.get(seat) ?? game.showView(gameOf(lesson).rules.view(state, seat));
  views.set(state, bySeat.set(seat, view));
  return view;
}

function hasVote({ lesson, game }: Situation, table: Table): boolean {
  return game.vote?.isPossible(stateOf(lesson, table)) ?? false;
}

function lobbyTable(situation: Situation, table: Table): LobbyTable {
  const { lesson, room } = situation;
  const seats = villagesAt(lesson, table).map((village, seat): LobbyTable['seats'][0] => {
    const { name, title, kind, mark, mayor } = village;
    const isTaken = holderOf(room, table.id, seat) !== undefined;
    return { name, title, kind, mark, status: mayor ? 'computer' : isTaken ? 'taken' : 'free' };
  });
  return {
    id: table.id,
    name: tableName(lesson, table),
    seats,
    hasVote: hasVote(situation, table),
  };
}

export function snapshotFor(situation: Situation, member: Member): Snapshot {
  const { lesson, game } = situation;
  const { place } = member;
  const table = tableOf(lesson, place);
  const empty = { ...EMPTY_SNAPSHOT, game: gameIdOf(lesson) };
  if (!place || !table) {
    return { ...empty, lobby: lesson.tables.map((each) => lobbyTable(situation, each)) };
  }
  const placed: Snapshot = {
    ...empty,
    place,
    tableName: lesson.tables.length > 1 ? tableName(lesson, table) : null,
    task: taskOf(situation, member),
    mayLeave: mayLeave(situation, member),
    hasVote: hasVote(situation, table),
  };
  const state = stateOf(lesson, table);
  // Until its vote, an audience follows the game on the projector.
  const isShown = place.seat !== null || game.vote?.isOpen(state) === true;
  if (!isShown && !gameOf(lesson).rules.isOver(state)) return placed;
  const { pack, history, present } = shownView(situation, table, place.seat);
  const basis = { table: table.id, revision: table.revision, moveCount: table.moves.length };
  return { ...placed, settings: game.showSettings(lesson.settings), pack, history, present, basis };
}
