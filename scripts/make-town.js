// Makes the shipped town from its plan. The same plan and solver always give the same file.
import { writeFile } from 'node:fs/promises';
import { runnerImport } from 'vite';

const load = async (path) => (await runnerImport(new URL(path, import.meta.url).pathname)).module;
const { makeSite } = await load('./town/site.js');
const { writeTown } = await load('../src/town/model/town-file.ts');

const file = writeTown({ ...makeSite(), floods: [], cloudbursts: [] });
await writeFile(
  new URL('../scenarios/town/town.json', import.meta.url),
  `${JSON.stringify(file, null, 2)}\n`,
);
console.log(`${file.name.en}: ${Math.round(file.packed.length / 1000)} kB`);
