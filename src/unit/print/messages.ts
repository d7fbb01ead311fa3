import { defineMessages } from '../../common/language.ts';

export const printMessages = defineMessages('unit.print', {
  en: {
    script: 'The teacher’s sheet',
    headings: ['Minute', 'Part', 'What to say'],
    key: 'Answers',
    tickets: { before: 'Opening tickets', after: 'Closing tickets' },
    name: 'Name:',
    circle: 'Circle one answer to each question.',
    slips: 'Feedback slips',
    score: (points: number, most: number, mark: number | null) =>
      `${points} of ${most} points${mark ? `, mark ${mark}` : ''}`,
    right: 'Right answer:',
    allRight: 'All of your answers were right.',
  },
  cs: {
    script: 'List pro učitele',
    headings: ['Minuta', 'Část', 'Co říct'],
    key: 'Řešení',
    tickets: { before: 'Úvodní lístky', after: 'Závěrečné lístky' },
    name: 'Jméno:',
    circle: 'U každé otázky zakroužkujte jednu odpověď.',
    slips: 'Hodnocení pro žáky',
    score: (points, most, mark) => `${points} z ${most} bodů${mark ? `, známka ${mark}` : ''}`,
    right: 'Správně:',
    allRight: 'Všechny odpovědi máte správně.',
  },
});
