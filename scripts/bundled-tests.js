import { glob } from 'tinyglobby';
import { build } from 'vite';
import { assemblyScript } from '../build/assembly-script.js';

async function bundle(pattern) {
  const files = await glob(pattern);
  const { output } = await build({
    configFile: false,
    logLevel: 'error',
    publicDir: false,
    plugins: [assemblyScript()],
    worker: { format: 'es', plugins: () => [assemblyScript()] },
    build: {
      write: false,
      minify: false,
      sourcemap: true,
      modulePreload: false,
      target: 'esnext',
      rolldownOptions: {
        input: Object.fromEntries(files.map((file) => [file, file])),
        output: { entryFileNames: '[name]' },
      },
    },
  });
  return new Map(
    output.map(({ fileName, code, source }) => [
      `/${fileName}`,
      Buffer.from(source ?? `${code}\n`),
    ]),
  );
}

/**
 * A plug-in for the unit tests' runner. It builds all test files at once, as the site is built,
 * since a page that fetches each module by itself spends longer loading than testing.
 */
export function bundledTests(pattern) {
  let files;
  return {
    name: 'bundled-tests',
    async serverStart() {
      files = await bundle(pattern);
    },
    serve: ({ path }) => (files.has(path) ? { body: files.get(path) } : undefined),
  };
}
