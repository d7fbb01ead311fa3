import { inLanguage, type BuiltInLanguage, type Language } from '../../../../common/language.ts';
import * as cell from './cells.ts';
import { KIND_SYNONYMS } from '../effect-list.ts';
import { HOUSE_COUNT } from '../houses.ts';
import type { RuleNumbers } from '../pack.ts';
import { DEBRIEF_STAGES, PICTURES, SOURCES } from '../vocabulary.ts';
import { KINDS } from '../../../../common/kinds.ts';
import * as labels from '../word-messages.ts';

export const MAX_YEARS = 6;
const MAX_ROUNDS_PER_YEAR = 4;
const MAX_ROUNDS = MAX_YEARS * MAX_ROUNDS_PER_YEAR;
export const MAX_ROWS = 200;
export const MAX_SET_SIZE = 16;
export const MAX_NAME_LENGTH = 100;

export const RULE_BOUNDS: Readonly<Record<keyof RuleNumbers, readonly [min: number, max: number]>> =
  {
    firstSubsidy: [0, 100],
    subsidy: [0, 100],
    years: [1, MAX_YEARS],
    shortYears: [1, MAX_YEARS],
    roundsPerYear: [1, MAX_ROUNDS_PER_YEAR],
    picks: [1, 4],
    builds: [1, 8],
    limit: [1, 9999],
    shortLimit: [1, 9999],
    allKindsBonus: [0, 100],
    beautyPoints: [0, 20],
    // There are four villages, so 5 means no election.
    electionVillages: [2, 5],
  };
export const RULE_NAMES = Object.keys(RULE_BOUNDS) as (keyof RuleNumbers)[];

const short = cell.text(MAX_NAME_LENGTH);
const long = cell.text(cell.MAX_CELL_LENGTH);
const name = { name_cs: short, name_en: short };
const story = { story_cs: long, story_en: long };
const kind = cell.choice(KINDS, labels.kindLabels, { synonyms: KIND_SYNONYMS });

/** Every table's columns, in the order in which they are written. */
export const COLUMNS = {
  floods: {
    year: cell.whole(1, MAX_YEARS),
    die: cell.whole(1, 6),
    ...name,
    river: cell.houses,
    stream: cell.houses,
    west_field: cell.houses,
    east_field: cell.houses,
    forest: cell.houses,
    assumed: cell.rowLetters,
    ...story,
  },
  measures: {
    id: cell.id,
    ...name,
    kind,
    sets: cell.numbers(1, MAX_ROUNDS, 2 * MAX_ROUNDS, true),
    price: cell.whole(0, 999, 0),
    capacity: cell.numbers(0, HOUSE_COUNT, MAX_ROUNDS),
    lifetime: cell.whole(1, MAX_ROUNDS, null),
    reach: cell.reach(labels.siteLabels),
    upkeep: cell.whole(0, 99, 0),
    neglect: cell.choice(['idle', 'half', 'ends'], labels.neglectLabels, { empty: 'idle' }),
    green: cell.whole(0, 99, 0),
    black: cell.whole(0, 99, 0),
    beautiful: cell.flag,
    effects: cell.effects('measure'),
    picture: cell.choice(PICTURES, labels.pictureLabels, { empty: 'floodPlan' }),
    site: cell.choice([...SOURCES, 'village'], labels.siteLabels, { empty: 'village' }),
    note_cs: long,
    note_en: long,
  },
  places: { id: cell.choice(SOURCES, labels.siteLabels), ...name },
  villages: {
    id: cell.id,
    ...name,
    title_cs: short,
    title_en: short,
    kind,
    effects: cell.effects('village'),
  },
  events: { id: cell.id, ...name, ...story, effects: cell.effects('event') },
  advantages: {
    id: cell.id,
    ...name,
    duration: cell.choice(['once', 'lasting'], labels.durationLabels, { empty: 'once' }),
    ...story,
    effects: cell.effects(),
  },
  hardTimes: { id: cell.id, ...name, ...story, effects: cell.effects('hardTime') },
  rules: { rule: cell.choice(RULE_NAMES, labels.ruleLabels), value: cell.whole(0, 9999) },
  questions: {
    id: cell.id,
    stage: cell.choice(DEBRIEF_STAGES, labels.stageLabels),
    essential: cell.flag,
    text_cs: long,
    text_en: long,
    hint_cs: long,
    hint_en: long,
  },
  about: { id: cell.id, ...name, description_cs: long, description_en: long, extends: short },
} as const;

export type TableName = keyof typeof COLUMNS;
export const TABLE_NAMES = Object.keys(COLUMNS) as TableName[];

/** Cell texts by column. They may be anything: a draft is kept even while it is wrong. */
export type Row = Readonly<Record<string, string>>;
export type Tables = Readonly<Record<TableName, readonly Row[]>>;

export function mapTables<Value>(make: (table: TableName) => Value): Record<TableName, Value> {
  return Object.fromEntries(TABLE_NAMES.map((table) => [table, make(table)])) as Record<
    TableName,
    Value
  >;
}

export function columnsOf(table: TableName): string[] {
  return Object.keys(COLUMNS[table]);
}

export function cellType(table: TableName, column: string): cell.CellType {
  const types: Readonly<Record<string, cell.CellType>> = COLUMNS[table];
  return types[column] ?? long;
}

/** The columns that tell a table's rows apart. */
export function keyColumns(table: TableName): string[] {
  if (table === 'floods') return ['year', 'die'];
  return table === 'rules' ? ['rule'] : ['id'];
}

export function keyOf(table: TableName, row: Row): string {
  if (table === 'about') return table;
  return keyColumns(table)
    .map((column) => row[column])
    .join('.');
}

/** The stem of the columns that name a row for people. */
export function nameStem(table: TableName): 'text' | 'name' {
  return table === 'questions' ? 'text' : 'name';
}

/** A row with every column, each in its one spelling. */
export function tidyRow(table: TableName, row: Row): Row {
  return Object.fromEntries(
    columnsOf(table).map((column) => [
      column,
      cell.respell(cellType(table, column), row[column] ?? ''),
    ]),
  );
}

export type ColumnStem = keyof typeof labels.columnLabels.en;

/** `name_cs` is the stem `name` in Czech. */
export function splitColumn(column: string): { stem: ColumnStem; language?: BuiltInLanguage } {
  const [, stem = column, language] = /^(.+)_(cs|en)$/.exec(column) ?? [];
  return { stem: stem as ColumnStem, language: language as BuiltInLanguage | undefined };
}

export function columnLabel(column: string, language: Language): string {
  const parts = splitColumn(column);
  const label = inLanguage(labels.columnLabels, language)[parts.stem];
  return parts.language
    ? `${label} (${inLanguage(labels.languageLabels, language)[parts.language]})`
    : label;
}
