import type { Command } from 'commander';
import { languageOption } from '../options.ts';
import type { FloodOptions } from './flood.ts';

export function addFlood(program: Command): void {
  program
    .command('flood')
    .description('run water over a terrain with the grid solver')
    .argument('<case>', 'a JSON file that names the terrain and the water; see docs/cli.md')
    .option('--json', 'print the results as JSON')
    .option('--depth <file>', 'write the greatest depths: a GeoTIFF for .tif, else an ASCII grid')
    .addOption(languageOption('words'))
    .action(async (path: string, options: FloodOptions) =>
      (await import('./flood.ts')).flood(path, options),
    );
}
