// Makes the shipped town from its plan. The same plan and solver always give the same file.
import { writeFile } from 'node:fs/promises';
import { loadSource } from './load-source.js';

const { makeSite } = await loadSource('scripts/town/site.js');
const { computeFloods } = await loadSource('src/town/model/compute-floods.ts');
const { writeTown } = await loadSource('src/town/model/town-file.ts');

const town = await computeFloods(makeSite());
const file = writeTown(town);
await writeFile(
  new URL('../scenarios/town/town.json', import.meta.url),
  `${JSON.stringify(file, null, 2)}\n`,
);
const flooded = ({ buildings }) => buildings.filter((depth) => depth > 0).length;
console.log(
  `${file.name.en}: ${town.buildings.length} buildings, ${Math.round(file.packed.length / 1000)} kB`,
);
for (const map of town.floods)
  console.log(`Q${map.years}: ${flooded(map)} flooded, ${map.stage} m`);
for (const map of town.cloudbursts) console.log(`${map.rain} mm: ${flooded(map)} flooded`);
