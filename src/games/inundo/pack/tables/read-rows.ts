import type { Text } from '../../../../common/language.ts';
import { parseCell, type CellType } from './cells.ts';
import { parseEffects } from '../effect-list.ts';
import type { Holder } from '../effects.ts';
import type { AdvantageCard, Flood, Measure, Question, StoryCard, Village } from '../pack.ts';
import { error, type Place, type Problem } from '../problems.ts';
import { cellType, columnsOf, nameStem, type COLUMNS, type Row, type TableName } from './tables.ts';

type ValueOf<Type> = Type extends CellType<infer Value> ? Value : never;
export type Values<Table extends TableName> = {
  [Column in keyof (typeof COLUMNS)[Table]]: ValueOf<(typeof COLUMNS)[Table][Column]>;
};

export interface ReadRow<Table extends TableName> {
  /** The cells that could be read. */
  cells: Partial<Values<Table>>;
  /** All of them, when the row has no problem. */
  values?: Values<Table>;
  /** Placed by column only. */
  problems: Problem[];
}

// An edit replaces one row, so the others need not be read again.
const readRows = new WeakMap<Row, unknown>();

export function holderOf(table: TableName, row: Row): Holder {
  if (table === 'advantages')
    return row.duration === 'lasting' ? 'lastingAdvantage' : 'onceAdvantage';
  const holders: Partial<Record<TableName, Holder>> = {
    villages: 'village',
    events: 'event',
    hardTimes: 'hardTime',
  };
  return holders[table] ?? 'measure';
}

function readCells<Table extends TableName>(table: Table, row: Row): ReadRow<Table> {
  const cells: Record<string, unknown> = {};
  const problems: Problem[] = [];
  for (const column of columnsOf(table)) {
    const typed = row[column] ?? '';
    const parsed = parseCell(cellType(table, column), typed);
    const held =
      parsed.ok && column === 'effects' ? parseEffects(typed, holderOf(table, row)) : parsed;
    if (held.ok) cells[column] = held.value;
    else problems.push({ severity: 'error', column, message: held.error });
  }
  const stem = nameStem(table);
  const place: Place = { column: `${stem}_cs` };
  if (cells[`${stem}_cs`] === '' && cells[`${stem}_en`] === '')
    problems.push(error(place, (say) => say.nameless));
  const values = cells as Values<Table>;
  return { cells: values, values: problems.length === 0 ? values : undefined, problems };
}

export function readRow<Table extends TableName>(table: Table, row: Row): ReadRow<Table> {
  const read = (readRows.get(row) as ReadRow<Table> | undefined) ?? readCells(table, row);
  readRows.set(row, read);
  return read;
}

/** One language is enough: the other falls back to it. */
export function either(cs = '', en = ''): Text {
  return { cs: cs || en, en: en || cs };
}

export function toFlood(row: Values<'floods'>): Flood {
  const { year, die, river, stream, forest, assumed } = row;
  return {
    year,
    die,
    name: either(row.name_cs, row.name_en),
    story: either(row.story_cs, row.story_en),
    houses: { river, stream, westField: row.west_field, eastField: row.east_field, forest },
    assumed,
  };
}

export function toMeasure(row: Values<'measures'>): Measure {
  const { name_cs, name_en, note_cs, note_en, capacity, ...rest } = row;
  return {
    name: either(name_cs, name_en),
    // Spread first, it gives nearly every measure its own hidden class, which slows whole games.
    ...rest,
    capacity: capacity.some((houses) => houses > 0) ? capacity : [],
    note: either(note_cs, note_en),
  };
}

export function toVillage(row: Values<'villages'>): Village {
  const name = either(row.name_cs, row.name_en);
  const title = row.title_cs || row.title_en ? either(row.title_cs, row.title_en) : name;
  return { id: row.id, name, title, kind: row.kind, effects: row.effects };
}

export function toStoryCard(row: Values<'events'>): StoryCard {
  return {
    id: row.id,
    name: either(row.name_cs, row.name_en),
    story: either(row.story_cs, row.story_en),
    effects: row.effects,
  };
}

export function toAdvantage(row: Values<'advantages'>): AdvantageCard {
  return { ...toStoryCard(row), duration: row.duration };
}

export function toQuestion(row: Values<'questions'>): Question {
  const { id, stage, essential } = row;
  return {
    id,
    stage,
    essential,
    text: either(row.text_cs, row.text_en),
    hint: either(row.hint_cs, row.hint_en),
  };
}
