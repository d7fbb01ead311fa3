import { readdir, readFile, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { importFiles, type InputFile } from '../../../editor/import-files.ts';
import { checkTables, type Checked } from '../../../sheets/tables/format.ts';
import type { Pack } from '../pack/pack.ts';
import { packFormat } from '../pack/tables/pack-format.ts';
import type { Inundo } from '../types.ts';
import { FIRST_GAME } from '../../../lesson/lesson.ts';
import { describeProblem, error, warning } from '../../../sheets/tables/problems.ts';
import { SHIPPED_PACK_IDS, shippedTables, STANDARD_PACK_ID } from '../pack/shipped-packs.ts';
import { SHEET_LIMITS } from '../../../sheets/sheet.ts';
import { InputError } from '../../../platform/terminal.ts';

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

/** Checks a folder, a file or a shipped pack's id. Files are laid over the standard pack. */
export async function checkPath(path?: string): Promise<Checked<Pack>> {
  const standard = shippedTables(STANDARD_PACK_ID);
  if (path === undefined) return checkTables(packFormat, standard);
  const stats = await stat(path).catch(() => undefined);
  if (!stats && SHIPPED_PACK_IDS.includes(path))
    return checkTables(packFormat, shippedTables(path));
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
    return { preview: checkTables(packFormat, standard).preview, problems: [problem, ...leftOut] };
  }
  const checked = await importFiles<Inundo>(await Promise.all(paths.map(openFile)), {
    game: FIRST_GAME,
  });
  return { ...checked, problems: [...checked.problems, ...leftOut] };
}

/** With no path, the standard pack. */
export async function readPack(path?: string): Promise<Pack> {
  const { pack, problems } = await checkPath(path);
  if (pack) return pack;
  throw new InputError(
    problems.map((problem) => `${problem.severity}: ${describeProblem(problem, 'en')}`).join('\n'),
  );
}
