import { at } from '../../../common/lists.ts';
import { canonical } from '../../../lesson/codes/fingerprints.ts';
import { mergeHouses } from '../../../games/inundo/pack/houses.ts';
import type { Move } from '../../../games/inundo/rules/moves.ts';
import { withoutWords } from './hand-in.ts';

/** What is left of moves in a QR code, a line for each. */
export function gist(moves: readonly Move[]): string {
  return withoutWords(moves)
    .map((move) => (move.type === 'protect' ? { ...move, houses: mergeHouses(move.houses) } : move))
    .map((move) => `${canonical(move)}\n`)
    .join('');
}

/** The new moves, with the notes and reasons known for the part that both copies share. */
export function withKnownWords(known: readonly Move[], moves: readonly Move[]): Move[] {
  const merged: Move[] = [];
  let next = 0;
  for (const old of known) {
    for (; moves[next]?.type === 'note' && old.type !== 'note'; next++)
      merged.push(at(moves, next));
    const move = moves[next];
    if (old.type === 'note') {
      merged.push(old);
      if (canonical(old) === canonical(move)) next++;
    } else if (move && gist([old]) === gist([move])) {
      merged.push(move.type === 'reflect' && move.reason ? move : old);
      next++;
    } else break;
  }
  return [...merged, ...moves.slice(next)];
}
