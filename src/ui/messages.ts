import { defineMessages } from '../common/language.ts';

export const uiMessages = defineMessages('ui', {
  en: { qrCode: 'QR code', cancel: 'Cancel', close: 'Close' },
  cs: { qrCode: 'QR kód', cancel: 'Zrušit', close: 'Zavřít' },
});
