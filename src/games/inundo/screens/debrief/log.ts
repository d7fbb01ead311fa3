import { at } from '../../../../common/lists.ts';
import { language, localize } from '../../../../ui/localize.ts';
import { formatSigned } from '../../pack/amounts.ts';
import { mayorMessages } from '../../bots/messages.ts';
import type { Reflection, Remark } from '../../rules/moves.ts';
import type { Seat } from '../../../../engine/rules.ts';
import type { TableState } from '../../rules/state.ts';
import { villageName } from '../../rules/villages.ts';
import type { Game } from './scope.ts';
import { villageMessages } from './village-messages.ts';

/** Something that the teacher did, or an undo, in words. */
export interface LogEntry {
  round: number;
  /** The village that it concerns, if any. */
  seat?: Seat;
  text: string;
  isNote?: boolean;
}

function describe(state: TableState, remark: Exclude<Remark, Reflection>): string {
  const text = localize(villageMessages).log;
  if (remark.type === 'note') return text.note(remark.text);
  if (remark.type === 'callElection') {
    return remark.isCalled ? text.electionCalled : text.electionPutOff;
  }
  const village = villageName(state.pack, at(state.villages, remark.seat), language());
  if (remark.type === 'control') {
    const { names } = localize(mayorMessages);
    return remark.mayor ? text.toComputer(village, names[remark.mayor]) : text.toGroup(village);
  }
  const changes = (['gold', 'tokens'] as const)
    .filter((what) => remark[what] !== 0)
    .map((what) => text[what](formatSigned(language(), remark[what])));
  return text.adjust(village, changes.join(', '));
}

/** The teacher's moves, in order. Predictions are left to `forecastsOf`. */
export function logOf(state: TableState): LogEntry[] {
  return [...state.remarks].flatMap((remark): LogEntry[] => {
    if (remark.type === 'reflect') return [];
    const seat = 'seat' in remark ? remark.seat : undefined;
    const isNote = remark.type === 'note';
    return [{ round: remark.round, seat, isNote, text: describe(state, remark) }];
  });
}

/** The same with the table's undos and the remarks on its dice, in the order of the rounds. */
export function gameLog({ state, table, diceRemarks }: Game): LogEntry[] {
  const { takebacks } = localize(villageMessages).log;
  const undos = table.takebacks.map(({ round, revealed }) => ({
    round,
    text: takebacks[revealed],
  }));
  return [...logOf(state), ...undos, ...diceRemarks].sort((a, b) => a.round - b.round);
}
