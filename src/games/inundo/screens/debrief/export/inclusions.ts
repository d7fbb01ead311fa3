import type { Seat } from '../../../../../engine/rules.ts';
import { gameLog, type LogEntry } from '../log.ts';
import type { Game } from '../scope.ts';

/** What an export may hold besides the game itself. */
export interface Inclusions {
  names: boolean;
  notes: boolean;
}

export const DEFAULT_INCLUSIONS: Inclusions = { names: false, notes: true };

export function studentsOf({ table }: Game, seat: Seat, { names }: Inclusions): readonly string[] {
  return (names && table.groups?.[seat]) || [];
}

export function includedLog(game: Game, { notes }: Inclusions): LogEntry[] {
  return gameLog(game).filter(({ isNote }) => notes || !isNote);
}
