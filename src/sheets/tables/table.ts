import {
  inBothLanguages,
  inLanguage,
  LANGUAGES,
  type BuiltInLanguage,
  type Language,
  type Localized,
  type Text,
} from '../../common/language.ts';
import { tidy } from '../../common/text.ts';
import { id, long, parseCell, respell, short, type CellType } from './cells.ts';
import { commonHints, commonLabels, languageLabels, sheetNames } from './messages.ts';
import { error, type Problem } from './problems.ts';
import type { Labels } from './words.ts';

export const MAX_ROWS = 200;

/** Cell texts by column. They may be anything: a draft is kept even while it is wrong. */
export type Row = Readonly<Record<string, string>>;
/** Rows by their table's name. */
export type Tables = Readonly<Record<string, readonly Row[]>>;

/** How a game describes one of its tables. */
export interface TableSpec {
  /** In the order in which they are written. A text in two languages is `x_cs` and `x_en`. */
  columns: Readonly<Record<string, CellType>>;
  /** The columns that tell the rows apart, if not `id`. */
  keys?: readonly string[];
  /** The stem of the text that names a row, if not `name`. */
  nameStem?: string;
  /** For a table that a teacher may add rows to: a new one's name, and the cells that it needs. */
  newRow?: { name: Text; cells?: Row };
  /** A file cannot remove these rows, and their keys cannot be edited. */
  hasFixedRows?: boolean;
  /** Whether the rows keep a file's order, rather than the pack's. */
  isOrdered?: boolean;
  /** Added since the first release: older packs get the shipped rows, and older tables win a tie. */
  isLate?: boolean;
  /** For numbered rows in groups, such as a year's floods: the key that a file may give only once. */
  group?: string;
}

/** What a game calls its tables, and its columns by their stems. Files may use any of these. */
export interface TableWords {
  tables: Labels<string>;
  columns: Labels<string>;
  /** What goes in each column, for forms and the workbook's guide. */
  hints?: Labels<string>;
  /** Further headers that are understood. */
  synonyms?: Localized<Readonly<Record<string, readonly string[]>>>;
}

export interface ReadRow<Values> {
  /** The cells that could be read. */
  cells: Partial<Values>;
  /** All of them, when the row has no problem. */
  values?: Values;
  /** Placed by column only. */
  problems: Problem[];
}

/** `name_cs` is the stem `name` in Czech. */
export function splitColumn(column: string): { stem: string; language?: BuiltInLanguage } {
  const [, stem = column, language] = /^(.+)_(cs|en)$/.exec(column) ?? [];
  return { stem, language: LANGUAGES.find((each) => each === language) };
}

/** One language is enough: the other falls back to it. */
export function either(cs = '', en = ''): Text {
  return { cs: cs || en, en: en || cs };
}

function lookUp(key: string, language: Language, ...lists: (Labels<string> | undefined)[]): string {
  return lists.map((labels) => labels && inLanguage(labels, language)[key]).find(Boolean) ?? '';
}

/** One table of a game's packs: what its rows mean. The rows themselves are in `Tables`. */
export class Table<Values = Record<string, unknown>> {
  readonly name: string;
  readonly spec: TableSpec;
  readonly words: TableWords;
  readonly label: Text;
  readonly columns: readonly string[];
  readonly keys: readonly string[];
  readonly nameStem: string;
  /** Whether its rows go by ids, which a teacher may leave out. */
  readonly hasIds: boolean;
  /** The table of one row that every pack has. */
  readonly isAbout: boolean;
  // An edit replaces one row, so the others need not be read again.
  private readonly readRows = new WeakMap<Row, ReadRow<Values>>();

  constructor(name: string, spec: TableSpec, words: TableWords) {
    this.name = name;
    this.spec = spec;
    this.words = words;
    this.label = inBothLanguages((language) => lookUp(name, language, words.tables, sheetNames));
    this.columns = Object.keys(spec.columns);
    this.keys = spec.keys ?? ['id'];
    this.nameStem = spec.nameStem ?? 'name';
    this.hasIds = spec.columns.id === id;
    this.isAbout = name === 'about';
  }

  typeOf(column: string): CellType {
    return this.spec.columns[column] ?? long;
  }

