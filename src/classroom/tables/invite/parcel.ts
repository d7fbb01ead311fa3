import * as v from 'valibot';
import { links } from '../../../common/links.ts';
import { partOf } from '../../../engine/games.ts';
import { cleanCode } from '../../../lesson/choices.ts';
import {
  canonical,
  printOfPack,
  restOfPrint,
  shortPrintOf,
  tagOf,
} from '../../../lesson/codes/fingerprints.ts';
import { diffJson } from '../../../lesson/codes/json-patch.ts';
import type { AnyGame } from '../../../lesson/contract.ts';
import { isStray, plannedAt } from '../../../lesson/lesson-edits.ts';
import { gameIdOf, gameOf, type Lesson } from '../../../lesson/lesson.ts';
import { MAX_TABLES } from '../../../lesson/plan.ts';
import { diceSourceOf } from '../../../lesson/way.ts';
import { printPayload } from '../../../platform/link-payload.ts';
import { at } from '../../../common/lists.ts';
import { encodeSeats } from '../coded-seats.ts';
import { printTableCode } from './typed-code.ts';

type Pack = AnyGame['content'];

export const FILE_KIND = 'inundo-classroom-tables';
export const VERSION = 1;
const MAX_NAME_LENGTH = 200;

/** What the typed code has no room for. Frozen: links and files that people hold have this shape. */
export const extrasSchema = v.object({
  name: v.optional(v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH))),
  /** Each table's seats, for the game's own schema to check. */
  tables: v.optional(v.pipe(v.array(v.unknown()), v.minLength(1), v.maxLength(12))),
  /** A patch to a shipped pack, whose revision is 1 unless given. With no base, it is the whole pack. */
  pack: v.optional(
    v.object({
      base: v.string(),
      revision: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1))),
      patch: v.unknown(),
    }),
  ),
});

export type Extras = v.InferOutput<typeof extrasSchema>;

/** An invitation's link or file. Its typed code names the game. */
export interface Parcel extends Extras {
  code: string;
}

/** Looks at the present revision first, so that retired ones are seldom read. */
export function findShipped(game: string, isWanted: (pack: Pack) => boolean): Pack | undefined {
  for (const { ids, load } of [...partOf(game, 'handIn').revisions].reverse()) {
    const id = ids.find((each) => isWanted(load(each).pack));
    if (id) return load(id).pack;
  }
  return undefined;
}

/** A teacher's pack travels as its differences from the nearest shipped one. */
export function smallestPatch(game: string, pack: Pack): Parcel['pack'] {
  const { revisions } = partOf(game, 'handIn');
  const revision = revisions.length;
  const { ids, load } = at(revisions, revision - 1);
  return ids
    .map((base) => ({ base, revision, patch: diffJson(load(base).pack, pack) }))
    .sort((a, b) => canonical(a).length - canonical(b).length)[0];
}

/** As the teacher seated them, so that no hand-in changes the invitation. */
function invitedTables({ tables }: Lesson): AnyGame['setup']['seats'][] {
  const count = tables.findLastIndex((table) => !isStray(table)) + 1 || tables.length;
  return tables.slice(0, Math.min(count, MAX_TABLES)).map((table) => plannedAt(table).seats);
}

/** It never holds students' names. */
export function parcelOf(lesson: Lesson): Parcel {
  const { pack, settings, stagedDice = [] } = lesson;
  const game = gameIdOf(lesson);
  const tables = invitedTables(lesson);
  const packPrint = shortPrintOf(pack);
  // A table's device would take this one for the pack that the ten bits name.
  const shipped = findShipped(game, (other) => shortPrintOf(other) === packPrint);
  const isShipped = shipped && printOfPack(shipped) === printOfPack(pack);
  // Tables that wait for the die are not told the staged ones.
  const staged = diceSourceOf(settings) === 'teacher' ? [] : stagedDice;
  const code = printTableCode(game, {
    ...gameOf(lesson).variantOf(at(lesson.tables, 0).setup),
    tag: tagOf(lesson.id),
    code: cleanCode(lesson.code) || 'A',
    packPrint,
    restOfPrint: shipped && !isShipped ? restOfPrint(pack) : undefined,
    settings,
    stagedDice: staged.slice(0, staged.findLastIndex((die) => die !== null) + 1),
    tables: tables.map((seats) => encodeSeats(pack, seats)),
  });
  return {
    code,
    name: lesson.name.slice(0, MAX_NAME_LENGTH),
    tables: tables.flat().some(({ name }) => name) ? tables : undefined,
    pack: isShipped ? undefined : smallestPatch(game, pack),
  };
}

export function printInvitationLink(address: string, { code, ...rest }: Parcel): string {
  return address + links.join(code, printPayload(rest));
}

/** The file holds the whole pack, so it also suits a device with another release of the app. */
export function printInvitationFile(lesson: Lesson): string {
  const pack = { base: '', patch: { to: lesson.pack } };
  return JSON.stringify({ app: FILE_KIND, version: VERSION, ...parcelOf(lesson), pack });
}
