import { canonical } from '../../../lesson/codes/fingerprints.ts';
import type { AnyGame } from '../../../lesson/contract.ts';
import type { HandInPart } from '../contract.ts';

type Moves = readonly AnyGame['move'][];

/** What is left of moves in a QR code, a line for each. */
export function gistOf({ gist }: HandInPart, moves: Moves): string {
  return moves
    .flatMap((move) => gist(move) ?? [])
    .map((move) => `${canonical(move)}\n`)
    .join('');
}

/** The new moves, with the words known for the part that both copies share. */
export function withKnownWords({ gist, hasWords }: HandInPart, known: Moves, moves: Moves): Moves {
  const merged: Moves[number][] = [];
  let next = 0;
  for (const old of known) {
    const isOnlyWords = gist(old) === null;
    let move = moves[next];
    for (; move && !gist(move) && !isOnlyWords; move = moves[++next]) merged.push(move);
    if (isOnlyWords) {
      merged.push(old);
      if (canonical(old) === canonical(move)) next++;
    } else if (move && canonical(gist(old)) === canonical(gist(move))) {
      merged.push(hasWords(move) ? move : old);
      next++;
    } else break;
  }
  return [...merged, ...moves.slice(next)];
}
