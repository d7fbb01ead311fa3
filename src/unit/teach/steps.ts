import { localize } from '../../ui/localize.ts';
import { caseOf, ideasOf, type Case } from '../content.ts';
import { pollId, pollsOf } from '../model/asking.ts';
import { choicesOf, rightPlace, type Question } from '../model/questions.ts';
import type { Part, Unit } from '../model/unit.ts';
import type { OpenPoll } from '../votes/protocol.ts';

export interface Reveal {
  /** A dilemma has no right place. */
  right?: number;
  why: string;
}

type Scene =
  | { show: 'join' | 'game' | 'debrief' | 'lab' | 'century' | 'safety' | 'tickets' | 'beliefs' }
  | { show: 'facts'; story: Case }
  | { show: 'poll'; poll: OpenPoll }
  | { show: 'reveal'; poll: OpenPoll; reveal: Reveal };

/** One press of Next. */
export type Step = Scene & { part: Part };

function scenesOf(unit: Unit, part: Part): Scene[] {
  const asked = pollsOf(unit, ideasOf(unit));
  const pollOn = (occasion: 'before' | 'after', question: Question): OpenPoll => ({
    id: pollId(occasion, question),
    question: question.text,
    choices: choicesOf(question, unit.secret),
  });
  const voted = (poll: OpenPoll, reveal: Reveal): Scene[] => [
    { show: 'poll', poll },
    { show: 'reveal', poll, reveal },
  ];
  switch (part.kind) {
    case 'ask':
      if (unit.way === 'paper') return [{ show: 'tickets' }];
      return asked.map((question) => ({ show: 'poll', poll: pollOn('before', question) }));
    case 'check':
      if (unit.way === 'paper') return [{ show: 'tickets' }];
      return [
        ...asked.flatMap((question) =>
          voted(pollOn('after', question), {
            right: rightPlace(question, unit.secret),
            why: question.why,
          }),
        ),
        { show: 'beliefs' },
      ];
    case 'case': {
      const story = caseOf(part);
      if (!story) return [];
      const poll = {
        id: `case:${story.id}`,
        question: localize(story.dilemma),
        choices: story.choices.map(localize),
      };
      return [{ show: 'facts', story }, ...voted(poll, { why: localize(story.after) })];
    }
    default:
      return [{ show: part.kind }];
  }
}

export function stepsOf(unit: Unit): Step[] {
  const steps = unit.parts.flatMap((part) =>
    scenesOf(unit, part).map((scene) => ({ ...scene, part })),
  );
  const [first] = steps;
  return first && unit.way === 'phones' ? [{ show: 'join', part: first.part }, ...steps] : steps;
}
