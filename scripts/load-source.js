import { fileURLToPath } from 'node:url';
import { runnerImport } from 'vite';

const root = fileURLToPath(new URL('..', import.meta.url));

/**
 * Imports one of the project's TypeScript modules into Node, as the build would compile it.
 * @param path - from the project's root, such as `src/water/solver.ts`
 */
export async function loadSource(path) {
  const { module } = await runnerImport(root + path, { root, logLevel: 'error' });
  return module;
}
