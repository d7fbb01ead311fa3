import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'vite';
import { assemblyScript } from '../build/assembly-script.js';

const root = fileURLToPath(new URL('..', import.meta.url));
// From here, the bundle finds the packages that it imports.
const cache = join(root, 'node_modules/.cache');

/**
 * Imports one of the project's modules into Node. It is bundled as the command line is, since
 * Vite's module runner makes a look-up of every imported constant, which slows tight loops.
 * @param path - from the project's root, such as `src/water/solver.ts`
 */
export async function loadSource(path) {
  await mkdir(cache, { recursive: true });
  const outDir = await mkdtemp(join(cache, 'source-'));
  try {
    const output = { entryFileNames: 'source.mjs', codeSplitting: false };
    await build({
      root,
      configFile: false,
      logLevel: 'error',
      publicDir: false,
      plugins: [assemblyScript()],
      build: { ssr: path, target: 'node20', outDir, rolldownOptions: { output } },
    });
    return await import(pathToFileURL(join(outDir, output.entryFileNames)));
  } finally {
    await rm(outDir, { recursive: true });
  }
}
