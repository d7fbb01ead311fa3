import * as v from 'valibot';
import { at, sumBy, unique } from '../../../common/lists.ts';
import { fail, succeed, type Result } from '../../../common/result.ts';
import { packSchema } from '../../../inundo/pack/pack-schema.ts';
import type { Pack } from '../../../inundo/pack/pack.ts';
import { SHIPPED_PACK_IDS, shippedPack } from '../../../inundo/pack/shipped-packs.ts';
import { MAX_SEATS } from '../../../inundo/rules/move-schema.ts';
import { MAYOR_IDS, type SeatSetup } from '../../../inundo/rules/setup.ts';
import { parsePayload, printPayload } from '../../../ui/link-payload.ts';
import type { Lesson } from '../../lesson.ts';
import { cleanCode, createLesson, drawTables } from '../../setup/choices.ts';
import { MAX_TABLES } from '../../timetable/plan.ts';
import { shareOut } from '../../timetable/proposal.ts';
import { canonical, printOfPack, tagOf } from '../packing/fingerprints.ts';
import { diffJson, patchJson } from './json-patch.ts';
import { parseTableCode, printTableCode, SHORT_PRINTS, type Terms } from './table-code.ts';

const FILE_KIND = 'inundo-classroom-tables';
const MAX_TEXT_LENGTH = 200;

export type JoinProblem = 'mistyped' | 'damaged' | 'foreign' | 'newer' | 'noPack';

/** What a table's device needs to start. It never holds students' names. */
export interface Invitation {
  terms: Terms;
  name: string;
  pack: Pack;
  /** The seats of each table. */
  tables: readonly (readonly SeatSetup[])[];
}

const label = v.pipe(v.string(), v.maxLength(MAX_TEXT_LENGTH));
const seatsSchema = v.pipe(
  v.array(v.object({ village: v.string(), name: label, mayor: v.nullable(v.picklist(MAYOR_IDS)) })),
  v.minLength(1),
  v.maxLength(MAX_SEATS),
);

/** A typed code, or a link or file: the code and what the code has no room for. */
const parcelSchema = v.object({
  code: v.string(),
  name: v.optional(label),
  tables: v.optional(v.pipe(v.array(seatsSchema), v.minLength(1), v.maxLength(MAX_TABLES))),
  pack: v.optional(v.object({ base: v.string(), patch: v.unknown() })),
});
export type Parcel = v.InferOutput<typeof parcelSchema>;

function termsOf(lesson: Lesson): Terms {
  const { guided, autoPlace, predictions, realDice, waitForDie = false } = lesson.settings;
  const { short, brisk, playOn } = at(lesson.tables, 0).setup;
  // Tables that wait for the die are not told the staged ones.
  const staged = waitForDie ? [] : (lesson.stagedDice ?? []);
  const tables = lesson.tables.slice(0, MAX_TABLES);
  return {
    tag: tagOf(lesson.id),
    code: cleanCode(lesson.code) || 'A',
    packPrint: printOfPack(lesson.pack) % SHORT_PRINTS,
    tableCount: tables.length,
    seatCount: sumBy(tables, ({ setup }) => setup.seats.length),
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
}

function drawnTables(pack: Pack, { code, seatCount, tableCount }: Terms): SeatSetup[][] {
  return drawTables(pack, code, shareOut(seatCount, tableCount));
}

export function isShipped(pack: Pack): boolean {
  const print = printOfPack(pack);
  return SHIPPED_PACK_IDS.some((id) => printOfPack(shippedPack(id)) === print);
}

/** A teacher's pack travels as its differences from the nearest shipped one. */
function smallestPatch(pack: Pack): Parcel['pack'] {
  return SHIPPED_PACK_IDS.map((base) => ({ base, patch: diffJson(shippedPack(base), pack) })).sort(
    (a, b) => canonical(a).length - canonical(b).length,
  )[0];
}

export function parcelOf(lesson: Lesson): Parcel {
  const terms = termsOf(lesson);
  const tables = lesson.tables.slice(0, MAX_TABLES).map(({ setup }) => [...setup.seats]);
  const areDrawn = canonical(tables) === canonical(drawnTables(lesson.pack, terms));
  return {
    code: printTableCode(terms),
    name: lesson.name.slice(0, MAX_TEXT_LENGTH),
    tables: areDrawn ? undefined : tables,
    pack: isShipped(lesson.pack) ? undefined : smallestPatch(lesson.pack),
  };
}

export function printInvitationLink(address: string, { code, ...rest }: Parcel): string {
  return `${address}#/join/${code}?with=${printPayload(rest)}`;
}

export function parseInvitationLink(code: string, payload?: string): Result<Parcel, JoinProblem> {
  const rest = payload === undefined ? succeed({}) : parsePayload(payload);
  const parsed = rest.ok && v.safeParse(parcelSchema, { ...Object(rest.value), code });
  return parsed && parsed.success ? succeed(parsed.output) : fail('damaged');
}

/** The file holds the whole pack, so it also suits a device with another release of the app. */
export function printInvitationFile(lesson: Lesson): string {
  const pack = { base: '', patch: { to: lesson.pack } };
  return JSON.stringify({ app: FILE_KIND, version: 1, ...parcelOf(lesson), pack });
}

export function parseInvitationFile(content: string): Result<Parcel, JoinProblem> {
  if (!content.includes(FILE_KIND)) return fail('foreign');
  const json = v.safeParse(v.pipe(v.string(), v.trim(), v.parseJson()), content).output;
  if (v.is(v.object({ version: v.pipe(v.number(), v.minValue(2)) }), json)) return fail('newer');
  const parsed = v.safeParse(parcelSchema, json);
  return parsed.success ? succeed(parsed.output) : fail('damaged');
}

function packsIn({ pack }: Parcel): Pack[] {
  if (!pack) return [];
  const base = SHIPPED_PACK_IDS.includes(pack.base) ? shippedPack(pack.base) : undefined;
  const parsed = v.safeParse(packSchema, patchJson(base, pack.patch), { abortEarly: true });
  return parsed.success ? [parsed.output] : [];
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
  const pack = [...packsIn(parcel), ...devicePacks].find(
    (candidate) => printOfPack(candidate) % SHORT_PRINTS === terms.packPrint,
  );
  if (!pack) return fail('noPack');
  const tables = parcel.tables ?? drawnTables(pack, terms);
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
