import { unwrap } from '../../../../common/result.ts';
import { newTable, statesOf } from '../../../../lesson/lesson.ts';
import { newId } from '../../../../platform/ids.ts';
import { makeMoves } from '../../../../lesson/table-moves.ts';
import type { Move } from '../../rules/moves.ts';
import type { Seat } from '../../../../engine/rules.ts';
import type { Inundo, InundoLesson, InundoTable } from '../../types.ts';

export interface BranchChoices {
  name: string;
  /** The copy starts before anybody has decided anything in this round. */
  round: number;
  /** From round 1. Those before the branch are history, and stay as they were. */
  dice: readonly number[];
  /** Computer mayors' seats that people take over. */
  takeOver: readonly Seat[];
}

/** The number of moves that were made before the round began. */
export function movesBefore(lesson: InundoLesson, table: InundoTable, round: number): number {
  return statesOf(lesson, table).findIndex((state) => state.round === round);
}

/** A new lesson with one table, which shares the past of this one. */
export function branchLesson(
  lesson: InundoLesson,
  table: InundoTable,
  choices: BranchChoices,
): InundoLesson {
  const { name, round, takeOver } = choices;
  const { deal } = table.setup;
  const dice = deal.dice.map((dealt, index) =>
    index + 1 >= round ? (choices.dice[index] ?? dealt) : dealt,
  );
  const setup = { ...table.setup, deal: { ...deal, dice } };
  const start: InundoTable = {
    ...newTable<Inundo>(newId(), setup, table.moves.slice(0, movesBefore(lesson, table, round))),
    takebacks: table.takebacks.filter((takeback) => takeback.round < round),
    groups: table.groups,
  };
  const now = Date.now();
  const { code, pack } = lesson;
  // The app rolls, or the chosen dice would go unused.
  const settings = { ...lesson.settings, realDice: false, waitForDie: false, guided: false };
  const handOvers = takeOver.map((seat): Move => ({ type: 'control', seat, mayor: null }));
  const tables = [unwrap(makeMoves({ ...lesson, settings }, start, handOvers))];
  return { id: newId(), name, createdAt: now, updatedAt: now, code, pack, settings, tables };
}
