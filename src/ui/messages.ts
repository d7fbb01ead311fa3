import { defineMessages } from '../common/language.ts';

export const uiMessages = defineMessages({
  en: { qrCode: 'QR code', cancel: 'Cancel', close: 'Close', otherLanguage: 'Česky' },
  cs: { qrCode: 'QR kód', cancel: 'Zrušit', close: 'Zavřít', otherLanguage: 'English' },
});
