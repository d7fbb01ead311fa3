import { canonical, isObject } from './fingerprints.ts';

/**
 * How to get one JSON value from another. A list's item is the position of an old item, with
 * the changes to it if it has any.
 */
export type Patch =
  | { to: unknown }
  | { keys: Record<string, Patch> }
  | { items: (number | [from: number, patch: Patch])[] };

function isSame(a: unknown, b: unknown): boolean {
  return canonical(a) === canonical(b);
}

/** A new card is mostly a copy of another. An item with no id keeps its place. */
function nearestTo(item: unknown, base: readonly unknown[], index: number): number {
  if (!isObject(item) || !item.id || base.length === 0) return index;
  const sizes = base.map((other) => canonical(diffJson(other, item)).length);
  return sizes.indexOf(Math.min(...sizes));
}

function diffItems(base: readonly unknown[], items: readonly unknown[]): Patch {
  const idOf = (item: unknown): unknown => (isObject(item) ? item.id : undefined);
  return {
    items: items.map((item, index) => {
      const namesake = base.findIndex((other) => idOf(item) && idOf(other) === idOf(item));
      const from = namesake < 0 ? nearestTo(item, base, index) : namesake;
      return isSame(base[from], item) ? from : [from, diffJson(base[from], item)];
    }),
  };
}

export function diffJson(base: unknown, value: unknown): Patch {
  if (Array.isArray(base) && Array.isArray(value) && value.some(isObject)) {
    return diffItems(base, value);
  }
  if (!isObject(base) || !isObject(value)) return { to: value };
  if (!isSame(Object.keys(base).sort(), Object.keys(value).sort())) return { to: value };
  const changed = Object.keys(base).filter((key) => !isSame(base[key], value[key]));
  return { keys: Object.fromEntries(changed.map((key) => [key, diffJson(base[key], value[key])])) };
}

/** The patch is untrusted, so the result is too. It goes no deeper than the base does. */
export function patchJson(base: unknown, patch: unknown): unknown {
  if (!isObject(patch)) return base;
  const { keys, items } = patch;
  if (isObject(keys) && isObject(base)) {
    const entries = Object.entries(base).map(([key, old]) => [key, patchJson(old, keys[key])]);
    return Object.fromEntries(entries);
  }
  if (Array.isArray(items) && Array.isArray(base)) {
    return items.map((item: unknown) => {
      const [from, change]: unknown[] = Array.isArray(item) ? item : [item];
      return patchJson(typeof from === 'number' ? base[from] : undefined, change);
    });
  }
  return patch.to;
}
