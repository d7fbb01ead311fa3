import { countCs, countEn, defineMessages } from '../common/language.ts';

export const lessonMessages = defineMessages('lesson', {
  en: {
    villages: (count: number) => countEn(count, 'village', 'villages'),
    round: (round: number, last: number) => `round ${round} of ${last}`,
    finished: 'finished',
    tablesFinished: (finished: number, count: number) => `${count} tables · ${finished} finished`,
    table: (number: number) => `Table ${number}`,
  },
  cs: {
    villages: (count) => countCs(count, 'obec', 'obce', 'obcí'),
    round: (round, last) => `kolo ${round}/${last}`,
    finished: 'dohráno',
    tablesFinished: (finished, count) =>
      `${countCs(count, 'stůl', 'stoly', 'stolů')} · dohráno: ${finished}`,
    table: (number) => `Stůl ${number}`,
  },
});
