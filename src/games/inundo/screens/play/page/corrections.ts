import type { Edits } from '../../../../../classroom/play/contract.ts';
import { at } from '../../../../../common/lists.ts';
import { MAX_CORRECTION, type Move } from '../../../rules/moves.ts';
import { isUnderWay } from '../../../rules/remarks.ts';
import { MAYOR_IDS, roundCount } from '../../../rules/setup.ts';
import type { TableState } from '../../../rules/state.ts';

// Between the fields of the teacher's form and the moves that they stand for.

export function isElectionCalled(state: TableState): boolean {
  return state.lastRound < roundCount(state.pack, state.short);
}

export function canCallElection(state: TableState): boolean {
  return isUnderWay(state) && (isElectionCalled(state) || state.round < state.lastRound);
}

/** What a count may be corrected to. */
export function limitsOf(count: number): { min: number; max: number } {
  return { min: Math.max(0, count - MAX_CORRECTION), max: Math.max(MAX_CORRECTION, count) };
}

/** A move for each thing that was changed to a possible value. */
export function correctionsOf(
  state: TableState,
  edits: Edits,
): { moves: Move[]; isValid: boolean } {
  const moves: Move[] = [];
  let isValid = true;
  const difference = (typed: string | undefined, count: number): number => {
    const wanted = typed === undefined ? count : parseFloat(typed);
    const { min, max } = limitsOf(count);
    if (Number.isInteger(wanted) && wanted >= min && wanted <= max) return wanted - count;
    isValid = false;
    return 0;
  };
  for (const [seat, village] of state.villages.entries()) {
    const gold = difference(edits[`gold-${seat}`], village.gold);
    const tokens = difference(edits[`tokens-${seat}`], village.tokens);
    if (gold || tokens) moves.push({ type: 'adjust', seat, gold, tokens });
    const mayor = MAYOR_IDS.find((id) => id === (edits[`mayor-${seat}`] ?? village.mayor)) ?? null;
    if (mayor !== village.mayor) moves.push({ type: 'control', seat, mayor });
  }
  const text = edits.note?.trim();
  if (text) moves.push({ type: 'note', text });
  const isCalled = !isElectionCalled(state);
  if (canCallElection(state) && edits.election === String(isCalled))
    moves.push({ type: 'callElection', isCalled });
  return { moves, isValid };
}

/** The edits that would make these moves. */
export function editsOf(state: TableState, moves: readonly Move[]): Edits {
  const edits: Record<string, string> = {};
  for (const move of moves) {
    if (move.type === 'note') edits.note = move.text;
    else if (move.type === 'callElection') edits.election = String(move.isCalled);
    else if (move.type === 'control') edits[`mayor-${move.seat}`] = move.mayor ?? '';
    else if (move.type === 'adjust') {
      for (const field of ['gold', 'tokens'] as const) {
        const count = at(state.villages, move.seat)[field] + move[field];
        if (move[field]) edits[`${field}-${move.seat}`] = String(count);
      }
    }
  }
  return edits;
}
