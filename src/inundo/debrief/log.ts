import { at } from '../../common/lists.ts';
import type { Takeback } from '../../lessons/lesson.ts';
import { language, localize } from '../../ui/localize.ts';
import { formatSigned } from '../pack/amounts.ts';
import { mayorMessages } from '../mayors/messages.ts';
import type { Reflection, Remark } from '../rules/moves.ts';
import type { Seat } from '../rules/setup.ts';
import type { TableState } from '../rules/state.ts';
import { villageName } from '../rules/villages.ts';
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

/** In the order of the rounds. Predictions are left to `forecastsOf`. */
export function logOf(state: TableState, takebacks: readonly Takeback[] = []): LogEntry[] {
  const text = localize(villageMessages).log;
  const remarks = [...state.remarks].flatMap((remark): LogEntry[] => {
    if (remark.type === 'reflect') return [];
    const seat = 'seat' in remark ? remark.seat : undefined;
    const isNote = remark.type === 'note';
    return [{ round: remark.round, seat, isNote, text: describe(state, remark) }];
  });
  const undos = takebacks.map(({ round, revealed }) => ({ round, text: text.takebacks[revealed] }));
  return [...remarks, ...undos].sort((a, b) => a.round - b.round);
}
