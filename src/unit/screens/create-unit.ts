import * as v from 'valibot';
import { readClassList } from '../../classroom/planning/class-list.ts';
import { BLANK_FORM, planOf } from '../../classroom/planning/plan-form.ts';
import { builtInFor } from '../../common/language.ts';
import { sumBy } from '../../common/lists.ts';
import { whole } from '../../common/schemas.ts';
import { cleanName, distinctNames } from '../../common/text.ts';
import { defaultPack, loadPack } from '../../editor/pack-library.ts';
import { loadPart } from '../../engine/games.ts';
import { CODE_LENGTH, createLesson, drawTables } from '../../lesson/choices.ts';
import { recordKind as lessonKind } from '../../lesson/lesson.record.ts';
import { MAX_STUDENTS } from '../../lesson/plan.ts';
import { newId, randomCode } from '../../platform/ids.ts';
import { writePreference } from '../../platform/preferences.ts';
import { addRecord } from '../../storage/store.ts';
import { formatDate, language, localize } from '../../ui/localize.ts';
import { LENGTHS, partsOf } from '../content.ts';
import { USUAL_BOUNDS, WAYS, type Unit } from '../model/unit.ts';
import { recordKind } from '../unit.record.ts';
import { unitMessages } from './messages.ts';
import { packQuestions } from './pack-questions.ts';

/** Holds the pack that the game's last unit used. */
export const lastPackKey = (game: string): string => `unit-pack:${game}`;

export const unitFormSchema = v.object({
  length: v.picklist(LENGTHS),
  game: v.string(),
  pack: v.string(),
  way: v.picklist(WAYS),
  students: whole(1, MAX_STUDENTS),
  name: v.string(),
  pasted: v.string(),
  isGentle: v.boolean(),
  town: v.string(),
});
export type UnitForm = v.InferOutput<typeof unitFormSchema>;

/** Stores a lesson for a unit's game on one screen, and gives its id. It is projected, so it has no names. */
export async function createGame(
  unit: Pick<Unit, 'name' | 'game' | 'pack' | 'students' | 'parts' | 'town' | 'isGentle'>,
): Promise<string> {
  const { name, game, students, parts, town, isGentle } = unit;
  const [planning, usual] = await Promise.all([
    loadPart(game, 'planning'),
    loadPack(game, unit.pack).then((own) => own ?? defaultPack(game)),
    loadPart(game, 'lesson'),
  ]);
  const pack = (town && !isGentle && (await planning.withTown?.(usual, town))) || usual;
  const minutes = sumBy(parts, (part) =>
    part.kind === 'game' || part.kind === 'debrief' ? part.minutes : 0,
  );
  const chosen = { game, pack, code: randomCode(CODE_LENGTH), stagedDice: [] };
  const answers = { ...BLANK_FORM.answers, students, sessions: [minutes] };
  const { options, plan, tables } = planOf({ ...BLANK_FORM, answers }, { ...chosen, own: {} });
  const seated = drawTables(pack, chosen.code, tables).map((seats) => ({ seats }));
  const lesson = { ...createLesson(name, { ...options, ...chosen }, seated), plan };
  await addRecord(lessonKind, lesson);
  return lesson.id;
}

export async function createUnit(form: UnitForm): Promise<Unit> {
  const { game, pack, way, isGentle } = form;
  const pupils = distinctNames(readClassList(form.pasted).names, []);
  const outline = {
    name: cleanName(form.name) || localize(unitMessages).unnamed(formatDate(Date.now())),
    game,
    pack,
    language: builtInFor(language()),
    students: pupils.length || form.students,
    parts: partsOf(form.length, isGentle),
    town: form.town || undefined,
    isGentle,
  };
  const unit: Unit = {
    ...outline,
    id: newId(),
    updatedAt: Date.now(),
    lesson: await createGame(outline),
    gameIdeas: [...(await loadPart(game, 'unit')).ideas],
    secret: newId(),
    way,
    questions: (await packQuestions(outline)) ?? [],
    position: { step: 0 },
    hands: {},
    phones: {},
    pupils,
    works: [],
    bounds: USUAL_BOUNDS,
  };
  await addRecord(recordKind, unit);
  writePreference(lastPackKey(game), pack);
  return unit;
}
