import { writeCsv } from '../sheets/write-csv.ts';
import { download, fileName } from '../platform/files.ts';
import { language } from '../ui/localize.ts';
import { exportTable, exportWorkbook } from '../games/inundo/pack/tables/export-sheets.ts';
import type { TableName, Tables } from '../games/inundo/pack/tables/tables.ts';

export async function downloadWorkbook(name: string, tables: Tables): Promise<void> {
  const { writeXlsx } = await import('../sheets/write-xlsx.ts');
  download(fileName(name, 'xlsx'), await writeXlsx(exportWorkbook(tables, language())));
}

/** The file's name ends with the table's, which tells events from hard times on import. */
export function downloadTable(name: string, tables: Tables, table: TableName): void {
  const sheet = exportTable(tables, table, language());
  download(fileName(`${name.slice(0, 60)} ${sheet.name}`, 'csv'), writeCsv(sheet.rows, language()));
}
