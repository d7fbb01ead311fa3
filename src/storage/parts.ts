// A large record is saved in parts, so that a change writes only the parts that it touched.
// A part is named by its path in the record's data, such as `tables/3`.

type Branch = Record<string, unknown> | undefined;

export function partOf(data: unknown, path: string): unknown {
  return path.split('/').reduce((branch, key) => (branch as Branch)?.[key], data);
}

function replace(data: unknown, [key, ...rest]: string[], part: unknown): unknown {
  if (key === undefined) return part;
  const copy = Array.isArray(data) ? [...data] : { ...(data as Branch) };
  return Object.assign(copy, { [key]: replace((data as Branch)?.[key], rest, part) });
}

export function withParts(
  data: unknown,
  paths: readonly string[],
  partAt: (path: string) => unknown,
): unknown {
  return paths.reduce((whole, path) => replace(whole, path.split('/'), partAt(path)), data);
}

/** Leaves null in each part's place, so that the order of fields and items is kept. */
export function withoutParts(data: unknown, paths: readonly string[]): unknown {
  return withParts(data, paths, () => null);
}

/** Data is never changed in place, so the same object is the same content. */
export function isSamePart(a: unknown, b: unknown, path: string): boolean {
  return partOf(a, path) === partOf(b, path);
}
