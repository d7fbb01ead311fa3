import type { Summary } from '../storage/record.ts';

/** A comparison replays moves, so it needs a debrief; a score sheet has only its own results. */
export function isComparable({ type, reviewLink }: Summary): boolean {
  return type === 'lesson' && Boolean(reviewLink?.startsWith('#/debrief/'));
}
