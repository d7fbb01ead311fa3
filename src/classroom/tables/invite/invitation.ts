import * as v from 'valibot';
import { unique } from '../../../common/lists.ts';
import { fail, succeed, type Result } from '../../../common/result.ts';
import { partOf } from '../../../engine/games.ts';
import { createLesson } from '../../../lesson/choices.ts';
import { printOfPack, restOfPrint, shortPrintOf } from '../../../lesson/codes/fingerprints.ts';
import { patchJson } from '../../../lesson/codes/json-patch.ts';
import type { Packed } from '../../../lesson/codes/packed-number.ts';
import type { AnyGame } from '../../../lesson/contract.ts';
import type { Lesson } from '../../../lesson/lesson.ts';
import { parsePayload } from '../../../platform/link-payload.ts';
import { decodeSeats } from '../coded-seats.ts';
import type { Terms } from '../contract.ts';
import { loadGame } from '../load-game.ts';
import { FILE_KIND, findShipped, extrasSchema, VERSION, type Extras } from './parcel.ts';
import { openTableCode, termsIn } from './typed-code.ts';

type Pack = AnyGame['content'];
type Seats = AnyGame['setup']['seats'];

export type JoinProblem = 'mistyped' | 'damaged' | 'foreign' | 'newer' | 'noPack' | 'notLoaded';

/** What a table's device needs to start. */
export interface Invitation {
  game: string;
  terms: Terms;
  name: string;
  pack: Pack;
  tables: readonly Seats[];
}

/** A typed code, the two parts of a link, or a file's content. */
export type Source = { code: string; payload?: string } | { file: string };

/** The code, and the rest unchecked: a later release may have changed its shape. */
function contentOf(source: Source): Result<{ code: Packed; json: unknown }, JoinProblem> {
  const isFile = 'file' in source;
  if (isFile && !source.file.includes(FILE_KIND)) return fail('foreign');
  const json = isFile ? jsonOfFile(source.file) : jsonOfLink(source.payload);
  if (v.is(v.object({ version: v.number() }), json) && json.version > VERSION) return fail('newer');
  const holder = isFile ? json : source;
  if (!v.is(v.object({ code: v.string() }), holder)) return fail('damaged');
  const code = openTableCode(holder.code);
  return code ? succeed({ code, json }) : fail('mistyped');
}

function jsonOfFile(content: string): unknown {
  return v.safeParse(v.pipe(v.string(), v.trim(), v.parseJson()), content).output;
}

function jsonOfLink(payload?: string): unknown {
  const parsed = payload === undefined ? succeed({}) : parsePayload(payload);
  return parsed.ok ? parsed.value : null;
}

/** The pack that a link or file brings with it, if any. */
export function packsIn(game: string, { pack }: Extras): Result<Pack[], 'newer'> {
  if (!pack) return succeed([]);
  const packs = partOf(game, 'handIn').revisions[(pack.revision ?? 1) - 1];
  const base = packs?.ids.includes(pack.base) ? packs.load(pack.base).pack : undefined;
  if (pack.base && !base) return fail('newer');
  const { content } = partOf(game, 'lesson').schemas;
  const parsed = v.safeParse(content, patchJson(base, pack.patch), { abortEarly: true });
  return succeed(parsed.success ? [parsed.output] : []);
}

function canSeat(pack: Pack, seats: Seats): boolean {
  const known = seats.filter(({ village }) => pack.villages.some(({ id }) => id === village));
  return unique(known.map(({ village }) => village)).length === seats.length;
}

/** Needs the code's game to be loaded. */
export function openInvitation(
  source: Source,
  devicePacks: readonly Pack[] = [],
): Result<Invitation, JoinProblem> {
  const content = contentOf(source);
  if (!content.ok) return content;
  const { code, json } = content.value;
  const read = termsIn(code);
  if (!read.ok) return read;
  const [{ game }, terms] = [code, read.value];
  const { success, output: extras } = v.safeParse(extrasSchema, json);
  if (!success) return fail('damaged');
  const brought = packsIn(game, extras);
  if (!brought.ok) return brought;

  const isNamed = (other: Pack): boolean =>
    shortPrintOf(other) === terms.packPrint &&
    (terms.restOfPrint === undefined || restOfPrint(other) === terms.restOfPrint);
  const own = devicePacks.filter(isNamed);
  const onlyOwn = unique(own.map(printOfPack)).length === 1 ? own[0] : undefined;
  const pack = brought.value.find(isNamed) ?? findShipped(game, isNamed) ?? onlyOwn;
  if (!pack) return fail('noPack');

  const tables = v.safeParse(
    v.array(partOf(game, 'lesson').schemas.seats),
    extras.tables ?? terms.tables.map((seats) => decodeSeats(pack, seats)),
  );
  return tables.success && tables.output.every((seats) => canSeat(pack, seats))
    ? succeed({ game, terms, name: extras.name ?? '', pack, tables: tables.output })
    : fail('damaged');
}

async function packsOnDevice(game: string): Promise<Pack[]> {
  const { listPacks, loadPack } = await import('../../../editor/pack-library.ts');
  const packs = await Promise.all((await listPacks(game)).map(({ id }) => loadPack(game, id)));
  return packs.filter((pack) => pack !== undefined);
}

/** Loads the one game that the code names, and this device's own packs only if it needs them. */
export async function readInvitation(source: Source): Promise<Result<Invitation, JoinProblem>> {
  const content = contentOf(source);
  if (!content.ok) return content;
  const { game } = content.value.code;
  const loaded = await loadGame(game);
  if (!loaded.ok) return loaded;
  const opened = openInvitation(source);
  const lacksPack = !opened.ok && opened.error === 'noPack';
  return lacksPack ? openInvitation(source, await packsOnDevice(game)) : opened;
}

/** The same for every visit, so that opening the link again resumes the game. */
export function joinedLessonId({ tag, code }: Terms, table: number): string {
  return `table-${table}-${tag}-${code.toLowerCase()}`;
}

/** The lesson that one table keeps on its own device. */
export function joinedLesson(
  { game, terms, pack }: Invitation,
  table: { number: number; name: string; seats: Seats },
): Lesson {
  const settings = { ...terms.settings, studentDevice: true };
  return {
    ...createLesson(table.name, { ...terms, game, pack, settings }, [{ seats: table.seats }]),
    id: joinedLessonId(terms, table.number),
    joined: { tag: terms.tag, table: table.number },
  };
}
