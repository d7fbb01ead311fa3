import * as v from 'valibot';
import { SHEET_LIMITS } from '../sheets/sheet.ts';
import { parsePayload, printPayload } from '../platform/link-payload.ts';
import { stampOf } from '../lesson/codes/fingerprints.ts';
import { REVISIONS } from '../games/inundo/formats/pack-revisions.ts';
import { changedColumns, counterpart } from '../games/inundo/pack/tables/changes.ts';
import { checkTables } from '../games/inundo/pack/tables/check-tables.ts';
import type { Imported } from '../games/inundo/pack/tables/import-sheets.ts';
import { error, warning } from '../games/inundo/pack/problems.ts';
import {
  SHIPPED_PACK_IDS,
  shippedTables,
  STANDARD_PACK_ID,
  type Edition,
} from '../games/inundo/pack/shipped-packs.ts';
import {
  keyColumns,
  mapTables,
  TABLE_NAMES,
  tidyRow,
  type Row,
  type TableName,
  type Tables,
} from '../games/inundo/pack/tables/tables.ts';
import { rowSchema, type Draft } from './pack.record.ts';

const LINK_VERSION = '1';

/** A whole pack is too long for a link, so it holds only what differs from a shipped one. */
const linkSchema = v.object({
  origin: v.picklist(SHIPPED_PACK_IDS),
  /** Tells which revision of that pack the link was made from. */
  stamp: v.number(),
  /** Each changed table's rows: their keys, and the cells that differ. */
  tables: v.partial(
    v.object(
      v.entriesFromList(TABLE_NAMES, v.pipe(v.array(rowSchema), v.maxLength(SHEET_LIMITS.rows))),
    ),
  ),
});

export function originOf({ origin }: { origin?: string }): string {
  return origin && SHIPPED_PACK_IDS.includes(origin) ? origin : STANDARD_PACK_ID;
}

function tablesStamped(origin: string, stamp: number): Tables | undefined {
  const isStamped = ({ ids, load }: Edition): boolean =>
    ids.includes(origin) && stampOf(load(origin).tables) === stamp;
  return REVISIONS.findLast(isStamped)?.load(origin).tables;
}

function difference(base: Tables, table: TableName, row: Row): Row {
  const original = counterpart(base, table, row);
  if (!original) return row;
  const columns = [...keyColumns(table), ...changedColumns(table, original, row)];
  return Object.fromEntries(columns.map((column) => [column, row[column] ?? '']));
}

/** The part of the link from the `#` on. */
export function printPackLink(draft: Pick<Draft, 'origin' | 'tables'>): string {
  const origin = originOf(draft);
  const base = shippedTables(origin);
  const tables = TABLE_NAMES.filter(
    (table) => JSON.stringify(base[table]) !== JSON.stringify(draft.tables[table]),
  ).map((table) => [table, draft.tables[table].map((row) => difference(base, table, row))]);
  const payload = printPayload({
    origin,
    stamp: stampOf(base),
    tables: Object.fromEntries(tables),
  });
  return `#/pack-link/${LINK_VERSION}/${payload}`;
}

export function readPackLink(version: string, payload: string): Imported {
  const json = parsePayload(payload);
  const link = v.safeParse(linkSchema, json.ok && json.value);
  if (version !== LINK_VERSION || !link.success) {
    const isNewer =
      Number(version) > Number(LINK_VERSION) ||
      (json.ok &&
        v.is(v.object({ origin: v.pipe(v.string(), v.notValues(SHIPPED_PACK_IDS)) }), json.value));
    const tables = shippedTables(STANDARD_PACK_ID);
    return {
      tables,
      preview: checkTables(tables).preview,
      problems: [error({}, (say) => (isNewer ? say.newerLink : say.badLink))],
    };
  }
  const { origin, stamp } = link.output;
  const stamped = tablesStamped(origin, stamp);
  const base = stamped ?? shippedTables(origin);
  const tables = mapTables(
    (table) =>
      link.output.tables[table]?.map((row) =>
        tidyRow(table, { ...counterpart(base, table, row), ...row }),
      ) ?? base[table],
  );
  const checked = checkTables(tables);
  const notes = stamped ? [] : [warning({}, (say) => say.olderBase)];
  return { ...checked, tables, origin, problems: [...notes, ...checked.problems] };
}
