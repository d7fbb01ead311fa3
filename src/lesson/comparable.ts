import type { Summary } from '../storage/record.ts';

/** A lesson can be reviewed, and so compared, once a flood has been played or written down. */
export function isComparable({ type, reviewLink }: Summary): boolean {
  return type === 'lesson' && Boolean(reviewLink);
}
