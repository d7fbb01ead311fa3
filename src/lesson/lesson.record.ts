import * as v from 'valibot';
import { inBothLanguages } from '../common/language.ts';
import { at, unique } from '../common/lists.ts';
import { fail, succeed, type Result } from '../common/result.ts';
import { nameSchema } from '../common/schemas.ts';
import { DIE_FACES } from '../games/inundo/pack/floods.ts';
import { packSchema } from '../games/inundo/pack/pack-schema.ts';
import type { Pack } from '../games/inundo/pack/pack.ts';
import { replay } from '../games/inundo/rules/apply.ts';
import { moveSchema, seatsSchema, setupSchema } from '../games/inundo/rules/move-schema.ts';
import { RULES_VERSION } from '../games/inundo/rules/setup.ts';
import { fitsPack } from '../games/inundo/rules/start.ts';
import { withStates, type Lesson, type Table } from './lesson.ts';
import { lessonMessages } from './messages.ts';
import { progressOf, type Progress } from './progress.ts';
import { fitsTable, sheetSchema } from '../games/inundo/sheet/sheet.ts';
import { idSchema, keptEntries, timeSchema } from '../storage/kept-schema.ts';
import type { Overview, ReadProblem, RecordKind } from '../storage/record.ts';
import { isOnPaper, planSchema } from './plan.ts';

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const groups = v.optional(v.array(v.array(nameSchema)));

export const tableSchema: v.GenericSchema<unknown, Table> = v.object({
  id: idSchema,
  name: nameSchema,
  revision: count,
  setup: setupSchema,
  moves: v.array(moveSchema),
  takebacks: v.array(
    v.object({
      round: count,
      revealed: v.picklist(['card', 'flood', 'election']),
      dice: v.optional(v.array(v.picklist(DIE_FACES))),
    }),
  ),
  groups,
  source: v.optional(idSchema),
  sourceRevision: v.optional(count),
  planned: v.optional(v.object({ seats: seatsSchema, groups })),
  sheet: v.optional(sheetSchema),
});

const lessonSchema: v.GenericSchema<unknown, Lesson> = v.object({
  ...keptEntries,
  createdAt: timeSchema,
  code: v.string(),
  pack: packSchema,
  settings: v.object({
    autoPlace: v.boolean(),
    realDice: v.boolean(),
    guided: v.boolean(),
    predictions: v.boolean(),
    studentDevice: v.boolean(),
    waitForDie: v.optional(v.boolean()),
  }),
  tables: v.pipe(v.array(tableSchema), v.minLength(1)),
  stagedDice: v.optional(v.array(v.nullable(v.picklist(DIE_FACES)))),
  diceShown: v.optional(count),
  plan: v.optional(planSchema),
  joined: v.optional(v.object({ tag: count, table: count })),
});

/** A table is sound when every one of its moves is legal. */
export function checkTable(pack: Pack, table: Table): Result<Table, ReadProblem> {
  if (table.setup.rulesVersion > RULES_VERSION) return fail('newer');
  if (!fitsPack(pack, table.setup)) return fail('damaged');
  const villages = table.planned?.seats.map(({ village }) => village) ?? [];
  if (pack.villages.filter(({ id }) => villages.includes(id)).length < villages.length)
    return fail('damaged');
  if (table.sheet && !fitsTable(pack, table.setup, table.sheet)) return fail('damaged');
  const states = replay(pack, table.setup, table.moves);
  return states.ok ? succeed(withStates(table, states.value)) : fail('damaged');
}

const newerRulesSchema = v.object({
  setup: v.object({ rulesVersion: v.pipe(v.number(), v.gtValue(RULES_VERSION)) }),
});

/** Newer rules may bring moves, cards and set-ups that today's schemas would call damage. */
function hasNewerRules(data: unknown): boolean {
  return (
    v.is(v.object({ tables: v.array(v.unknown()) }), data) &&
    data.tables.some((table) => v.is(newerRulesSchema, table))
  );
}

function read(data: unknown): Result<Lesson, ReadProblem> {
  if (hasNewerRules(data)) return fail('newer');
  const parsed = v.safeParse(lessonSchema, data);
  if (!parsed.success) return fail('damaged');
  const { pack, tables } = parsed.output;
  if (unique(tables.map(({ id }) => id)).length < tables.length) return fail('damaged');
  for (const table of tables) {
    const checked = checkTable(pack, table);
    if (!checked.ok) return checked;
  }
  return succeed(parsed.output);
}

/** A game under way on one screen opens at its next step, and any other lesson at its own page. */
function pageOf({ plan, tables }: Lesson, first: Progress): string {
  if (tables.length > 1 || plan?.equipment === 'devices' || plan?.equipment === 'phones')
    return 'lesson';
  if (isOnPaper(plan?.equipment)) return first.hasResults ? 'sheet' : 'lesson';
  const isUnderWay = at(tables, 0).moves.length > 0 && !first.isFinished;
  return !plan || isUnderWay ? 'play' : 'lesson';
}

function overview(lesson: Lesson): Overview {
  const { id, plan } = lesson;
  const tables = lesson.tables.map((table) => progressOf(lesson, table));
  const first = at(tables, 0);
  const finished = tables.filter(({ isFinished }) => isFinished).length;
  const detail = inBothLanguages((language) => {
    const text = lessonMessages[language];
    if (tables.length > 1) return text.tablesFinished(finished, tables.length);
    const progress = finished ? text.finished : text.round(first.round, first.lastRound);
    return `${text.villages(first.flooded.length)} · ${progress}`;
  });
  const review = isOnPaper(plan?.equipment) ? `#/sheet/${id}?view=results` : `#/debrief/${id}`;
  return {
    detail,
    link: `#/${pageOf(lesson, first)}/${id}`,
    reviewLink: tables.some(({ hasResults }) => hasResults) ? review : undefined,
    isUnfinished: finished < tables.length,
  };
}

/** A teacher's note and a change of mayor are stored as moves, but take no game further. */
function playedAt({ moves, sheet }: Table): unknown[] {
  return sheet ? [sheet] : moves.filter(({ type }) => type !== 'note' && type !== 'control');
}

export const recordKind: RecordKind<Lesson> = {
  type: 'lesson',
  version: 1,
  read,
  overview,
  parts: ({ tables }) => ['pack', ...tables.map((_, index) => `tables/${index}`)],
  played: ({ tables }) => Object.fromEntries(tables.map((table) => [table.id, playedAt(table)])),
};
