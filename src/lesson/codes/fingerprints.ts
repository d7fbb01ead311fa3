import { hashText } from '../../common/random.ts';

// Released codes and links hold these numbers, so how they are worked out can never change.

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
  return (hashText(lessonId) >>> 0) % 2 ** 16;
}

/** Equal for equal packs. The id is left out, since an imported pack gets a new one. */
export function printOfPack(pack: object): number {
  return hashText(canonical({ ...pack, id: '' })) >>> 0;
}

/** Mostly enough of it for a typed code to pick a pack from those on a device. */
export function shortPrintOf(pack: object): number {
  return printOfPack(pack) % 1024;
}

/** The 22 bits that the short one leaves out. */
export function restOfPrint(pack: object): number {
  return printOfPack(pack) >>> 10;
}

/** How a pack link names the tables that it was made from. */
export function stampOf(tables: object): number {
  return hashText(JSON.stringify(tables));
}
