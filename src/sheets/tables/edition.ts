import { range } from '../../common/lists.ts';
import { unwrap } from '../../common/result.ts';
import { readCsv } from '../read-csv.ts';
import type { Grid } from '../sheet.ts';
import { tablesOf, type About, type Edition, type PackFormat } from './format.ts';
import { findHeader } from './headers.ts';
import { importSheets } from './import-sheets.ts';
import { describeProblem, isError } from './problems.ts';
import type { Tables } from './table.ts';

/** CSV texts by paths such as `./standard/about.csv`. */
export type Files = Readonly<Record<string, string>>;

/** Reads each pack when it is first asked for. */
export function readEdition<Pack extends About>(
  format: PackFormat<Pack>,
  contents: Files,
  defaultId: string,
): Edition<Pack> {
  const files = Object.entries(contents).map(([path, content]) => {
    const [folder = '', name = ''] = path.split('/').slice(-2);
    return { folder, name, content };
  });
  const ids = files
    .filter(({ name }) => name === 'about.csv')
    .map(({ folder }) => folder)
    .sort((a, b) => Number(b === defaultId) - Number(a === defaultId));
  const rate = (rows: Grid): number => findHeader(rows, tablesOf(format)).score;
  const loaded = new Map<string, { pack: Pack; tables: Tables }>();

  function load(id: string): { pack: Pack; tables: Tables } {
    const known = loaded.get(id);
    if (known) return known;
    const sheets = files
      .filter(({ folder }) => folder === id)
      .map(({ name, content }) => ({ name, rows: unwrap(readCsv(content, rate)) }));
    const { pack, tables, problems } = importSheets(sheets, { format, ids, load }, {});
    if (!pack) {
      const errors = problems.filter(isError).map((problem) => describeProblem(problem, 'en'));
      throw new Error(`The shipped pack "${id}" cannot be read:\n${errors.join('\n')}`);
    }
    loaded.set(id, { pack, tables });
    return { pack, tables };
  }
  return { format, ids, load };
}

/**
 * The files of each retired revision, oldest first. `retired/N/` keeps a file as it was in revision
 * N only if revision N + 1 changed it, and an empty one if N did not have it.
 */
export function retiredFiles(present: Files, retired: Files): Files[] {
  const kept = Object.entries(retired).map(([path, content]) => {
    const [, number, name] = /retired\/(\d+)\/(.+)/.exec(path) ?? [];
    return { revision: Number(number), path: `./${name}`, content };
  });
  kept.sort((a, b) => b.revision - a.revision);
  return range(kept[0]?.revision ?? 0).map((index) => {
    const files = { ...present };
    for (const { revision, path, content } of kept) if (revision > index) files[path] = content;
    return Object.fromEntries(Object.entries(files).filter(([, content]) => content.trim()));
  });
}
