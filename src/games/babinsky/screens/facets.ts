import type { Move } from '../rules/state.ts';

/** A move is chosen one facet at a time, and each narrows down the next. */
export const FACETS = ['pawn', 'release', 'dice', 'way'] as const;
export type Facet = (typeof FACETS)[number];

const VALUES: Readonly<Record<Facet, (move: Move) => string>> = {
  pawn: ({ pawn }) => String(pawn),
  release: ({ release }) => `${release?.dice}/${release?.cards}`,
  dice: ({ dice, springs }) => `${dice}/${springs}`,
  way: ({ way, sideExit }) => `${way}/${sideExit}`,
};

function agree(a: Move, b: Move, facet: Facet): boolean {
  return VALUES[facet](a) === VALUES[facet](b);
}

function likeness(a: Move, b: Move): number {
  return FACETS.filter((facet) => agree(a, b, facet)).length;
}

/** One move for each value that the facet can take, as like the selected one as can be. */
export function alternatives(moves: readonly Move[], selected: Move, facet: Facet): Move[] {
  const settled = FACETS.slice(0, FACETS.indexOf(facet));
  const best = new Map<string, Move>();
  for (const move of moves) {
    if (!settled.every((earlier) => agree(move, selected, earlier))) continue;
    const value = VALUES[facet](move);
    const rival = best.get(value);
    const canKeepRest = facet !== 'pawn' || move.pawn === selected.pawn;
    if (!rival || (canKeepRest && likeness(move, selected) > likeness(rival, selected))) {
      best.set(value, move);
    }
  }
  return [...best.values()];
}
