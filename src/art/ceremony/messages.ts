import { defineMessages } from '../../common/language.ts';

export const ceremonyMessages = defineMessages('art.ceremony', {
  en: {
    place: (place: number) => `${place}${['st', 'nd', 'rd'][place - 1] ?? 'th'}`,
    step: (step: number, steps: number) => `Step ${step} of ${steps}`,
    next: 'Next',
    back: 'Back',
    pause: 'Pause',
    leave: 'Straight to the result',
  },
  cs: {
    place: (place) => `${place}.`,
    step: (step, steps) => `Krok ${step} z ${steps}`,
    next: 'Dál',
    back: 'Zpět',
    pause: 'Pozastavit',
    leave: 'Rovnou k výsledku',
  },
});
