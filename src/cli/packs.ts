import type { Command } from 'commander';
import type { BalanceOptions } from '../classroom/game-commands.ts';
import { wholeNumber } from '../platform/terminal.ts';
import { GAMES } from './games.ts';
import { languageOption, packOption, seedOption } from './options.ts';
import { startProgress } from './progress.ts';

const MAX_GAMES = 1_000_000;

const [{ packs }] = GAMES;

export function addBalance(program: Command): void {
  program
    .command('balance')
    .description('hold a pack against the standard pack’s balance targets')
    .addOption(packOption())
    .option('--games <number>', 'how many games at each table', wholeNumber(1, MAX_GAMES), 2000)
    .addOption(seedOption())
    .option('--json', 'print the lines as JSON')
    .action((options: BalanceOptions) => packs.balance(options, startProgress));
}

export function addCheck(program: Command): void {
  program
    .command('check')
    .description('check a pack and list all its problems')
    .argument('[path]', 'a folder, a pack file, one table (CSV, TSV, XLSX) or a shipped pack’s id')
    .option('--json', 'print the problems, card counts and floods as JSON')
    .addOption(languageOption('problems'))
    .action(packs.check);
}
