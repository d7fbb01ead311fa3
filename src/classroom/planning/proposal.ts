import { at, shareOut } from '../../common/lists.ts';
import { partOf } from '../../engine/games.ts';
import type { AnyGame, LessonTypes } from '../../lesson/contract.ts';
import { MAX_TABLES, type Activity, type Equipment } from '../../lesson/plan.ts';
import { wayWith } from '../../lesson/way.ts';
import { aroundGame } from '../timetable/pace.ts';
import { leavesDebrief } from '../timetable/schedule.ts';
import type { Options, Pacing, SomeOptions } from './contract.ts';

/** In pairs everyone has a say, and someone to argue with. */
const GROUP_SIZE = 2;

export const TIME_PRESETS = { single: [45], double: [90], two: [45, 45] } as const;

/** What a teacher knows before planning. */
export interface Circumstances {
  students: number;
  sessions: readonly number[];
  equipment: Equipment;
  /** How many devices, boxes or printed sets there are. */
  sets: number;
  isFirstTime: boolean;
}

export const TYPICAL_CLASS: Circumstances = {
  students: 28,
  sessions: TIME_PRESETS.single,
  equipment: 'screen',
  sets: 4,
  isFirstTime: true,
};

/** A school that has the boxed game is likely to have just one. */
export function usualKit(equipment: Equipment): Pick<Circumstances, 'equipment' | 'sets'> {
  return { equipment, sets: equipment === 'box' ? 1 : TYPICAL_CLASS.sets };
}

/** How many villages may play at one table. */
export interface SeatLimits {
  least: number;
  most: number;
}

export function seatLimits(game: string, { villages }: LessonTypes['content']): SeatLimits {
  const most = Math.min(partOf(game, 'lesson').maxSeats, villages.length);
  return { least: partOf(game, 'planning').minSeats, most };
}

/** The number of groups at each table. */
export function groupsAtTables(students: number, tables: number, seats: SeatLimits): number[] {
  const pairs = Math.floor(students / GROUP_SIZE);
  const wanted = Math.max(pairs, Math.min(students, seats.most), tables * seats.least);
  return shareOut(Math.min(wanted, tables * seats.most), tables);
}

export function tableCount(
  { students, equipment, sets }: Circumstances,
  seats: SeatLimits,
): number {
  if (equipment === 'screen') return 1;
  const wanted = Math.round(students / (GROUP_SIZE * seats.most));
  return Math.max(1, Math.min(wanted, equipment === 'phones' ? wanted : sets, MAX_TABLES));
}

export function withOptions<Base extends { settings?: object }>(
  base: Base,
  more: { settings?: object },
): Base {
  return { ...base, ...more, settings: { ...base.settings, ...more.settings } };
}

export interface Proposal<G extends LessonTypes = AnyGame> {
  options: Options<G>;
  /** All of them, whether they fit or not. */
  activities: Activity[];
}

/**
 * The first of the game's proposals that leaves the debrief its fifth, or else its last. Of the
 * `tables`, the one with the most groups sets the pace.
 */
export function propose<G extends LessonTypes>(
  pacing: Pacing<G>,
  { pack, own }: { pack: G['content']; own: SomeOptions<G> },
  { sessions, equipment, isFirstTime }: Circumstances,
  tables: readonly number[],
): Proposal<G> {
  const way = wayWith(equipment);
  const chosen = withOptions(pacing.defaults(isFirstTime), own);
  const proposals = pacing.proposals(isFirstTime, way, own).map((proposed) => {
    const options = withOptions(chosen, proposed);
    const game = pacing.activities(pack, options, way, Math.max(...tables));
    return { options, activities: aroundGame(game, equipment, tables.length) };
  });
  const fitting = proposals.find(({ activities }) => leavesDebrief({ sessions, activities }));
  return fitting ?? at(proposals, proposals.length - 1);
}
