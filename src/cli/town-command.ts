import { InvalidArgumentError, type Command } from 'commander';
import { Q100_BOUNDS } from '../town/model/town-schema.ts';
import { languageOption } from './options.ts';
import type { TownOptions } from './town.ts';

function flow(text: string): number {
  const value = Number(text.replace(',', '.'));
  const { min, max } = Q100_BOUNDS;
  if (value >= min && value <= max) return value;
  throw new InvalidArgumentError(`It must be a number from ${min} to ${max}.`);
}

function epsg(text: string): number {
  const code = /^(?:EPSG:)?(\d{4,6})$/i.exec(text)?.[1];
  if (code) return Number(code);
  throw new InvalidArgumentError('It must be a code such as 5514.');
}

export function addTown(program: Command): void {
  program
    .command('town')
    .description('build a town and its flood maps from terrain and a map export')
    .requiredOption('--terrain <files...>', 'GeoTIFF, ASCII grid, XYZ, or a ZIP of them')
    .option('--buildings <files...>', 'OSM XML or GeoJSON')
    .requiredOption('--q100 <flow>', 'the river’s hundred-year flow in m³/s', flow)
    .option('--crs <epsg>', 'the terrain’s coordinates, where its files do not say', epsg)
    .option('--out <file>', 'write a file that the app’s library imports')
    .option('--json', 'print the results as JSON')
    .addOption(languageOption('words'))
    .action(async (options: TownOptions) => (await import('./town.ts')).town(options));
}
