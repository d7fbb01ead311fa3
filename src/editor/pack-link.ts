import * as v from 'valibot';
import { links } from '../common/links.ts';
import { partOf } from '../engine/games.ts';
import { stampOf } from '../lesson/codes/fingerprints.ts';
import { FIRST_GAME, gameIdOf } from '../lesson/lesson.ts';
import { parsePayload, printPayload } from '../platform/link-payload.ts';
import { changedColumns, counterpart } from '../sheets/tables/changes.ts';
import { mapTables, tablesOf } from '../sheets/tables/format.ts';
import { error, warning } from '../sheets/tables/problems.ts';
import type { Row, Table, Tables } from '../sheets/tables/table.ts';
import type { ImportedPack } from './import-files.ts';
import {
  checkDraft,
  gameSchema,
  isHosted,
  loadPacks,
  originOf,
  packsOf,
  tablesSchema,
  type Draft,
} from './pack.record.ts';

const LINK_VERSION = '1';

/** A whole pack is too long for a link, so it holds only what differs from a shipped one. */
const linkSchema = v.object({
  ...gameSchema.entries,
  origin: v.string(),
  /** Tells which revision of that pack the link was made from. It leaves out the quiz. */
  stamp: v.number(),
  /** Each changed table's rows: their keys, and the cells that differ. */
  tables: v.unknown(),
});

async function tablesStamped(
  game: string,
  origin: string,
  stamp: number,
): Promise<Tables | undefined> {
  const packs = partOf(game, 'packs');
  const revisions = (await packs.loadRevisions?.()) ?? [packs];
  return revisions
    .findLast((each) => each.ids.includes(origin) && stampOf(each.load(origin).tables) === stamp)
    ?.load(origin).tables;
}

function difference(base: Tables, table: Table, row: Row): Row {
  const original = counterpart(base, table, row);
  if (!original) return row;
  const columns = [...table.keys, ...changedColumns(table, original, row)];
  return Object.fromEntries(columns.map((column) => [column, row[column] ?? '']));
}

/** The part of the link from the `#` on. */
export function printPackLink(draft: Pick<Draft, 'game' | 'origin' | 'tables'>): string {
  const packs = packsOf(draft);
  const origin = originOf(draft);
  const base = packs.load(origin).tables;
  const changed = tablesOf(packs.format)
    .filter(
      (table) => JSON.stringify(table.rowsIn(base)) !== JSON.stringify(table.rowsIn(draft.tables)),
    )
    .map((table) => [
      table.name,
      table.rowsIn(draft.tables).map((row) => difference(base, table, row)),
    ]);
  const link = {
    game: draft.game,
    origin,
    stamp: stampOf(partOf(gameIdOf(draft), 'packs').load(origin).tables),
    tables: Object.fromEntries(changed),
  };
  return links.packLink(LINK_VERSION, printPayload(link));
}

async function refusal(cause: 'badLink' | 'newerLink'): Promise<ImportedPack> {
  const packs = await loadPacks(FIRST_GAME);
  const { pack, tables } = packs.load(originOf({}));
  return { game: FIRST_GAME, tables, preview: pack, problems: [error({}, (say) => say[cause])] };
}

export async function readPackLink(version: string, payload: string): Promise<ImportedPack> {
  if (Number(version) > Number(LINK_VERSION)) return refusal('newerLink');
  const json = parsePayload(payload);
  const link = json.ok && json.value;
  if (version !== LINK_VERSION || !v.is(linkSchema, link)) return refusal('badLink');
  const { origin, stamp } = link;
  const game = gameIdOf(link);
  const packs = isHosted(link) ? await loadPacks(game) : undefined;
  if (!packs?.ids.includes(origin)) return refusal('newerLink');
  const changed = v.safeParse(v.partial(tablesSchema(packs.format)), link.tables);
  if (!changed.success) return refusal('badLink');
  const stamped = await tablesStamped(game, origin, stamp);
  const base = { ...packs.load(origin).tables, ...stamped };
  const tables = mapTables(
    packs.format,
    (table) =>
      changed.output[table.name]?.map((row) =>
        table.tidy({ ...counterpart(base, table, row), ...row }),
      ) ?? table.rowsIn(base),
  );
  const checked = checkDraft({ game, tables });
  const notes = stamped ? [] : [warning({}, (say) => say.olderBase)];
  return { ...checked, game, tables, origin, problems: [...notes, ...checked.problems] };
}
