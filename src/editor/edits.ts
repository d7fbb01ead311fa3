import { builtInFor, inLanguage, type Language } from '../common/language.ts';
import { withRows } from '../sheets/tables/changes.ts';
import { freeId } from '../sheets/tables/lay-over.ts';
import type { Row, Table, Tables } from '../sheets/tables/table.ts';
import { editorMessages } from './messages.ts';

/** A row that is right but for its name. */
export function blankRow(table: Table): Row {
  return table.tidy({ id: 'card', ...table.spec.newRow?.cells });
}

export function withFreeId(rows: readonly Row[], model: Row, name: string): Row {
  return { ...model, id: freeId(name, new Set(rows.map(({ id }) => id))) };
}

/** Adds a new row, or a copy of the model, at the end. It is named in one language only. */
export function addRow(tables: Tables, table: Table, language: Language, model?: Row): Tables {
  const { nameStem, spec, label } = table;
  const rows = table.rowsIn(tables);
  const name = model
    ? inLanguage(editorMessages, language).copyOf(table.titleOf(model, language))
    : inLanguage(spec.newRow?.name ?? label, language);
  const cells = {
    ...(model ?? blankRow(table)),
    [`${nameStem}_cs`]: '',
    [`${nameStem}_en`]: '',
    [`${nameStem}_${builtInFor(language)}`]: name,
  };
  return withRows(tables, table, [...rows, withFreeId(rows, cells, name)]);
}
