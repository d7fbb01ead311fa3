import * as v from 'valibot';
import { at } from '../../../common/lists.ts';
import { fail, succeed, type Result } from '../../../common/result.ts';
import { printOfPack } from '../../../lesson/codes/fingerprints.ts';
import {
  parseResultDigits,
  printResultDigits,
} from '../../../games/inundo/formats/result-digits.ts';
import type { ResultV1 } from '../../../games/inundo/formats/v1/result.ts';
import { KINDS } from '../../../common/kinds.ts';
import { MAX_SEATS, moveSchema } from '../../../games/inundo/rules/move-schema.ts';
import type { Move } from '../../../games/inundo/rules/moves.ts';
import {
  MAYOR_IDS,
  RULES_VERSION,
  type SeatSetup,
  type Variant,
} from '../../../games/inundo/rules/setup.ts';
import { parsePayload, printPayload } from '../../../platform/link-payload.ts';
import { recordKind } from '../../../lesson/lesson.record.ts';
import type { Joined, Lesson } from '../../../lesson/lesson.ts';
import type { Takeback } from '../../../games/inundo/rules/undo.ts';
import { idSchema } from '../../../storage/kept-schema.ts';
import { parseFile } from '../../../storage/record-file.ts';
import { openEnvelope } from '../../../storage/record.ts';

/** A table's game without what the teacher's lesson already has: the pack and the decks' order. */
export interface HandIn extends Joined, Variant {
  code: string;
  packPrint: number;
  rulesVersion: number;
  id: string;
  revision: number;
  /** A village is given by its position in the pack. */
  seats: readonly (Omit<SeatSetup, 'village'> & { village: number })[];
  /** As dealt on that device, which may have joined before the teacher staged a die. */
  dice: readonly number[];
  moves: readonly Move[];
  takebacks: readonly Takeback[];
}

export type HandInProblem = 'foreign' | 'damaged' | 'newer' | 'notATable';

const LINK_VERSION = 1;
const MAX_MOVES = 5000;
/** A QR code of any version holds no more digits. */
const PACKED = /^\d{30,7089}$/;
const REVEALED = ['card', 'flood', 'election'] as const;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const seatSchema = v.object({
  village: v.pipe(count, v.maxValue(KINDS.length - 1)),
  name: v.string(),
  mayor: v.nullable(v.picklist(MAYOR_IDS)),
});

const handInSchema: v.GenericSchema<unknown, HandIn> = v.object({
  ...v.entriesFromList(['tag', 'table', 'packPrint', 'rulesVersion', 'revision'], count),
  ...v.entriesFromList(['short', 'brisk', 'playOn'], v.boolean()),
  code: v.string(),
  id: idSchema,
  seats: v.pipe(v.array(seatSchema), v.minLength(1), v.maxLength(MAX_SEATS)),
  dice: v.array(count),
  takebacks: v.array(v.object({ round: count, revealed: v.picklist(REVEALED) })),
  moves: v.pipe(v.array(moveSchema), v.maxLength(MAX_MOVES)),
});

export function handInOf({ pack, code, tables }: Lesson, joined: Joined): HandIn {
  const { id, revision, setup, moves, takebacks } = at(tables, 0);
  const { rulesVersion, short, brisk, playOn } = setup;
  return {
    ...joined,
    code,
    packPrint: printOfPack(pack),
    rulesVersion,
    id,
    revision,
    short,
    brisk,
    playOn,
    seats: setup.seats.map((seat) => ({
      ...seat,
      village: pack.villages.findIndex((village) => village.id === seat.village),
    })),
    dice: setup.deal.dice,
    takebacks,
    moves,
  };
}

/** Notes and reasons take more room than the whole game. */
export function withoutWords(moves: readonly Move[]): Move[] {
  return moves
    .filter(({ type }) => type !== 'note')
    .map((move) => (move.type === 'reflect' ? { ...move, reason: '' } : move));
}

export function printHandInDigits(handIn: HandIn): string {
  return printResultDigits({ ...handIn, moves: withoutWords(handIn.moves) });
}

/** With no address, it is a text to paste rather than a link to open. */
export function printHandInLink(address: string | null, handIn: ResultV1): string {
  return `${address ?? 'inundo'}#/collect?result=${printPayload({ version: LINK_VERSION, ...handIn })}`;
}

function checked(value: unknown): Result<HandIn, HandInProblem> {
  // Later rules may have moves that this release would take for damage.
  if (v.is(v.object({ rulesVersion: count }), value) && value.rulesVersion > RULES_VERSION) {
    return fail('newer');
  }
  const parsed = v.safeParse(handInSchema, value, { abortEarly: true });
  return parsed.success ? succeed(parsed.output) : fail('damaged');
}

export function parseHandInPayload(payload: string): Result<HandIn, HandInProblem> {
  const parsed = parsePayload(payload);
  if (!parsed.ok || !v.is(v.object({ version: count }), parsed.value)) return fail('damaged');
  return parsed.value.version > LINK_VERSION ? fail('newer') : checked(parsed.value);
}

function parseLessonFile(content: string): Result<HandIn, HandInProblem> {
  const file = parseFile(content);
  const opened =
    file.ok && file.value.type === 'lesson'
      ? openEnvelope(recordKind, { ...file.value, type: 'lesson' })
      : fail(file.ok ? 'notATable' : file.error);
  if (!opened.ok) {
    const { error } = opened;
    return fail(
      error === 'damaged' || error === 'newer' || error === 'notATable' ? error : 'foreign',
    );
  }
  const lesson = opened.value;
  return lesson.joined ? succeed(handInOf(lesson, lesson.joined)) : fail('notATable');
}

/** Reads a QR code's digits, a link among other text, or the file of a table's own lesson. */
export function parseHandIn(content: string): Result<HandIn, HandInProblem> {
  const trimmed = content.trim();
  if (trimmed.startsWith('{')) return parseLessonFile(trimmed);
  if (PACKED.test(trimmed)) {
    const unpacked = parseResultDigits(trimmed);
    return unpacked.ok ? checked(unpacked.value) : unpacked;
  }
  const payload = /#\/collect\?result=([\w-]*)/.exec(trimmed)?.[1];
  return payload === undefined ? fail('foreign') : parseHandInPayload(payload);
}
