import { at } from '../../common/lists.ts';
import { distinctNames, fold } from '../../common/text.ts';
import { withWork, workOf } from './marks.ts';
import type { Unit, Work } from './unit.ts';

/** What a pupil sends back. */
export interface Reply {
  name: string;
  answers: string[];
  sent: NonNullable<Work['sent']>;
}

function wordsOf(name: string): string[] {
  return name
    .split(/[\s,.-]+/)
    .map(fold)
    .filter(Boolean)
    .sort();
}

/** The one pupil of this name, whatever its accents and order, or with a name more or less. */
export function pupilNamed(pupils: readonly string[], typed: string): string | undefined {
  const words = wordsOf(typed);
  const same = pupils.find((pupil) => wordsOf(pupil).join() === words.join());
  const near = pupils.filter((pupil) => {
    const shared = wordsOf(pupil).filter((word) => words.includes(word)).length;
    return (
      shared > 0 && (shared === words.length || (shared > 1 && shared === wordsOf(pupil).length))
    );
  });
  return same ?? (near.length === 1 ? near[0] : undefined);
}

function withReply(unit: Unit, { name, answers, sent }: Reply): Unit {
  const homework = unit.works.filter(({ occasion }) => occasion === 'homework');
  const old = homework.find((work) => work.sent?.by === sent.by);
  if (old?.sent && old.sent.at >= sent.at) return unit;
  const listed = pupilNamed(unit.pupils, name);
  // A namesake, or a second try from another browser, gets a row of its own for the teacher to settle.
  const taken = [...unit.pupils, ...homework.map(({ pupil }) => pupil)];
  const isFree = listed !== undefined && !workOf(unit, listed, 'homework');
  const pupil = old?.pupil ?? (isFree ? listed : at(distinctNames([name], taken), 0));
  const unchanged = (unit.homework?.questions ?? []).flatMap(({ id }, index) => {
    const points = old?.points[id];
    return points !== undefined && old?.answers[index] === answers[index]
      ? [[id, points] as const]
      : [];
  });
  const points = Object.fromEntries(unchanged);
  return withWork(unit, old, { pupil, occasion: 'homework', answers, points, sent });
}

/** In any order and with repeats. A pupil's latest reply counts. */
export function withReplies(unit: Unit, replies: readonly Reply[]): Unit {
  return [...replies].sort((a, b) => a.sent.at - b.sent.at).reduce(withReply, unit);
}

/** Gives a work to another pupil. What that pupil had goes to the first one's row. */
export function withOwner(unit: Unit, work: Work, pupil: string): Unit {
  const other = workOf(unit, pupil, work.occasion);
  const swapped = other ? withWork(unit, other, { ...other, pupil: work.pupil }) : unit;
  return withWork(swapped, work, { ...work, pupil });
}

/** What was handed in before the list came finds its pupil on it. */
export function withClassList(unit: Unit, pupils: string[]): Unit {
  return unit.works.reduce<Unit>(
    (now, work) => {
      const pupil = pupilNamed(pupils, work.pupil);
      return pupil && !workOf(now, pupil, work.occasion) ? withOwner(now, work, pupil) : now;
    },
    { ...unit, pupils, students: pupils.length || unit.students },
  );
}
