import { defineMessages } from '../../common/language.ts';

export const offlineMessages = defineMessages('app.offline', {
  en: {
    status: {
      preparing: 'Preparing for offline use…',
      ready: 'Ready to work offline',
      unavailable: 'Needs a connection at this address',
    },
    install: 'Install',
  },
  cs: {
    status: {
      preparing: 'Chystá se na práci bez internetu…',
      ready: 'Funguje i bez internetu',
      unavailable: 'Na této adrese potřebuje připojení',
    },
    install: 'Nainstalovat',
  },
});
