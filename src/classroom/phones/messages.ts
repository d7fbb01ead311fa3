import { defineMessages } from '../../common/language.ts';

export const liveMessages = defineMessages('classroom.live', {
  en: { offer: 'Play from groups’ phones' },
  cs: { offer: 'Hrát z telefonů skupin' },
});
