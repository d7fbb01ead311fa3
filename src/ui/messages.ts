import { defineMessages } from '../common/language.ts';

export const uiMessages = defineMessages({
  en: { cancel: 'Cancel', close: 'Close', otherLanguage: 'Česky' },
  cs: { cancel: 'Zrušit', close: 'Zavřít', otherLanguage: 'English' },
});
