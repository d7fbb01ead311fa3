import type { TemplateResult } from 'lit';

export type RouteParams = Readonly<Record<string, string | undefined>>;

/** A screen's address. The app lists its own, and each game's module gives the game's. */
export interface Route {
  /** The path in the hash, such as `lesson/:id/:table?`. A query's values join the params. */
  path: string;
  /** Loads the screen's code and renders it. */
  page: (params: RouteParams) => Promise<TemplateResult>;
  /** A game fills the window, draws its own bar, and is never interrupted by an update. */
  isGame?: boolean;
  /** Its text stays as it is, so the browser may translate it. */
  isReading?: boolean;
  /** For phones on a crowded network, which have a good text font of their own. */
  usesSystemFont?: boolean;
}

export function navigate(hash: string, { replace = false } = {}): void {
  if (replace) location.replace(hash);
  else location.assign(hash);
}

function matchPath(pattern: string, parts: readonly string[]): RouteParams | undefined {
  const expected = pattern.split('/').filter(Boolean);
  if (parts.length > expected.length) return undefined;
  const params: Record<string, string | undefined> = {};
  for (const [index, segment] of expected.entries()) {
    const part = parts[index];
    if (!segment.startsWith(':')) {
      if (part !== segment) return undefined;
    } else if (part === undefined && !segment.endsWith('?')) return undefined;
    else params[segment.replace(/[:?]/g, '')] = part;
  }
  return params;
}

export function matchRoute(
  routes: readonly Route[],
  hash: string,
): { route: Route; params: RouteParams } | undefined {
  const [path = '', query] = hash.replace(/^#/, '').split('?');
  const parts = path.split('/').filter(Boolean);
  for (const route of routes) {
    const params = matchPath(route.path, parts);
    if (params) {
      return { route, params: { ...Object.fromEntries(new URLSearchParams(query)), ...params } };
    }
  }
  return undefined;
}
