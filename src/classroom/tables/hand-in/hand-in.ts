import * as v from 'valibot';
import { links } from '../../../common/links.ts';
import { at } from '../../../common/lists.ts';
import { fail, succeed, type Result } from '../../../common/result.ts';
import { partOf } from '../../../engine/games.ts';
import { printOfPack } from '../../../lesson/codes/fingerprints.ts';
import { openNumber, packNumber } from '../../../lesson/codes/packed-number.ts';
import { recordKind } from '../../../lesson/lesson.record.ts';
import { FIRST_GAME, gameIdOf, gameOf, type Joined, type Lesson } from '../../../lesson/lesson.ts';
import { parsePayload, printPayload } from '../../../platform/link-payload.ts';
import { idSchema } from '../../../storage/kept-schema.ts';
import { parseFile } from '../../../storage/record-file.ts';
import { openEnvelope } from '../../../storage/record.ts';
import { encodeSeats } from '../coded-seats.ts';
import type { HandIn } from '../contract.ts';
import { loadGame } from '../load-game.ts';

export type HandInProblem = 'foreign' | 'damaged' | 'newer' | 'notATable' | 'notLoaded';
export type Delivery = Result<HandIn, HandInProblem>;

/** A result that has been read only as far as the name of its game, which `open` needs loaded. */
type Sealed = Result<{ game: string; open(): Delivery }, HandInProblem>;

/** The same for every game and version, since both are read through it. */
const CHECK = 2 ** 24;
const MAX_MOVES = 5000;
/** A QR code of any version holds no more digits. */
const PACKED = /^\d{30,7089}$/;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const gameSchema = v.object({ game: v.optional(v.string()) });

function gameField(game: string): Pick<HandIn, 'game'> {
  return game === FIRST_GAME ? {} : { game };
}

/** The first release would not look at `game`, so a link that has one is of version 2. */
function linkVersionOf({ game }: Pick<HandIn, 'game'>): number {
  return game === undefined ? 1 : 2;
}

export function handInOf(lesson: Lesson, joined: Joined): HandIn {
  const { pack, code, tables } = lesson;
  const { id, revision, setup, moves, takebacks } = at(tables, 0);
  return {
    ...gameField(gameIdOf(lesson)),
    ...joined,
    code,
    packPrint: printOfPack(pack),
    rulesVersion: setup.rulesVersion,
    id,
    revision,
    ...gameOf(lesson).variantOf(setup),
    seats: encodeSeats(pack, setup.seats),
    dice: gameOf(lesson).diceOf(setup),
    takebacks,
    moves,
  };
}

/** In decimal: QR codes store digits with no waste, and every reader passes them on. */
export function printHandInDigits(handIn: HandIn): string {
  const game = gameIdOf(handIn);
  const { resultDigits, gist } = partOf(game, 'handIn');
  const moves = handIn.moves.flatMap((move) => gist(move) ?? []);
  return packNumber(game, resultDigits, CHECK, { ...handIn, moves }).toString();
}

/** With no address, it is a text to paste rather than a link to open. */
export function printHandInLink(address: string | null, handIn: HandIn): string {
  const payload = printPayload({ version: linkVersionOf(handIn), ...handIn });
  return (address ?? 'inundo') + links.collect(payload);
}

function checked(game: string, value: unknown): Delivery {
  const { rules, schemas } = partOf(game, 'lesson');
  // Later rules may have moves that this release would take for damage.
  if (v.is(v.object({ rulesVersion: count }), value) && value.rulesVersion > rules.version) {
    return fail('newer');
  }
  const schema = v.object({
    ...v.entriesFromList(['tag', 'table', 'packPrint', 'rulesVersion', 'revision'], count),
    code: v.string(),
    id: idSchema,
    // The game's schema takes a village's id, so its position passes through it as text.
    seats: v.pipe(
      v.array(v.looseObject({ village: count })),
      v.transform((seats): unknown =>
        seats.map((seat) => ({ ...seat, village: `${seat.village}` })),
      ),
      schemas.seats,
      v.transform((seats) => seats.map((seat) => ({ ...seat, village: Number(seat.village) }))),
    ),
    dice: v.array(count),
    takebacks: v.array(schemas.takeback),
    moves: v.pipe(v.array(schemas.move), v.maxLength(MAX_MOVES)),
  });
  const shared = v.safeParse(schema, value, { abortEarly: true });
  const variant = v.safeParse(partOf(game, 'handIn').variantSchema, value);
  if (!shared.success || !variant.success) return fail('damaged');
  return succeed({ ...gameField(game), ...variant.output, ...shared.output });
}

function sealedDigits(digits: string): Sealed {
  const packed = openNumber(CHECK, BigInt(digits));
  if (!packed) return fail('damaged');
  const { game } = packed;
  const open = (): Delivery => {
    const result = packed.unpack(partOf(game, 'handIn').resultDigits);
    return result.ok ? checked(game, result.value) : result;
  };
  return succeed({ game, open });
}

function sealedPayload(payload: string): Sealed {
  const parsed = parsePayload(payload);
  const json = parsed.ok && parsed.value;
  if (!v.is(v.object({ ...gameSchema.entries, version: count }), json)) return fail('damaged');
  if (json.version > linkVersionOf(json)) return fail('newer');
  return succeed({ game: gameIdOf(json), open: () => checked(gameIdOf(json), json) });
}

function sealedFile(content: string): Sealed {
  const file = parseFile(content);
  if (!file.ok)
    return fail(file.error === 'damaged' || file.error === 'newer' ? file.error : 'foreign');
  const { type, data } = file.value;
  if (type !== 'lesson') return fail('notATable');
  const open = (): Delivery => {
    const opened = openEnvelope(recordKind, { ...file.value, type });
    if (!opened.ok) return fail(opened.error === 'newer' ? 'newer' : 'damaged');
    const lesson = opened.value;
    return lesson.joined ? succeed(handInOf(lesson, lesson.joined)) : fail('notATable');
  };
  return succeed({ game: gameIdOf(v.is(gameSchema, data) ? data : {}), open });
}

/** Takes a QR code's digits, a link among other text, or the file of a table's own lesson. */
export function sealedResult(content: string): Sealed {
  const trimmed = content.trim();
  if (trimmed.startsWith('{')) return sealedFile(trimmed);
  if (PACKED.test(trimmed)) return sealedDigits(trimmed);
  const payload = /#\/collect\?result=([\w-]*)/.exec(trimmed)?.[1];
  return payload === undefined ? fail('foreign') : sealedPayload(payload);
}

/** Loads the one game that the result names, and reads it. */
export async function readHandIn(content: string): Promise<Delivery> {
  const sealed = sealedResult(content);
  if (!sealed.ok) return sealed;
  const loaded = await loadGame(sealed.value.game);
  return loaded.ok ? sealed.value.open() : loaded;
}
