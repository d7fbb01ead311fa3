import type { Seat } from '../../../../../engine/rules.ts';
import { gameLog, type LogEntry } from '../log.ts';
import type { Game } from '../scope.ts';
import type { Inclusions } from '../../../../../classroom/debrief/contract.ts';

export function studentsOf({ table }: Game, seat: Seat, { names }: Inclusions): readonly string[] {
  return (names && table.groups?.[seat]) || [];
}

export function includedLog(game: Game, { notes }: Inclusions): LogEntry[] {
  return gameLog(game).filter(({ isNote }) => notes || !isNote);
}
