import { defineMessages } from '../../common/language.ts';

export const ceremonyMessages = defineMessages('art.ceremony', {
  en: {
    place: (place: number) => `${place}${['st', 'nd', 'rd'][place - 1] ?? 'th'}`,
    step: (step: number, steps: number) => `Step ${step} of ${steps}`,
    back: 'Back',
    leave: 'Straight to the result',
  },
  cs: {
    place: (place) => `${place}.`,
    step: (step, steps) => `Krok ${step} z ${steps}`,
    back: 'Zpět',
    leave: 'Rovnou k výsledku',
  },
});
