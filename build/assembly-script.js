import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { glob } from 'tinyglobby';

const QUERY = /\?wasm$/;
const FLAGS = ['-O3', '--enable', 'simd', '--runtime', 'stub', '--importMemory', '--noAssert'];
const inProject = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

async function compile(entry) {
  const { main } = await import('assemblyscript/asc');
  let binary;
  const { error, stderr } = await main([entry, '--outFile', 'out.wasm', ...FLAGS], {
    writeFile(_, contents) {
      if (typeof contents !== 'string') binary = contents;
    },
  });
  if (error || !binary) throw new Error(`${entry} does not compile:\n${stderr.toString()}`);
  return binary;
}

/** The compiler takes seconds to start, and a full build asks for the module several times. */
async function compileOnce(entry, sources) {
  const hash = createHash('sha256').update(String([entry, FLAGS]));
  for (const path of [...sources, inProject('node_modules/assemblyscript/package.json')]) {
    hash.update(await readFile(path));
  }
  const kept = inProject(`node_modules/.cache/assembly-script/${hash.digest('hex')}.wasm`);
  if (!existsSync(kept)) {
    await mkdir(dirname(kept), { recursive: true });
    const draft = `${kept}.${crypto.randomUUID()}`;
    await writeFile(draft, await compile(entry));
    await rename(draft, kept);
  }
  return readFile(kept);
}

/**
 * `import bytes from './assembly/entry.ts?wasm'` gives the entry as WebAssembly, inlined.
 * It may import from its own folder and from the one above.
 * This file is JavaScript, since the test runner and scripts import it in plain Node.
 */
export function assemblyScript() {
  return {
    name: 'assembly-script',
    enforce: 'pre',
    load: {
      filter: { id: QUERY },
      async handler(id) {
        const entry = id.replace(QUERY, '');
        const sources = await glob('**/*.ts', { cwd: join(entry, '../..'), absolute: true });
        for (const path of sources) this.addWatchFile(path);
        const text = (await compileOnce(entry, sources.sort())).toString('base64');
        return `export default Uint8Array.from(atob('${text}'), (sign) => sign.charCodeAt(0));`;
      },
    },
  };
}
