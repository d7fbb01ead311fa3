import { range, replaceAt } from '../../../common/lists.ts';
import { cardOf, type Effect, type Pack } from '../pack/pack.ts';
import { MAYOR_IDS, type MayorId } from '../rules/setup.ts';
import { simulateGame } from './simulate.ts';
import { Tally } from './tally.ts';

const THIRD = 2;
export const BALANCE_TABLES = [...MAYOR_IDS, 'loneSelfish'] as const;
type TableId = (typeof BALANCE_TABLES)[number];

export interface BalanceLine {
  target: string;
  value: number;
  min?: number;
  max?: number;
  holds: boolean;
}

export interface Trial {
  seed: string;
  games: number;
  /** Novices are quick, and their wins need many games. */
  noviceGames?: number;
  onGame?(): void;
}

function play(
  pack: Pack,
  table: TableId,
  { seed, games, noviceGames = games, onGame }: Trial,
): Tally {
  const all = (mayor: MayorId): MayorId[] => pack.villages.map(() => mayor);
  const mayors =
    table === 'loneSelfish' ? replaceAt(all('neighbourly'), THIRD, 'selfish') : all(table);
  const tally = new Tally();
  for (let number = 1; number <= (table === 'novice' ? noviceGames : games); number++) {
    tally.add(simulateGame(pack, { seed, mayors }, number).result);
    onGame?.();
  }
  return tally;
}

function line(target: string, value: number, bounds: { min?: number; max?: number }): BalanceLine {
  const { min = -Infinity, max = Infinity } = bounds;
  return { target, value, ...bounds, holds: value >= min && value <= max };
}

/** Every table meets the same dice, with all of the pack's villages on the river. */
export function judgeBalance(pack: Pack, trial: Trial): BalanceLine[] {
  const { idle, novice, engineer, naturalist, selfish, neighbourly, loneSelfish } =
    Object.fromEntries(BALANCE_TABLES.map((table) => [table, play(pack, table, trial)])) as Record<
      TableId,
      Tally
    >;
  const seats = pack.villages.length;
  const wins = range(seats).map((seat) => 100 * novice.place(seat).wins);
  const ofSelfish = (effect: Effect): number =>
    100 * (selfish.built.find(({ card }) => cardOf(pack, card).effect === effect)?.share ?? 0);
  const aboveDredging = selfish.built.filter(({ share }) => 100 * share > ofSelfish('dredging'));
  const ofLast = (tally: Tally): number => tally.place(seats - 1).breakdown.neighbours;
  const temptation = loneSelfish.place(THIRD).damage / neighbourly.place(THIRD).damage;
  return [
    line('Engineers’ damage, % of idlers’', (100 * engineer.damage) / idle.damage, { max: 99 }),
    line('Selfish mayors’ damage, % of engineers’', (100 * selfish.damage) / engineer.damage, {
      max: 99,
    }),
    line(
      'Neighbourly mayors’ damage, % of selfish ones’',
      (100 * neighbourly.damage) / selfish.damage,
      { max: 80 },
    ),
    line('A lone selfish third village’s damage, % of a neighbourly one’s', 100 * temptation, {
      max: 90,
    }),
    line('Selfish mayors who build a levee, %', ofSelfish('levee'), { min: 50 }),
    line('Cards that they build more often than dredging', aboveDredging.length, { min: 3 }),
    line('What engineers add to the last village’s damage, millions', ofLast(engineer), { min: 1 }),
    line('What naturalists take from it, millions', -ofLast(naturalist), { min: 1 }),
    line('Novices’ wins at the worst place, %', Math.min(...wins), { min: 56 / seats }),
    line('Novices’ wins at the best place, %', Math.max(...wins), { max: 144 / seats }),
  ];
}
