import * as v from 'valibot';
import { at, sumBy, unique } from '../../../common/lists.ts';
import { fail, succeed, type Result } from '../../../common/result.ts';
import { canonical, printOfPack, shortPrintOf, tagOf } from '../../../lesson/codes/fingerprints.ts';
import { REVISIONS } from '../../../games/inundo/formats/pack-revisions.ts';
import {
  parseTableCode,
  printTableCode,
  seatingOf,
  withSeating,
  type Terms,
} from '../../../games/inundo/formats/typed-code.ts';
import { diffJson, patchJson } from '../../../lesson/codes/json-patch.ts';
import { MAX_LABEL_LENGTH, parcelV1 } from '../../../games/inundo/formats/v1/parcel.ts';
import { packSchema } from '../../../games/inundo/pack/pack-schema.ts';
import type { Pack } from '../../../games/inundo/pack/pack.ts';
import { SHIPPED_PACK_IDS, shippedPack } from '../../../games/inundo/pack/shipped-packs.ts';
import type { SeatSetup } from '../../../games/inundo/rules/setup.ts';
import { parsePayload, printPayload } from '../../../platform/link-payload.ts';
import type { Lesson } from '../../../lesson/lesson.ts';
import { cleanCode, createLesson } from '../../../lesson/choices.ts';
import { MAX_TABLES } from '../../../lesson/plan.ts';

const FILE_KIND = 'inundo-classroom-tables';
const VERSION = 1;

export type JoinProblem = 'mistyped' | 'damaged' | 'foreign' | 'newer' | 'noPack';

/** What a table's device needs to start. It never holds students' names. */
export interface Invitation {
  terms: Terms;
  name: string;
  pack: Pack;
  /** The seats of each table. */
  tables: readonly (readonly SeatSetup[])[];
}

export type Parcel = v.InferOutput<typeof parcelV1>;

function termsOf(lesson: Lesson): Terms {
  const { guided, autoPlace, predictions, realDice, waitForDie = false } = lesson.settings;
  const { short, brisk, playOn } = at(lesson.tables, 0).setup;
  // Tables that wait for the die are not told the staged ones.
  const staged = waitForDie ? [] : (lesson.stagedDice ?? []);
  const tables = lesson.tables.slice(0, MAX_TABLES).map(({ setup }) =>
    setup.seats.map(({ village, mayor }) => ({
      village: lesson.pack.villages.findIndex(({ id }) => id === village),
      mayor,
    })),
  );
  const terms = {
    tag: tagOf(lesson.id),
    code: cleanCode(lesson.code) || 'A',
    packPrint: shortPrintOf(lesson.pack),
    tableCount: tables.length,
    seatCount: sumBy(tables, (seats) => seats.length),
    short,
    brisk,
    playOn,
    guided,
    autoPlace,
    predictions,
    realDice,
    waitForDie,
    stagedDice: staged.slice(0, staged.findLastIndex((die) => die !== null) + 1),
  };
  return withSeating(terms, tables);
}

/** A typed code carries all of the seats but the names that the teacher gave to villages. */
function typedTables(pack: Pack, terms: Terms): SeatSetup[][] {
  return seatingOf(terms).map((seats) =>
    seats.map(({ village, mayor }) => ({
      village: at(pack.villages, village).id,
      name: '',
      mayor,
    })),
  );
}

/** Looks at the present revision first, so that retired ones are seldom read. */
function findShipped(isWanted: (pack: Pack) => boolean): Pack | undefined {
  for (const { ids, load } of [...REVISIONS].reverse()) {
    const id = ids.find((each) => isWanted(load(each).pack));
    if (id) return load(id).pack;
  }
  return undefined;
}

/** A teacher's pack travels as its differences from the nearest shipped one. */
function smallestPatch(pack: Pack): Parcel['pack'] {
  const revision = REVISIONS.length;
  return SHIPPED_PACK_IDS.map((base) => ({
    base,
    revision,
    patch: diffJson(shippedPack(base), pack),
  })).sort((a, b) => canonical(a).length - canonical(b).length)[0];
}

