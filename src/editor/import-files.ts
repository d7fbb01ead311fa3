import { inBothLanguages, inLanguage, type Text } from '../common/language.ts';
import { at, sumBy } from '../common/lists.ts';
import { fail, type Result } from '../common/result.ts';
import { gamesWith } from '../engine/games.ts';
import { gameIdOf } from '../lesson/lesson.ts';
import { describeSheetProblem } from '../sheets/messages.ts';
import { readSheets } from '../sheets/read-sheets.ts';
import { SHEET_LIMITS, type Grid, type Sheet } from '../sheets/sheet.ts';
import { tablesOf } from '../sheets/tables/format.ts';
import { findHeader } from '../sheets/tables/headers.ts';
import { importSheets, type Imported } from '../sheets/tables/import-sheets.ts';
import { error, say, type Problem } from '../sheets/tables/problems.ts';
import type { Table, Tables } from '../sheets/tables/table.ts';
import { storageMessages } from '../storage/messages.ts';
import { parseFile } from '../storage/record-file.ts';
import { loadEnvelope } from '../storage/record.ts';
import type { AnyGame, LessonTypes } from '../lesson/contract.ts';
import { checkDraft, loadPacks, originOf, packsOf, recordKind, type Draft } from './pack.record.ts';

/** What a browser's `File` and a file on disk have in common. */
export type InputFile = Pick<File, 'name' | 'size' | 'arrayBuffer'>;

export interface ImportedPack<G extends LessonTypes = AnyGame> extends Imported<G['content']> {
  game: string;
  /** Whether it is one pack file, which holds a draft as it was saved: right or wrong. */
  isDraft?: boolean;
}

export interface ImportTarget {
  /** If not given, it is the game that the files fit best. */
  game?: string;
  /** What the files are laid over, if not the game's default pack. */
  base?: Tables;
  /** The table that the user is looking at, for a sheet that fits several. */
  expected?: Table;
}

/** How many columns of one of the game's tables the rows name. */
function fit(game: string, rows: Grid): number {
  return findHeader(rows, tablesOf(packsOf({ game }).format)).score;
}

async function readPackFile(bytes: Uint8Array, games: string[]): Promise<Result<Draft, Text>> {
  const content = parseFile(new TextDecoder().decode(bytes));
  if (content.ok && content.value.type !== 'pack') return fail(say((text) => text.notAPack));
  const draft = content.ok
    ? await loadEnvelope(recordKind, { ...content.value, type: 'pack' })
    : content;
  if (!draft.ok)
    return fail(
      inBothLanguages((language) => inLanguage(storageMessages, language).problems[draft.error]),
    );
  return games.includes(gameIdOf(draft.value)) ? draft : fail(say((text) => text.otherGame));
}

async function readFile(file: InputFile, games: string[]): Promise<Result<Sheet[] | Draft, Text>> {
  if (file.size > SHEET_LIMITS.fileBytes) return fail(describeSheetProblem({ code: 'fileBytes' }));
  const buffer = await file.arrayBuffer().catch(() => undefined);
  if (!buffer) return fail(say((text) => text.unreadable));
  const bytes = new Uint8Array(buffer);
  if (/^\s*\{\s*"/.test(new TextDecoder().decode(bytes.subarray(0, 50))))
    return readPackFile(bytes, games);
  const rate = (rows: Grid): number => Math.max(...games.map((game) => fit(game, rows)));
  const sheets = await readSheets(file.name, bytes, rate);
  return sheets.ok ? sheets : fail(describeSheetProblem(sheets.error));
}

/** Lays workbooks, tables or a pack file over the tables. Every problem is in the result. */
export async function importFiles<G extends LessonTypes = AnyGame>(
  files: readonly InputFile[],
  target: ImportTarget = {},
): Promise<ImportedPack<G>> {
  const games = target.game ? [target.game] : gamesWith('packs');
  await Promise.all(games.map(loadPacks));
  const sheets: Sheet[] = [];
  const unread: Problem[] = [];
  let draft: Draft | undefined;
  for (const file of files) {
    const content = await readFile(file, games);
    if (!content.ok)
      unread.push(
        error({}, (text, language) => text.inFile(file.name, inLanguage(content.error, language))),
      );
    else if (Array.isArray(content.value)) sheets.push(...content.value);
    else draft = content.value;
  }
  const fits = games.map((each) => sumBy(sheets, ({ rows }) => fit(each, rows)));
  const game = draft ? gameIdOf(draft) : at(games, fits.indexOf(Math.max(...fits)));
  const packs = packsOf({ game });
  const tables = draft?.tables ?? target.base ?? packs.load(originOf({ game })).tables;
  const imported =
    sheets.length === 0 && (draft || unread.length > 0)
      ? { ...checkDraft({ game, tables }), tables, origin: draft?.origin }
      : importSheets(sheets, packs, tables, target.expected);
  return unread.length > 0
    ? { ...imported, game, pack: undefined, problems: [...unread, ...imported.problems] }
    : { ...imported, game, isDraft: Boolean(draft) && sheets.length === 0 };
}
