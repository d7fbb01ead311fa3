import { Option, type Command } from 'commander';
import type { BalanceOptions, Output } from '../classroom/game-commands.ts';
import { countEn, inLanguage, type Language } from '../common/language.ts';
import { gamesWith } from '../engine/games.ts';
import { InputError, wholeNumber } from '../platform/terminal.ts';
import { describeProblem, isError } from '../sheets/tables/problems.ts';
import { tuneForSimulation } from './engine-flags.ts';
import { gameCalled, GAMES } from './games.ts';
import { languageOption, packOption, seedOption } from './options.ts';
import { startProgress } from './progress.ts';
import { checkPath, readPack, type CheckedPack } from './read-pack.ts';

const MAX_GAMES = 1_000_000;

function gameOption(description: string): Option {
  return new Option('--game <name>', description).choices(gamesWith('packs'));
}

async function balance(options: BalanceOptions & { game: string; pack?: string }): Promise<void> {
  tuneForSimulation();
  const pack = await readPack(options.game, options.pack);
  gameCalled(options.game).packs?.balance(pack, options, startProgress);
}

function printJson({ game, pack, preview, problems }: CheckedPack, language: Language): string {
  return JSON.stringify({
    ok: Boolean(pack),
    problems: problems.map(({ severity, table, row = null, column = null, message }) => ({
      severity,
      table: table?.name ?? null,
      row,
      column,
      message: inLanguage(message, language),
    })),
    ...gameCalled(game).packs?.contents(preview),
  });
}

async function check(path: string | undefined, options: Output & { game?: string }): Promise<void> {
  const { json, language } = options;
  const checked = await checkPath(path, options.game);
  const { game, pack, problems } = checked;
  const lines = problems.map(
    (problem) => `${problem.severity}: ${describeProblem(problem, language)}`,
  );
  if (json) console.log(printJson(checked, language));
  else if (pack) {
    const summary = gameCalled(game).packs?.summary(pack).join(', ');
    console.log([...lines, `The pack can be played: ${summary}.`].join('\n'));
  }
  if (pack) return;
  const verdict = `The pack cannot be played: ${countEn(problems.filter(isError).length, 'error', 'errors')}.`;
  throw new InputError([...(json ? [] : lines), verdict].join('\n'));
}

export function addBalance(program: Command): void {
  program
    .command('balance')
    .description('hold a pack against the standard pack’s balance targets')
    .addOption(gameOption('which game').default(GAMES[0].id))
    .addOption(packOption())
    .option('--games <number>', 'how many games at each table', wholeNumber(1, MAX_GAMES), 2000)
    .addOption(seedOption())
    .option('--json', 'print the lines as JSON')
    .action(balance);
}

export function addCheck(program: Command): void {
  program
    .command('check')
    .description('check a pack and list all its problems')
    .argument('[path]', 'a folder, a pack file, one table (CSV, TSV, XLSX) or a shipped pack’s id')
    .option('--json', 'print the problems, card counts and floods as JSON')
    .addOption(gameOption('whose pack it is, where its columns do not tell'))
    .addOption(languageOption('problems'))
    .action(check);
}
