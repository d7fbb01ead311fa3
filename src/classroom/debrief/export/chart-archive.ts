import { zipSync } from 'fflate';
import { chartPng } from '../../../ui/charts/chart-picture.ts';
import { fileName } from '../../../platform/files.ts';
import { allChartsOf } from '../../../games/inundo/screens/debrief/charts/scope-charts.ts';
import { onlyGame, type Scope } from '../../../games/inundo/screens/debrief/scope.ts';

/** A ZIP of every chart as a PNG: the scope's own, and for a class each table's too. */
export async function chartArchive(scope: Scope): Promise<Blob> {
  const tables = onlyGame(scope) ? [] : scope.games;
  const charts = [
    ...allChartsOf(scope).map((spec) => ({ spec, prefix: '' })),
    ...tables.flatMap((game) =>
      allChartsOf({ ...scope, games: [game] }).map((spec) => ({ spec, prefix: game.name })),
    ),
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
