import type { IdeaId } from '../../common/ideas.ts';
import { unique } from '../../common/lists.ts';
import { QUESTION_LIMITS } from '../../common/questions.ts';
import type { Question } from './questions.ts';
import { OCCASIONS, type Occasion, type Tickets, type Unit, type Work } from './unit.ts';

const MOST_IDEAS = 6;
const HOMEWORK = { closed: 6, open: 2 };

/** The first question that is voted on, for each idea. */
export function pollsOf(unit: Unit, ideas: readonly IdeaId[]): Question[] {
  return ideas.flatMap(
    (idea) => ofKind(unit, idea, false).find(({ kind }) => kind === 'choice') ?? [],
  );
}

export function fewIdeas(taught: readonly IdeaId[]): IdeaId[] {
  return unique(taught).slice(0, MOST_IDEAS);
}

function ofKind(unit: Unit, idea: IdeaId, isOpen: boolean): Question[] {
  return unit.questions.filter((each) => each.idea === idea && (each.kind === 'open') === isOpen);
}

/** A pupil keeps the letter, and afterwards gets the questions that a neighbour had before. */
export function ticketsOf(
  unit: Unit,
  ideas: readonly IdeaId[],
): Record<'before' | 'after', Tickets> {
  if (unit.tickets) return unit.tickets;
  const closed = (nth: number): Question[] =>
    ideas.flatMap((idea) => {
      const all = ofKind(unit, idea, false);
      return all[nth % all.length] ?? [];
    });
  const open = ideas.flatMap((idea) => ofKind(unit, idea, true).slice(0, 1));
  return {
    before: { A: closed(1), B: closed(2) },
    after: {
      A: [...closed(2), ...open.slice(0, 1)],
      B: [...closed(1), ...open.slice(0, 2).slice(-1)],
    },
  };
}

/** Questions that the class has not met, as far as the table has them. */
export function homeworkQuestions(
  unit: Unit,
  ofTask: readonly IdeaId[],
  ofUnit: readonly IdeaId[],
): Question[] {
  const { before, after } = ticketsOf(unit, ofUnit);
  const met = unit.way === 'paper' ? [before.A, after.A, after.B].flat() : pollsOf(unit, ofUnit);
  const ideas = unique([...ofTask, ...ofUnit]);
  const fresh = (isOpen: boolean): Question[] =>
    ideas
      .flatMap((idea) =>
        ofKind(unit, idea, isOpen)
          .filter(({ id }) => !met.some((other) => other.id === id))
          .map((question, turn) => ({ question, turn })),
      )
      .sort((a, b) => a.turn - b.turn)
      .map(({ question }) => question);
  return [...fresh(false).slice(0, HOMEWORK.closed), ...fresh(true).slice(0, HOMEWORK.open)];
}

export function questionsOf(unit: Unit, { occasion, version = 'A' }: Work): readonly Question[] {
  return (
    (occasion === 'homework' ? unit.homework?.questions : unit.tickets?.[occasion][version]) ?? []
  );
}

export function pollId(occasion: Occasion, { id }: Question): string {
  return `${occasion}:${id}`;
}

/** Hands and phones together, for each place. */
export function votesOn({ hands, phones }: Unit, poll: string, places: number): number[] {
  const chosen = Object.values(phones[poll] ?? {});
  return Array.from(
    { length: places },
    (_, place) => (hands[poll]?.[place] ?? 0) + chosen.filter((each) => each === place).length,
  );
}

/** A question that has votes stays as it was, since they count places among its answers. */
export function withQuestions(unit: Unit, questions: readonly Question[]): Unit {
  const hasVotes = (question: Question): boolean =>
    OCCASIONS.some((occasion) =>
      votesOn(unit, pollId(occasion, question), question.answers.length).some(Boolean),
    );
  const voted = unit.questions.filter(hasVotes);
  const others = questions.filter(({ id }) => !voted.some((other) => other.id === id));
  const all = [...voted, ...others].slice(0, QUESTION_LIMITS.count);
  return { ...unit, questions: all, awaitsQuestions: undefined };
}
