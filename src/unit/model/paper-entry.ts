import { numberIn } from '../../common/questions.ts';
import { fail, succeed, type Result } from '../../common/result.ts';
import { OPEN_POINTS, type Question } from './questions.ts';
import { VERSIONS, type Tickets, type Work } from './unit.ts';

export type Entry = Pick<Work, 'version' | 'answers' | 'points'>;
export type EntryFault = { code: 'version' } | { code: 'count' | 'answer'; number: number };

/** What the keys 1 to 0 give without Shift on a Czech keyboard. */
const TOP_ROW = '+ěščřžýáíé';
const NO_ANSWER = /^[-x]$/;

function fits({ kind, answers }: Question, typed: string): boolean {
  const value = numberIn(typed);
  if (kind === 'number') return Number.isFinite(value);
  const [least, most] = kind === 'open' ? [0, OPEN_POINTS] : [1, answers.length];
  return Number.isInteger(value) && value >= least && value <= most;
}

/** A ticket as "A 2 1 3 2" or "a2132": its version, each answer, and an open answer's points. */
export function readEntry(typed: string, tickets: Tickets): Result<Entry, EntryFault> {
  const line = typed.trim().toLowerCase();
  const version = VERSIONS.find((letter) => line.startsWith(letter.toLowerCase()));
  if (!version) return fail({ code: 'version' });
  const questions = tickets[version];
  const rest = line
    .slice(1)
    .replace(/[+ěščřžýáíé]/g, (key) => String((TOP_ROW.indexOf(key) + 1) % 10));
  const words = rest.split(/[\s;]+/).filter(Boolean);
  const given = words.length === questions.length ? words : (rest.match(/[^\s;,]/g) ?? []);
  if (given.length !== questions.length) return fail({ code: 'count', number: questions.length });
  const answers = given.map((word) => (NO_ANSWER.test(word) ? '' : word));
  const wrong = questions.findIndex(
    (question, index) => answers[index] && !fits(question, answers[index]),
  );
  if (wrong >= 0) return fail({ code: 'answer', number: wrong + 1 });
  const points = questions.flatMap(({ id, kind }, index) =>
    kind === 'open' ? [[id, numberIn(answers[index] || '0')] as const] : [],
  );
  return succeed({ version, answers, points: Object.fromEntries(points) });
}

export function printEntry({ version, answers }: Entry): string {
  return [version, ...answers.map((answer) => answer || '-')].join(' ');
}
