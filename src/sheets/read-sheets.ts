import { fail, succeed, type Result } from '../common/result.ts';
import { decodeText } from './decode.ts';
import { readCsv, type RateRows } from './read-csv.ts';
import { SHEET_LIMITS, type Sheet, type SheetProblem } from './sheet.ts';

const ZIP = [0x50, 0x4b, 0x03, 0x04];
/** Old .xls files, and workbooks with a password. */
const COMPOUND_FILE = [0xd0, 0xcf, 0x11, 0xe0];
/** Some programs save a web page or XML, and name it .xls. */
const DOCUMENT = /^\s*(?:%PDF|<(?:\?xml|!doctype|html|table))/i;

/** A file's sheets. Its content says what it is, since names often mislead. */
export async function readSheets(
  name: string,
  bytes: Uint8Array,
  rate: RateRows,
): Promise<Result<Sheet[], SheetProblem>> {
  const startsWith = (signature: number[]): boolean =>
    signature.every((byte, index) => bytes[index] === byte);
  if (bytes.length > SHEET_LIMITS.fileBytes) return fail({ code: 'fileBytes' });
  if (startsWith(COMPOUND_FILE)) return fail({ code: 'oldExcel' });
  if (startsWith(ZIP)) return (await import('./read-xlsx.ts')).readXlsx(bytes);
  const text = await decodeText(bytes);
  if (text === undefined) return fail({ code: bytes.includes(0) ? 'notATable' : 'encoding' });
  if (text.includes('\0') || DOCUMENT.test(text)) return fail({ code: 'notATable' });
  const rows = readCsv(text, rate);
  return rows.ok ? succeed([{ name, rows: rows.value }]) : rows;
}
