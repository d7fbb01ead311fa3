// Runs every benchmark in this folder, or those named: `npm run bench -- app relay`.
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';

const SUFFIX = '.bench.js';
const known = readdirSync(new URL('.', import.meta.url))
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));
const wanted = process.argv.length > 2 ? process.argv.slice(2) : known;

const unknown = wanted.filter((name) => !known.includes(name));
if (unknown.length > 0) {
  console.error(`No benchmark is called ${unknown.join(', ')}. There are: ${known.join(', ')}.`);
  process.exit(2);
}

const numbers = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });

function isMissed({ value, limit }) {
  return limit !== undefined && !(value <= limit);
}

function printTable(results) {
  const width = Math.max(...results.map(({ name }) => name.length));
  for (const result of results) {
    const { name, value, unit, limit } = result;
    const amount = (number) => `${numbers.format(number)} ${unit}`;
    const verdict = isMissed(result) ? 'MISSED' : 'ok';
    const bound = limit === undefined ? '' : `${verdict.padEnd(6)}  at most ${amount(limit)}`;
    console.log(`  ${name.padEnd(width)}  ${amount(value).padStart(12)}  ${bound}`.trimEnd());
  }
}

console.log(`Node ${process.versions.node}, ${cpus().length} × ${cpus()[0]?.model}`);
for (const name of wanted) {
  console.log(`\n${name}`);
  try {
    const results = await (await import(`./${name}${SUFFIX}`)).default();
    printTable(results);
    if (results.some(isMissed)) process.exitCode = 1;
  } catch (error) {
    console.error(error);
    process.exitCode = 1;
  }
}
