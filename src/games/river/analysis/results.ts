import { at } from '../../../common/lists.ts';
import type { MayorId } from '../rules/setup.ts';
import { standingsOf } from '../rules/standings.ts';
import type { Table } from '../rules/state.ts';
import { breakdownsOf, type Breakdown } from './breakdown.ts';

export interface VillageResult {
  village: string;
  mayor: MayorId | null;
  damage: number;
  damageByRound: number[];
  par: number;
  points: number;
  /** Null until the game is over. */
  place: number | null;
  won: boolean;
  built: string[];
  trapped: number;
  brokenPromises: number;
  breakdown: Breakdown;
}

/** From upstream down. */
export function resultsOf(table: Table): VillageResult[] {
  const breakdowns = breakdownsOf(table);
  const isOver = table.phase === 'over';
  return standingsOf(table).map(({ damage, par, points, place, hasWon }, seat) => {
    const { village, mayor, built } = at(table.villages, seat);
    const floods = table.history.map(({ villages }) => at(villages, seat));
    return {
      village,
      mayor,
      damage,
      damageByRound: floods.map((flood) => flood.damage),
      par,
      points,
      place: isOver ? place : null,
      won: isOver && hasWon,
      built: built.map(({ card }) => card),
      trapped: floods.reduce((people, { trapped }) => people + trapped, 0),
      brokenPromises: table.deals.filter(({ to, status }) => to === seat && status === 'broken')
        .length,
      breakdown: at(breakdowns, seat),
    };
  });
}
