import { at } from '../../common/lists.ts';
import type { Pack } from '../../games/inundo/pack/pack.ts';
import { MAX_SEATS } from '../../games/inundo/rules/move-schema.ts';
import { activitiesOf, type GameShape } from '../timetable/pace.ts';
import { isOnPaper, MAX_TABLES, type Equipment } from '../../lesson/plan.ts';
import { leavesDebrief } from '../timetable/schedule.ts';
import { shareOut } from '../../common/lists.ts';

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

/** The number of groups at each table. */
export function groupsAtTables(students: number, tables: number): number[] {
  const wanted = Math.max(Math.floor(students / GROUP_SIZE), Math.min(students, MAX_SEATS), tables);
  return shareOut(Math.min(wanted, tables * MAX_SEATS), tables);
}

export function tableCount({ students, equipment, sets }: Circumstances): number {
  if (equipment === 'screen') return 1;
  const wanted = Math.round(students / (GROUP_SIZE * MAX_SEATS));
  return Math.max(1, Math.min(wanted, equipment === 'phones' ? wanted : sets, MAX_TABLES));
}

/** The longest game that leaves the debrief its fifth, and brisk only where it has to be. */
export function propose(
  pack: Pack,
  circumstances: Circumstances,
  chosen: Partial<GameShape> = {},
): GameShape {
  const { students, sessions, equipment, isFirstTime } = circumstances;
  const { guided = isFirstTime, autoPlace = true } = chosen;
  const tables = chosen.tables ?? groupsAtTables(students, tableCount(circumstances));
  const games = (isFirstTime ? [true] : [false, true]).flatMap((short) =>
    [false, true].map((brisk) => ({
      pack,
      equipment,
      tables,
      short: chosen.short ?? short,
      brisk: !isOnPaper(equipment) && (chosen.brisk ?? brisk),
      guided,
      autoPlace,
    })),
  );
  const fitting = games.find((game) => leavesDebrief({ sessions, activities: activitiesOf(game) }));
  return fitting ?? at(games, games.length - 1);
}
