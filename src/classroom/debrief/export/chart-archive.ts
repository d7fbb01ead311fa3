import { zipSync } from 'fflate';
import { chartPng } from '../../../ui/charts/chart-picture.ts';
import { fileName } from '../../../platform/files.ts';
import { tableName } from '../../../lesson/lesson.ts';
import { localize } from '../../../ui/localize.ts';
import type { Subject } from '../contract.ts';
import { debriefOf, onlyTable, tablesWithResults } from '../subject.ts';

/** A ZIP of every chart as a PNG: the subject's own, and for a class each table's too. */
export async function chartArchive(subject: Subject): Promise<Blob> {
  const { lesson } = subject;
  const game = debriefOf(lesson);
  const tables = onlyTable(subject) ? [] : tablesWithResults(subject);
  const charts = [
    ...game.charts(subject).map((spec) => ({ spec, prefix: '' })),
    ...tables.flatMap((table) => {
      const prefix = localize(tableName(lesson, table));
      return game.charts({ lesson, tables: [table] }).map((spec) => ({ spec, prefix }));
    }),
  ];
  const files: Record<string, Uint8Array> = {};
  for (const [index, { spec, prefix }] of charts.entries()) {
    const number = String(index + 1).padStart(String(charts.length).length, '0');
    const png = await chartPng(spec);
    files[fileName(`${number} ${prefix} ${spec.title}`, 'png')] = new Uint8Array(
      await png.arrayBuffer(),
    );
  }
  // PNG is compressed already.
  return new Blob([zipSync(files, { level: 0 })], { type: 'application/zip' });
}
