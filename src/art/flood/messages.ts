import { defineMessages } from '../../common/language.ts';

export const stormMessages = defineMessages('art.flood', {
  en: {
    skip: 'Skip',
    stages: ['Watch', 'Alert', 'Danger'],
    gauge: (stage: number) =>
      stage > 0 ? `The gauge shows flood stage ${stage} of 3` : 'The gauge shows no flood stage',
  },
  cs: {
    skip: 'Přeskočit',
    stages: ['Bdělost', 'Pohotovost', 'Ohrožení'],
    gauge: (stage) =>
      stage > 0
        ? `Vodočet ukazuje ${stage}. stupeň povodňové aktivity`
        : 'Vodočet neukazuje žádný stupeň povodňové aktivity',
  },
});
