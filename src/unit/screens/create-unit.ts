import * as v from 'valibot';
import { readClassList } from '../../classroom/planning/class-list.ts';
import { BLANK_FORM, planOf } from '../../classroom/planning/plan-form.ts';
import { sumBy } from '../../common/lists.ts';
import { whole } from '../../common/schemas.ts';
import { cleanName, distinctNames } from '../../common/text.ts';
import { defaultPack } from '../../editor/pack-library.ts';
import { loadPart } from '../../engine/games.ts';
import { CODE_LENGTH, createLesson, drawTables } from '../../lesson/choices.ts';
import { recordKind as lessonKind } from '../../lesson/lesson.record.ts';
import { MAX_STUDENTS } from '../../lesson/plan.ts';
import { newId, randomCode } from '../../platform/ids.ts';
import { readPreference } from '../../platform/preferences.ts';
import { addRecord, loadRecord } from '../../storage/store.ts';
import { formatDate, language, localize } from '../../ui/localize.ts';
import { LENGTHS, partsOf, shippedQuestions } from '../content.ts';
import type { Question } from '../model/questions.ts';
import { USUAL_BOUNDS, WAYS, type Unit } from '../model/unit.ts';
import { recordKind } from '../unit.record.ts';
import { unitMessages } from './messages.ts';

/** Holds the id of the unit whose questions were last edited. */
export const OWN_QUESTIONS = 'questions';

export const unitFormSchema = v.object({
  length: v.picklist(LENGTHS),
  game: v.string(),
  way: v.picklist(WAYS),
  students: whole(1, MAX_STUDENTS),
  name: v.string(),
  pasted: v.string(),
  isGentle: v.boolean(),
  town: v.string(),
});
export type UnitForm = v.InferOutput<typeof unitFormSchema>;

async function questionsToStartWith(): Promise<Question[]> {
  const id = readPreference(OWN_QUESTIONS);
  const edited = id ? await loadRecord(recordKind, id) : undefined;
  return edited?.ok ? edited.value.data.questions : shippedQuestions(language());
}

/** Stores a lesson for a unit's game on one screen, and gives its id. It is projected, so it has no names. */
export async function createGame(
  unit: Pick<Unit, 'name' | 'game' | 'students' | 'parts' | 'town' | 'isGentle'>,
): Promise<string> {
  const { name, game, students, parts, town, isGentle } = unit;
  const [planning, usual] = await Promise.all([
    loadPart(game, 'planning'),
    defaultPack(game),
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
  const { game, way, isGentle } = form;
  const pupils = distinctNames(readClassList(form.pasted).names, []);
  const outline = {
    name: cleanName(form.name) || localize(unitMessages).unnamed(formatDate(Date.now())),
    game,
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
    questions: await questionsToStartWith(),
    position: { step: 0 },
    hands: {},
    phones: {},
    pupils,
    works: [],
    bounds: USUAL_BOUNDS,
  };
  await addRecord(recordKind, unit);
  return unit;
}
