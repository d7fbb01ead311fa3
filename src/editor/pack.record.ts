import * as v from 'valibot';
import { defineMessages, inBothLanguages, inLanguage, type Language } from '../common/language.ts';
import { links } from '../common/links.ts';
import { at } from '../common/lists.ts';
import { fail, succeed } from '../common/result.ts';
import { cleanName } from '../common/text.ts';
import { gamesWith, loadPart } from '../engine/games.ts';
import type { AnyGame } from '../lesson/contract.ts';
import { gameIdOf } from '../lesson/lesson.ts';
import { SHEET_LIMITS } from '../sheets/sheet.ts';
import { checkTables, mapTables, type Checked, type PackFormat } from '../sheets/tables/format.ts';
import type { Row, Tables } from '../sheets/tables/table.ts';
import { keptEntries } from '../storage/kept-schema.ts';
import type { Kept, RecordKind } from '../storage/record.ts';
import type { GamePacks } from './contract.ts';

/** A teacher's pack: whole tables, right or wrong, so that no update to a shipped pack changes it. */
export interface Draft extends Kept {
  /** Absent for the first game. */
  game?: string;
  /** The shipped pack that it was copied from. */
  origin: string;
  tables: Tables;
}

type OfGame = Pick<Draft, 'game'>;

export const gameSchema = v.object({ game: v.optional(v.string()) });
const rowsSchema = v.pipe(
  v.array(v.record(v.string(), v.string())),
  v.maxLength(SHEET_LIMITS.rows),
);

export function tablesSchema({
  tables,
}: PackFormat): v.ObjectSchema<
  Record<string, v.GenericSchema<unknown, Row[] | undefined>>,
  undefined
> {
  const entries = Object.values(tables).map(({ name, spec }) => [
    name,
    spec.isLate ? v.optional(rowsSchema) : rowsSchema,
  ]);
  return v.object(Object.fromEntries(entries));
}

/** A game that this release does not have comes from a newer one. */
export function isHosted(draft: OfGame): boolean {
  return gamesWith('packs').includes(gameIdOf(draft));
}

const editable = new Map<string, GamePacks>();

/** A game's packs with their quiz, which playing never fetches. */
export async function loadPacks(game: string): Promise<GamePacks> {
  const [packs, { withQuiz }] = await Promise.all([
    loadPart(game, 'packs'),
    import('./quiz/with-quiz.ts'),
  ]);
  if (!editable.has(game)) editable.set(game, withQuiz(packs));
  return packsOf({ game });
}

/** Reading a draft has loaded them. */
export function packsOf(draft: OfGame): GamePacks {
  const packs = editable.get(gameIdOf(draft));
  if (!packs) throw new Error(`The packs of "${gameIdOf(draft)}" are not loaded`);
  return packs;
}

/** The shipped pack that a draft is compared with. */
export function originOf(draft: OfGame & { origin?: string }): string {
  const { ids } = packsOf(draft);
  return ids.find((id) => id === draft.origin) ?? at(ids, 0);
}

export function checkDraft(draft: OfGame & { tables: Tables }): Checked<AnyGame['content']> {
  return checkTables(packsOf(draft).format, draft.tables);
}

const details = defineMessages('editor.details', {
  en: { playable: 'Ready to play', broken: 'Has errors to fix' },
  cs: { playable: 'Připraven ke hře', broken: 'Obsahuje chyby' },
});

/** The library renames a record without knowing its tables, so the record's name wins. */
export function withName(tables: Tables, name: string): Tables {
  const [about] = tables.about ?? [];
  const names = [about?.name_cs, about?.name_en];
  if (names.some((own) => own !== undefined && cleanName(own) === cleanName(name))) return tables;
  return { ...tables, about: [{ id: 'pack', ...about, name_cs: name, name_en: name }] };
}

/** The record's name follows a renaming, and no other edit, whichever language it is made in. */
export function withTables(draft: Draft, tables: Tables, language: Language): Draft {
  const [before = {}, after = {}] = [draft.tables.about?.[0], tables.about?.[0]];
  const isRenamed = before.name_cs !== after.name_cs || before.name_en !== after.name_en;
  const name =
    (isRenamed && packsOf(draft).format.tables.about.titleOf(after, language)) || draft.name;
  return { ...draft, name, tables };
}

export const recordKind: RecordKind<Draft> = {
  type: 'pack',
  version: 1,
  async prepare(data) {
    if (v.is(gameSchema, data) && isHosted(data)) await loadPacks(gameIdOf(data));
  },
  read(data) {
    if (!v.is(gameSchema, data)) return fail('damaged');
    if (!isHosted(data)) return fail('newer');
    const { format, load } = packsOf(data);
    const own = { origin: v.string(), tables: tablesSchema(format) };
    const parsed = v.safeParse(v.object({ ...keptEntries, ...gameSchema.entries, ...own }), data);
    if (!parsed.success) return fail('damaged');
    const draft = parsed.output;
    const tables = mapTables(
      format,
      (table) =>
        draft.tables[table.name]?.map((row) => table.rowOf((column) => row[column] ?? '')) ??
        table.rowsIn(load(originOf(draft)).tables),
    );
    return succeed({ ...draft, tables: withName(tables, draft.name) });
  },
  parts: (draft) => Object.keys(packsOf(draft).format.tables).map((table) => `tables/${table}`),
  overview(draft) {
    const state = checkDraft(draft).pack ? 'playable' : 'broken';
    return {
      detail: inBothLanguages((language) => inLanguage(details, language)[state]),
      link: links.pack(draft.id),
      isUnfinished: false,
    };
  },
};
