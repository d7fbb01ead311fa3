import { download, fileName } from '../platform/files.ts';
import { exportTable, exportWorkbook } from '../sheets/tables/export-sheets.ts';
import type { Table } from '../sheets/tables/table.ts';
import { writeCsv } from '../sheets/write-csv.ts';
import { language } from '../ui/localize.ts';
import { packsOf, type Draft } from './pack.record.ts';

type Named = Pick<Draft, 'game' | 'name' | 'tables'>;

export async function downloadWorkbook({ game, name, tables }: Named): Promise<void> {
  const { writeXlsx } = await import('../sheets/write-xlsx.ts');
  const sheets = exportWorkbook(packsOf({ game }).format, tables, language());
  download(fileName(name, 'xlsx'), await writeXlsx(sheets));
}

/** The file's name ends with the table's, which tells like tables apart on import. */
export function downloadTable({ name, tables }: Named, table: Table): void {
  const sheet = exportTable(tables, table, language());
  download(fileName(`${name.slice(0, 60)} ${sheet.name}`, 'csv'), writeCsv(sheet.rows, language()));
}
