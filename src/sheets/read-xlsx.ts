import { strFromU8, strToU8, Unzip, UnzipInflate, zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { fail, succeed, type Result } from '../common/result.ts';
import { unguardText } from './formula-guard.ts';
import { SHEET_LIMITS, type Grid, type Sheet, type SheetProblem } from './sheet.ts';

/** A workbook's XML files, by path. */
type Parts = Map<string, string>;

// Deflate packs at most about 1,000 to 1, so one step unpacks to a few megabytes at most.
const STEP_BYTES = 4096;

/** A tag that is unclosed or huge, or a text longer than a cell can be. They stall the XML parser. */
const MALFORMED = /<(?!(?:[^<>"']|"[^<"]{0,5000}"|'[^<']{0,5000}'){1,5000}>[^<]{0,200000}(?:<|$))/;

/** Counts what really comes out, since an archive can lie about its sizes. */
function unpack(bytes: Uint8Array): Result<Parts, SheetProblem> {
  const parts: Parts = new Map();
  let total = 0;
  const archive = new Unzip((file) => {
    if (!/^xl\/(?:[^/]+|_rels\/[^/]+|worksheets\/[^/]+)\.(?:xml|rels)$/.test(file.name)) return;
    const decoder = new TextDecoder();
    let xml = '';
    file.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      total += chunk.length;
      xml += decoder.decode(chunk, { stream: !isLast });
      if (isLast) parts.set(file.name, xml);
    };
    file.start();
  });
  archive.register(UnzipInflate);
  for (let start = 0; start < bytes.length; start += STEP_BYTES) {
    archive.push(bytes.subarray(start, start + STEP_BYTES), start + STEP_BYTES >= bytes.length);
    if (total > SHEET_LIMITS.unpackedBytes) return fail({ code: 'unpackedBytes' });
  }
  return succeed(parts);
}

function tags(xml: string | undefined, names: string): string[] {
  return xml?.match(new RegExp(`<(?:\\w+:)?(?:${names})\\s[^<>]*`, 'g')) ?? [];
}

function attribute(tag: string, name: string): string {
  return new RegExp(`\\s${name}\\s*=\\s*["']([^"']*)`).exec(tag)?.[1] ?? '';
}

/** "B3" is row 2 and column 1. */
function position(address: string): { row: number; column: number } {
  const [, letters = '', digits] = /^([A-Z]*)(\d*)$/.exec(address) ?? [];
  const column = Array.from(letters).reduce(
    (total, letter) => total * 26 + parseInt(letter, 36) - 9,
    0,
  );
  return { row: Number(digits) - 1, column: column - 1 };
}

/** Drops cells that are only formatted, and keeps errors such as #REF!, which would read as empty. */
function simplify(xml: string): string {
  return xml
    .replace(/<(?:\w+:)?c\s[^<>]*(?:\/>|><\/(?:\w+:)?c>)/g, '')
    .replace(/<(?:\w+:)?row\s[^<>]*(?:\/>|>\s*<\/(?:\w+:)?row>)/g, '')
    .replace(/(<(?:\w+:)?c\s[^<>]*?\bt=)"e"/g, '$1"str"');
}

/** The reader fills every gap, so a single far cell would take all the memory. */
function sizeProblem(xml: string): SheetProblem | undefined {
  if ((xml.match(/<(?:\w+:)?row\b/g)?.length ?? 0) > SHEET_LIMITS.rows) return { code: 'rows' };
  for (const tag of tags(xml, 'row|c')) {
    const { row, column } = position(attribute(tag, 'r'));
    if (!(row < SHEET_LIMITS.rows)) return { code: 'rows' };
    if (column >= SHEET_LIMITS.columns) return { code: 'columns' };
  }
  return undefined;
}

function sheetXml(parts: Parts, sheetTag: string): string | undefined {
  const relation = tags(parts.get('xl/_rels/workbook.xml.rels'), 'Relationship').find(
    (tag) => attribute(tag, 'Id') === attribute(sheetTag, '\\w+:id'),
  );
  const target = attribute(relation ?? '', 'Target');
  return parts.get(target.startsWith('/') ? target.slice(1) : `xl/${target}`);
}

/** A cell merged downwards holds for each of its rows. */
function fillMerged(rows: Grid, xml: string | undefined): void {
  for (const tag of tags(xml, 'mergeCell').slice(0, SHEET_LIMITS.rows)) {
    const [first, last] = attribute(tag, 'ref').split(':').map(position);
    const value = first && rows[first.row]?.[first.column];
    if (!value || !last) continue;
    for (const row of rows.slice(first.row, last.row + 1)) row[first.column] = value;
  }
}

function cellText(value: unknown): string {
  // A CSV that was saved again as a workbook still has its guards.
  if (!(value instanceof Date)) return unguardText(String(value ?? ''));
  return [value.getUTCFullYear(), value.getUTCMonth() + 1, value.getUTCDate()].join('-');
}

async function readWorkbook(bytes: Uint8Array): Promise<Result<Sheet[], SheetProblem>> {
  const unpacked = unpack(bytes);
  if (!unpacked.ok) return unpacked;
  const parts = unpacked.value;
  const sheetTags = tags(parts.get('xl/workbook.xml'), 'sheet');
  if (sheetTags.length === 0) return fail({ code: 'damaged' });
  if (sheetTags.length > SHEET_LIMITS.sheets) return fail({ code: 'sheets' });
  const files: Record<string, Uint8Array> = {};
  for (const [path, xml] of parts) {
    if (MALFORMED.test(xml)) return fail({ code: 'damaged' });
    const isSheet = xml.includes('sheetData');
    const simple = isSheet ? simplify(xml) : xml;
    const problem = isSheet && sizeProblem(simple);
    if (problem) return fail(problem);
    files[path] = strToU8(simple);
  }
  const sheets = await readXlsxFile(new Blob([zipSync(files, { level: 0 })]));
  return succeed(
    sheets.map(({ sheet, data }, index) => {
      const rows = data.map((row) => row.map(cellText));
      fillMerged(rows, sheetXml(parts, sheetTags[index] ?? ''));
      return { name: sheet, rows };
    }),
  );
}

export async function readXlsx(bytes: Uint8Array): Promise<Result<Sheet[], SheetProblem>> {
  if (strFromU8(bytes.subarray(0, 100), true).includes('opendocument'))
    return fail({ code: 'openDocument' });
  return readWorkbook(bytes).catch(() => fail({ code: 'damaged' }));
}
