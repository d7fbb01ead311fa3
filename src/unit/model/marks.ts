import { IDEA_IDS, type IdeaId } from '../../common/ideas.ts';
import { sum, sumBy, unique } from '../../common/lists.ts';
import { pollId, questionsOf, votesOn } from './asking.ts';
import { isRight, OPEN_POINTS, rightPlace, type Question } from './questions.ts';
import type { Occasion, Unit, Work } from './unit.ts';

export const MARKED = ['after', 'homework'] as const;
/** An idea that fewer than this share get right is worth going over again. */
export const WELL_KNOWN = 0.7;

export interface Answer {
  question: Question;
  given: string;
  /** Null for an open answer that waits for the teacher. */
  points: number | null;
  most: number;
}

export function answersOf(unit: Unit, work: Work): Answer[] {
  return questionsOf(unit, work).map((question, index) => {
    const given = work.answers[index] ?? '';
    if (question.kind !== 'open')
      return { question, given, points: Number(isRight(question, given, unit.secret)), most: 1 };
    const isBlank = work.occasion === 'homework' && !given.trim();
    const points = work.points[question.id] ?? (isBlank ? 0 : null);
    return { question, given, points, most: OPEN_POINTS };
  });
}

export interface Score {
  points: number;
  most: number;
  /** From 1 to 5, once every open answer has its points. */
  mark: number | null;
}

export function scoreOf(unit: Unit, work: Work): Score {
  const answers = answersOf(unit, work);
  const points = sumBy(answers, (answer) => answer.points ?? 0);
  const most = sumBy(answers, (answer) => answer.most);
  const mark = 1 + unit.bounds.filter((bound) => 100 * points < bound * most).length;
  return { points, most, mark: answers.some((answer) => answer.points === null) ? null : mark };
}

export function workOf({ works }: Unit, pupil: string, occasion: Occasion): Work | undefined {
  return works.find((work) => work.pupil === pupil && work.occasion === occasion);
}

/** The class list, and then whoever has handed in without being on it. */
export function everyPupil({ pupils, works }: Unit): string[] {
  return unique([...pupils, ...works.map(({ pupil }) => pupil)]);
}

export function withWork(unit: Unit, old: Work | undefined, work: Work | null): Unit {
  const works = unit.works.flatMap((each) => (each === old ? (work ?? []) : each));
  return { ...unit, works: old || !work ? works : [...works, work] };
}

/** The class's votes stay, since they name nobody. */
export function withoutPupils(unit: Unit): Unit {
  return { ...unit, pupils: [], works: [] };
}

export interface Belief {
  idea: IdeaId;
  /** The shares of right answers, or null where nobody was asked. */
  before: number | null;
  after: number | null;
}

function shareRight(unit: Unit, idea: IdeaId, occasions: readonly Occasion[]): number | null {
  const isCounted = (question: Question): boolean =>
    question.idea === idea && question.kind !== 'open';
  const voted = occasions.flatMap((occasion) =>
    unit.questions.filter(isCounted).map((question) => {
      const votes = votesOn(unit, pollId(occasion, question), question.answers.length);
      return { right: votes[rightPlace(question, unit.secret)] ?? 0, all: sum(votes) };
    }),
  );
  const written = unit.works
    .filter(({ occasion }) => occasions.includes(occasion))
    .flatMap((work) => answersOf(unit, work))
    .filter(({ question }) => isCounted(question))
    .map(({ points }) => ({ right: points ?? 0, all: 1 }));
  const all = sumBy([...voted, ...written], (count) => count.all);
  return all > 0 ? sumBy([...voted, ...written], ({ right }) => right) / all : null;
}

export function beliefsOf(unit: Unit): Belief[] {
  return IDEA_IDS.map((idea) => ({
    idea,
    before: shareRight(unit, idea, ['before']),
    after: shareRight(unit, idea, MARKED),
  })).filter(({ before, after }) => before !== null || after !== null);
}

/** The other bounds give way, so that a better mark never needs fewer points. */
export function withBound(unit: Unit, index: number, percent: number): Unit {
  const bounds = unit.bounds.map((bound, each) => {
    if (each === index) return percent;
    return each < index ? Math.max(bound, percent) : Math.min(bound, percent);
  });
  return { ...unit, bounds };
}
