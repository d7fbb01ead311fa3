import type { BalanceOptions, Progress } from '../../../classroom/game-commands.ts';
import { countEn } from '../../../common/language.ts';
import { textTable } from '../../../common/text-table.ts';
import { InputError } from '../../../platform/terminal.ts';
import { BALANCE_TABLES, judgeBalance } from '../analysis/balance.ts';
import type { Pack } from '../pack/pack.ts';

/** Thinking mayors are slow, and differ only by the dice, so their tables play fewer games. */
const THINKING_SHARE = 20;

export function balance(
  pack: Pack,
  options: BalanceOptions,
  startProgress: (games: number) => Progress,
): void {
  const { games: noviceGames, seed, json } = options;
  const games = Math.ceil(noviceGames / THINKING_SHARE);
  const progress = startProgress(noviceGames + games * (BALANCE_TABLES.length - 1));
  const lines = judgeBalance(pack, { seed, games, noviceGames, onGame: () => progress.tick() });
  progress.stop();
  const rows = lines.map(({ target, value, min, max, holds }) => [
    target,
    value.toFixed(1),
    min === undefined ? `at most ${max?.toFixed(0)}` : `at least ${min.toFixed(0)}`,
    holds ? 'ok' : 'MISSED',
  ]);
  const heading = `${pack.name.en}: ${countEn(noviceGames, 'game', 'games')} of novices and ${games} at each other table, seed "${seed}"`;
  console.log(json ? JSON.stringify({ lines }) : `${heading}\n\n${textTable(rows)}`);
  const missed = lines.filter(({ holds }) => !holds).length;
  if (missed > 0) throw new InputError(`The pack misses ${countEn(missed, 'target', 'targets')}.`);
}