  /** A column's label without its language. */
  stemLabel(column: string, language: Language): string {
    return lookUp(splitColumn(column).stem, language, this.words.columns, commonLabels);
  }

  columnLabel(column: string, language: Language): string {
    const own = splitColumn(column).language;
    const label = this.stemLabel(column, language);
    return own ? `${label} (${inLanguage(languageLabels, language)[own]})` : label;
  }

  hint(column: string, language: Language): string {
    return lookUp(splitColumn(column).stem, language, this.words.hints, commonHints);
  }

  rowsIn(tables: Tables): readonly Row[] {
    return tables[this.name] ?? [];
  }

  /** What the rows without errors hold. */
  valuesIn(tables: Tables): Values[] {
    const rows = this.rowsIn(tables).slice(0, MAX_ROWS);
    return rows.flatMap((row) => this.read(row).values ?? []);
  }

  keyOf(row: Row): string {
    return this.isAbout ? this.name : this.keys.map((column) => row[column]).join('.');
  }

  namesOf(row: Row): string[] {
    return LANGUAGES.map((language) => row[`${this.nameStem}_${language}`] ?? '').filter(Boolean);
  }

  /** What people call a row. */
  titleOf(row: Row, language: Language): string {
    const [cs, en] = [`${this.nameStem}_cs`, `${this.nameStem}_en`];
    if (!this.columns.includes(cs))
      return this.keys.map((key) => respell(this.typeOf(key), row[key] ?? '', language)).join('.');
    const name = tidy(inLanguage(either(row[cs], row[en]), language));
    return this.spec.group ? `${this.keyOf(row)} ${name}` : name;
  }

  /** A row with every column, apart from the optional ones that are empty. */
  rowOf(cellIn: (column: string) => string): Row {
    return Object.fromEntries(
      this.columns
        .map((column) => [column, cellIn(column)] as const)
        .filter(([column, cell]) => cell !== '' || !this.typeOf(column).isOptional),
    );
  }

  /** The row with each cell in its one spelling. */
  tidy(row: Row): Row {
    return this.rowOf((column) => respell(this.typeOf(column), row[column] ?? ''));
  }

  read(row: Row): ReadRow<Values> {
    const read = this.readRows.get(row) ?? this.readCells(row);
    this.readRows.set(row, read);
    return read;
  }

  private readCells(row: Row): ReadRow<Values> {
    const cells: Record<string, unknown> = {};
    const problems: Problem[] = [];
    for (const [column, type] of Object.entries(this.spec.columns)) {
      const typed = row[column] ?? '';
      const alone = parseCell(type, typed);
      const parsed = alone.ok && type.inRow ? parseCell(type.inRow(row), typed) : alone;
      if (parsed.ok) cells[column] = parsed.value;
      else problems.push({ severity: 'error', column, message: parsed.error });
    }
    if (LANGUAGES.every((language) => cells[`${this.nameStem}_${language}`] === ''))
      problems.push(error({ column: `${this.nameStem}_cs` }, (say) => say.nameless));
    const values = cells as Values;
    return { cells: values, values: problems.length === 0 ? values : undefined, problems };
  }
}

export const NAME_COLUMNS = { name_cs: short, name_en: short };

const ABOUT = {
  columns: { id, ...NAME_COLUMNS, description_cs: long, description_en: long, extends: short },
  hasFixedRows: true,
};

type TableOf<Spec extends TableSpec> = Table<{
  [Column in keyof Spec['columns']]: Spec['columns'][Column] extends CellType<infer Value>
    ? Value
    : never;
}>;

export type ValuesOf<Of> = Of extends Table<infer Values> ? Values : never;
export type AboutTable = TableOf<typeof ABOUT>;

/** A game's tables by name, followed by `about`. */
export function defineTables<Specs extends Record<string, TableSpec>>(
  words: TableWords,
  specs: Specs,
): { [Name in keyof Specs]: TableOf<Specs[Name]> } & { about: AboutTable } {
  const entries = Object.entries<TableSpec>({ ...specs, about: ABOUT });
  return Object.fromEntries(
    entries.map(([name, spec]) => [name, new Table(name, spec, words)]),
  ) as ReturnType<typeof defineTables<Specs>>;
}
