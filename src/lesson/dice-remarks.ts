import { defineMessages, inLanguage, type Language } from '../common/language.ts';
import { stateOf, type Lesson, type Table } from './lesson.ts';
import { diceAt, type Takeback } from '../games/inundo/rules/undo.ts';
import { diceOf } from './lesson-edits.ts';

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

/** The undone dice that came back as others. */
function changedDice(lesson: Lesson, table: Table, language: Language): DiceRemark[] {
  return table.takebacks.flatMap((takeback) => {
    const { round, revealed, dice } = takeback;
    const now = diceAt(stateOf(lesson, table), takeback).join(', ');
    const seen = dice?.join(', ');
    if (revealed === 'card' || !now || !seen || now === seen) return [];
    return { round, text: inLanguage(diceMessages, language)[revealed](round, seen, now) };
  });
}

/** The rounds played with another die than the teacher's. A table's own device cannot know. */
function strayDice(lesson: Lesson, table: Table, language: Language): DiceRemark[] {
  const { joined, settings, diceShown = 0 } = lesson;
  const roundsLed = settings.waitForDie && !settings.realDice ? Infinity : diceShown;
  if (joined || roundsLed === 0) return [];
  return diceOf(lesson).flatMap((teachers, index) => {
    const record = stateOf(lesson, table).history[index];
    if (!record || index >= roundsLed || record.die === teachers) return [];
    const { round, die } = record;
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
  const isKept = (takeback: Takeback): boolean =>
    takeback.revealed === 'card' ||
    takeback.dice?.join() === diceAt(stateOf(lesson, table), takeback).join();
  return table.takebacks.every(isKept);
}
