import * as v from 'valibot';
import { unique } from '../common/lists.ts';
import { fail, succeed, type Result } from '../common/result.ts';
import { nameSchema, whole } from '../common/schemas.ts';
import { gamesWith, loadPart, partOf } from '../engine/games.ts';
import { replay } from '../engine/replay.ts';
import { idSchema, keptEntries, timeSchema } from '../storage/kept-schema.ts';
import type { LessonGame } from './contract.ts';
import { gameAt, gameIdOf, gameOf, type Lesson, type Table } from './lesson.ts';
import { planSchema } from './plan.ts';

type Problem = 'damaged' | 'newer';

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const groups = v.optional(v.array(v.array(nameSchema)));
const gameSchema = v.object({ game: v.optional(v.string()) });

export function tableSchemaOf({ schemas }: LessonGame): v.GenericSchema<unknown, Table> {
  return v.object({
    id: idSchema,
    name: nameSchema,
    revision: count,
    setup: schemas.setup,
    moves: v.array(schemas.move),
    together: v.optional(v.array(count)),
    takebacks: v.array(schemas.takeback),
    groups,
    source: v.optional(idSchema),
    sourceRevision: v.optional(count),
    planned: v.optional(v.object({ seats: schemas.seats, groups })),
    sheet: v.optional(schemas.sheet),
  });
}

function lessonSchemaOf(game: LessonGame): v.GenericSchema<unknown, Lesson> {
  return v.object({
    ...keptEntries,
    ...gameSchema.entries,
    createdAt: timeSchema,
    code: v.string(),
    pack: game.schemas.content,
    settings: game.schemas.settings,
    tables: v.pipe(v.array(tableSchemaOf(game)), v.minLength(1)),
    stagedDice: v.optional(v.array(v.nullable(whole(1, 6)))),
    diceShown: v.optional(count),
    plan: v.optional(planSchema),
    joined: v.optional(v.object({ tag: count, table: count })),
  });
}

/** A table is sound when it fits the lesson's pack, and every one of its moves is legal. */
export function checkTable(lesson: Lesson, table: Table): Result<Table, Problem> {
  const { pack } = lesson;
  const game = gameOf(lesson);
  if (table.setup.rulesVersion > game.rules.version) return fail('newer');
  const planned = table.planned?.seats.map(({ village }) => village) ?? [];
  const isSound =
    pack.villages.filter(({ id }) => planned.includes(id)).length === planned.length &&
    game.fits(pack, table.setup, table.sheet) &&
    replay(gameAt(lesson, table)).ok;
  return isSound ? succeed(table) : fail('damaged');
}

/** Newer rules may bring moves, cards and set-ups that today's schemas would call damage. */
function hasNewerRules({ rules }: LessonGame, data: unknown): boolean {
  const newer = v.object({
    setup: v.object({ rulesVersion: v.pipe(v.number(), v.gtValue(rules.version)) }),
  });
  return (
    v.is(v.object({ tables: v.array(v.unknown()) }), data) &&
    data.tables.some((table) => v.is(newer, table))
  );
}

/** A game that this release does not have comes from a newer one. */
function gameIn(data: unknown): Result<string, Problem> {
  if (!v.is(gameSchema, data)) return fail('damaged');
  return gamesWith('lesson').includes(gameIdOf(data)) ? succeed(gameIdOf(data)) : fail('newer');
}

export async function loadGameOf(data: unknown): Promise<void> {
  const id = gameIn(data);
  if (id.ok) await loadPart(id.value, 'lesson');
}

/** Checks untrusted data, once `loadGameOf` has loaded its game. */
export function readLesson(data: unknown): Result<Lesson, Problem> {
  const id = gameIn(data);
  if (!id.ok) return id;
  const game = partOf(id.value, 'lesson');
  if (hasNewerRules(game, data)) return fail('newer');
  const parsed = v.safeParse(lessonSchemaOf(game), data);
  if (!parsed.success) return fail('damaged');
  const { tables } = parsed.output;
  if (unique(tables.map((table) => table.id)).length < tables.length) return fail('damaged');
  for (const table of tables) {
    const checked = checkTable(parsed.output, table);
    if (!checked.ok) return checked;
  }
  return succeed(parsed.output);
}
