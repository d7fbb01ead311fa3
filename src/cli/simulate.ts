import { InvalidArgumentError, Option, type Command } from 'commander';
import { once } from 'node:events';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import type { GameCommands, Series } from '../classroom/game-commands.ts';
import { InputError, wholeNumber } from '../platform/terminal.ts';
import { tuneForSimulation } from './engine-flags.ts';
import { gameCalled, GAMES } from './games.ts';
import { packOption, seedOption } from './options.ts';
import { startProgress } from './progress.ts';
import { readPack } from './read-pack.ts';

const MAX_GAMES = 10_000_000;

interface Options {
  game: string;
  games: number;
  seed: string;
  pack?: string;
  /** The folder for the games' files. */
  save?: string;
  json?: true;
}

/** Makes the folder if it is missing. */
async function saveFile(folder: string, name: string, content: string): Promise<void> {
  try {
    await mkdir(folder, { recursive: true });
    await writeFile(join(folder, name), content);
  } catch (error) {
    throw new InputError(`Cannot save to ${folder}: ${(error as Error).message}`);
  }
}

/** Waits for a slow reader, so that lines do not pile up in memory. */
async function printLine(line: string): Promise<void> {
  if (!process.stdout.write(`${line}\n`)) await once(process.stdout, 'drain');
}

/** Prints a line of JSON for each game, or else a summary of them all. */
async function playSeries(series: Series, { games, json, save }: Options): Promise<void> {
  // Lines that go to the terminal would tear the bar.
  const progress = json && process.stdout.isTTY ? undefined : startProgress(games);
  try {
    for (let number = 1; number <= games; number++) {
      const game = series.play(number);
      if (save !== undefined) {
        const padded = String(number).padStart(String(games).length, '0');
        await saveFile(save, `${series.fileStem}-${padded}.inundo.json`, game.printFile());
      }
      if (json) await printLine(JSON.stringify(game.result));
      else series.count(game.result);
      progress?.tick();
      // Lets the bar redraw, and a closed pipe end the run.
      await setImmediate();
    }
  } finally {
    progress?.stop();
  }
  if (!json) console.log(series.printSummary());
}

function flagsOf({ flags, packs }: GameCommands): string[] {
  return [...(packs ? ['pack'] : []), ...flags.map((flag) => flag.name())];
}

/** Only once the game is known can a flag that several games have be read. */
function readFlag(flag: Option, command: Command): unknown {
  const typed: unknown = command.getOptionValue(flag.attributeName());
  if (typeof typed !== 'string' || !isShared(flag)) return typed ?? flag.defaultValue;
  try {
    return flag.parseArg?.(typed, undefined) ?? typed;
  } catch (error) {
    if (!(error instanceof InvalidArgumentError)) throw error;
    command.error(`error: option '${flag.flags}' argument '${typed}' is invalid. ${error.message}`);
  }
}

function ownersOf(flag: Option): GameCommands[] {
  return GAMES.filter((game) => flagsOf(game).includes(flag.name()));
}

function isShared(flag: Option): boolean {
  return ownersOf(flag).length > 1;
}

function sharedFlag(flag: Option): Option {
  const uses = ownersOf(flag).flatMap(({ id, flags }) =>
    flags
      .filter((own) => own.name() === flag.name())
      .map((own) => `${id}: ${own.description} (default: ${own.defaultValueDescription})`),
  );
  return new Option(flag.flags, uses.join('; '));
}

async function simulate(options: Options, command: Command): Promise<void> {
  tuneForSimulation();
  const chosen = gameCalled(options.game);
  for (const game of GAMES) {
    const stray = flagsOf(game).find(
      (flag) => command.getOptionValueSource(flag) === 'cli' && !flagsOf(chosen).includes(flag),
    );
    if (stray) command.error(`error: --${stray} needs --game ${game.id}`);
  }
  const flags = chosen.flags.map(
    (flag) => [flag.attributeName(), readFlag(flag, command)] as const,
  );
  const pack = chosen.packs && (await readPack(chosen.id, options.pack));
  await playSeries(
    await chosen.simulate({ ...options, ...Object.fromEntries(flags) }, pack),
    options,
  );
}

export function addSimulate(program: Command): void {
  const ids = GAMES.map(({ id }) => id);
  const command = program
    .command('simulate')
    .description('let computer players play many games, and sum them up')
    .addOption(new Option('--game <name>', 'which game').choices(ids).default(ids[0]))
    .addOption(packOption())
    .option('--games <number>', 'how many games', wholeNumber(1, MAX_GAMES), 200)
    .addOption(seedOption());
  const flags = new Map(GAMES.flatMap(({ flags }) => flags).map((flag) => [flag.name(), flag]));
  for (const flag of flags.values()) command.addOption(isShared(flag) ? sharedFlag(flag) : flag);
  command
    .option('--save <folder>', 'write each game as a file that the app opens')
    .option('--json', 'print one line of JSON for each game')
    .action(simulate);
}
