import { at } from '../../../../common/lists.ts';
import { ageOf } from '../../rules/covers.ts';
import { isInPlay } from '../../rules/effects.ts';
import type { Conditions, VillageState } from '../../rules/state.ts';
import type { Trace } from './art/traces.ts';

/** What a village has built, as its map shows it in a round. */
export function tracesOf(
  { pack, round }: Pick<Conditions, 'pack' | 'round'>,
  village: VillageState,
): Trace[] {
  return village.built.map((built) => {
    const { picture, site } = at(pack.measures, built.measure);
    return { picture, site, age: ageOf(built, round), expired: !isInPlay(built, round) };
  });
}
