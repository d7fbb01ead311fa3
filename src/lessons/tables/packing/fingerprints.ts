import { hashText } from '../../../common/random.ts';
import type { Pack } from '../../../inundo/pack/pack.ts';

export const TAGS = 2 ** 16;
export const PACK_PRINTS = 2 ** 32;

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** JSON that does not depend on the order of keys, which reading a file may change. */
export function canonical(value: unknown): string {
  return JSON.stringify(value, (_, part: unknown) =>
    isObject(part)
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
      : part,
  );
}

/** Stands for a lesson's id, which is too long to type. */
export function tagOf(lessonId: string): number {
  return (hashText(lessonId) >>> 0) % TAGS;
}

/** Equal for equal packs. The id is left out, since an imported pack gets a new one. */
export function printOfPack(pack: Pack): number {
  return hashText(canonical({ ...pack, id: '' })) >>> 0;
}
