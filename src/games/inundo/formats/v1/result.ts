// Frozen: codes that people hold depend on every number, list and order here.
import { digit, flag, list, oneOf, record, text, whole } from '../../../../common/codec.ts';
import { die, mayor, move, type MoveV1 } from './moves.ts';
import type { CodedSeat } from './typed-code.ts';

const REVEALED = ['card', 'flood', 'election'] as const;

export interface ResultV1 {
  tag: number;
  table: number;
  code: string;
  packPrint: number;
  rulesVersion: number;
  id: string;
  revision: number;
  short: boolean;
  brisk: boolean;
  playOn: boolean;
  seats: readonly (CodedSeat & { name: string })[];
  dice: readonly number[];
  takebacks: readonly { round: number; revealed: (typeof REVEALED)[number] }[];
  moves: readonly MoveV1[];
}

export const resultV1 = record<ResultV1>({
  tag: digit(2 ** 16),
  table: whole(16),
  code: text,
  packPrint: digit(2 ** 32),
  rulesVersion: whole(4),
  id: text,
  revision: whole(512),
  short: flag,
  brisk: flag,
  playOn: flag,
  seats: list(record({ village: digit(4), name: text, mayor })),
  dice: list(die),
  takebacks: list(record({ round: whole(8), revealed: oneOf(REVEALED) })),
  moves: list(move),
});
