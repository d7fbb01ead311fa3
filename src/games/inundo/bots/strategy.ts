import { at, range, sortedBy, sumBy } from '../../../common/lists.ts';
import type { RandomStream } from '../../../common/random.ts';
import { DIE_FACES } from '../pack/floods.ts';
import type { Kind } from '../../../common/kinds.ts';
import { kindOf, measureAt } from '../pack/pack.ts';
import { coversOf } from '../rules/covers.ts';
import { floodChances } from '../rules/damage.ts';
import { activeEffects } from '../rules/effects.ts';
import { rivalsOf } from '../rules/election.ts';
import { pointsOf } from '../rules/points.ts';
import { byFloodChance } from '../rules/protection.ts';
import type { Seat } from '../../../engine/rules.ts';
import type { Decision, GameView, VillageState } from '../rules/state.ts';
import { POINT_WORTH } from './market.ts';
import type { Choice } from './reason.ts';
import { terrainOf } from './terrain.ts';
import type { FloodZones } from './year-outlook.ts';

/** All that a mayor knows when it is waited for. */
export interface Turn {
  view: GameView;
  seat: Seat;
  village: VillageState;
  /** The kinds of measure that it prefers. */
  likes: readonly Kind[];
  random: RandomStream;
}

/** An answer to each decision. It may be to play an advantage first. */
export type Strategy = Readonly<Record<Decision, (turn: Turn) => Choice>>;

/** In houses: how much more a mayor thinks of a rival for each measure of a kind that it likes. */
const SYMPATHY = 3;

export function openSlots({ draft }: GameView): number[] {
  return range(draft.length).filter((slot) => draft[slot]?.takenBy === null);
}

/** The year's own zones serve, unless an overflow changes them. */
function floodZones(view: GameView, village: VillageState): FloodZones {
  if (activeEffects(view, village, 'overflow').length === 0)
    return terrainOf(view.pack).inRound(view.round);
  const chances = floodChances(view, village);
  return { chances, likeliest: byFloodChance(chances) };
}

export function markLikeliest({ view, seat, village }: Turn): Choice {
  const { chances, likeliest } = floodZones(view, village);
  const houses = terrainOf(view.pack).legalMarks(coversOf(view, village), likeliest);
  const saved = sumBy(houses, (house) => chances[house] ?? 0) / DIE_FACES.length;
  return {
    move: { type: 'protect', seat, houses },
    reason:
      houses.length > 0
        ? { code: 'protect', marks: houses.length, saved }
        : { code: 'nothingToMark' },
  };
}

/** Mayors vote honestly. Equal records are ordered by lot, so that no seat is favoured. */
export function voteByRecord({ view, seat, likes, random }: Turn): Choice {
  const meritOf = (rival: Seat): number => {
    const village = at(view.villages, rival);
    const liked = village.built.filter(({ measure }) =>
      likes.some((kind) => kind === kindOf(measureAt(view.pack, measure))),
    );
    const points = pointsOf(view.pack, village).total;
    return POINT_WORTH * points - village.flooded + SYMPATHY * liked.length;
  };
  const ranking = sortedBy(random.shuffle(rivalsOf(view, seat)), (rival) => -meritOf(rival));
  return { move: { type: 'ballot', seat, ranking }, reason: { code: 'ballot' } };
}
