import * as v from 'valibot';
import { defineMessages, inBothLanguages, inLanguage, type Language } from '../common/language.ts';
import { fail, succeed } from '../common/result.ts';
import { cleanName } from '../common/text.ts';
import { keptEntries } from '../storage/kept-schema.ts';
import type { Kept, RecordKind } from '../storage/record.ts';
import { SHEET_LIMITS } from '../sheets/sheet.ts';
import { rowTitle } from '../games/inundo/pack/tables/changes.ts';
import { gamesWith, loadPart, partOf } from '../engine/games.ts';
import { gameIdOf } from '../lesson/lesson.ts';
import type { GamePacks } from './contract.ts';
import {
  columnsOf,
  mapTables,
  TABLE_NAMES,
  type Tables,
} from '../games/inundo/pack/tables/tables.ts';

/** A teacher's pack: whole tables, right or wrong, so that no update to a shipped pack changes it. */
export interface Draft extends Kept {
  /** Absent for the first game. */
  game?: string;
  /** The shipped pack that it was copied from. */
  origin: string;
  tables: Tables;
}

export const rowSchema = v.record(v.string(), v.string());

const gameSchema = v.object({ game: v.optional(v.string()) });

const draftSchema = v.object({
  ...keptEntries,
  ...gameSchema.entries,
  origin: v.string(),
  tables: v.object(
    v.entriesFromList(TABLE_NAMES, v.pipe(v.array(rowSchema), v.maxLength(SHEET_LIMITS.rows))),
  ),
});

const details = defineMessages('editor.details', {
  en: { playable: 'Ready to play', broken: 'Has errors to fix' },
  cs: { playable: 'Připraven ke hře', broken: 'Obsahuje chyby' },
});

/** The library renames a record without knowing its tables, so the record's name wins. */
export function withName(tables: Tables, name: string): Tables {
  const [about] = tables.about;
  const names = [about?.name_cs, about?.name_en];
  if (names.some((own) => own !== undefined && cleanName(own) === cleanName(name))) return tables;
  return { ...tables, about: [{ id: 'pack', ...about, name_cs: name, name_en: name }] };
}

/** The record's name follows a renaming, and no other edit, whichever language it is made in. */
export function withTables(draft: Draft, tables: Tables, language: Language): Draft {
  const [before = {}, after = {}] = [draft.tables.about[0], tables.about[0]];
  const isRenamed = before.name_cs !== after.name_cs || before.name_en !== after.name_en;
  const name = (isRenamed && rowTitle('about', after, language)) || draft.name;
  return { ...draft, name, tables };
}

export function checkDraft(draft: Draft): ReturnType<GamePacks['check']> {
  return partOf(gameIdOf(draft), 'packs').check(draft.tables);
}

function isHosted(draft: Pick<Draft, 'game'>): boolean {
  return gamesWith('packs').includes(gameIdOf(draft));
}

export const recordKind: RecordKind<Draft> = {
  type: 'pack',
  version: 1,
  async prepare(data) {
    if (v.is(gameSchema, data) && isHosted(data)) await loadPart(gameIdOf(data), 'packs');
  },
  read(data) {
    if (v.is(gameSchema, data) && !isHosted(data)) return fail('newer');
    const parsed = v.safeParse(draftSchema, data);
    if (!parsed.success) return fail('damaged');
    const draft = parsed.output;
    const tables = mapTables((table) =>
      draft.tables[table].map((row) =>
        Object.fromEntries(columnsOf(table).map((column) => [column, row[column] ?? ''])),
      ),
    );
    return succeed({ ...draft, tables: withName(tables, draft.name) });
  },
  parts: () => TABLE_NAMES.map((table) => `tables/${table}`),
  overview(draft) {
    const state = checkDraft(draft).pack ? 'playable' : 'broken';
    return {
      detail: inBothLanguages((language) => inLanguage(details, language)[state]),
      link: `#/pack/${draft.id}`,
      isUnfinished: false,
    };
  },
};
