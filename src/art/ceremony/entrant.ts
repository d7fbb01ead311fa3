/** Whoever is ranked. */
export interface Entrant {
  /** Its mark and name. */
  label: unknown;
  /** For a style attribute: sets `--village` and `--village-pale`. */
  colors: string;
  /** Equals share one. */
  place: number;
  /** A line on where the result came from. */
  note?: unknown;
  /** For its step of the podium, where there is room. */
  picture?: unknown;
}

export const REVEAL_MS = 700;

/** Best first, each with the time at which it shows: the last place first, and equals together. */
export function inRevealOrder<Item extends Entrant>(
  entrants: readonly Item[],
): (Item & { delayMs: number })[] {
  const places = [...new Set(entrants.map(({ place }) => place))].sort((a, b) => b - a);
  return [...entrants]
    .sort((a, b) => a.place - b.place)
    .map((entrant) => ({ ...entrant, delayMs: places.indexOf(entrant.place) * REVEAL_MS }));
}
