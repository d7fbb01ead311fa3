import { cleanName, fold, withoutAccents } from '../../common/text.ts';
import { MAX_STUDENTS } from '../../lesson/plan.ts';

const MAX_STUDENT_NAME = 60;
/** How many lines of title may stand above a register's first row. */
const MAX_TITLE_LINES = 3;

// Headings are matched without accents. Žák is also a surname, so it counts only on its own.
const NAME_HEADING = /\b(jmeno|jmena|prijmeni|(sur|first|last|fore)?names?)\b/i;
const PUPIL_HEADING = /^(zak|zakyne|student|pupil)$/;
const NUMBER_HEADING = /^(c|cislo|no|)$/;
const TITLE =
  /\b(seznam|trid(a|y|ni)|zaci|zaku|studenti|skolni|skupina|celkem|class|group|pupils|students|register|roster|total)\b/i;
const NUMBERING = /^(\d+(\s*[.)]|\s|$)|[-–•*])\s*/;
const CLASS_LABEL = /^\d\.? ?\p{L}\d?$/u;
/** Such as "Girls:" before a line of names with commas. */
const LABEL = /^([^\t\n,;:]+:)(?=.*,)/gm;
const UNQUOTED_COMMA = /,(?![^",]+"(?:,|$))/;
const ADDRESS = /[^\s<]+@[^\s>]+/g;

export interface ClassList {
  names: string[];
  /** Lines that were taken for a title or a header. */
  skipped: string[];
  /** The names past the limit. */
  surplus: string[];
}

/** Empty for a number, a date, an address or a class such as 2.B. */
function nameIn(cell: string): string {
  const text = cleanName(cell.replace(ADDRESS, '').replace(/["<>]/g, ''));
  if (CLASS_LABEL.test(text) || !/\p{L}/u.test(text)) return '';
  return text.replace(NUMBERING, '');
}

function namesIn(text: string): string[] {
  return text
    .split(/[\t,;]/)
    .map(nameIn)
    .filter(Boolean);
}

/** A comma parts columns only where nothing else does. */
function cellsOf(line: string, header = line): string[] {
  return line.split(/[\t;]/.test(header) ? /[\t;]/ : UNQUOTED_COMMA);
}

function headsNames(cell: string): boolean {
  return NAME_HEADING.test(withoutAccents(cell)) || PUPIL_HEADING.test(fold(cell));
}

function isHeader(line: string): boolean {
  return NAME_HEADING.test(withoutAccents(line));
}

function isTitle(line: string): boolean {
  return TITLE.test(withoutAccents(line)) || line.trim().endsWith(':');
}

function isNumbered(line: string): boolean {
  return NUMBERING.test(line.trim()) && namesIn(line).length > 0;
}

/** The row that names the columns, or -1. */
function findHeader(lines: readonly string[]): number {
  const top = lines.slice(0, MAX_TITLE_LINES + 1);
  const header = top.findLastIndex(isHeader);
  if (header >= 0) return header;
  const [first = ''] = lines;
  const isPupilHeading = cellsOf(first).every(
    (cell) => headsNames(cell) || NUMBER_HEADING.test(fold(cell)),
  );
  return isPupilHeading && cellsOf(first).some(headsNames) ? 0 : -1;
}

/** Whatever stands above the header, or above a numbered list, is a title. */
function firstRow(lines: readonly string[], header: number): number {
  if (header >= 0) return header + 1;
  const first = lines.findIndex(isNumbered);
  const isNumberedList = first <= MAX_TITLE_LINES && lines.slice(first).every(isNumbered);
  return isNumberedList && lines.length - first > 1 ? Math.max(0, first) : 0;
}

/** Whether commas part students, as against a surname from a given name. */
function runsOn(rows: readonly string[]): boolean {
  if (rows.length === 1) return /[,;]/.test(rows.join('')) || namesIn(rows.join('')).length > 2;
  const parted = rows.filter((row) => !row.includes('\t') && namesIn(row).length > 1);
  const isOpen = (row = ''): boolean => /[,;]\s*$/.test(row);
  const lists = parted.filter((row) => {
    const names = namesIn(row);
    if (isOpen(row) && !isOpen(rows.at(-1))) return true;
    return names.length > 2 || names.every((name) => name.includes(' '));
  });
  return lists.length > 0 && lists.length >= parted.length / 2;
}

/** Each student's part of the rows. */
function entriesOf(rows: readonly string[]): string[] {
  const parts = rows.flatMap((row) => row.split(';')).filter((part) => part.trim());
  const arePairs = parts.every((part) => part.includes(',') && namesIn(part).length === 2);
  if (arePairs && parts.length > rows.length) return parts;
  return runsOn(rows) ? rows.flatMap((row) => row.split(/[\t,;]/)) : [...rows];
}

/** Reads a register, a spreadsheet's columns, or names with commas between them. */
export function readClassList(pasted: string): ClassList {
  const lines = pasted
    .replace(LABEL, '$1\n')
    .split(/[\r\n]+/)
    .filter((line) => cleanName(line));
  const header = findHeader(lines);
  const headings = cellsOf(lines[header] ?? '');
  const hasColumns = headings.length > 1;
  const wanted = (row: string): string => {
    const cells = cellsOf(row, lines[header]);
    if (!hasColumns || cells.length === 1) return row;
    return cells.filter((_, column) => headsNames(headings[column] ?? '')).join('\t');
  };
  const start = firstRow(lines, header);
  const isRow = (line: string, index: number): boolean => {
    const text = wanted(line);
    return index >= start && !isHeader(text) && !isTitle(text) && namesIn(text).length > 0;
  };
  const rows = lines.filter(isRow).map(wanted);
  const names = (hasColumns ? rows : entriesOf(rows))
    .map((entry) => namesIn(entry).join(' ').slice(0, MAX_STUDENT_NAME))
    .filter(Boolean);
  return {
    names: names.slice(0, MAX_STUDENTS),
    skipped: lines.filter((line, index) => !isRow(line, index)).map(cleanName),
    surplus: names.slice(MAX_STUDENTS),
  };
}

/** One group's names, as the teacher types them at its village. */
export function readGroup(typed: string): string[] {
  return typed
    .split(/[\n,;]/)
    .map(cleanName)
    .filter(Boolean);
}
