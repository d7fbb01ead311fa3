import { at, sumBy } from '../../../common/lists.ts';
import { DIE_FACES } from '../pack/floods.ts';
import type { TableState } from '../rules/state.ts';
import type { GameFigures } from './figures.ts';
import { reviewOf, reviewsOf } from './review.ts';

export function realDice({ history }: TableState): number[] {
  return history.map(({ die }) => die);
}

/** The game's damage under other dice, with the same marks. `dice` starts with round 1. */
export function withDice(
  state: TableState,
  figures: GameFigures,
  dice: readonly number[],
): GameFigures {
  const villages = figures.villages.map(({ name, kind, mark }, seat) => ({
    name,
    kind,
    mark,
    rounds: reviewOf(state, seat).rounds.map(({ asPlayed, unprotected }, index) => {
      const face = at(dice, index) - 1;
      return { damage: at(asPlayed, face), unprotected: at(unprotected, face) };
    }),
  }));
  return { ...figures, villages };
}

/** The dice that do the least or the most damage to the table's villages together. */
export function extremeDice(state: TableState, extreme: 'best' | 'worst'): number[] {
  return state.history.map((_, index) => {
    const damages = DIE_FACES.map((die) =>
      sumBy(reviewsOf(state), ({ rounds }) => rounds[index]?.asPlayed[die - 1] ?? 0),
    );
    return 1 + damages.indexOf((extreme === 'best' ? Math.min : Math.max)(...damages));
  });
}