export function parcelOf(lesson: Lesson): Parcel {
  const terms = termsOf(lesson);
  const tables = lesson.tables.slice(0, MAX_TABLES).map(({ setup }) => [...setup.seats]);
  const print = printOfPack(lesson.pack);
  return {
    code: printTableCode(terms),
    name: lesson.name.slice(0, MAX_LABEL_LENGTH),
    tables: canonical(tables) === canonical(typedTables(lesson.pack, terms)) ? undefined : tables,
    pack: findShipped((pack) => printOfPack(pack) === print)
      ? undefined
      : smallestPatch(lesson.pack),
  };
}

export function printInvitationLink(address: string, { code, ...rest }: Parcel): string {
  return `${address}#/join/${code}?with=${printPayload(rest)}`;
}

/** Versions are read before the shape, which a later release may have changed. A link's is 1 unless given. */
function readParcel(json: unknown): Result<Parcel, JoinProblem> {
  if (v.is(v.object({ version: v.number() }), json) && json.version > VERSION) return fail('newer');
  const terms = v.is(v.object({ code: v.string() }), json) && parseTableCode(json.code);
  if (terms && !terms.ok && terms.error === 'newer') return fail('newer');
  const parsed = v.safeParse(parcelV1, json);
  return parsed.success ? succeed(parsed.output) : fail('damaged');
}

export function parseInvitationLink(code: string, payload?: string): Result<Parcel, JoinProblem> {
  const rest = payload === undefined ? succeed({}) : parsePayload(payload);
  const parcel = readParcel({ ...Object(rest.ok && rest.value), code });
  return parcel.ok && !rest.ok ? fail('damaged') : parcel;
}

/** The file holds the whole pack, so it also suits a device with another release of the app. */
export function printInvitationFile(lesson: Lesson): string {
  const pack = { base: '', patch: { to: lesson.pack } };
  return JSON.stringify({ app: FILE_KIND, version: VERSION, ...parcelOf(lesson), pack });
}

export function parseInvitationFile(content: string): Result<Parcel, JoinProblem> {
  if (!content.includes(FILE_KIND)) return fail('foreign');
  return readParcel(v.safeParse(v.pipe(v.string(), v.trim(), v.parseJson()), content).output);
}

/** The pack that a link or file brings with it, if any. */
function packsIn({ pack }: Parcel): Result<Pack[], 'newer'> {
  if (!pack) return succeed([]);
  const packs = REVISIONS[(pack.revision ?? 1) - 1];
  const base = packs?.ids.includes(pack.base) ? packs.load(pack.base).pack : undefined;
  if (pack.base && !base) return fail('newer');
  const parsed = v.safeParse(packSchema, patchJson(base, pack.patch), { abortEarly: true });
  return succeed(parsed.success ? [parsed.output] : []);
}

function canSeat(pack: Pack, seats: readonly SeatSetup[]): boolean {
  const known = seats.filter(({ village }) => pack.villages.some(({ id }) => id === village));
  return unique(known.map(({ village }) => village)).length === seats.length;
}

export function openParcel(
  parcel: Parcel,
  devicePacks: readonly Pack[],
): Result<Invitation, JoinProblem> {
  const parsed = parseTableCode(parcel.code);
  if (!parsed.ok) return parsed;
  const terms = parsed.value;
  const brought = packsIn(parcel);
  if (!brought.ok) return brought;
  const isNamed = (candidate: Pack): boolean => shortPrintOf(candidate) === terms.packPrint;
  const pack = brought.value.find(isNamed) ?? findShipped(isNamed) ?? devicePacks.find(isNamed);
  if (!pack) return fail('noPack');
  const tables = parcel.tables ?? typedTables(pack, terms);
  if (!tables.every((seats) => canSeat(pack, seats))) return fail('damaged');
  return succeed({ terms, name: parcel.name ?? '', pack, tables });
}

/** The same for every visit, so that opening the link again resumes the game. */
export function joinedLessonId({ tag, code }: Terms, table: number): string {
  return `table-${table}-${tag}-${code.toLowerCase()}`;
}

/** The lesson that one table keeps on its own device. */
export function joinedLesson(
  { terms, pack }: Invitation,
  table: { number: number; name: string; seats: readonly SeatSetup[] },
): Lesson {
  const { guided, autoPlace, predictions, waitForDie, realDice } = terms;
  const settings = { guided, autoPlace, predictions, waitForDie, realDice, studentDevice: true };
  return {
    ...createLesson(table.name, { ...terms, pack, settings }, [{ seats: table.seats }]),
    id: joinedLessonId(terms, table.number),
    joined: { tag: terms.tag, table: table.number },
  };
}
