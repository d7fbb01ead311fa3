import { defineMessages, inLanguage, type Language } from '../common/language.ts';
import { gameOf, progressOf, stateOf, type Lesson, type Table } from './lesson.ts';
import { diceOf } from './lesson-edits.ts';
import { diceSourceOf } from './way.ts';

export const diceMessages = defineMessages('lesson.dice', {
  en: {
    flood: (round: number, seen: string, now: string) =>
      `After an undo, the die of round ${round} changed from ${seen} to ${now}.`,
    election: (_round: number, seen: string, now: string) =>
      `After an undo, the election’s dice changed from ${seen} to ${now}.`,
    stray: (round: number, played: number, teachers: number) =>
      `In round ${round} the table played die ${played}, but the teacher’s die was ${teachers}.`,
  },
  cs: {
    flood: (round, seen, now) =>
      `Po vrácení tahu se změnil hod ${round}. kola: místo ${seen} platí ${now}.`,
    election: (_round, seen, now) =>
      `Po vrácení tahu se změnily volební hody: místo ${seen} platí ${now}.`,
    stray: (round, played, teachers) =>
      `Stůl hrál ${round}. kolo s hodem ${played}, ale učiteli padlo číslo ${teachers}.`,
  },
});

export interface DiceRemark {
  round: number;
  text: string;
}

/** The dice that an undone step has now; none while it is still to come. */
function diceNow(lesson: Lesson, table: Table, takeback: Table['takebacks'][number]): string {
  return gameOf(lesson).diceAt(stateOf(lesson, table), takeback).join(', ');
}

/** The undone dice that came back as others. */
function changedDice(lesson: Lesson, table: Table, language: Language): DiceRemark[] {
  const { flood, election } = inLanguage(diceMessages, language);
  return table.takebacks.flatMap((takeback) => {
    const { round, revealed, dice } = takeback;
    const [seen, now] = [dice?.join(', '), diceNow(lesson, table, takeback)];
    if (!now || !seen || now === seen) return [];
    return { round, text: (revealed === 'election' ? election : flood)(round, seen, now) };
  });
}

/**
 * The rounds played with another die than the teacher's: one that has been shown, or one that was
 * staged after the table's device had dealt its own. That device cannot know either.
 */
function strayDice(lesson: Lesson, table: Table, language: Language): DiceRemark[] {
  const { joined, settings, diceShown = 0 } = lesson;
  const wasDealtElsewhere = Boolean(table.source) && diceSourceOf(settings) === 'app';
  if (joined || (diceShown === 0 && !wasDealtElsewhere)) return [];
  const played = progressOf(lesson, table).dice;
  const dealt = gameOf(lesson).diceOf(table.setup);
  return diceOf(lesson).flatMap((teachers, index) => {
    const [round, die] = [index + 1, played[index]];
    const isLed = round <= diceShown || (wasDealtElsewhere && die === dealt[index]);
    if (!die || !isLed || die === teachers) return [];
    return { round, text: inLanguage(diceMessages, language).stray(round, die, teachers) };
  });
}

/** What a reader of the table's results should know about its dice. */
export function diceRemarks(lesson: Lesson, table: Table, language: Language): DiceRemark[] {
  const remarks = [...changedDice(lesson, table, language), ...strayDice(lesson, table, language)];
  const byText = new Map(remarks.map((remark) => [remark.text, remark]));
  return [...byText.values()].sort((a, b) => a.round - b.round);
}

/** Whether every undo is known to have left the dice as they were. */
export function keptItsDice(lesson: Lesson, table: Table): boolean {
  return table.takebacks.every(
    (takeback) =>
      takeback.revealed === 'card' ||
      takeback.dice?.join(', ') === diceNow(lesson, table, takeback),
  );
}
