import { strToU8, Unzip, UnzipInflate, zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { fail, succeed, type Result } from '../common/result.ts';
import { unguardText } from './formula-guard.ts';
import {
  NO_RESULT,
  SHEET_LIMITS,
  type Grid,
  type OtherFormat,
  type Sheet,
  type SheetProblem,
} from './sheet.ts';

/** A workbook's XML files, by path. */
type Parts = Map<string, string>;

// Deflate packs at most about 1,000 to 1, so one step unpacks to a few megabytes at most.
const STEP_BYTES = 4096;

/** A tag that is unclosed or huge, or a text longer than a cell can be. They stall the XML parser. */
const MALFORMED = /<(?!(?:[^<>"']|"[^<"]{0,5000}"|'[^<']{0,5000}'){1,5000}>[^<]{0,200000}(?:<|$))/;

/** A cell with a formula: its attributes, and its result if it has one. */
const FORMULA_CELL =
  /<(?:\w+:)?c(\s[^<>]*)>\s*<(?:\w+:)?f\b[^<>]*(?:\/>|>[^<]*<\/(?:\w+:)?f>)\s*(?:<(?:\w+:)?v\b[^<>]*(?:\/>|>([^<]*)<\/(?:\w+:)?v>)\s*)?<\/(?:\w+:)?c>/g;

const WORKBOOK = 'xl/workbook.xml';

/** Other spreadsheets are archives too, each with a file that gives it away. */
const TELLTALE_FILES = new Map<string, OtherFormat>([
  ['xl/workbook.bin', 'binaryExcel'],
  ['content.xml', 'openDocument'],
  ['mimetype', 'openDocument'],
  ['Index/Document.iwa', 'numbers'],
  ['Index.zip', 'numbers'],
]);

/** Counts what really comes out, since an archive can lie about its sizes. */
function unpack(bytes: Uint8Array): Result<Parts, SheetProblem> {
  const parts: Parts = new Map();
  let total = 0;
  let format: OtherFormat | undefined;
  const archive = new Unzip((file) => {
    format ??= TELLTALE_FILES.get(file.name.replace(/^[^/]+\.numbers\//, ''));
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
    if (format) return fail({ code: format });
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

/** Scripts write formulas with no result, or with 0 and a request to calculate on opening. */
function markMissingResults(xml: string, isUncalculated: boolean): string {
  return xml.replace(FORMULA_CELL, (cell, attributes: string, result: string | undefined) => {
    const isEmptyText = attribute(attributes, 't') === 'str' && /<(?:\w+:)?v\b/.test(cell);
    const hasResult = result ? !(isUncalculated && result === '0') : isEmptyText;
    return hasResult
      ? cell
      : `<c r="${attribute(attributes, 'r')}" t="str"><v>${NO_RESULT}</v></c>`;
  });
}

/** Drops cells that are only formatted, and keeps errors such as #REF!, which would read as empty. */
function simplify(xml: string): string {
  return xml
    .replace(/<(?:\w+:)?c\s[^<>]*(?:\/>|><\/(?:\w+:)?c>)/g, '')
    .replace(/<(?:\w+:)?row\s[^<>]*(?:\/>|>\s*<\/(?:\w+:)?row>)/g, '')
    .replace(/(<(?:\w+:)?c\s[^<>]*?\bt=)["']e["']/g, '$1"str"');
}

/** The reader fills every gap, so a sheet costs as much as the rectangle around its cells. */
function area(xml: string): Result<number, SheetProblem> {
  let rows = xml.match(/<(?:\w+:)?row\b/g)?.length ?? 0;
  let columns = 0;
  for (const tag of tags(xml, 'row|c')) {
    const { row, column } = position(attribute(tag, 'r'));
    rows = Math.max(rows, row + 1);
    columns = Math.max(columns, column + 1);
  }
  if (!(rows <= SHEET_LIMITS.rows)) return fail({ code: 'rows' });
  return columns > SHEET_LIMITS.columns ? fail({ code: 'columns' }) : succeed(rows * columns);
}

function sizeProblem(sheetXmls: readonly string[]): SheetProblem | undefined {
  let cells = 0;
  for (const xml of sheetXmls) {
    const size = area(xml);
    if (!size.ok) return size.error;
    cells += size.value;
  }
  return cells > SHEET_LIMITS.cells ? { code: 'cells' } : undefined;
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
  const sheetTags = tags(parts.get(WORKBOOK), 'sheet');
  if (sheetTags.length === 0) return fail({ code: 'damaged' });
  if (sheetTags.length > SHEET_LIMITS.sheets) return fail({ code: 'sheets' });
  if ([...parts.values()].some((xml) => MALFORMED.test(xml))) return fail({ code: 'damaged' });
  const isUncalculated = /\sfullCalcOnLoad=["'](?:1|true)/.test(parts.get(WORKBOOK) ?? '');
  for (const [path, xml] of parts)
    if (xml.includes('sheetData'))
      parts.set(path, simplify(markMissingResults(xml, isUncalculated)));
  const problem = sizeProblem([...parts.values()].filter((xml) => xml.includes('sheetData')));
  if (problem) return fail(problem);
  const files = Object.fromEntries([...parts].map(([path, xml]) => [path, strToU8(xml)]));
  const sheets = await readXlsxFile(new Blob([zipSync(files, { level: 0 })]));
  return succeed(
    sheets.map(({ sheet, data }, index) => {
      const xml = sheetXml(parts, sheetTags[index] ?? '');
      // A tab that holds only a chart has no part among the worksheets, and no data.
      const rows = xml ? data.map((row) => row.map(cellText)) : [];
      fillMerged(rows, xml);
      return { name: sheet, rows };
    }),
  );
}

export async function readXlsx(bytes: Uint8Array): Promise<Result<Sheet[], SheetProblem>> {
  return readWorkbook(bytes).catch(() => fail({ code: 'damaged' }));
}
