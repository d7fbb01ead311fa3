import { stateOf, type Lesson, type Table } from './lesson.ts';
import { gapsOnSheet, roundsOnSheet } from '../games/inundo/sheet/results.ts';
import { recordOf } from '../games/inundo/sheet/sheet.ts';

export interface Progress {
  round: number;
  lastRound: number;
  isFinished: boolean;
  /** Whether it has met a flood. */
  hasResults: boolean;
  /** Each village's flooded houses so far. */
  flooded: readonly number[];
}

/** How far a table is, whether it plays on a screen or keeps a score sheet. */
export function progressOf(lesson: Lesson, table: Table): Progress {
  const { round, lastRound, phase, history, villages } = stateOf(lesson, table);
  const { setup, sheet } = table;
  if (!sheet) {
    const flooded = villages.map((village) => village.flooded);
    return {
      round,
      lastRound,
      isFinished: phase === 'over',
      hasResults: history.length > 0,
      flooded,
    };
  }
  const game = { pack: lesson.pack, setup, sheet };
  const played = roundsOnSheet(game);
  const [gap] = gapsOnSheet(game);
  return {
    round: gap?.round ?? Math.min(played + 1, lastRound),
    lastRound,
    isFinished: !gap,
    hasResults: played > 0,
    flooded: villages.map((_, seat) => recordOf(game, seat).flooded),
  };
}
