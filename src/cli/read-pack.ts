import { readdir, readFile, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { importFiles, type InputFile } from '../editor/import-files.ts';
import { at } from '../common/lists.ts';
import { gamesWith, loadPart } from '../engine/games.ts';
import type { AnyGame } from '../lesson/contract.ts';
import { FIRST_GAME } from '../lesson/lesson.ts';
import { InputError } from '../platform/terminal.ts';
import { SHEET_LIMITS } from '../sheets/sheet.ts';
import { checkTables, type Checked } from '../sheets/tables/format.ts';
import { describeProblem, error, warning } from '../sheets/tables/problems.ts';

export interface CheckedPack extends Checked<AnyGame['content']> {
  game: string;
}

// An open spreadsheet leaves a lock file, whose name starts with a dot or a tilde.
const TABLE_FILE = /^[^.~].*\.(?:csv|tsv|txt|xlsx)$/i;
const OTHER_SPREADSHEET = /^[^.~].*\.(?:xls[bm]?|f?ods|numbers)$/i;

async function openFile(path: string): Promise<InputFile> {
  const stats = await stat(path).catch(() => undefined);
  return {
    name: basename(path),
    size: stats?.size ?? 0,
    async arrayBuffer() {
      if (!stats?.isFile()) throw new Error('Not a file');
      return new Uint8Array(await readFile(path)).buffer;
    },
  };
}

/** With no id, the game's default pack. */
async function checkShipped(game: string, id?: string): Promise<CheckedPack> {
  const { format, ids, load } = await loadPart(game, 'packs');
  return { ...checkTables(format, load(id ?? at(ids, 0)).tables), game };
}

/**
 * Checks a folder, a file or a shipped pack's id. Files are laid over their game's default pack.
 * @param game - if not given, the one that the files fit best
 */
export async function checkPath(path?: string, game?: string): Promise<CheckedPack> {
  if (path === undefined) return checkShipped(game ?? FIRST_GAME);
  const stats = await stat(path).catch(() => undefined);
  for (const owner of stats ? [] : game ? [game] : gamesWith('packs')) {
    if ((await loadPart(owner, 'packs')).ids.includes(path)) return checkShipped(owner, path);
  }
  const names = stats?.isDirectory() ? await readdir(path).catch(() => []) : undefined;
  const paths = names
    ?.filter((name) => TABLE_FILE.test(name))
    .sort()
    .map((name) => join(path, name)) ?? [path];
  const leftOut = (names ?? [])
    .filter((name) => OTHER_SPREADSHEET.test(name))
    .map((name) => warning({}, (say) => say.inFile(name, say.otherSpreadsheet)));
  if (paths.length === 0 || paths.length > SHEET_LIMITS.sheets) {
    const problem = error({}, (say) => say.inFile(path, say.fileCount(SHEET_LIMITS.sheets)));
    const standard = await checkShipped(game ?? FIRST_GAME);
    return { ...standard, pack: undefined, problems: [problem, ...leftOut] };
  }
  const checked = await importFiles(await Promise.all(paths.map(openFile)), { game });
  return { ...checked, problems: [...checked.problems, ...leftOut] };
}

/** With no path, the game's default pack. */
export async function readPack(game: string, path?: string): Promise<AnyGame['content']> {
  if (path === undefined) {
    const { ids, load } = await loadPart(game, 'packs');
    return load(at(ids, 0)).pack;
  }
  const { pack, problems } = await checkPath(path, game);
  if (pack) return pack;
  throw new InputError(
    problems.map((problem) => `${problem.severity}: ${describeProblem(problem, 'en')}`).join('\n'),
  );
}
