import { inBothLanguages, inLanguage, type Text } from '../common/language.ts';
import { fail, type Result } from '../common/result.ts';
import { storageMessages } from '../storage/messages.ts';
import { parseFile } from '../storage/record-file.ts';
import { openEnvelope } from '../storage/record.ts';
import { describeSheetProblem } from '../sheets/messages.ts';
import { readSheets } from '../sheets/read-sheets.ts';
import { SHEET_LIMITS, type Sheet } from '../sheets/sheet.ts';
import { checkTables } from '../games/inundo/pack/tables/check-tables.ts';
import { rateRows } from '../games/inundo/pack/tables/headers.ts';
import { importSheets, type Imported } from '../games/inundo/pack/tables/import-sheets.ts';
import { error, say, type Problem } from '../games/inundo/pack/problems.ts';
import { importTarget } from '../games/inundo/pack/shipped-packs.ts';
import type { TableName, Tables } from '../games/inundo/pack/tables/tables.ts';
import { recordKind, type Draft } from './pack.record.ts';

/** What a browser's `File` and a file on disk have in common. */
export type InputFile = Pick<File, 'name' | 'size' | 'arrayBuffer'>;

export interface ImportedFiles extends Imported {
  /** Whether it is one pack file, which holds a draft as it was saved: right or wrong. */
  isDraft?: boolean;
}

function readPackFile(bytes: Uint8Array): Result<Draft, Text> {
  const content = parseFile(new TextDecoder().decode(bytes));
  if (content.ok && content.value.type !== 'pack') return fail(say((text) => text.notAPack));
  const draft = content.ok ? openEnvelope(recordKind, { ...content.value, type: 'pack' }) : content;
  return draft.ok
    ? draft
    : fail(
        inBothLanguages((language) => inLanguage(storageMessages, language).problems[draft.error]),
      );
}

async function readFile(file: InputFile): Promise<Result<Sheet[] | Draft, Text>> {
  if (file.size > SHEET_LIMITS.fileBytes) return fail(describeSheetProblem({ code: 'fileBytes' }));
  const buffer = await file.arrayBuffer().catch(() => undefined);
  if (!buffer) return fail(say((text) => text.unreadable));
  const bytes = new Uint8Array(buffer);
  if (/^\s*\{\s*"/.test(new TextDecoder().decode(bytes.subarray(0, 50))))
    return readPackFile(bytes);
  const sheets = await readSheets(file.name, bytes, rateRows);
  return sheets.ok ? sheets : fail(describeSheetProblem(sheets.error));
}

/** Lays workbooks, tables or a pack file over the tables. Every problem is in the result. */
export async function importFiles(
  files: readonly InputFile[],
  base: Tables,
  expected?: TableName,
): Promise<ImportedFiles> {
  const sheets: Sheet[] = [];
  const unread: Problem[] = [];
  let draft: Draft | undefined;
  for (const file of files) {
    const content = await readFile(file);
    if (!content.ok)
      unread.push(
        error({}, (text, language) => text.inFile(file.name, inLanguage(content.error, language))),
      );
    else if (Array.isArray(content.value)) sheets.push(...content.value);
    else draft = content.value;
  }
  const tables = draft?.tables ?? base;
  const imported: Imported =
    sheets.length === 0 && (draft || unread.length > 0)
      ? { ...checkTables(tables), tables, origin: draft?.origin }
      : importSheets(sheets, { ...importTarget(tables), expected });
  return unread.length > 0
    ? { ...imported, pack: undefined, problems: [...unread, ...imported.problems] }
    : { ...imported, isDraft: Boolean(draft) && sheets.length === 0 };
}
